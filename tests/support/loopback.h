// The least of an HTTP client, for a game that the caller started. It can reach only 127.0.0.1.
#ifndef LOOPBACK_H
#define LOOPBACK_H

#include <stdbool.h>
#include <stddef.h>

typedef struct loopback {
    int port;
    char folder[64]; // "/SECRET/"
} loopback;

// Fails for a link to anywhere else.
bool loopback_read_link(const char *link, loopback *game);
// A socket, or -1 when nothing listens.
int loopback_connect(const loopback *game);
// A GET, or with a body a POST, of a path under the link. `token` may be NULL.
void loopback_send(int line, const loopback *game, const char *path, const char *token,
                   const char *body);
// Whether an answer, or the end of the connection, has come or comes in that time.
bool loopback_has_news(int line, int milliseconds);

typedef struct loopback_answer {
    int status; // 0 when the connection ended, or five seconds passed, without a whole answer
    char *head; // to be freed; the body follows it
    const char *body;
    size_t length;
} loopback_answer;

loopback_answer loopback_read(int line);

#endif

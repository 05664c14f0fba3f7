#include "loopback.h"

#include <arpa/inet.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MOST_BYTES = 4 << 20, PATIENCE_MS = 5000 };

bool loopback_read_link(const char *link, loopback *game) {
    static const char START[] = "http://127.0.0.1:";
    if (strncmp(link, START, strlen(START)) != 0) {
        return false;
    }
    char *rest;
    game->port = (int)strtol(link + strlen(START), &rest, 10);
    return sscanf(rest, "%63s", game->folder) == 1;
}

int loopback_connect(const loopback *game) {
    struct sockaddr_in place = {.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)game->port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    signal(SIGPIPE, SIG_IGN);
    int line = socket(AF_INET, SOCK_STREAM, 0);
    if (line >= 0 && connect(line, (struct sockaddr *)&place, sizeof place) != 0) {
        close(line);
        return -1;
    }
    return line;
}

void loopback_send(int line, const loopback *game, const char *path, const char *token,
                   const char *body) {
    dprintf(line,
            "%s %s%s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nX-Guest: %s\r\n"
            "Content-Type: application/json\r\nContent-Length: %zu\r\n\r\n%s",
            body ? "POST" : "GET", game->folder, path, game->port, token ? token : "",
            body ? strlen(body) : 0, body ? body : "");
}

bool loopback_has_news(int line, int milliseconds) {
    return poll(&(struct pollfd){.fd = line, .events = POLLIN}, 1, milliseconds) > 0;
}

loopback_answer loopback_read(int line) {
    loopback_answer answer = {.head = malloc(MOST_BYTES + 1), .body = ""};
    for (size_t got = 0; answer.head && loopback_has_news(line, PATIENCE_MS);) {
        ssize_t more = read(line, answer.head + got, MOST_BYTES - got);
        if (more <= 0) {
            break;
        }
        got += (size_t)more;
        answer.head[got] = '\0';
        char *end = strstr(answer.head, "\r\n\r\n");
        const char *length = strstr(answer.head, "Content-Length:");
        answer.length = length ? strtoul(strchr(length, ':') + 1, NULL, 10) : 0;
        if (end && (size_t)(end + 4 - answer.head) + answer.length <= got) {
            *end = '\0';
            answer.body = end + 4;
            answer.status = (int)strtol(answer.head + strlen("HTTP/1.1"), NULL, 10);
            break;
        }
    }
    return answer;
}

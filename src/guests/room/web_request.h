// A request and its answer, as plain values. The room needs no socket to be asked something.
#ifndef WEB_REQUEST_H
#define WEB_REQUEST_H

#include "buffer.h"
#include "language.h"

#include <stdatomic.h>
#include <stdbool.h>

enum { WEB_MOST_BODY_BYTES = 4096 };

enum {
    WEB_OK = 200,
    WEB_NOTHING_NEW = 204,
    WEB_MOVED = 302,
    WEB_BAD_MESSAGE = 400,
    WEB_FORBIDDEN = 403,
    WEB_NOT_FOUND = 404,
    WEB_OPEN_ELSEWHERE = 409,
    WEB_ENDED = 410,
    WEB_TOO_LARGE = 413,
    WEB_UNAVAILABLE = 503,
};

// It never changes, so one picture can be on its way to a whole class, from any thread.
typedef struct web_content {
    atomic_int references;
    const char *type; // a literal
    buffer bytes;
    bool lasting; // its address will never mean anything else
} web_content;

// Takes over the bytes.
web_content *web_content_create(const char *type, buffer bytes);
web_content *web_content_retain(web_content *shared);
void web_content_release(web_content *shared);

struct cJSON;
typedef struct web_request web_request;

// What is absent is empty, and never NULL. All of it lasts until the request is answered.
struct web_request {
    const char *method, *path;
    const char *after;                                            // from the query
    const char *host, *origin, *token, *content_type, *languages; // headers
    buffer body;
    bool too_large; // so the body is left out
    // To be called once. It takes over the content, which may be NULL. With WEB_MOVED the content
    // is the new address.
    void (*answer)(web_request *asked, int status, web_content *content);
};

// Makes this thread speak the language that the guest's browser asks for, or else the host's.
// Returns what to give language_use_here afterwards.
const language *web_use_language(const web_request *asked);
// With that value, which it frees.
void web_answer_json(web_request *asked, int status, struct cJSON *reply);
// With {"error": sentence}, which it translates for the guest.
void web_refuse(web_request *asked, int status, const char *sentence);
void web_refuse_as_unknown(web_request *asked);

#endif

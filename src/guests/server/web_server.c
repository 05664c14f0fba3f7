#include "web_server.h"

#include "alloc.h"

#include <microhttpd.h>

#include <SDL.h>
#include <errno.h>
#include <string.h>
#ifndef _WIN32
#include <netinet/in.h>
#endif

// The library is loaded when somebody invites, since the TLS that it brings would slow every start.
#if defined(_WIN32)
static const char LIBRARY[] = "libmicrohttpd-12.dll";
#elif defined(__APPLE__)
static const char LIBRARY[] = "libmicrohttpd.12.dylib";
#else
static const char LIBRARY[] = "libmicrohttpd.so.12";
#endif

#define FUNCTIONS(X)                                                                               \
    X(MHD_start_daemon)                                                                            \
    X(MHD_stop_daemon)                                                                             \
    X(MHD_get_daemon_info)                                                                         \
    X(MHD_get_connection_info)                                                                     \
    X(MHD_lookup_connection_value)                                                                 \
    X(MHD_suspend_connection)                                                                      \
    X(MHD_resume_connection)                                                                       \
    X(MHD_create_response_from_callback)                                                           \
    X(MHD_add_response_header)                                                                     \
    X(MHD_queue_response)                                                                          \
    X(MHD_destroy_response)

// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name
#define DECLARE(name) __typeof__(name) *name;
static struct { FUNCTIONS(DECLARE) } calls;

enum {
    MOST_SOCKETS = 700, // a browser opens up to six while it loads the pictures
    SILENT_SECONDS = 30,
    FAREWELL_MS = 30,
    BLOCK_BYTES = 1 << 15,
};

typedef struct exchange {
    web_request asked; // first, so that its address is the exchange's
    web_server *server;
    struct MHD_Connection *connection;
    struct exchange *next;
    int status; // 0 until it is answered
    web_content *content;
} exchange;

struct web_server {
    struct MHD_Daemon *daemon;
    guest_link link;
    // Only the server's thread uses these. Strangers have not shown the secret.
    struct MHD_Connection *strangers[MOST_SOCKETS + 1]; // oldest first
    int stranger_count, sockets;
    SDL_atomic_t unsent; // answers
    SDL_mutex *lock;     // for the rest, and for each exchange's answer
    exchange *first, *last;
    bool stopping;
};

static void answer(web_request *asked, int status, web_content *content) {
    exchange *done = (exchange *)asked;
    SDL_mutex *lock = done->server->lock;
    SDL_AtomicAdd(&done->server->unsent, 1);
    SDL_LockMutex(lock);
    done->status = status;
    done->content = content;
    SDL_UnlockMutex(lock);
    calls.MHD_resume_connection(done->connection);
}

static const char *value_of(struct MHD_Connection *from, enum MHD_ValueKind kind, const char *key) {
    const char *value = calls.MHD_lookup_connection_value(from, kind, key);
    return value ? value : "";
}

static void forget_stranger(web_server *server, const struct MHD_Connection *connection) {
    int kept = 0;
    for (int i = 0; i < server->stranger_count; i++) {
        if (server->strangers[i] != connection) {
            server->strangers[kept++] = server->strangers[i];
        }
    }
    server->stranger_count = kept;
}

static exchange *begin(web_server *server, struct MHD_Connection *connection, const char *path,
                       const char *method) {
    if (link_rest_of_path(&server->link, path)) {
        forget_stranger(server, connection);
    }
    const char *length = value_of(connection, MHD_HEADER_KIND, "Content-Length");
    exchange *made = alloc_zeroed(1, sizeof *made);
    made->server = server;
    made->connection = connection;
    made->asked =
        (web_request){.method = method,
                      .path = path,
                      .after = value_of(connection, MHD_GET_ARGUMENT_KIND, "after"),
                      .host = value_of(connection, MHD_HEADER_KIND, "Host"),
                      .origin = value_of(connection, MHD_HEADER_KIND, "Origin"),
                      .languages = value_of(connection, MHD_HEADER_KIND, "Accept-Language"),
                      .token = value_of(connection, MHD_HEADER_KIND, "X-Guest"),
                      .content_type = value_of(connection, MHD_HEADER_KIND, "Content-Type"),
                      .too_large = strtoull(length, NULL, 10) > WEB_MOST_BODY_BYTES,
                      .answer = answer};
    return made;
}

static enum MHD_Result hand_over(exchange *whole) {
    web_server *server = whole->server;
    SDL_LockMutex(server->lock);
    bool taken = !server->stopping;
    bool wakes = taken && !server->first;
    if (taken) {
        calls.MHD_suspend_connection(whole->connection);
        *(server->first ? &server->last->next : &server->first) = whole;
        server->last = whole;
    }
    SDL_UnlockMutex(server->lock);
    if (wakes) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    }
    return taken ? MHD_YES : MHD_NO;
}

static ssize_t read_content(void *context, uint64_t offset, char *into, size_t most) {
    const buffer *bytes = &((const web_content *)context)->bytes;
    size_t count = SDL_min(most, bytes->length - (size_t)offset);
    memcpy(into, bytes->bytes + offset, count);
    return (ssize_t)count;
}

static enum MHD_Result respond(const exchange *done) {
    static const char *const ALWAYS[][2] = {
        {"Content-Security-Policy",
         "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
         // The one script that is inside index.html.
         "script-src 'self' 'sha256-AefcmPyns8L2t75Mh76SdBBr5Mfmjyn59TPux/gqiKs='"},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "same-origin"}, // no-referrer would blank the Origin too
        {"Cross-Origin-Resource-Policy", "same-origin"},
    };
    web_content *content = done->content;
    struct MHD_Response *response = alloc_check(calls.MHD_create_response_from_callback(
        content ? content->bytes.length : 0, BLOCK_BYTES, read_content, content, NULL));
    for (size_t i = 0; i < COUNT_OF(ALWAYS); i++) {
        calls.MHD_add_response_header(response, ALWAYS[i][0], ALWAYS[i][1]);
    }
    calls.MHD_add_response_header(response, "Cache-Control",
                                  content && content->lasting ? "private, max-age=86400"
                                                              : "no-store");
    if (content) {
        calls.MHD_add_response_header(response, "Content-Type", content->type);
    }
    if (content && done->status == WEB_MOVED) {
        calls.MHD_add_response_header(response, "Location", buffer_text(&content->bytes));
    }
    // Only the socket that waits for news is worth keeping.
    if (done->status >= WEB_BAD_MESSAGE || !*done->asked.after) {
        calls.MHD_add_response_header(response, "Connection", "close");
    }
    enum MHD_Result queued =
        calls.MHD_queue_response(done->connection, (unsigned)done->status, response);
    calls.MHD_destroy_response(response);
    return queued;
}

// It is called for the headers, for each part of the body, at the body's end, and once more when
// the answer has come.
static enum MHD_Result serve(void *context, struct MHD_Connection *connection, const char *path,
                             const char *method, const char *version, const char *part,
                             size_t *part_length, void **kept) {
    (void)version;
    exchange *going = *kept;
    if (!going) {
        *kept = going = begin(context, connection, path, method);
        return going->asked.too_large ? hand_over(going) : MHD_YES;
    }
    SDL_LockMutex(going->server->lock);
    bool answered = going->status != 0;
    SDL_UnlockMutex(going->server->lock);
    if (answered) {
        return respond(going);
    }
    if (*part_length == 0) {
        return hand_over(going);
    }
    // A body that did not give its length cannot be answered in the middle, only cut off.
    if (going->asked.body.length + *part_length > WEB_MOST_BODY_BYTES) {
        return MHD_NO;
    }
    buffer_add_bytes(&going->asked.body, part, *part_length);
    *part_length = 0;
    return MHD_YES;
}

static void end_exchange(void *context, struct MHD_Connection *connection, void **kept,
                         enum MHD_RequestTerminationCode how) {
    (void)context;
    (void)connection;
    (void)how;
    exchange *spent = *kept;
    if (spent) {
        SDL_AtomicAdd(&spent->server->unsent, spent->status ? -1 : 0);
        web_content_release(spent->content);
        buffer_free(&spent->asked.body);
        free(spent);
        *kept = NULL;
    }
}

// A slow phone is a stranger too until it speaks, so one is turned out only to make room.
static void count_socket(void *context, struct MHD_Connection *connection, void **unused,
                         enum MHD_ConnectionNotificationCode what) {
    enum { BOTH_WAYS = 2 }; // SHUT_RDWR, or on Windows SD_BOTH
    (void)unused;
    web_server *server = context;
    if (what != MHD_CONNECTION_NOTIFY_STARTED) {
        server->sockets--;
        forget_stranger(server, connection);
        return;
    }
    server->strangers[server->stranger_count++] = connection;
    if (++server->sockets > MOST_SOCKETS) {
        struct MHD_Connection *oldest = server->strangers[0];
        shutdown(
            calls.MHD_get_connection_info(oldest, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
            BOTH_WAYS);
        forget_stranger(server, oldest);
    }
}

static void explain_failure(const guest_link *link, int cause, problem *why) {
    if (cause == EADDRNOTAVAIL || link->port == 0) {
        problem_set(why, NULL, 0, tr("this computer cannot be reached at %s; check its network"),
                    link->listen);
    } else if (cause == EACCES) {
        problem_set(why, NULL, 0, tr("port %d is not allowed; choose another with --port"),
                    link->port);
    } else {
        problem_set(why, NULL, 0, tr("port %d is in use; choose another with --port"), link->port);
    }
}

static bool find(void *library, const char *name, void *call) {
    void *address = SDL_LoadFunction(library, name);
    memcpy(call, (const void *)&address, sizeof address);
    return address;
}

// It stays loaded.
static bool load_library(problem *why) {
    void *library = SDL_LoadObject(LIBRARY);
#define FIND(name) &&find(library, #name, (void *)&calls.name)
    return (library FUNCTIONS(FIND)) ||
           problem_set(why, NULL, 0, tr("the library %s is missing; install the game again"),
                       LIBRARY);
}

web_server *web_server_start(guest_link *link, problem *why) {
    if (!calls.MHD_destroy_response && !load_library(why)) {
        return NULL;
    }
    struct sockaddr_storage place = {0};
    if (!network_read_address(link->listen, link->port, &place)) {
        explain_failure(link, EADDRNOTAVAIL, why);
        return NULL;
    }
    web_server *made = alloc_zeroed(1, sizeof *made);
    *made = (web_server){.link = *link, .lock = alloc_check(SDL_CreateMutex())};
    unsigned flags = MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME |
                     (place.ss_family == AF_INET6 ? MHD_USE_DUAL_STACK : 0);
    made->daemon = calls.MHD_start_daemon(
        flags, (uint16_t)link->port, NULL, NULL, serve, made, MHD_OPTION_SOCK_ADDR, &place,
        MHD_OPTION_CONNECTION_LIMIT, 2U * MOST_SOCKETS, MHD_OPTION_CONNECTION_TIMEOUT,
        (unsigned)SILENT_SECONDS, MHD_OPTION_NOTIFY_COMPLETED, end_exchange, NULL,
        MHD_OPTION_NOTIFY_CONNECTION, count_socket, made, MHD_OPTION_END);
    if (!made->daemon) {
        explain_failure(link, errno, why);
        SDL_DestroyMutex(made->lock);
        free(made);
        return NULL;
    }
    link->port = calls.MHD_get_daemon_info(made->daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
    return made;
}

void web_server_stop(web_server *spent) {
    SDL_LockMutex(spent->lock);
    spent->stopping = true;
    SDL_UnlockMutex(spent->lock);
    for (web_request *asked; (asked = web_server_take(spent));) {
        answer(asked, WEB_ENDED, NULL);
    }
    // The last answers tell the pages not to try again.
    for (int waited = 0; waited < FAREWELL_MS && SDL_AtomicGet(&spent->unsent) > 0; waited++) {
        SDL_Delay(1);
    }
    calls.MHD_stop_daemon(spent->daemon);
    SDL_DestroyMutex(spent->lock);
    free(spent);
}

bool web_server_has_request(web_server *of) {
    SDL_LockMutex(of->lock);
    bool has = of->first != NULL;
    SDL_UnlockMutex(of->lock);
    return has;
}

web_request *web_server_take(web_server *of) {
    SDL_LockMutex(of->lock);
    exchange *oldest = of->first;
    of->first = oldest ? oldest->next : NULL;
    SDL_UnlockMutex(of->lock);
    return oldest ? &oldest->asked : NULL;
}

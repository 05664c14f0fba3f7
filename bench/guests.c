// The guests of bench/measure-window, on 127.0.0.1. Two of them take the seats and the rest watch.
//
//   guests_benchmark LINK GUESTS THROWS   prints how soon they hear of each throw, then "waiting",
//                                         and stays connected for half a minute more
#include "loopback.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MOST_GUESTS = 100, MOST_THROWS = 50, STAY_MS = 30000, LONGEST_MS = 200000 };

typedef struct guest {
    char token[32];
    long long ticket;
    bool may_roll, moving;
} guest;

static loopback game;
static guest guests[MOST_GUESTS];
static struct pollfd lines[MOST_GUESTS];
static int count;

static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void expect(bool kept, const char *what) {
    if (!kept) {
        fprintf(stderr, "Failed: %s\n", what);
        exit(1);
    }
}

static long long number_after(const char *text, const char *key) {
    const char *found = strstr(text, key);
    return found ? strtoll(found + strlen(key), NULL, 10) : 0;
}

static loopback_answer post(const char *path, const char *token, const char *body) {
    int line = loopback_connect(&game);
    loopback_send(line, &game, path, token, body);
    loopback_answer answer = loopback_read(line);
    close(line);
    expect(answer.status == 200, path);
    return answer;
}

// As a page does, each asks again as soon as it is answered. Returns whether any was.
static bool listen_for(int milliseconds) {
    static char paths[MOST_GUESTS][40];
    static double began;
    began = began ? began : now_ms();
    expect(now_ms() - began < LONGEST_MS, "in time");
    int ready = poll(lines, (nfds_t)count, milliseconds);
    for (int i = 0; i < count && ready > 0; i++) {
        if (!lines[i].revents) {
            continue;
        }
        loopback_answer answer = loopback_read(lines[i].fd);
        expect(answer.status == 200 || answer.status == 204, "state");
        if (answer.status == 200) {
            guests[i].ticket = number_after(answer.body, "\"ticket\":");
            guests[i].may_roll = strstr(answer.body, "\"may\":[\"roll\"]");
            guests[i].moving = strstr(answer.body, "\"phase\":\"moving\"");
            snprintf(paths[i], sizeof paths[i], "state?after=%lld",
                     number_after(answer.body, "\"version\":"));
        }
        free(answer.head);
        loopback_send(lines[i].fd, &game, paths[i], guests[i].token, NULL);
    }
    return ready > 0;
}

static void join_all(void) {
    for (int i = 0; i < count; i++) {
        loopback_answer answer = post("join", NULL, "{\"name\":\"Guest\"}");
        expect(sscanf(answer.body, "{\"token\":\"%31[^\"]", guests[i].token) == 1, "token");
        free(answer.head);
    }
    for (int i = 0; i < count; i++) {
        lines[i] = (struct pollfd){.fd = loopback_connect(&game), .events = POLLIN};
        loopback_send(lines[i].fd, &game, "state?after=none", guests[i].token, NULL);
    }
}

// From before the press is sent until the last guest has read of the move.
static double time_a_throw(void) {
    while (listen_for(100) || !(guests[0].may_roll || guests[1].may_roll)) {
    }
    const guest *thrower = &guests[guests[1].may_roll];
    char message[80];
    snprintf(message, sizeof message, "{\"action\":\"roll\",\"ticket\":%lld}", thrower->ticket);
    double pressed = now_ms();
    free(post("act", thrower->token, message).head);
    for (int i = 0; i < count; i++) {
        while (!guests[i].moving) {
            listen_for(100);
        }
    }
    return now_ms() - pressed;
}

static int ascending(const void *first, const void *second) {
    double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

int main(int argc, char **argv) {
    expect(argc == 4 && loopback_read_link(argv[1], &game), "a link to 127.0.0.1");
    count = (int)strtol(argv[2], NULL, 10);
    int throws = (int)strtol(argv[3], NULL, 10);
    expect(count >= 2 && count <= MOST_GUESTS && throws >= 1 && throws <= MOST_THROWS, "counts");
    join_all();
    double took[MOST_THROWS];
    for (int i = 0; i < throws; i++) {
        took[i] = time_a_throw();
    }
    qsort(took, (size_t)throws, sizeof *took, ascending);
    printf("%.1f %.1f\nwaiting\n", took[throws / 2], took[throws - 1]);
    fflush(stdout);
    for (double end = now_ms() + STAY_MS; now_ms() < end;) {
        listen_for(1000);
    }
    return 0;
}

// The class of bench/measure-window, on 127.0.0.1. In each round all its pupils answer within a
// second, while their pages wait for news.
//
//   class_benchmark LINK PUPILS ROUNDS   prints the answers taken, the median and worst wait for
//                                        that, the frames a second meanwhile, and late and all
//                                        frames
#include "loopback.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MOST_PUPILS = 100, MOST_ROUNDS = 50, SPREAD_MS = 900, LONGEST_MS = 600000 };

typedef struct pupil {
    char token[32], path[40];
    long long ticket;
    bool may_answer, settled;
    double sent_at;
} pupil;

static loopback game;
static pupil pupils[MOST_PUPILS];
static struct pollfd lines[2 * MOST_PUPILS]; // those for news, and then those for answers
static int count, taken;
static double waits[MOST_PUPILS * MOST_ROUNDS];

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

typedef struct pace {
    long long passes, late, ms;
} pace;

// By the game's own clock, since the probe is up to a frame old when it is read.
static void add_pace(pace *to, int sign) {
    char text[4096] = "";
    const char *path = getenv("SNL_PROBE");
    FILE *probe = path ? fopen(path, "r") : NULL;
    expect(probe && fread(text, 1, sizeof text - 1, probe) > 0, "the probe");
    fclose(probe);
    to->passes += sign * number_after(text, "passes ");
    to->late += sign * number_after(text, "late ");
    to->ms += sign * number_after(text, "began_ms ");
}

static void take_news(pupil *who, int line) {
    loopback_answer answer = loopback_read(line);
    expect(answer.status == 200 || answer.status == 204, "state");
    if (answer.status == 200) {
        who->ticket = number_after(answer.body, "\"ticket\":");
        who->may_answer = strstr(answer.body, "\"may\":[\"answer\"]");
        who->settled = strstr(answer.body, "\"stage\":\"settled\"");
        snprintf(who->path, sizeof who->path, "state?after=%lld",
                 number_after(answer.body, "\"version\":"));
    }
    free(answer.head);
    loopback_send(line, &game, who->path, who->token, NULL);
}

static void listen_for(int milliseconds) {
    static double began;
    began = began > 0 ? began : now_ms();
    expect(now_ms() - began < LONGEST_MS, "in time");
    poll(lines, 2 * (nfds_t)count, milliseconds);
    for (int i = 0; i < count; i++) {
        if (lines[count + i].revents) {
            loopback_answer answer = loopback_read(lines[count + i].fd);
            expect(answer.status == 200 && strstr(answer.body, "true"), "an answer is taken");
            waits[taken++] = now_ms() - pupils[i].sent_at;
            free(answer.head);
            close(lines[count + i].fd);
            lines[count + i].fd = -1;
        }
        if (lines[i].revents) {
            take_news(&pupils[i], lines[i].fd);
        }
    }
}

static void join_all(void) {
    for (int i = 0; i < count; i++) {
        int line = loopback_connect(&game);
        loopback_send(line, &game, "join", NULL, "{\"name\":\"Pupil\"}");
        loopback_answer answer = loopback_read(line);
        expect(answer.status == 200 &&
                   sscanf(answer.body, "{\"token\":\"%31[^\"]", pupils[i].token) == 1,
               "join");
        free(answer.head);
        close(line);
        lines[count + i] = (struct pollfd){.fd = -1, .events = POLLIN};
    }
    for (int i = 0; i < count; i++) {
        lines[i] = (struct pollfd){.fd = loopback_connect(&game), .events = POLLIN};
        loopback_send(lines[i].fd, &game, "state?after=none", pupils[i].token, NULL);
    }
}

// The teacher presses Space until the next question is with everybody.
static void await_question(void) {
    double pressed_at = 0;
    for (int i = 0; i < count; i++) {
        while (!pupils[i].may_answer) {
            if (now_ms() > pressed_at + 1000) {
                expect(system("xdotool key space") == 0, "xdotool"); // NOLINT(cert-env33-c)
                pressed_at = now_ms();
            }
            listen_for(50);
        }
    }
    for (double read_at = now_ms() + 500; now_ms() < read_at;) {
        listen_for(50);
    }
}

static void answer_all(int round) {
    double began = now_ms();
    for (int i = 0; i < count; i++) {
        while (now_ms() < began + (double)SPREAD_MS * i / count) {
            listen_for(1);
        }
        char message[96];
        snprintf(message, sizeof message, "{\"action\":\"answer\",\"choice\":%d,\"ticket\":%lld}",
                 i % 3, pupils[i].ticket);
        pupils[i].sent_at = now_ms();
        lines[count + i].fd = loopback_connect(&game);
        loopback_send(lines[count + i].fd, &game, "act", pupils[i].token, message);
    }
    while (taken < count * (round + 1)) {
        listen_for(50);
    }
}

static int ascending(const void *first, const void *second) {
    double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

int main(int argc, char **argv) {
    expect(argc == 4 && loopback_read_link(argv[1], &game), "a link to 127.0.0.1");
    count = (int)strtol(argv[2], NULL, 10);
    int rounds = (int)strtol(argv[3], NULL, 10);
    expect(count >= 1 && count <= MOST_PUPILS && rounds >= 1 && rounds <= MOST_ROUNDS, "counts");
    join_all();
    pace bursts = {0};
    for (int round = 0; round < rounds; round++) {
        await_question();
        add_pace(&bursts, -1);
        answer_all(round);
        add_pace(&bursts, 1);
        for (int i = 0; i < count; i++) {
            while (!pupils[i].settled) {
                listen_for(50);
            }
        }
    }
    qsort(waits, (size_t)taken, sizeof *waits, ascending);
    printf("%d %.1f %.1f %.1f %lld %lld\n", taken, waits[taken / 2], waits[taken - 1],
           1000 * (double)bursts.passes / (double)bursts.ms, bursts.late, bursts.passes);
    return 0;
}

// What the targets for guests and pupils share. Each line of an input is a request: a letter for
// who sends it, one for what it asks, and then its body, in which $ stands for the game's ticket.
#ifndef REQUESTS_H
#define REQUESTS_H

#include "fuzzing.h"
#include "room.h"

#include <cJSON.h>
#include <inttypes.h>

typedef struct request {
    web_request asked;
    int answers;
} request;

static inline void requests_check_answer(web_request *asked, int status, web_content *content) {
    ((request *)asked)->answers++;
    if (status != WEB_MOVED) {
        cJSON *read = cJSON_Parse(buffer_text(&content->bytes));
        fuzzing_expect(read && utf8_is_valid(content->bytes.bytes), "an answer is JSON in UTF-8");
        cJSON_Delete(read);
    }
    web_content_release(content);
}

// NULL for a stranger.
static inline guest *requests_sender(room *guests, const char *line) {
    int sender = (unsigned char)line[0] % 4;
    return sender < guests->guest_count ? &guests->guests[sender] : NULL;
}

static inline void requests_send(room *guests, const char *line, size_t length) {
    static const char *const NAMES[] = {"join", "act", "leave", "state"};
    int kind = (unsigned char)line[1] % 8;
    const guest *sender = requests_sender(guests, line);
    secret token = sender ? sender->token : (secret){""};
    request sent = {.asked = {kind < 3 ? "POST" : "GET", "", "", "127.0.0.1:1", "", token.text,
                              "application/json", .answer = requests_check_answer}};
    web_request *asked = &sent.asked;
    for (size_t i = 2; i < length; i++) {
        if (line[i] == '$') {
            buffer_printf(&asked->body, "%" PRIu32, guests->view.game->ticket);
        } else {
            buffer_add_bytes(&asked->body, line + i, 1);
        }
    }
    const char *text = buffer_text(&asked->body);
    phrase path = phrase_of("/%s/%s", guests->link.key.text, kind < 4 ? NAMES[kind] : text);
    asked->path = kind == 5 ? text : path.text;
    asked->host = kind == 6 ? text : asked->host;
    asked->origin = kind == 7 ? text : asked->origin;

    bool is_file = room_take(guests, asked) != NULL;
    room_send_receipts(guests);
    fuzzing_expect(sent.answers + is_file == 1, "a request is answered once");
    buffer_free(&asked->body);
}

static inline void requests_take_lines(room *guests, const buffer *input,
                                       void (*take)(room *, const char *line, size_t length)) {
    for (size_t start = 0, end = 0; end <= input->length; end++) {
        if (end < input->length && input->bytes[end] != '\n') {
            continue;
        }
        if (end - start >= 2) {
            take(guests, input->bytes + start, end - start);
        }
        start = end + 1;
    }
}

// Destroys the room.
static inline void requests_check_invitation(room *guests) {
    buffer first;
    buffer second;
    invitation_write(guests, &first);
    room *again = invitation_parse(&first);
    fuzzing_expect(again, "a written invitation can be read");
    invitation_write(again, &second);
    fuzzing_expect_same(&first, &second);
    room_destroy(again);
    room_destroy(guests);
}

#endif

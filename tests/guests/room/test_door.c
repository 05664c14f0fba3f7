#include "class_door.h"
#include "testing.h"

#include <ctype.h>
#include <math.h>

typedef struct knock {
    web_request asked;
    int status; // 0 until it is answered
    buffer reply;
} knock;

typedef struct school {
    class_door door;
    guest_link link;
    double now;
    long guesses;
} school;

static school school_create(const char *public_url) {
    school made = {door_create(), {secret_create(), LINK_LOOPBACK, LINK_LOOPBACK, 8765, ""}, 0, 0};
    snprintf(made.link.public_url, sizeof made.link.public_url, "%s", public_url);
    return made;
}

static void answer(web_request *asked, int status, web_content *content) {
    knock *made = (knock *)asked;
    assert_int_equal(made->status, 0);
    made->status = status;
    buffer_add(&made->reply, buffer_text(&content->bytes));
    web_content_release(content);
}

static void forget(knock *spent) {
    buffer_free(&spent->reply);
    buffer_free(&spent->asked.body);
    *spent = (knock){0};
}

static const char *ask(school *at, knock *made, const char *path, const char *typed) {
    forget(made);
    made->asked = (web_request){typed ? "POST" : "GET", path, .answer = answer};
    buffer_printf(&made->asked.body, "code=%s", typed ? typed : "");
    return door_take(&at->door, &at->link, &made->asked, at->now);
}

static void let_time_pass(school *at, double seconds) {
    door_follow(&at->door, &at->link, at->now += seconds);
}

static bool gets_in(school *at, const char *typed) {
    knock made = {0};
    ask(at, &made, "/", typed);
    let_time_pass(at, 2);
    bool in = strstr(buffer_text(&made.reply), at->link.key.text) != NULL;
    assert_int_equal(made.status, in ? WEB_MOVED : WEB_FORBIDDEN);
    forget(&made);
    return in;
}

// Well formed, wrong, and not the same as the last.
static door_code next_guess(school *at) {
    door_code guess = door_code_now(&at->door);
    guess.text[0] = guess.text[0] == 'C' ? 'D' : 'C';
    guess.text[1] = CODE_ALPHABET[at->guesses++ % 2];
    return guess;
}

static void the_code_is_six_plain_letters_in_any_case(void **state) {
    (void)state;
    school at = school_create("");
    door_code code = door_code_now(&at.door);
    assert_int_equal(strlen(code.text), 6);
    assert_null(strpbrk(CODE_ALPHABET, "ILOQBUAE"));
    assert_true(gets_in(&at, code.text));
    for (char *letter = code.text; *letter; letter++) {
        *letter = (char)tolower(*letter);
    }
    assert_true(gets_in(&at, phrase_of("+%.3s-%s+", code.text, code.text + 3).text));
    assert_false(gets_in(&at, ""));
    assert_false(gets_in(&at, phrase_of("%.5s", code.text).text));
    assert_false(gets_in(&at, at.door.letters.text));
    assert_false(gets_in(&at, "OOOOOO"));
    assert_false(gets_in(&at, "%D0%A1%D0%A1%D0%A1\"><b>\xff"));
    assert_int_equal(at.door.wrong, 0);
    door_code slip = next_guess(&at);
    assert_false(gets_in(&at, slip.text));
    assert_false(gets_in(&at, slip.text));
    assert_int_equal(at.door.wrong, 1);
}

static void all_the_tries_there_can_be_have_under_one_chance_in_a_million(void **state) {
    (void)state;
    school at = school_create("");
    double chance = 0;
    for (int i = 0; i < CODE_LENGTH_COUNT; i++) {
        int tries = CODE_LENGTHS[i].until - at.door.wrong;
        chance += tries / pow((double)strlen(CODE_ALPHABET), CODE_LENGTHS[i].letters);
        at.door.wrong = CODE_LENGTHS[i].until - 1;
        door_code code = door_code_now(&at.door);
        assert_int_equal(strlen(code.text), CODE_LENGTHS[i].letters);
        assert_true(gets_in(&at, code.text));
        assert_false(gets_in(&at, next_guess(&at).text));
        assert_false(gets_in(&at, code.text));
    }
    assert_false(gets_in(&at, ""));
    assert_true(chance < 1e-6);
}

static void a_guesser_is_slowed_and_keeps_nobody_out(void **state) {
    enum { GUESSES = 1000 };
    (void)state;
    school at = school_create("");
    knock *guesses = calloc(GUESSES, sizeof *guesses);
    require(guesses);
    for (int i = 0; i < GUESSES; i++) {
        ask(&at, &guesses[i], "/", next_guess(&at).text);
    }
    assert_int_equal(at.door.waiting_count, DOOR_MOST_WAITING);
    knock child = {0};
    ask(&at, &child, "/", door_code_now(&at.door).text);
    let_time_pass(&at, 1.9);
    assert_int_equal(child.status, 0);
    assert_int_equal(guesses[GUESSES - 1].status, 0);
    let_time_pass(&at, 0.2);
    assert_int_equal(child.status, WEB_MOVED);
    for (int i = 0; i < GUESSES; i++) {
        assert_int_equal(guesses[i].status, WEB_FORBIDDEN);
        forget(&guesses[i]);
    }
    free(guesses);
    forget(&child);
}

static void a_crash_gives_a_guesser_no_tries_back(void **state) {
    (void)state;
    school at = school_create("");
    for (int wrong = 0; wrong < 200000; wrong += 1 + wrong / 50) {
        at.door.wrong = wrong;
        class_door again = door_create();
        assert_true(door_restore(&again, at.door.letters.text, door_wrong_to_keep(&at.door)));
        assert_in_range(again.wrong, wrong, wrong < 30 ? wrong : wrong + 100000);
        assert_string_equal(again.letters.text, at.door.letters.text);
    }
}

static void the_short_address_gives_only_the_form(void **state) {
    (void)state;
    school at = school_create("https://games.example.org/room-4");
    knock made = {0};
    assert_string_equal(link_short_text(&at.link).text, "https://games.example.org/room-4");
    ask(&at, &made, "/room-4", NULL);
    assert_string_equal(made.reply.bytes, "/room-4/");
    ask(&at, &made, "/room-4/", NULL);
    assert_contains(made.reply.bytes, "Type the code");
    assert_null(strstr(made.reply.bytes, at.link.key.text));
    assert_string_equal(ask(&at, &made, "/page.css", NULL), "page.css");
    assert_null(ask(&at, &made, "/state", NULL));
    assert_int_equal(made.status, WEB_NOT_FOUND);
    forget(&made);
    at = school_create("");
    assert_string_equal(link_short_text(&at.link).text, "127.0.0.1:8765");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_code_is_six_plain_letters_in_any_case),
        cmocka_unit_test(all_the_tries_there_can_be_have_under_one_chance_in_a_million),
        cmocka_unit_test(a_guesser_is_slowed_and_keeps_nobody_out),
        cmocka_unit_test(a_crash_gives_a_guesser_no_tries_back),
        cmocka_unit_test(the_short_address_gives_only_the_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Each line is a request: a letter for who sends it, one for what it asks, and then its body, in
// which $ stands for the game's ticket. The whole is also read as a kept invitation.
#include "fuzzing.h"
#include "room.h"

#include <cJSON.h>
#include <inttypes.h>

static int answers;

static void check_answer(web_request *asked, int status, web_content *content) {
    (void)asked;
    answers++;
    if (status != WEB_MOVED) {
        cJSON *read = cJSON_Parse(buffer_text(&content->bytes));
        fuzzing_expect(read && utf8_is_valid(content->bytes.bytes), "an answer is JSON in UTF-8");
        cJSON_Delete(read);
    }
    web_content_release(content);
}

static void take_line(room *guests, const char *line, size_t length) {
    static const char *const NAMES[] = {"join", "act", "leave", "state"};
    runner *game = guests->view.game;
    int sender = (unsigned char)line[0] % 4;
    int kind = (unsigned char)line[1] % 8;
    secret token = sender < guests->guest_count ? guests->guests[sender].token : (secret){""};
    int own_seat = *token.text ? room_seat_of(guests, &guests->guests[sender]) : ROOM_WATCHING;
    web_request asked = {
        kind < 3 ? "POST" : "GET", "", "", "127.0.0.1:1", "", token.text, "application/json",
        .answer = check_answer};
    for (size_t i = 2; i < length; i++) {
        if (line[i] == '$') {
            buffer_printf(&asked.body, "%" PRIu32, game->ticket);
        } else {
            buffer_add_bytes(&asked.body, line + i, 1);
        }
    }
    const char *text = buffer_text(&asked.body);
    phrase path = phrase_of("/%s/%s", guests->link.key.text, kind < 4 ? NAMES[kind] : text);
    asked.path = kind == 5 ? text : path.text;
    asked.host = kind == 6 ? text : asked.host;
    asked.origin = kind == 7 ? text : asked.origin;

    size_t throws = match_throw_count(game->match);
    int awaited = runner_command(game, SEAT_ROLLS).seat;
    answers = 0;
    bool is_file = room_take(guests, &asked) != NULL;
    room_send_receipts(guests);
    fuzzing_expect(answers + is_file == 1, "a request is answered once");
    fuzzing_expect(own_seat == awaited || match_throw_count(game->match) == throws,
                   "only the seat that is awaited moves the game on");
    fuzzing_expect(!room_lineup(guests)->seats[2].name[0], "the host's own seat is left alone");
    buffer_free(&asked.body);
}

static void check_invitation(room *guests) {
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

static runner *start_game(void) {
    board_design *design = design_create("Small", snl_board_create(12, &(snl_jump){2, 9}, 1, NULL));
    design->rules.dice = SNL_DICE_PICK;
    design->rules.ask = SNL_ASK_JUMPS;
    lineup players = lineup_of_people(3);
    players.seats[0].level = LEVEL_WITHIN_10;
    problem why;
    runner *game = runner_create(match_create(design, &players, &(match_die){.seed = 1}, &why),
                                 odds_cache_create(design, &why), (autosave_place){0});
    runner_set_speed(game, SPEED_INSTANT);
    design_destroy(design);
    return game;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static theme world;
    buffer bytes = fuzzing_input(data, size);
    room *kept = invitation_parse(&bytes);
    if (kept) {
        check_invitation(kept);
    }
    runner *game = start_game();
    room *guests = room_create(&(guest_link){secret_create(), LINK_LOOPBACK, LINK_LOOPBACK, 1, ""});
    room_follow(guests, (room_view){.game = game, .world = &world}, 0);
    room_open_seat(guests, PLAYER_RED, true);
    room_open_seat(guests, PLAYER_BLUE, true);
    for (size_t start = 0, end = 0; end <= size; end++) {
        if (end < size && data[end] != '\n') {
            continue;
        }
        if (end - start >= 2) {
            take_line(guests, bytes.bytes + start, end - start);
        }
        start = end + 1;
    }
    check_invitation(guests);
    runner_destroy(game);
    buffer_free(&bytes);
    return 0;
}

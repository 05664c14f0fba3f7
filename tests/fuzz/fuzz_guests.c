// Guests' requests in a game. The whole input is also read as a kept invitation.
#include "requests.h"

static void take_line(room *guests, const char *line, size_t length) {
    runner *game = guests->view.game;
    const guest *sender = requests_sender(guests, line);
    int own_seat = sender ? room_seat_of(guests, sender) : ROOM_WATCHING;
    size_t throws = match_throw_count(game->match);
    int awaited = runner_command(game, SEAT_ROLLS).seat;
    requests_send(guests, line, length);
    fuzzing_expect(own_seat == awaited || match_throw_count(game->match) == throws,
                   "only the seat that is awaited moves the game on");
    fuzzing_expect(!room_lineup(guests)->seats[2].name[0], "the host's own seat is left alone");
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
        requests_check_invitation(kept);
    }
    runner *game = start_game();
    room *guests = room_create(&(guest_link){secret_create(), LINK_LOOPBACK, LINK_LOOPBACK, 1, ""});
    room_follow(guests, (room_view){.game = game, .world = &world}, 0);
    room_open_seat(guests, PLAYER_RED, true);
    room_open_seat(guests, PLAYER_BLUE, true);
    requests_take_lines(guests, &bytes, take_line);
    requests_check_invitation(guests);
    runner_destroy(game);
    buffer_free(&bytes);
    return 0;
}

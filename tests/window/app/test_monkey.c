// Seeded random input through every screen. SNL_MONKEY_EVENTS, SNL_MONKEY_SEED and SNL_MONKEY_FROM
// ask for another run.
#include "testing.h"

#include "caption.h"
#include "cases.h"
#include "disk.h"
#include "hands.h"
#include "hash.h"
#include "monkey.h"
#include "save_file.h"
#include "sight.h"
#include "table/board_views.h"
#include "tour.h"
#include "visitors.h"

#include <setjmp.h>

enum { SHORT_RUN = 1500, STAY = 150, MOST_SCREENS = 128, MOST_DEPTH = 40 };

typedef struct record {
    long events_on[MOST_SCREENS]; // in the order of tour_screens
    long events, rests, sightings, escapes, starts, guests_moves;
} record;

// Returns that screen's share of all the events so far.
static double note_screen(record *seen, const char *name) {
    int index = 0;
    while (tour_screens[index] && strcmp(tour_screens[index], name) != 0) {
        index++;
    }
    if (!tour_screens[index]) {
        fail_msg("the %s screen is missing from the tour", name);
    }
    return (double)++seen->events_on[index] / (double)++seen->events;
}

// On squares too small for a piece, a crowd spreads out by as much as its pieces have grown.
static float crowd_spread(const playfield *field, const snl_game *engine, int player) {
    int sharing = 0;
    for (int other = 0; other < engine->players; other++) {
        sharing += engine->squares[other] == engine->squares[player];
    }
    playfield natural = *field;
    natural.least_height = 0;
    float grown = poses_lone_height(field) / poses_lone_height(&natural);
    return sharing > 1 && engine->squares[player] ? 0.52f * (grown - 1) * field->board.cell : 0;
}

static void check_poses(const table *shown) {
    const snl_game *engine = match_game(shown->director->match);
    pose poses[SNL_MAX_PLAYERS];
    pieces_view_poses(&shown->field, shown->director, poses);
    for (int player = 0; player < engine->players; player++) {
        rect square = playfield_square(&shown->field, engine->squares[player]);
        point foot = poses[player].foot;
        if (!engine->left[player] &&
            !rect_contains(rect_inset(square, -crowd_spread(&shown->field, engine, player)),
                           foot)) {
            fail_msg("player %d stands at %.1f, %.1f, but square %d is %.1f wide at %.1f, %.1f",
                     player + 1, (double)foot.x, (double)foot.y, engine->squares[player],
                     (double)square.w, (double)square.x, (double)square.y);
        }
    }
}

static void check_save(const match *played) {
    problem why;
    match *saved = save_file_read(folders_user("saves/current.game").text, &why);
    require(saved);
    assert_int_equal(match_throw_count(saved), match_throw_count(played));
    assert_memory_equal(match_game(saved)->squares, match_game(played)->squares,
                        sizeof match_game(played)->squares);
    match_destroy(saved);
}

static bool nothing_covers_the_pieces(const rig *game) {
    const table *shown = rig_table(game);
    return shown->director->phase == PHASE_READY && !caption_labelled_square(shown->director) &&
           !game->gui->tip[0] && game->shell->notices.count == 0 && shown->cheered_at == 0 &&
           shown->field.least_height < 0.8f * shown->field.board.cell;
}

// Lets a game come to rest, unless it is one that computers are playing.
static void check_at_rest(rig *game, record *seen) {
    for (int i = 0; i < 40 && !isinf(app_idle_seconds(game->app)); i++) {
        rig_wait(game, 0.5);
    }
    bool playing = strcmp(rig_screen(game), "play") == 0;
    if ((!playing && strcmp(rig_screen(game), "replay") != 0) ||
        director_beat(rig_table(game)->director)) {
        return;
    }
    seen->rests++;
    check_poses(rig_table(game));
    if (playing && match_throw_count(rig_match(game)) > 0) {
        check_save(rig_match(game));
    }
    if (isinf(app_idle_seconds(game->app)) && nothing_covers_the_pieces(game)) {
        rig_draw(game);
        sight_assert_pieces(game);
        seen->sightings++;
    }
}

// An exported page has the pupil's screen in its place.
static bool is_at_the_title(const rig *game) {
    return strcmp(rig_screen(game), "title") == 0 || strcmp(rig_screen(game), "homework") == 0;
}

// No screen is stuck if the title can be reached from it.
static void escape_to_the_title(rig *game) {
    for (int tries = 0; !is_at_the_title(game); tries++) {
        if (tries > 4 * MOST_DEPTH) {
            fail_msg("there is no way out of the %s screen", rig_screen(game));
        }
        const widget *padlock = rig_widget(game, ID("unlock"));
        if (padlock) {
            point at = rect_center(padlock->area);
            hand_point(game, HAND_MOUSE, INPUT_PRESS, at);
            rig_wait(game, 3.5);
            hand_point(game, HAND_MOUSE, INPUT_RELEASE, at);
        } else if ((strcmp(rig_screen(game), "results") == 0 && !rig_widget(game, ID("back"))) ||
                   (strcmp(rig_screen(game), "play") == 0 && !rig_offers(game, ID("menu")))) {
            rig_wait(game, 2.5); // for the celebration
        } else if (strcmp(rig_screen(game), "pause") == 0) {
            hand_use(game, HAND_KEYBOARD, ID("leave"));
        } else {
            hand_key(game, SDLK_ESCAPE, 0);
        }
    }
}

// Every other run draws as it would with a GPU.
static void start_again(rig *game, record *seen) {
    rig_stop(game);
    if (seen->starts++ % 2) {
        setenv("SDL_RENDER_DRIVER", "software", 1);
    } else {
        unsetenv("SDL_RENDER_DRIVER");
    }
    if (seen->starts % 3) {
        rig_start(game, "--size", "480x400", "--port", "0");
    } else {
        rig_start(game, "--size", "480x400", "--port", "0", "--listen", "127.0.0.1", "--host",
                  "--players", "Ann,guest,guest");
    }
}

static void take_a_turn(rig *game, snl_generator *random, record *seen) {
    game->shell->run.has_die = true; // or the next game would be seeded by the system
    game->shell->run.die = (match_die){.seed = snl_generator_next(random)};
    // Most ways lead to a game, where it would otherwise spend half of its time.
    bool tired = note_screen(seen, rig_screen(game)) > 0.15;
    monkey_act(game, random);
    for (int i = 0; i < 2 && game->shell->guests && !game->shell->quitting; i++) {
        seen->guests_moves += visitors_act(game, random);
    }
    assert_true(shell_top(game->shell) && !shell_screen(game->shell, MOST_DEPTH));

    int lot = cases_random(random, 0, 999);
    if (game->shell->quitting || lot == 0) {
        start_again(game, seen);
    } else if (lot < 10 || (tired && lot >= 800)) {
        escape_to_the_title(game);
        seen->escapes++;
    } else if (lot < 40) {
        check_at_rest(game, seen);
    } else if (lot < 55) {
        rig_draw(game);
    } else if (lot < 155) {
        app_draw(game->app);
    }
}

static long asked_for(const char *variable, long usual) {
    const char *text = getenv(variable);
    return text ? strtol(text, NULL, 10) : usual;
}

static void the_monkey_breaks_nothing(void **state) {
    rig *game = *state;
    long events = asked_for("SNL_MONKEY_EVENTS", SHORT_RUN);
    long seed = asked_for("SNL_MONKEY_SEED", 1);
    snl_generator random = {(uint64_t)seed};
    record seen = {0};
    start_again(game, &seen);
    for (long event = 1; event <= events; event++) {
        take_a_turn(game, &random, &seen);
        if (event % 5000 == 0) {
            print_message("%ld events\n", event);
            fflush(stdout);
        }
    }
    escape_to_the_title(game);

    print_message("%ld events from seed %ld, in %ld runs of the program, with %ld ways out found.\n"
                  "The pieces were checked %ld times, %ld of them by their pixels.\n"
                  "Guests made %ld moves.\n",
                  events, seed, seen.starts, seen.escapes, seen.rests, seen.sightings,
                  seen.guests_moves);
    int visited = 0;
    for (int i = 0; tour_screens[i]; i++) {
        print_message("%8ld on %s\n", seen.events_on[i], tour_screens[i]);
        visited += seen.events_on[i] > 0;
    }
    assert_true(events < SHORT_RUN || visited >= 10); // or it has lost its aim
}

// The tour has no other way to be stopped.
static jmp_buf alighting;
static const char *destination;

static void alight_if_there(rig *game) {
    if (strcmp(rig_screen(game), destination) == 0) {
        longjmp(alighting, 1);
    }
}

static void ride_to(rig *game, const char *name) {
    destination = name;
    if (!setjmp(alighting)) {
        tour_walk(game, HAND_MOUSE, "640x480", alight_if_there);
    }
    assert_screen(game, name);
}

// Chance seldom leads to a class or the end of a journey, so the tour takes it there.
static void nor_where_the_tour_sets_it_down(void **state) {
    const char *from = getenv("SNL_MONKEY_FROM");
    from = from ? from : "lobby";
    long rides = 0;
    for (const char *const *name = tour_screens; *name; name++) {
        if (strcmp(from, "all") != 0 && strcmp(from, *name) != 0) {
            continue;
        }
        require(rides++ == 0 || (rig_leave(state) == 0 && rig_enter(state) == 0));
        rig *game = *state;
        snl_generator random = {hash_text((uint64_t)asked_for("SNL_MONKEY_SEED", 1), *name)};
        record seen = {0};
        print_message("From %s: ", *name);
        fflush(stdout);
        ride_to(game, *name);
        seen.events = 2L * STAY; // so that it does not tire of the first screen at once
        for (int event = 0; event < STAY; event++) {
            take_a_turn(game, &random, &seen);
        }
        escape_to_the_title(game);
        print_message("%ld events there, and %ld moves by guests\n",
                      seen.events_on[name - tour_screens], seen.guests_moves);
    }
    assert_true(rides > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {rig_test(the_monkey_breaks_nothing),
                                       rig_test(nor_where_the_tour_sets_it_down)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

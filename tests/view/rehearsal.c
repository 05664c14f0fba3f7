#include "rehearsal.h"

#include "alloc.h"
#include "cases.h"
#include "testing.h"

static void on_throw(void *context, const snl_report *report) {
    (void)report;
    buffer_add(context, "saved ");
}

static void on_cue(void *context, cue which, int step) {
    static const char *const NAMES[] = {
        [CUE_THROW] = "throw", [CUE_HOP] = "hop",   [CUE_RUNG] = "rung", [CUE_SNAKE] = "snake",
        [CUE_NO_MOVE] = "no",  [CUE_BUMP] = "bump", [CUE_WIN] = "win"};
    buffer_add(context, NAMES[which]);
    buffer_add(context, which == CUE_HOP || which == CUE_RUNG ? phrase_of("%d ", step).text : " ");
}

rehearsal *rehearsal_create(design *board, lineup players, match_die die) {
    problem why;
    match *played = match_create(board, &players, &die, &why);
    rehearsal *show = played ? alloc_zeroed(1, sizeof *show) : NULL;
    if (show) {
        show->match = played;
        show->odds = odds_cache_create(board, &why);
        show->jumps = routes_create(board);
        show->director = director_start(played, show->odds, show->jumps,
                                        (director_listener){&show->heard, on_throw, on_cue});
        show->stage = (stage){.board = board_place_fit(grid_of(board), (rect){100, 0, 900, 900}),
                              .start = {10, 500, 70, 380},
                              .jumps = show->jumps};
    }
    design_destroy(board);
    return show;
}

rehearsal *rehearsal_scripted(snl_rules rules, lineup players, const int *faces, size_t count) {
    design *board = design_create("Classic", snl_board_classic());
    board->rules = rules;
    rehearsal *show =
        rehearsal_create(board, players, (match_die){.script = faces, .script_length = count});
    require(show);
    return show;
}

rehearsal *rehearsal_random(snl_generator *random) {
    rehearsal *show = NULL;
    while (!show) {
        design *board = design_create("Random", cases_random_board(random, 24));
        board->rules = cases_random_rules(random);
        board->columns = cases_random(random, 2, 8);
        design_set_label(board, cases_random(random, 1, design_squares(board)), "A label");
        lineup players = lineup_of_people(cases_random(random, 1, SNL_MAX_PLAYERS));
        show = rehearsal_create(board, players, (match_die){.seed = snl_generator_next(random)});
    }
    return show;
}

void rehearsal_destroy(rehearsal *spent) {
    director_end(&spent->director);
    routes_destroy(spent->jumps);
    odds_cache_destroy(spent->odds);
    match_destroy(spent->match);
    buffer_free(&spent->heard);
    free(spent);
}

double rehearsal_finish(rehearsal *show, double frame_seconds) {
    int frames = 0;
    for (; director_is_busy(&show->director); frames++) {
        require(frames * frame_seconds < 600);
        director_advance(&show->director, frame_seconds);
    }
    return frames * frame_seconds;
}

void rehearsal_throw(rehearsal *show) {
    assert_true(director_roll(&show->director));
    if (show->director.phase == PHASE_THROWING || show->director.phase == PHASE_CHOOSING) {
        rehearsal_finish(show, FRAME_SECONDS);
        assert_true(director_pick(&show->director, 0));
    }
}

// The generator is asked for a mean in turns, but boards with one mean differ in their minutes. So
// each board is timed, and the next wish is corrected by how far off it was.
#include "surprise.h"

#include "alloc.h"
#include "design.h"
#include "watch.h"

#include <math.h>
#include <snl/die.h>
#include <snl/generate.h>

enum { MOST_BOARDS = 6 };
static const double NEAR_ENOUGH = 0.04;
static const double TOLERABLE = 0.15;

// In seconds of counted work: the most for one board, and the most after which another is begun.
static const double PATIENCE_FOR_ONE = 4;
static const double LATEST_START = 4;

enum { SQUARES_PER_SPECIAL = 7, TRIES = 40 };

// In the order of the board. Back to start comes once and early, where it costs least.
static const snl_special_kind FIRST_KINDS[] = {SNL_SPECIAL_THROW_AGAIN, SNL_SPECIAL_BACK_TO_START};
static const snl_special_kind LATER_KINDS[] = {SNL_SPECIAL_FORWARD, SNL_SPECIAL_MISS_TURN,
                                               SNL_SPECIAL_BACK, SNL_SPECIAL_THROW_AGAIN};

typedef struct scattering {
    snl_board_plan plan;
    snl_special *specials; // the plan's
    bool *in_use;          // by square
    const board_design *like;
    snl_generator random;
} scattering;

static int end_of(snl_special special) {
    return special.square +
           (special.kind == SNL_SPECIAL_BACK ? -special.distance : special.distance);
}

static void put(scattering *work, snl_special special) {
    work->specials[work->plan.special_count++] = special;
    work->in_use[special.square] = work->in_use[end_of(special)] = true;
}

static void keep_what_fits(scattering *work) {
    snl_board_plan old = snl_board_plan_of(work->like->board);
    snl_board_plan *plan = &work->plan;
    if (old.squares == plan->squares) {
        plan->goal = old.goal;
        for (size_t i = old.jump_count; i > 0 && old.jumps[i - 1].from > old.goal; i--) {
            plan->jumps = &old.jumps[i - 1];
            plan->jump_count++;
            work->in_use[plan->jumps->to] = true;
        }
    }
    for (size_t i = 0; i < old.special_count; i++) {
        snl_special special = old.specials[i];
        if (old.squares == plan->squares ||
            (special.square < plan->squares && end_of(special) <= plan->squares)) {
            put(work, special);
        }
    }
}

static bool is_free(const scattering *work, int square) {
    return square > 1 && square < work->plan.goal && !work->in_use[square];
}

// Somewhere in that stretch of squares, and on a label only when there is no help for it.
static void add(scattering *work, snl_special_kind kind, int first, int count) {
    bool walks = kind == SNL_SPECIAL_FORWARD || kind == SNL_SPECIAL_BACK;
    for (int tries = 0; tries < TRIES; tries++) {
        snl_special special = {first + snl_generator_face(&work->random, count) - 1, kind, 0};
        special.distance = walks ? 1 + snl_generator_face(&work->random, 3) : 0;
        bool labelled = work->like && design_has_content(work->like, special.square);
        if (is_free(work, special.square) && is_free(work, end_of(special)) &&
            (!labelled || tries > TRIES / 2)) {
            put(work, special);
            return;
        }
    }
}

// It tops up those that are kept, so that asking again does not fill the board.
static void scatter(scattering *work) {
    int goal = work->plan.goal;
    int usual = goal / SQUARES_PER_SPECIAL;
    usual = usual < design_default_columns(goal) ? usual : design_default_columns(goal);
    int count = (usual > 1 ? usual : 1) - (int)work->plan.special_count;
    int firsts = count >= 5 ? (int)COUNT_OF(FIRST_KINDS) : 0;
    for (int i = 0; i < count; i++) {
        snl_special_kind kind =
            i < firsts ? FIRST_KINDS[i] : LATER_KINDS[(i - firsts) % (int)COUNT_OF(LATER_KINDS)];
        add(work, kind, 1 + i * goal / count, goal / count);
    }
}

// For the `kept` of an snl_wish: what is kept of the wish's `like`, and what it adds. NULL when
// the wished size is not that of any board.
static snl_board *kept_board(const surprise_wish *wish) {
    if (wish->squares < SNL_MIN_SQUARES || wish->squares > SNL_MAX_SQUARES) {
        return NULL;
    }
    size_t room = (size_t)wish->squares + 1;
    scattering work = {.plan = {.squares = wish->squares, .goal = wish->squares},
                       .specials = alloc_zeroed(room, sizeof(snl_special)),
                       .in_use = alloc_zeroed(room, sizeof(bool)),
                       .like = wish->like,
                       .random = {wish->seed}};
    work.plan.specials = work.specials;
    if (wish->like) {
        keep_what_fits(&work);
    }
    if (wish->adds_specials) {
        scatter(&work);
    }
    snl_board *made = alloc_check(snl_board_build(&work.plan, NULL));
    free(work.specials);
    free(work.in_use);
    return made;
}

// The work on one wish so far.
typedef struct progress {
    const snl_watcher *watcher;
    const snl_board *kept;
    double share_done;
    double spent;
    bool tried_shortest, tried_longest; // the ends of the generator's range
} progress;

typedef struct attempt {
    snl_board *board;
    double minutes;
} attempt;

static bool is_within(attempt made, const surprise_wish *wish, double share) {
    // Minutes are shown whole, so a very short game need not be nearer than half of one.
    return fabs(made.minutes - wish->minutes) <= fmax(share * wish->minutes, 3 * share);
}

// Each board takes the progress part of the way to the end, since any of them may be the last.
static attempt make_board(const snl_wish *asked, const surprise_wish *wish, progress *so_far,
                          snl_turn_range *possible, snl_error *error) {
    double from = so_far->share_done;
    double to = so_far->share_done = from + (1 - from) * 0.6;
    snl_watcher *making = WATCH_PART(so_far->watcher, from, to);
    making->patience = PATIENCE_FOR_ONE;
    attempt made = {snl_generate_watched(asked, possible, making, error), INFINITY};
    snl_watcher *timer = WATCH_PART(so_far->watcher, to, to);
    if (made.board) {
        made.minutes = duration_on(made.board, &wish->rules, wish->who, timer).typical;
    }
    so_far->spent += making->spent + timer->spent;
    return made;
}

// A mean in turns, and the minutes that it came to. Zeroed, it is none.
typedef struct timing {
    double turns, minutes;
} timing;

// The latest boards that were too short and too long.
typedef struct bracket {
    timing under, over;
} bracket;

static void note(bracket *known, timing found, const surprise_wish *wish) {
    if (isfinite(found.minutes)) {
        *(found.minutes < wish->minutes ? &known->under : &known->over) = found;
    }
}

static double corrected_turns(bracket known, timing last, const surprise_wish *wish) {
    if (isinf(last.minutes)) {
        return last.turns / 2;
    }
    if (known.under.turns == 0 || known.over.turns <= known.under.turns) {
        return last.turns * wish->minutes / last.minutes;
    }
    double share =
        (wish->minutes - known.under.minutes) / (known.over.minutes - known.under.minutes);
    return known.under.turns + share * (known.over.turns - known.under.turns);
}

// Under unusual rules the bare board is a better guide than an ordinary one, if the wish is near
// it.
static double first_turns(const surprise_wish *wish, progress *so_far) {
    static const double NEAR_BARE = 1.3;
    snl_watcher *watcher = WATCH_PART(so_far->watcher, so_far->share_done, so_far->share_done);
    watcher->patience = 1;
    snl_odds *odds =
        so_far->kept ? snl_odds_create_watched(so_far->kept, &wish->rules, watcher, NULL) : NULL;
    snl_forecast *forecast =
        odds ? snl_forecast_create_watched(odds, wish->who.players, SNL_EFFORT_QUICK, watcher, NULL)
             : NULL;
    double stretch =
        forecast ? wish->minutes / duration_of(odds, forecast, wish->who, watcher).typical : 0;
    // Jumps change the median more than they do the mean.
    double turns = stretch > 1 / NEAR_BARE && stretch < NEAR_BARE
                       ? snl_odds_expected_turns(odds) * sqrt(stretch)
                       : duration_turns_for(wish->minutes, wish->who, &wish->rules);
    snl_forecast_destroy(forecast);
    snl_odds_destroy(odds);
    so_far->spent += watcher->spent;
    return turns;
}

// `error` is why there is no board, when there is none.
static attempt nearest_board(const surprise_wish *wish, progress *so_far, snl_error *error) {
    snl_wish asked = {wish->squares, wish->columns, wish->rules, first_turns(wish, so_far),
                      wish->seed,    so_far->kept};
    attempt best = {NULL, INFINITY};
    snl_turn_range possible = {0, INFINITY};
    bracket known = {{0, 0}, {0, 0}};
    double previous = 0;
    for (int i = 0; i < MOST_BOARDS && !is_within(best, wish, NEAR_ENOUGH); i++, asked.seed++) {
        asked.expected_turns =
            fmax(possible.shortest, fmin(asked.expected_turns, possible.longest));
        if (asked.expected_turns == previous || so_far->spent > LATEST_START ||
            !watch_carry_on(so_far->watcher, so_far->share_done)) {
            break;
        }
        previous = asked.expected_turns;
        attempt made = make_board(&asked, wish, so_far, &possible, error);
        if (!made.board) {
            continue;
        }
        so_far->tried_shortest |= asked.expected_turns <= possible.shortest;
        so_far->tried_longest |= asked.expected_turns >= possible.longest;
        timing last = {asked.expected_turns, made.minutes};
        note(&known, last, wish);
        asked.expected_turns = corrected_turns(known, last, wish);
        if (fabs(made.minutes - wish->minutes) < fabs(best.minutes - wish->minutes)) {
            attempt beaten = best;
            best = made;
            made = beaten;
        }
        snl_board_destroy(made.board);
    }
    return best;
}

static double shortest_minutes(surprise_wish wish, progress *so_far) {
    wish.minutes = 0.5;
    attempt shortest = nearest_board(&wish, so_far, &(snl_error){.code = SNL_OK});
    snl_board_destroy(shortest.board);
    return shortest.minutes;
}

static void refuse_too_long(double longest, const surprise_wish *wish, progress *so_far,
                            problem *why) {
    double shortest = shortest_minutes(*wish, so_far);
    if (isinf(shortest)) {
        problem_set(why, NULL, 0,
                    tr("with these rules and players a board of %d squares takes up to %.0f "
                       "minutes; ask for shorter, or for more squares"),
                    wish->squares, longest);
    } else {
        problem_set(why, NULL, 0,
                    tr("with these rules and players a board of %d squares takes from %.0f to %.0f "
                       "minutes; ask for shorter, or for more squares"),
                    wish->squares, fmin(fmax(1, round(shortest)), longest), longest);
    }
}

static void refuse(attempt best, const surprise_wish *wish, progress *so_far, problem *why) {
    if (!(best.minutes > wish->minutes ? so_far->tried_shortest : so_far->tried_longest)) {
        int minutes = (int)fmin(fmax(1, round(best.minutes)), 1e6);
        problem_set(
            why, NULL, 0,
            tr_plural(
                "the nearest board that was found takes %d minute; ask for that, or try another",
                "the nearest board that was found takes %d minutes; ask for that, or try another",
                minutes),
            minutes);
    } else if (best.minutes > wish->minutes) {
        problem_set(why, NULL, 0,
                    tr("with these rules and players a board of %d squares takes %.0f minutes or "
                       "more; ask for longer, or for fewer squares"),
                    wish->squares, ceil(best.minutes));
    } else if (best.minutes < 2) {
        problem_set(why, NULL, 0,
                    tr("with these rules and players a board of %d squares takes under 2 minutes; "
                       "ask for shorter, or for more squares"),
                    wish->squares);
    } else {
        refuse_too_long(floor(best.minutes), wish, so_far, why);
    }
}

static board_design *create_around(const snl_board *kept, const surprise_wish *wish,
                                   const snl_watcher *watcher, problem *why) {
    progress so_far = {.watcher = watcher, .kept = kept};
    snl_error error = {.code = SNL_OK};
    attempt best = nearest_board(wish, &so_far, &error);
    if (!watch_carry_on(watcher, so_far.share_done)) {
        snl_board_destroy(best.board);
        problem_set(why, NULL, 0, "%s", tr("it was called off"));
        return NULL;
    }
    if (!best.board) {
        if (error.code) {
            problem_from_engine(why, NULL, 0, &error);
        } else {
            problem_set(why, NULL, 0, "%s",
                        tr("games with these rules and players are too long to time"));
        }
        return NULL;
    }
    if (!is_within(best, wish, TOLERABLE)) {
        refuse(best, wish, &so_far, why);
        snl_board_destroy(best.board);
        return NULL;
    }
    board_design *made = design_create(DESIGN_SURPRISE_NAME, best.board);
    made->columns = wish->columns;
    made->rules = wish->rules;
    return made;
}

board_design *surprise_create(const surprise_wish *wish, const snl_watcher *watcher, problem *why) {
    snl_board *kept = kept_board(wish);
    board_design *made = create_around(kept, wish, watcher, why);
    snl_board_destroy(kept);
    return made;
}

// How many times as long as on a board with no jumps the wished game is; 0 when that is not known.
static double stretch_on(int squares, const surprise_wish *wish, snl_watcher *watcher) {
    snl_board *bare = snl_board_create(squares, NULL, 0, NULL);
    double minutes = bare ? duration_on(bare, &wish->rules, wish->who, watcher).typical : INFINITY;
    snl_board_destroy(bare);
    return wish->minutes / minutes;
}

int surprise_kind_minutes(const surprise_wish *wish) {
    static const double USUAL_MINUTES = 10;
    static const double LEAST_STRETCH = 0.7;
    static const double MOST_STRETCH = 1.25;
    snl_board *bare = kept_board(wish);
    snl_watcher brief = {.patience = 0.02};
    double minutes = bare ? duration_on(bare, &wish->rules, wish->who, &brief).typical : INFINITY;
    snl_board_destroy(bare);
    double kind = fmin(fmax(USUAL_MINUTES, LEAST_STRETCH * minutes), MOST_STRETCH * minutes);
    return (int)(isfinite(kind) ? fmax(1, round(kind)) : USUAL_MINUTES);
}

int surprise_better_side(const surprise_wish *wish, const snl_watcher *watcher) {
    static const double STRAINED = 2;
    static const double EASY = 1.4;
    snl_watcher *timer = WATCH_PART(watcher, 1, 1);
    timer->patience = 0.5;
    double stretch = stretch_on(wish->squares, wish, timer);
    if (stretch < STRAINED) {
        return 0;
    }
    int best = 0;
    for (int side = (int)sqrt(wish->squares) + 1;
         side * side <= DESIGN_WINDOW_SQUARES && stretch > EASY; side++) {
        stretch = stretch_on(side * side, wish, timer);
        best = stretch > 0 && stretch < STRAINED ? side : best;
    }
    return best;
}

// Times the odds, the simulation and the generator on one core. See docs/developers/performance.md.
#include <snl/generate.h>
#include <snl/simulate.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifndef _WIN32
#include <sys/resource.h>
#endif

static double seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static void *need(void *made) {
    if (!made) {
        fputs("the engine refused a board that the benchmark needs\n", stderr);
        exit(EXIT_FAILURE);
    }
    return made;
}

// Everything that the editor shows. Returns the mean.
static double all_figures(const snl_board *board, const snl_rules *rules) {
    snl_odds *odds = need(snl_odds_create(board, rules, NULL));
    snl_forecast_destroy(need(snl_forecast_create(odds, 2, SNL_EFFORT_FULL, NULL)));
    snl_traffic *traffic = need(calloc((size_t)snl_board_squares(board) + 1, sizeof *traffic));
    snl_odds_traffic(odds, traffic);
    free(traffic);
    double mean = snl_odds_expected_turns(odds);
    snl_odds_destroy(odds);
    return mean;
}

static void time_classic_figures(const snl_board *classic, int nudges) {
    enum { REPEATS = 1000 };
    snl_rules rules = snl_rules_default();
    rules.nudges = nudges;
    double began = seconds();
    for (int i = 0; i < REPEATS; i++) {
        all_figures(classic, &rules);
    }
    double each = (seconds() - began) / REPEATS;
    printf("All figures, classic board, %d nudges: %.3f ms, %.3f of a 60 Hz frame\n", nudges,
           each * 1000, each * 60);
}

// Jumps of up to `reach` squares, none sharing a square with another.
static snl_board *random_board(int squares, int count, int reach) {
    snl_generator random = {1};
    snl_jump *jumps = need(calloc((size_t)count, sizeof *jumps));
    bool *taken = need(calloc((size_t)squares, sizeof *taken));
    for (int made = 0; made < count;) {
        int from = snl_generator_face(&random, squares - 1);
        int to = from + snl_generator_face(&random, 2 * reach + 1) - reach - 1;
        if (to > 0 && to < squares && to != from && !taken[from] && !taken[to]) {
            taken[from] = taken[to] = true;
            jumps[made++] = (snl_jump){from, to};
        }
    }
    snl_board *board = need(snl_board_create(squares, jumps, (size_t)count, NULL));
    free(jumps);
    free(taken);
    return board;
}

static void time_large_figures(int reach) {
    snl_board *board = random_board(SNL_MAX_SQUARES, 500, reach);
    snl_rules rules = snl_rules_default();
    double began = seconds();
    double mean = all_figures(board, &rules);
    printf("All figures, 10,000 squares, 500 jumps of up to %d (mean %.0f turns): %.2f s\n", reach,
           mean, seconds() - began);
    snl_board_destroy(board);
}

static void time_live_chances(bool bump) {
    enum { REPEATS = 20 };
    snl_board *board = random_board(1024, 100, 200);
    snl_rules rules = snl_rules_default();
    rules.bump = bump;
    snl_odds *odds = need(snl_odds_create(board, &rules, NULL));
    snl_game game;
    snl_game_start(&game, board, &rules, SNL_MAX_PLAYERS, NULL);
    double began = seconds();
    for (int i = 0; i < REPEATS; i++) {
        double chances[SNL_MAX_PLAYERS];
        snl_odds_win_chances(odds, &game, SNL_EFFORT_QUICK, chances);
    }
    printf("Quick chances of winning, 1,024 squares, six players, bump %s: %.1f ms\n",
           bump ? "on" : "off", (seconds() - began) / REPEATS * 1000);
    snl_odds_destroy(odds);
    snl_board_destroy(board);
}

// Two players on the classic board, as anyone would first write it. Returns the mean rounds.
static double plain_loop(const snl_board *classic, int games) {
    int rest[101];
    for (int square = 0; square <= 100; square++) {
        int to = snl_board_jump_from(classic, square);
        rest[square] = to ? to : square;
    }
    double rounds = 0;
    for (int game = 0; game < games; game++) {
        int squares[2] = {0, 0};
        int throws = 0;
        for (int player = 0; squares[!player] != 100; player = !player, throws++) {
            int target = squares[player] + rand() % 6 + 1;
            squares[player] = target <= 100 ? rest[target] : squares[player];
        }
        int whole_rounds = (throws + 1) / 2;
        rounds += whole_rounds;
    }
    return rounds / games;
}

static void time_simulation(const snl_board *classic) {
    enum { GAMES = 3000000 };
    snl_rules rules = snl_rules_default();
    double began = seconds();
    double plain_rounds = plain_loop(classic, GAMES);
    double plain = seconds() - began;

    began = seconds();
    snl_odds *odds = need(snl_odds_create(classic, &rules, NULL));
    snl_tally tally = {0};
    snl_simulate(odds, 2, 1, 0, GAMES, &tally, NULL);
    snl_odds_destroy(odds);
    double ours = seconds() - began;
    printf("Simulation: %.1f million games a second (mean %.2f rounds), %.1f times a rand() loop "
           "(mean %.2f)\n",
           GAMES / ours / 1e6, (double)tally.rounds / GAMES, plain / ours, plain_rounds);
}

static void time_generator(void) {
    double slowest = 0;
    for (int turns = 10; turns <= 640; turns *= 2) {
        double began = seconds();
        snl_wish wish = {100, 10, snl_rules_default(), turns, 1, NULL};
        snl_board_destroy(need(snl_generate(&wish, NULL, NULL)));
        double took = seconds() - began;
        slowest = took > slowest ? took : slowest;
    }
    printf("Generator, 100 squares, slowest of 10 to 640 turns: %.2f s\n", slowest);
}

static void time_extreme_wishes(void) {
    static const struct {
        int squares, columns;
        double turns;
        snl_dice_rule dice;
        int sides, nudges;
    } WISHES[] = {
        {1024, 32, 150, SNL_DICE_PICK, 6, 0},     {8100, 90, 1700, SNL_DICE_PICK, 6, 0},
        {10000, 100, 100000, SNL_DICE_ONE, 6, 0}, {10000, 100, 300, SNL_DICE_ONE, 100, 0},
        {10000, 100, 2, SNL_DICE_ONE, 6, 0},      {1024, 32, 34, SNL_DICE_PICK, 100, 0},
        {10000, 100, 300, SNL_DICE_PICK, 100, 0}, {100, 10, 30, SNL_DICE_ONE, 6, 2},
        {1024, 32, 150, SNL_DICE_ONE, 6, 2},
    };
    for (size_t i = 0; i < sizeof WISHES / sizeof WISHES[0]; i++) {
        snl_wish wish = {
            WISHES[i].squares, WISHES[i].columns, snl_rules_default(), WISHES[i].turns, 1, NULL};
        wish.rules.dice = WISHES[i].dice;
        wish.rules.sides = WISHES[i].sides;
        wish.rules.nudges = WISHES[i].nudges;
        snl_watcher watcher = {0};
        snl_error error;
        double began = seconds();
        snl_board *board = snl_generate_watched(&wish, NULL, &watcher, &error);
        double took = seconds() - began;
        printf("Generator, %d squares, %g turns, %s, %d sides, %d nudges: %.2f s, %.2f times its "
               "count; %s\n",
               wish.squares, wish.expected_turns, wish.rules.dice ? "pick" : "one die",
               wish.rules.sides, wish.rules.nudges, took, took / watcher.spent,
               board ? "made" : error.message);
        snl_board_destroy(board);
    }
}

static void print_peak_memory(void) {
#ifndef _WIN32
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    usage.ru_maxrss /= 1024; // which is in bytes there
#endif
    printf("Peak memory: %ld MiB\n", usage.ru_maxrss / 1024);
#endif
}

int main(void) {
    snl_board *classic = need(snl_board_classic());
    time_classic_figures(classic, 0);
    time_classic_figures(classic, 2);
    time_large_figures(SNL_MAX_SQUARES);
    time_large_figures(300);
    time_live_chances(false);
    time_live_chances(true);
    time_simulation(classic);
    time_generator();
    time_extreme_wishes();
    print_peak_memory();
    snl_board_destroy(classic);
    return 0;
}

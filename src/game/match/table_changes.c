#include "table_changes.h"

#include "alloc.h"

#include <math.h>

int table_count_staying(const snl_game *game) {
    int count = 0;
    for (int player = 0; player < game->players; player++) {
        count += !game->left[player];
    }
    return count;
}

lineup table_staying(const match *played) {
    const snl_game *game = match_game(played);
    lineup players = *match_lineup(played);
    players.count = 0;
    int spare = table_count_staying(game);
    for (int player = 0; player < game->players; player++) {
        players.seats[game->left[player] ? spare++ : players.count++] =
            match_lineup(played)->seats[player];
    }
    lineup_tell_apart(&players);
    return players;
}

bool table_has_sunset(const match *played) {
    return match_game(played)->last_round || match_limit(played).seconds;
}

bool table_is_last_round(const match *played, const snl_game *shown) {
    const snl_game *game = match_game(played);
    return shown->round == game->last_round ||
           (match_time_is_up(played) && shown->round == game->round);
}

float table_daylight(const match *played, const snl_game *shown) {
    if (shown->out_of_rounds) {
        return 0;
    }
    if (table_is_last_round(played, shown)) {
        return DAYLIGHT_LAST_ROUND * (1 - (float)shown->turn / (float)shown->players);
    }
    int last = match_game(played)->last_round;
    time_limit limit = match_limit(played);
    double by_rounds = last > 1 ? (double)(last - shown->round) / (last - 1) : 1;
    double by_time = limit.seconds ? match_seconds_left(played) / limit.seconds : 1;
    return DAYLIGHT_LAST_ROUND + (1 - DAYLIGHT_LAST_ROUND) * (float)fmin(by_rounds, by_time);
}

bool table_may_start_ahead(const snl_game *game, int player) {
    return !game->over && snl_game_is_playing(game, player) && !game->has_thrown[player];
}

typedef struct start {
    int square;
    double turns_left;
} start;

static int compare_worst_first(const void *first, const void *second) {
    const start *a = first;
    const start *b = second;
    return a->turns_left == b->turns_left  ? a->square - b->square
           : a->turns_left > b->turns_left ? -1
                                           : 1;
}

// Above an equal share, or NAN where the piece cannot start.
static double advantage(const snl_odds *odds, snl_game race, int player, int square) {
    double chances[SNL_MAX_PLAYERS];
    return snl_game_change(&race, (snl_change){SNL_CHANGE_HEAD_START, player, square}) &&
                   snl_odds_win_chances(odds, &race, SNL_EFFORT_QUICK, chances)
               ? chances[player] - 1.0 / table_count_staying(&race)
               : NAN;
}

int table_even_start(const snl_odds *odds, const snl_game *game, int player) {
    enum { NEIGHBOURS = 8 };
    snl_game race = *game; // among those who are still on their way
    while (race.ranked > 0) {
        race.left[race.ranking[--race.ranked]] = true;
    }
    int best = game->squares[player];
    double least = fabs(advantage(odds, race, player, best));
    int goal = snl_board_goal(game->board);
    start *starts = alloc_zeroed((size_t)goal, sizeof *starts);
    int count = 0;
    for (int square = 1; square < goal; square++) {
        if (!snl_board_jump_from(game->board, square) &&
            snl_board_special_on(game->board, square).kind == SNL_SPECIAL_NONE &&
            isfinite(snl_odds_turns_left(odds, square))) {
            starts[count++] = (start){square, snl_odds_turns_left(odds, square)};
        }
    }
    // The chance all but rises in this order, so halving comes within a few of the best.
    qsort(starts, (size_t)count, sizeof *starts, compare_worst_first);
    int low = 0;
    for (int high = count; low < high;) {
        int middle = (low + high) / 2;
        if (advantage(odds, race, player, starts[middle].square) > 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    for (int i = low > NEIGHBOURS ? low - NEIGHBOURS : 0; i < count && i < low + NEIGHBOURS; i++) {
        double off = fabs(advantage(odds, race, player, starts[i].square));
        if (off < least - 1e-9) {
            least = off;
            best = starts[i].square;
        }
    }
    free(starts);
    return best;
}

#include "album.h"

#include <string.h>

static void add_seat(album_figures *sum, const album_seat *own) {
    sum->wins += own->place == 1;
    sum->stickers |= own->stickers;
}

static album_figures figures_without(const album *book, uint64_t person,
                                     const album_game *left_out) {
    enum { BOARDS = 3, GAMES = 10 };
    album_figures sum = {0};
    uint64_t boards[BOARDS];
    int board_count = 0;
    for (const album_game *game = book->games; game < book->games + book->count; game++) {
        const album_seat *own = game == left_out ? NULL : album_game_seat(game, person);
        if (!own || game->puzzle) {
            sum.stickers |= own ? own->stickers : 0;
            continue;
        }
        sum.games++;
        add_seat(&sum, own);
        int same = 0;
        while (same < board_count && boards[same] != game->board) {
            same++;
        }
        if (same == board_count && board_count < BOARDS) {
            boards[board_count++] = game->board;
        }
    }
    sum.stickers |= board_count == BOARDS ? STICKER_BIT(STICKER_THREE_BOARDS) : 0;
    sum.stickers |= sum.games >= GAMES ? STICKER_BIT(STICKER_TEN_GAMES) : 0;
    return sum;
}

album_figures album_figures_of(const album *book, uint64_t person) {
    return figures_without(book, person, NULL);
}

album_figures album_stage_progress(const album *book, const char *stage, uint64_t person) {
    album_figures sum = {0};
    for (const album_game *game = book->games; game < book->games + book->count; game++) {
        bool took_part = false;
        for (int player = 0; player < game->players && strcmp(game->stage, stage) == 0; player++) {
            const album_seat *own = &game->seats[player];
            if (own->person && !own->left && (!person || own->person == person)) {
                took_part = true;
                add_seat(&sum, own);
            }
        }
        sum.games += took_part;
    }
    return sum;
}

// A rematch changes the order of the seats, but not their colours.
// The games come newest first. Before one that a colour was left in, it was somebody else's.
static void add_to_score(album_news *news, const album_game *latest, const album_game *game,
                         bool handed_on[SNL_MAX_PLAYERS]) {
    news->games++;
    for (const album_seat *then = game->seats; then < game->seats + game->players; then++) {
        for (int now = 0; now < latest->players; now++) {
            const album_seat *own = &latest->seats[now];
            if (then->color == own->color) {
                handed_on[now] |= then->left && then->person != own->person;
                news->wins[now] += then->place == 1 && !handed_on[now];
            }
        }
    }
}

album_news album_news_of(const album *book, uint64_t id) {
    album_news news = {0};
    const album_game *end = book->games + book->count;
    const album_game *latest = book->games;
    while (latest < end && latest->id != id) {
        latest++;
    }
    if (latest == end) {
        return news;
    }
    bool handed_on[SNL_MAX_PLAYERS] = {false};
    for (const album_game *game = book->games; game < end; game++) {
        if (game->series == latest->series) {
            add_to_score(&news, latest, game, handed_on);
        }
    }
    for (int player = 0; player < latest->players; player++) {
        uint64_t person = latest->seats[player].person;
        news.stickers[player] = album_figures_of(book, person).stickers &
                                ~figures_without(book, person, latest).stickers;
    }
    return news;
}

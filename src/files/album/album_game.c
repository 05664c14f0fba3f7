#include "album_game.h"

#include "album_folder.h"

#include <string.h>

void album_game_sum_up(const match *finished, album_game *sum) {
    memset(sum, 0, sizeof *sum);
    const lineup *players = match_lineup(finished);
    sum->id = album_id_of(finished);
    sum->series = album_series_of(finished);
    sum->board = design_hash_layout(match_design(finished));
    sum->players = players->count;
    utf8_copy(sum->board_name, sizeof sum->board_name, match_design(finished)->name);
    utf8_make_printable(sum->board_name);
    sum->squares = design_squares(match_design(finished));
    utf8_copy(sum->stage, sizeof sum->stage, match_occasion_of(finished)->stage);
    sticker_set earned[SNL_MAX_PLAYERS];
    stickers_of_game(finished, earned);
    for (int player = 0; player < players->count; player++) {
        const seat *sitter = &players->seats[player];
        album_seat *kept = &sum->seats[player];
        kept->person = seat_person(sitter);
        kept->stickers = earned[player];
        kept->place = (uint8_t)snl_game_place(match_game(finished), player);
        kept->color = (uint8_t)sitter->color;
        kept->character = (uint8_t)sitter->character;
        utf8_copy(kept->name, sizeof kept->name, sitter->name);
    }
}

const album_seat *album_game_seat(const album_game *game, uint64_t person) {
    for (int player = 0; player < game->players && person; player++) {
        if (game->seats[player].person == person) {
            return &game->seats[player];
        }
    }
    return NULL;
}

seat album_seat_as_it_was(const album_seat *of) {
    seat sitter = {.color = (player_color)of->color,
                   .character = of->character,
                   .computer = !of->person,
                   .person = of->person};
    utf8_copy(sitter.name, sizeof sitter.name, of->name);
    return sitter;
}

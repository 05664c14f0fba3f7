#include "games.h"

#include "album.h"
#include "people.h"
#include "testing.h"

lineup games_lineup(const char *names) {
    lineup players = lineup_of_people(0);
    for (const char *rest = names; rest; rest = strchr(rest, ',') ? strchr(rest, ',') + 1 : NULL) {
        seat *sitter = &players.seats[players.count++];
        sitter->computer = *rest == '*';
        memcpy(sitter->name, rest, strcspn(rest, ",*"));
    }
    return players;
}

match *games_finished(const lineup *players, uint64_t seed, match_occasion occasion) {
    board_design *design = design_create("Classic", snl_board_classic());
    match *game = match_create(design, players, &(match_die){.seed = seed}, &(problem){0});
    design_destroy(design);
    require(game);
    match_set_occasion(game, &occasion);
    while (!match_game(game)->over) {
        require(match_give_dice(game, match_next_dice(game)));
    }
    return game;
}

uint64_t games_keep(const char *names, uint64_t seed) {
    problem why;
    lineup players = games_lineup(names);
    assert_true(people_remember(&players, &why));
    match *game = games_finished(&players, seed, (match_occasion){0});
    assert_true(album_keep(game, &why));
    uint64_t id = album_id_of(game);
    match_destroy(game);
    return id;
}

album_figures games_figures(uint64_t person) {
    album *book = album_read(NULL);
    album_figures figures = album_figures_of(book, person);
    album_destroy(book);
    return figures;
}

uint64_t games_person(const char *name) {
    lineup players = games_lineup(name);
    people known = people_read();
    people_identify(&known, &players);
    people_free(&known);
    return seat_person(&players.seats[0]);
}

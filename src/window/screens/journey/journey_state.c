#include "journey_state.h"

#include "album.h"
#include "people.h"

#include <string.h>

// Whoever has chosen it needs it, so no stage takes it away.
static const char HIGH_CONTRAST[] = "contrast";

static void give_an_opponent(lineup *alone) {
    const seat *first = &alone->seats[0];
    seat *second = &alone->seats[alone->count++];
    *second = seat_of_color(first->color == PLAYER_BLUE ? PLAYER_RED : PLAYER_BLUE);
    second->computer = !first->computer;
    second->skill = SKILL_CARELESS;
}

// The people of the last set-up.
static game_setup usual_party(const shell *app) {
    game_setup party = app->settings.last;
    lineup *players = &party.players;
    players->count = first_play_is_due(app) ? 1 : players->count;
    if (players->count == 1) {
        give_an_opponent(players);
    }
    for (int i = 0; i < players->count; i++) {
        players->seats[i].skill = SKILL_CARELESS; // the kinder way to begin
    }
    return party;
}

// Seats past the count wait to be added, so each needs a colour that nobody before it has.
static void give_spare_seats(lineup *players) {
    int filled = players->count;
    for (int hue = 0; hue < PLAYER_COLOR_COUNT; hue++) {
        bool taken = false;
        for (int i = 0; i < players->count; i++) {
            taken |= players->seats[i].color == (player_color)hue;
        }
        if (!taken) {
            players->seats[filled] = seat_of_color((player_color)hue);
            players->seats[filled++].skill = SKILL_CARELESS;
        }
    }
}

static int turn_to(journey_state *of, const char *stage_id) {
    for (int i = 0; i < of->shelf.count; i++) {
        int stage = journey_find_stage(of->shelf.journeys[i], stage_id);
        if (stage >= 0) {
            of->shown = i;
            return stage;
        }
    }
    return -1;
}

// So that seat_person agrees with the album.
static lineup known_party(const journey_state *of) {
    lineup players = of->party.players;
    people known = people_read();
    people_identify(&known, &players);
    people_free(&known);
    return players;
}

static bool is_in_party(const journey_state *of, const seat *who) {
    lineup players = known_party(of);
    bool found = false;
    for (int i = 0; i < players.count; i++) {
        found |= seat_person(&players.seats[i]) == seat_person(who);
    }
    return found;
}

int journey_state_follow(journey_state *of, const match *played) {
    int stage = turn_to(of, match_occasion_of(played)->stage);
    bool alone = match_occasion_of(played)->puzzle;
    // The others have not gone away while one of them does a puzzle.
    if (stage >= 0 && !(alone && is_in_party(of, &match_lineup(played)->seats[0]))) {
        of->party.players = *match_lineup(played);
        if (alone) {
            give_an_opponent(&of->party.players);
        } else {
            of->party.real_dice = match_die_setup(played)->real;
        }
        for (int i = 0; i < of->party.players.count; i++) {
            of->party.players.seats[i].distinct_name[0] = '\0';
        }
        give_spare_seats(&of->party.players);
    }
    return stage;
}

static void follow_latest(journey_state *of, const album *book, bool puzzles_too) {
    const album_game *end = book->games + book->count;
    const album_game *last = book->games;
    while (last < end && ((last->puzzle && !puzzles_too) || turn_to(of, last->stage) < 0)) {
        last++;
    }
    match *played = last < end ? album_open_game(last, &(problem){0}) : NULL;
    if (played) {
        journey_state_follow(of, played);
    }
    match_destroy(played);
}

// Those who finished a stage last are the likeliest to go on. A puzzle tells of only one of them.
static void follow_last_stage(journey_state *of) {
    album *book = album_read(NULL);
    follow_latest(of, book, false);
    follow_latest(of, book, true);
    album_destroy(book);
}

journey_state journey_state_begin(shell *app) {
    journey_state made = {.shelf = journey_shelf_list(), .party = usual_party(app)};
    for (int i = 0; i < made.shelf.left_out; i++) {
        shell_report(app, &made.shelf.troubles[i]);
    }
    give_spare_seats(&made.party.players);
    follow_last_stage(&made);
    return made;
}

void journey_state_end(journey_state *spent, shell *app) {
    if (shell_top(app)) { // or else the program is ending
        journey_state_leave_world(spent, app);
    }
    journey_list_free(&spent->shelf);
}

const journey *journey_state_shown(const journey_state *of) {
    return of->shelf.journeys[of->shown];
}

// Returns their first stage that is not finished.
static int read_own_progress(journey_state *of, const album *book, int player, uint64_t person) {
    const journey *way = journey_state_shown(of);
    int place = way->count;
    for (int stage = way->count - 1; stage >= 0; stage--) {
        if (album_stage_progress(book, journey_stage_id(way, stage).text, person).games) {
            of->finishers[stage] |= (uint8_t)(1U << player);
        } else {
            place = stage;
        }
    }
    return place;
}

void journey_state_read_progress(journey_state *of) {
    album *book = album_read(NULL);
    const journey *way = journey_state_shown(of);
    int family_place = way->count;
    for (int stage = way->count - 1; stage >= 0; stage--) {
        album_figures sum = album_stage_progress(book, journey_stage_id(way, stage).text, 0);
        of->marks[stage] = sum.wins ? MARK_WON : sum.games ? MARK_FINISHED : MARK_NONE;
        of->finishers[stage] = 0;
        family_place = sum.games ? family_place : stage;
    }
    of->arrivals = of->all_finished = family_place == way->count;
    lineup players = known_party(of);
    int earliest = family_place; // nobody can be further on than the family
    for (int i = 0; i < players.count; i++) {
        if (!players.seats[i].computer) {
            of->places[i] = read_own_progress(of, book, i, seat_person(&players.seats[i]));
            of->arrivals += of->places[i] == way->count;
            earliest = of->places[i] < earliest ? of->places[i] : earliest;
        }
    }
    of->next = earliest < way->count ? earliest : -1;
    album_destroy(book);
}

void journey_state_enter_world(journey_state *of, shell *app, int stage) {
    const char *world = journey_state_shown(of)->stages[stage].world;
    bool chose_since = strcmp(of->own_choice.text, app->settings.theme) != 0;
    if (strcmp(shell_theme(app)->id, world) == 0 ||
        strcmp(shell_theme(app)->id, HIGH_CONTRAST) == 0) {
        return;
    }
    if (!of->abroad || chose_since) {
        of->own_look = path_of("%s", shell_theme(app)->folder);
        of->own_choice = path_of("%s", app->settings.theme);
    }
    of->abroad |= shell_visit_world(app, world);
}

// A world that the person chose meanwhile is being worn already.
void journey_state_leave_world(journey_state *of, shell *app) {
    if (of->abroad && strcmp(of->own_choice.text, app->settings.theme) == 0) {
        shell_load_theme(app, of->own_look.text);
    }
    of->abroad = false;
}

match_occasion journey_state_occasion(const journey_state *of, int stage) {
    const journey *way = journey_state_shown(of);
    match_occasion occasion = {.puzzle = way->stages[stage].level};
    utf8_copy(occasion.stage, sizeof occasion.stage, journey_stage_id(way, stage).text);
    return occasion;
}

void journey_state_play(journey_state *of, shell *app, int stage) {
    problem why;
    if (!launch_occasion(app, journey_state_shown(of)->stages[stage].design, &of->party.players,
                         of->party.real_dice, journey_state_occasion(of, stage), &why)) {
        shell_report(app, &why);
    }
}

void journey_state_solve(journey_state *of, shell *app, int stage, const seat *solver) {
    const journey_stage *posed = &journey_state_shown(of)->stages[stage];
    problem why;
    if (!launch_puzzle(app, posed->design, solver, &posed->throws,
                       journey_state_occasion(of, stage), &why)) {
        shell_report(app, &why);
    }
}

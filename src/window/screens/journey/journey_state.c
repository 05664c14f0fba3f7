#include "journey_state.h"

#include "album.h"

#include <string.h>

// Whoever has chosen it needs it, so no stage takes it away.
static const char HIGH_CONTRAST[] = "contrast";

// The people of the last set-up. One who is alone gets an opponent.
static game_setup usual_party(const shell *app) {
    game_setup party = app->settings.last;
    lineup *players = &party.players;
    players->count = first_play_is_due(app) ? 1 : players->count;
    if (players->count == 1) {
        seat *first = &players->seats[0];
        player_color spare = first->color == PLAYER_BLUE ? PLAYER_RED : PLAYER_BLUE;
        players->seats[players->count] = seat_of_color(spare);
        players->seats[players->count++].computer = !first->computer;
    }
    for (int i = 0; i < players->count; i++) {
        players->seats[i].careless = true; // the kinder way to begin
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
            players->seats[filled++].careless = true;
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

int journey_state_follow(journey_state *of, const match *played) {
    int stage = turn_to(of, match_occasion_of(played)->stage);
    if (stage >= 0) {
        of->party.players = *match_lineup(played);
        of->party.real_dice = match_die_setup(played)->real;
        for (int i = 0; i < of->party.players.count; i++) {
            of->party.players.seats[i].distinct_name[0] = '\0';
        }
        give_spare_seats(&of->party.players);
    }
    return stage;
}

// Those who finished a stage last are the likeliest to go on.
static void follow_last_stage(journey_state *of) {
    album *book = album_read(NULL);
    size_t last = 0;
    while (last < book->count && turn_to(of, book->games[last].stage) < 0) {
        last++;
    }
    match *played = last < book->count ? album_open_game(&book->games[last], &(problem){0}) : NULL;
    if (played) {
        journey_state_follow(of, played);
    }
    match_destroy(played);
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

void journey_state_read_progress(journey_state *of) {
    album *book = album_read(NULL);
    const journey *way = journey_state_shown(of);
    of->next = -1;
    for (int stage = way->count - 1; stage >= 0; stage--) {
        album_figures sum = album_stage_progress(book, journey_stage_id(way, stage).text, 0);
        of->marks[stage] = sum.wins ? MARK_WON : sum.games ? MARK_FINISHED : MARK_NONE;
        of->next = sum.games ? of->next : stage;
    }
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

void journey_state_play(journey_state *of, shell *app, int stage) {
    const board_design *design = journey_state_shown(of)->stages[stage].design;
    match_occasion occasion = {0};
    utf8_copy(occasion.stage, sizeof occasion.stage,
              journey_stage_id(journey_state_shown(of), stage).text);
    problem why;
    if (!launch_occasion(app, design, &of->party.players, of->party.real_dice, occasion, &why)) {
        shell_report(app, &why);
    }
}

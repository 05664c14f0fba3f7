#include "tour_parts.h"

#include "board_shelf.h"
#include "disk.h"
#include "scratch.h"
#include "slow_board.h"
#include "stickers.h"
#include "tasks.h"

static widget_id tile_of_board(const char *id) {
    board_list boards = board_shelf_list();
    int index = 0;
    while (index < boards.count && strcmp(boards.entries[index].id, id) != 0) {
        index++;
    }
    board_list_free(&boards);
    return ID_AT("board", index);
}

void set_up_a_game(tour *walk) {
    visit(walk, ID("play"), "who");
    go(walk, ID("back"), "title");
    visit(walk, ID("new"), "setup");
    visit(walk, ID_AT("name", 0), "prompt");
    hand_spell(walk->game, walk->hand, "bx");
    look_round(walk);
    use(walk, ID("erase"));
    use(walk, ID_AT("letter", 'o'));
    go(walk, ID("done"), "setup");
    use(walk, ID_AT("who", 1));
    use(walk, ID("add"));
    use(walk, ID_AT("counting", 2));
    visit(walk, ID_AT("tab", 1), "setup");
    use(walk, tile_of_board("first-steps"));
    visit(walk, ID_AT("tab", 2), "setup");
    use(walk, ID_AT("preset", 6));
    use(walk, ID_AT("finish", SNL_FINISH_ALL));
    use(walk, ID_AT("dice", SNL_DICE_PICK));
    visit(walk, ID_AT("tab", 3), "setup");
    visit(walk, ID("start"), "play");

    const match *played = rig_match(walk->game);
    const lineup *players = match_lineup(played);
    assert_string_equal(players->seats[0].name, "Bo");
    assert_true(players->count == 3 && players->seats[1].computer && players->seats[2].counting);
    assert_string_equal(match_design(played)->name, "First Steps");
    assert_int_equal(match_game(played)->rules.finish, SNL_FINISH_ALL);
    assert_int_equal(match_game(played)->rules.dice, SNL_DICE_PICK);
    assert_int_equal(match_game(played)->rules.nudges, 2);
}

static void give_a_face(tour *walk) {
    go(walk, ID_AT("seat", 0), "seat");
    visit(walk, ID("me"), "face");
    rig_drop(walk->game, TEST_DATA "/photos/plain.jpg");
    for (int i = 0; i < 5000 && strcmp(rig_screen(walk->game), "wait") == 0; i++) {
        task_sleep(0.002);
        rig_wait(walk->game, 0.02);
    }
    rig_draw(walk->game);
    look_round(walk);
    go(walk, ID("keep"), "seat");
    go(walk, ID("done"), "pause");
}

void play_a_little(tour *walk) {
    while (rig_table(walk->game)->director->phase != PHASE_COUNTING) {
        act(walk);
        look_round(walk);
    }
    use(walk, ID("undo"));
    size_t throws = match_throw_count(rig_match(walk->game));
    look_round(walk);
    use(walk, ID("redo"));
    assert_true(match_throw_count(rig_match(walk->game)) > throws);
    visit(walk, ID("menu"), "pause");
    give_a_face(walk);
    visit(walk, ID_AT("seat", 2), "seat");
    go(walk, ID("done"), "pause");
    visit(walk, ID("invite"), "invite");
    go(walk, ID("stop"), "pause");
    visit(walk, ID("history"), "history");
    go(walk, ID("back"), "pause");
    go(walk, ID("resume"), "play");
    go(walk, ID("menu"), "pause");
    visit(walk, ID("leave"), "title");
}

void change_the_table(tour *walk) {
    go(walk, ID("play"), "play");
    go(walk, ID("menu"), "pause");
    visit(walk, ID("join"), "join");
    use(walk, ID_AT("character", 5));
    go(walk, ID("done"), "play");
    const snl_game *game = match_game(rig_match(walk->game));
    int newcomer = game->players - 1;
    assert_int_equal(match_lineup(rig_match(walk->game))->seats[newcomer].character, 5);
    go(walk, ID("menu"), "pause");
    go(walk, ID("head start"), "head start");
    rig_draw(walk->game);
    visit(walk, ID_AT("square", 1), "head start");
    go(walk, ID("done"), "play");
    assert_true(game->squares[newcomer] > 0);
    go(walk, ID("menu"), "pause");
    visit(walk, ID("go"), "leaving");
    go(walk, ID_AT("player", 1), "play");
    assert_true(game->left[1]);
    go(walk, ID("menu"), "pause");
    visit(walk, ID("soon"), "finishing");
    go(walk, ID_AT("minutes", 0), "play");
    assert_int_equal(game->last_round, game->round);
    go(walk, ID("menu"), "pause");
    visit(walk, ID("soon"), "finishing");
    go(walk, ID("no limit"), "play");
    use(walk, ID("undo"));
    assert_int_equal(game->last_round, game->round);
    look_round(walk);
    go(walk, ID("menu"), "pause");
    go(walk, ID("leave"), "title");
}

void load_the_game(tour *walk) {
    go(walk, ID("album"), "album");
    visit(walk, ID("saves"), "saves");
    visit(walk, ID("delete"), "confirmation");
    go(walk, ID("no"), "saves");
    go(walk, ID("back"), "album");
    go(walk, ID("saves"), "saves");
    go(walk, ID("game"), "play");
}

void finish_and_watch_again(tour *walk) {
    rig *game = walk->game;
    while (!match_game(rig_match(game))->over || rig_table(game)->director->phase != PHASE_OVER) {
        act(walk);
    }
    rig_rest(game);
    assert_screen(game, "results");
    look_round(walk);
    visit(walk, ID("back"), "play");
    go(walk, ID("results"), "results");
    rig_rest(game);
    visit(walk, ID("charts"), "charts");
    visit(walk, ID_AT("turning point", 0), "turning point");
    go(walk, ID("back"), "charts");
    go(walk, ID("back"), "results");
    go(walk, ID("replay"), "replay");
    use(walk, ID("step on"));
    size_t throws = match_throw_count(rig_match(game));
    use(walk, ID("step on"));
    assert_int_equal(match_throw_count(rig_match(game)), throws + 1);
    look_round(walk);
    go(walk, ID("back"), "results");
    go(walk, ID("leave"), "title");
}

void look_through_the_album(tour *walk) {
    go(walk, ID("album"), "album");
    rig_draw(walk->game);
    look_round(walk);
    visit(walk, ID_AT("person", 0), "person");
    use(walk, ID_AT("sticker", STICKER_TEN_GAMES));
    go(walk, ID_AT("game", 0), "replay");
    go(walk, ID("back"), "person");
    go(walk, ID("back"), "album");
    go(walk, ID("back"), "title");
    visit(walk, ID("new"), "setup");
    use(walk, ID_AT("regular", 0));
    use(walk, ID_AT("regular", 0));
    go(walk, ID("back"), "title");
}

void call_off_a_slow_game(tour *walk) {
    slow_board_write("slow.board");
    rig_drop(walk->game, "slow.board");
    assert_screen(walk->game, "wait");
    look_round(walk);
    go(walk, ID("cancel"), "title");
}

void look_at_the_journey(tour *walk) {
    assert_true(disk_make_folders(folders_user("journeys/hop").text, &(problem){0}));
    scratch_write(folders_user("journeys/hop/journey.ini").text,
                  "[stage]\nboard = hop\nthrows = 4, 5\n");
    scratch_write(folders_user("journeys/hop/hop.board").text,
                  "size = 16\n[ladders]\n3 = 11\n[rules]\nnudges = 1\n");
    go(walk, ID("journey"), "party");
    visit(walk, ID("done"), "map");
    visit(walk, ID_AT("stage", 10), "stage");
    use(walk, ID_AT("opponent", 1));
    visit(walk, ID("party"), "party");
    go(walk, ID("done"), "stage");
    go(walk, ID("back"), "map");
    use(walk, ID("another"));
    visit(walk, ID_AT("stage", 0), "stage");
    go(walk, ID("start"), "puzzle");
    rig_rest(walk->game);
    visit(walk, ID("hint"), "puzzle");
    use(walk, ID_AT("pick", 2));
    rig_rest(walk->game);
    use(walk, ID("act"));
    rig_rest(walk->game);
    look_round(walk);
    use(walk, ID("next"));
    rig_rest(walk->game);
    look_round(walk);
    go(walk, ID("back"), "map");
    go(walk, ID("back"), "title");
}

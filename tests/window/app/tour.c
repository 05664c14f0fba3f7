#include "tour.h"

#include "alloc.h"
#include "board_shelf.h"
#include "disk.h"
#include "homework/homework_screens.h"
#include "hosting.h"
#include "list_import.h"
#include "room_parts.h"
#include "scratch.h"
#include "slow_board.h"
#include "stickers.h"
#include "tasks.h"
#include "testing.h"

const char *const tour_screens[] = {"title",
                                    "grown-ups",
                                    "help",
                                    "shortcuts",
                                    "about",
                                    "settings",
                                    "worlds",
                                    "setup",
                                    "prompt",
                                    "play",
                                    "pause",
                                    "history",
                                    "saves",
                                    "album",
                                    "person",
                                    "confirmation",
                                    "results",
                                    "replay",
                                    "workshop",
                                    "editor",
                                    "editor menu",
                                    "square",
                                    "size",
                                    "rules",
                                    "surprise",
                                    "print",
                                    "renamed",
                                    "lesson",
                                    "special",
                                    "wait",
                                    "seat",
                                    "face",
                                    "charts",
                                    "turning point",
                                    "web page",
                                    "homework",
                                    "score",
                                    "who",
                                    "list preview",
                                    "list option",
                                    "question table",
                                    "question form",
                                    "own board",
                                    "question plan",
                                    "question sets",
                                    "question set",
                                    "question",
                                    "answers",
                                    "markbook",
                                    "hand in",
                                    "invite",
                                    "language",
                                    "map",
                                    "stage",
                                    "party",
                                    "join",
                                    "head start",
                                    "leaving",
                                    "finishing",
                                    "puzzle",
                                    "ending",
                                    "class set-up",
                                    "lobby",
                                    "pupil",
                                    "newcomer",
                                    "class question",
                                    NULL};

typedef struct tour {
    rig *game;
    hand hand;
    void (*look)(rig *game);
    bool seen[COUNT_OF(tour_screens)];
} tour;

static void use(tour *walk, widget_id id) {
    hand_use(walk->game, walk->hand, id);
}

// Uses the widget, which must lead to that screen.
static void go(tour *walk, widget_id id, const char *name) {
    use(walk, id);
    assert_screen(walk->game, name);
}

static void look_round(tour *walk) {
    for (int i = 0; tour_screens[i]; i++) {
        walk->seen[i] |= strcmp(tour_screens[i], rig_screen(walk->game)) == 0;
    }
    if (walk->look) {
        walk->look(walk->game);
    }
}

static void visit(tour *walk, widget_id id, const char *name) {
    go(walk, id, name);
    look_round(walk);
}

static void read_and_choose_settings(tour *walk) {
    const rig *game = walk->game;
    visit(walk, ID("grown-ups"), "grown-ups");
    visit(walk, ID("help"), "help");
    visit(walk, ID("shortcuts"), "shortcuts");
    go(walk, ID("back"), "help");
    visit(walk, ID("about"), "about");
    go(walk, ID("back"), "help");
    go(walk, ID("done"), "grown-ups");

    visit(walk, ID("settings"), "settings");
    visit(walk, ID("language"), "language");
    go(walk, ID("back"), "settings");
    use(walk, ID("calm"));
    use(walk, ID_AT("speed", SPEED_INSTANT));
    assert_true(game->gui->calm);
    assert_int_equal(shell_speed(game->shell), SPEED_INSTANT);
    visit(walk, ID("worlds"), "worlds");
    use(walk, ID_AT("theme", 4));
    assert_string_not_equal(art_theme(game->gui->look)->id, THEME_DEFAULT);
    go(walk, ID("back"), "settings");
    go(walk, ID("back"), "grown-ups");
    go(walk, ID("back"), "title");
}

static void draw_a_ladder(tour *walk) {
    rig *game = walk->game;
    visit(walk, ID("squares"), "square");
    go(walk, ID("jump"), "editor");
    if (walk->hand == HAND_MOUSE || walk->hand == HAND_TOUCH) {
        rect squares = rig_widget(game, ID("squares"))->area;
        hand_tap(game, walk->hand, rect_center(rect_cell(squares, 3, 4, 1, 0)));
    } else {
        hand_press(game, walk->hand, KEY_UP);
        hand_press(game, walk->hand, KEY_ENTER);
    }
    use(walk, ID("undo"));
    visit(walk, ID("redo"), "editor");
}

static void look_at_the_specials(tour *walk) {
    if (walk->hand == HAND_MOUSE || walk->hand == HAND_TOUCH) {
        rect squares = rig_widget(walk->game, ID("squares"))->area;
        hand_tap(walk->game, walk->hand, rect_center(rect_cell(squares, 6, 6, 6, 0)));
    } else {
        use(walk, ID("squares"));
    }
    visit(walk, ID("special"), "special");
    visit(walk, ID_AT("kind", SNL_SPECIAL_BACK), "special");
    go(walk, ID("back"), "editor");
}

static void give_a_name(tour *walk, widget_id asking, char letter) {
    go(walk, asking, "prompt");
    hand_spell(walk->game, walk->hand, (char[]){letter, 0});
    go(walk, ID("done"), "editor");
}

static void try_some_questions(tour *walk) {
    visit(walk, ID("more"), "editor menu");
    visit(walk, ID("web page"), "web page");
    go(walk, ID("back"), "editor");
    go(walk, ID("more"), "editor menu");
    visit(walk, ID("questions"), "question table");
    SDL_SetClipboardText("dog, perro\ncat, gato");
    visit(walk, ID("paste"), "list preview");
    visit(walk, ID_AT("reading", 0), "list preview");
    visit(walk, ID_AT("role", 1), "list option");
    go(walk, ID_AT("option", COLUMN_ANSWER), "list preview");
    visit(walk, ID("separator"), "list option");
    go(walk, ID("back"), "list preview");
    use(walk, ID("swap"));
    visit(walk, ID_AT("drop", 1), "list preview");
    use(walk, ID_AT("drop", 1));
    visit(walk, ID("use"), "question table");
    visit(walk, ID_AT("question", 1), "question form");
    go(walk, ID("back"), "question table");
    go(walk, ID("delete all"), "confirmation");
    rig_wait(walk->game, 2); // until it may be agreed to
    go(walk, ID("yes"), "question table");
    go(walk, ID("back"), "editor");
}

static void make_a_board(tour *walk) {
    visit(walk, ID("workshop"), "workshop");
    go(walk, ID("empty"), "editor");
    draw_a_ladder(walk);
    look_at_the_specials(walk);
    try_some_questions(walk);
    use(walk, ID("more"));
    visit(walk, ID("size"), "size");
    use(walk, ID_AT("columns", 1));
    go(walk, ID("use"), "editor");
    use(walk, ID("more"));
    visit(walk, ID("rules"), "rules");
    use(walk, ID("bump"));
    go(walk, ID("done"), "editor");
    give_a_name(walk, ID("save"), 'a');
    rig_wait(walk->game, 5); // for the notice to go
    board_list boards = board_shelf_list();
    const board_entry *own = boards.entries;
    while (own->shipped) {
        require(++own < boards.entries + boards.count);
    }
    const board_design *made = own->design;
    assert_true(snl_board_jump_count(made->board) == 1 && made->columns == 7 && made->rules.bump);
    board_list_free(&boards);

    visit(walk, ID("words"), "prompt");
    go(walk, ID("back"), "editor");
    visit(walk, ID("odds"), "editor");
    visit(walk, ID("lesson"), "lesson");
    use(walk, ID_AT("games", 0));
    go(walk, ID("back"), "editor");
    use(walk, ID("odds"));
    go(walk, ID("surprise"), "surprise");
    rig_rest(walk->game);
    look_round(walk);
    rig_rest(walk->game);
    go(walk, ID("use"), "editor");
    give_a_name(walk, ID("name"), 'b');
    visit(walk, ID("save"), "renamed");
    go(walk, ID("both"), "editor");
    rig_wait(walk->game, 5); // for the notice to go
    use(walk, ID("more"));
    visit(walk, ID("print"), "print");
    use(walk, ID_AT("paper", PAPER_LETTER));
    use(walk, ID("more"));
    use(walk, ID("counters"));
    rig_rest(walk->game);
    look_round(walk);
    go(walk, ID("back"), "editor");
    go(walk, ID("back"), "workshop");
    visit(walk, ID_AT("more", 0), "own board");
    visit(walk, ID("delete"), "workshop");
    go(walk, ID("undo"), "workshop");
    go(walk, ID("back"), "title");
}

static widget_id tile_of_board(const char *id) {
    board_list boards = board_shelf_list();
    int index = 0;
    while (index < boards.count && strcmp(boards.entries[index].id, id) != 0) {
        index++;
    }
    board_list_free(&boards);
    return ID_AT("board", index);
}

static void set_up_a_game(tour *walk) {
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

// Rolls, picks or counts.
static void act(tour *walk) {
    use(walk, rig_offers(walk->game, ID("act")) ? ID("act") : ID_AT("pick", 1));
    rig_finish_move(walk->game);
    if (rig_table(walk->game)->director->phase == PHASE_READY) {
        rig_wait(walk->game, 1.6); // or a key would be taken for one count too many
    }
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

static void play_a_little(tour *walk) {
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

static void change_the_table(tour *walk) {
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

static void load_the_game(tour *walk) {
    go(walk, ID("album"), "album");
    visit(walk, ID("saves"), "saves");
    visit(walk, ID("delete"), "confirmation");
    go(walk, ID("no"), "saves");
    go(walk, ID("back"), "album");
    go(walk, ID("saves"), "saves");
    go(walk, ID("game"), "play");
}

static void finish_and_watch_again(tour *walk) {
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

static void look_through_the_album(tour *walk) {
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

static void call_off_a_slow_game(tour *walk) {
    slow_board_write("slow.board");
    rig_drop(walk->game, "slow.board");
    assert_screen(walk->game, "wait");
    look_round(walk);
    go(walk, ID("cancel"), "title");
}

static const open_question *throw_until_asked(tour *walk) {
    while (strcmp(rig_screen(walk->game), "question") != 0) {
        act(walk);
        rig_wait(walk->game, 0.05);
    }
    rig_draw(walk->game);
    assert_string_equal(rig_notices(walk->game).text, "");
    look_round(walk);
    return &walk->game->shell->game->question;
}

static void play_a_lesson(tour *walk) {
    rig *game = walk->game;
    scratch_write("capitals.txt", "Capital of Peru?\tLima\nCapital of Mali?\tBamako\n");
    rig_drop(game, "capitals.txt");
    go(walk, ID("use"), "setup");
    go(walk, ID("questions"), "question plan");
    visit(walk, ID("sets"), "question sets");
    visit(walk, ID_AT("more", 0), "question set");
    go(walk, ID("back"), "question sets");
    go(walk, ID("back"), "question plan");
    use(walk, ID_AT("ask", SNL_ASK_EVERY));
    use(walk, ID_AT("timer", 1));
    use(walk, ID_AT("timer", 0));
    use(walk, ID_AT("level", LEVEL_COUNTING));
    use(walk, ID_AT("for everyone", 0));
    use(walk, ID_AT("level", LEVEL_BOARD));
    use(walk, ID_AT("for everyone", 0));
    visit(walk, ID_AT("level", LEVEL_TIMES_TABLES), "question plan");
    use(walk, ID_AT("sums", SUMS_DIVIDING));
    go(walk, ID("done"), "setup");
    go(walk, ID("start"), "play");

    const open_question *asked = throw_until_asked(walk);
    visit(walk, ID_AT("choice", asked->posed.right[0]), "question");
    go(walk, ID("go on"), "play");
    rig_finish_move(game);
    throw_until_asked(walk);
    visit(walk, ID("reveal"), "question");
    use(walk, ID("right"));
    assert_int_equal(match_last_report(rig_match(game))->answer, SNL_ANSWER_RIGHT);
    visit(walk, ID("menu"), "pause");
    visit(walk, ID("answers"), "answers");
    visit(walk, ID("save"), "answers");
    go(walk, ID("back"), "pause");
    go(walk, ID("leave"), "title");
}

static void look_at_the_journey(tour *walk) {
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

static void spell_a_word(tour *walk) {
    scratch_write("spelling.board", "[board]\nsquares = 30\n[rules]\nask = every\n[questions]\n"
                                    "Q: ox\nanswered = spelled\nexplanation = Two are oxen.\n");
    rig_drop(walk->game, "spelling.board");
    // The first seat has its own sums by now.
    for (const open_question *asked = throw_until_asked(walk); !asked->posed.marked_by;
         asked = throw_until_asked(walk)) {
        use(walk, ID_AT("choice", asked->posed.right[0]));
        go(walk, ID("go on"), "play");
        rig_finish_move(walk->game);
    }
    use(walk, ID_AT("letter", 'o'));
    visit(walk, ID("done"), "question");
    visit(walk, ID("overrule"), "question");
    assert_int_equal(match_last_report(rig_match(walk->game))->answer, SNL_ANSWER_RIGHT);
    go(walk, ID("menu"), "pause");
    go(walk, ID("leave"), "title");
    rig_wait(walk->game, 10); // for any notice to go
}

// Who never goes away.
static void add_pupil(rig *game, const char *name) {
    room *guests = guests_room(game->shell);
    guest *added = room_add(guests);
    added->heard_at = INFINITY;
    assert_null(room_join_class(guests, added, name, ROOM_SMALLEST_TEAM));
    rig_wait(game, 0.1);
}

static void teach_a_class(tour *walk) {
    rig *game = walk->game;
    go(walk, ID("grown-ups"), "grown-ups");
    visit(walk, ID("class"), "class set-up");
    use(walk, ID_AT("set", 0));
    use(walk, ID_AT("teams", 3));
    use(walk, ID_AT("minutes", 10));
    use(walk, ID("show code"));
    rig_finish_task(game);
    assert_screen(game, "lobby");
    assert_string_equal(rig_notices(game).text, ""); // though it has put an unfinished game aside
    assert_int_equal(match_limit(rig_match(game)).seconds, 600);
    assert_int_equal(question_list_count(match_design(rig_match(game))->questions), 2);
    add_pupil(game, "Ann");
    add_pupil(game, "Bo");
    look_round(walk);
    visit(walk, ID_AT("pupil", 0), "pupil");
    go(walk, ID_AT("move to", 2), "lobby");
    go(walk, ID_AT("pupil", 1), "pupil");
    go(walk, ID("rename"), "prompt");
    use(walk, ID_AT("letter", 'b'));
    go(walk, ID("done"), "lobby");
    go(walk, ID_AT("team", 2), "prompt");
    use(walk, ID_AT("letter", 'o'));
    go(walk, ID("done"), "lobby");
    use(walk, ID("done"));
    add_pupil(game, "Cy");
    assert_screen(game, "class question");
    look_round(walk);
    visit(walk, ID("lobby"), "lobby");
    visit(walk, ID_AT("asking", 0), "newcomer");
    go(walk, ID("yes"), "lobby");
    const classroom *pupils = match_class(rig_match(game));
    assert_true(pupils->pupil_count == 3 && pupils->pupils[0].team == 2);
    assert_string_not_equal(pupils->pupils[1].name, "Bo");
    assert_int_equal(utf8_length(match_lineup(rig_match(game))->seats[2].name), 1);
    go(walk, ID("done"), "class question");
    visit(walk, ID("close"), "class question");
    go(walk, ID("menu"), "pause");
    go(walk, ID("leave"), "title");
    rig_wait(game, 10); // for any notice to go
}

static void look_at_the_marks(tour *walk) {
    rig_drop(walk->game, TEST_DATA "/format-3/sums.homework");
    assert_screen(walk->game, "hand in");
    look_round(walk);
    go(walk, ID("markbook"), "markbook");
    rig_draw(walk->game); // until the list has come, and taken the focus
    go(walk, ID("back"), "title");
    go(walk, ID("grown-ups"), "grown-ups");
    go(walk, ID("markbook"), "markbook");
    rig_draw(walk->game);
    look_round(walk);
    visit(walk, ID_AT("lesson", 0), "answers");
    go(walk, ID("back"), "markbook");
    visit(walk, ID_AT("lesson", 1), "answers");
    visit(walk, ID_AT("tab", 1), "answers");
    go(walk, ID("back"), "markbook");
    visit(walk, ID_AT("delete class", 0), "confirmation");
    go(walk, ID("no"), "markbook");
    go(walk, ID("back"), "grown-ups");
    go(walk, ID("back"), "title");
}

// An exported page has this screen in place of the title.
static void do_homework(tour *walk) {
    rig *game = walk->game;
    scratch_write("quiz.board", "[board]\nsquares = 4\n[rules]\nask = every\novershoot = win\n"
                                "[questions]\nQ: Two and two?\nA: 4\nwrong = 5\n");
    board_design *design = board_shelf_open("quiz.board", &(problem){0});
    require(design);
    pupil_open(game->shell, design);
    design_destroy(design);
    rig_rest(game);
    look_round(walk);
    hand_spell(game, walk->hand, "di");
    go(walk, ID("play"), "play");
    for (int answers = 0; !match_game(rig_match(game))->over; answers++) {
        require(answers < 4);
        use(walk, ID_AT("choice", throw_until_asked(walk)->posed.right[0] ? 0 : 1));
        go(walk, ID("go on"), "play");
        rig_finish_move(game);
    }
    rig_rest(game);
    assert_screen(game, "score");
    look_round(walk);
    while (strcmp(rig_screen(game), "title") != 0) {
        shell_pop(game->shell);
    }
    rig_rest(game);
}

void tour_walk(rig *game, hand which, const char *size, void (*look)(rig *game)) {
    tour walk = {game, which, look, {false}};
    rig_start(game, "--seed", "3", "--size", size);
    if (which == HAND_CONTROLLER) {
        hand_plug_in(game);
    }
    look_round(&walk);
    read_and_choose_settings(&walk);
    make_a_board(&walk);
    set_up_a_game(&walk);
    play_a_little(&walk);
    load_the_game(&walk);
    finish_and_watch_again(&walk);
    change_the_table(&walk);
    play_a_lesson(&walk);
    spell_a_word(&walk);
    teach_a_class(&walk);
    look_at_the_marks(&walk);
    look_through_the_album(&walk);
    look_at_the_journey(&walk);
    call_off_a_slow_game(&walk);
    do_homework(&walk);
    go(&walk, ID("grown-ups"), "grown-ups");
    use(&walk, ID("quit"));
    assert_true(game->shell->quitting);
    assert_string_equal(rig_notices(game).text, "");
    for (int i = 0; tour_screens[i]; i++) {
        assert_true(walk.seen[i]);
    }
}

#include "tour_parts.h"

#include "board_shelf.h"
#include "homework/homework_screens.h"
#include "hosting.h"
#include "room_parts.h"
#include "scratch.h"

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

void play_a_lesson(tour *walk) {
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

void spell_a_word(tour *walk) {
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

void teach_a_class(tour *walk) {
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

void look_at_the_marks(tour *walk) {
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
void do_homework(tour *walk) {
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

#include "tour_parts.h"

#include "alloc.h"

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

void use(tour *walk, widget_id id) {
    hand_use(walk->game, walk->hand, id);
}

void go(tour *walk, widget_id id, const char *name) {
    use(walk, id);
    assert_screen(walk->game, name);
}

void look_round(tour *walk) {
    for (int i = 0; tour_screens[i]; i++) {
        walk->seen[i] |= strcmp(tour_screens[i], rig_screen(walk->game)) == 0;
    }
    if (walk->look) {
        walk->look(walk->game);
    }
}

void visit(tour *walk, widget_id id, const char *name) {
    go(walk, id, name);
    look_round(walk);
}

void act(tour *walk) {
    use(walk, rig_offers(walk->game, ID("act")) ? ID("act") : ID_AT("pick", 1));
    rig_finish_move(walk->game);
    if (rig_table(walk->game)->director->phase == PHASE_READY) {
        rig_wait(walk->game, 1.6); // or a key would be taken for one count too many
    }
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

void tour_walk(rig *game, hand which, const char *size, void (*look)(rig *game)) {
    bool seen[COUNT_OF(tour_screens)] = {false};
    tour walk = {game, which, look, seen};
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

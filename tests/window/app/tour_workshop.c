#include "tour_parts.h"

#include "board_shelf.h"
#include "list_import.h"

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

void make_a_board(tour *walk) {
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

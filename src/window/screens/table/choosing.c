// The ways to move by a throw, by a die or by a nudge: buttons in the tray, and lit squares.
#include "computer.h"
#include "spoken_words.h"
#include "turn_controls.h"

enum { TARGET = WIDGET_POINTER_ONLY | WIDGET_ON_PRESS | WIDGET_SILENT };

typedef struct offer {
    int count;
    int plain; // how many keep the nudge; they come first
    snl_report moves[SNL_MAX_CHOICES];
} offer;

static offer offer_of(const match *played) {
    offer made = {.count = match_choices(played, (snl_choice[SNL_MAX_CHOICES]){{0}})};
    for (int pick = 0; pick < made.count; pick++) {
        made.moves[pick] = match_preview(played, pick);
        made.plain += !made.moves[pick].nudge;
    }
    return made;
}

// Whoever is at the window acts for the seat that is awaited.
static void choose(const table *laid, int pick) {
    seat_command command = runner_command(laid->runner, SEAT_PICKS);
    command.choice = pick;
    if (pick != MATCH_NO_PICK) {
        runner_submit(laid->runner, command);
    }
}

// The plain moves stay in the middle, where Roll was, with shorter ones before and longer ones
// after them.
static void place_buttons(const ui *gui, rect row, const offer *ways, rect *areas) {
    float gap = ui_px(gui, ways->count > 3 ? 4 : 8);
    float side = row.w * (ways->plain > 1 ? 0.145f : 0.25f) - gap;
    rect ends = row;
    for (int pick = ways->plain; pick < ways->count; pick++) {
        areas[pick] =
            (ways->moves[pick].nudge < 0 ? ui_cut_leading : ui_cut_trailing)(gui, &ends, side, gap);
    }
    float margin = fmaxf(ends.x - row.x, row.x + row.w - ends.x - ends.w);
    rect middle = {row.x + margin, row.y, row.w - 2 * margin, row.h};
    for (int pick = 0; pick < ways->plain; pick++) {
        areas[pick] = ui_cell(gui, middle, ways->plain, 1, pick, gap);
    }
}

static bool show_nudge_button(ui *gui, widget_id id, rect area, const snl_report *move, int flags) {
    tile face = ui_tile(gui, id, area, false, flags);
    ui_describe(gui, narrate_choice(move).text, ui_button_role(false));
    area = rect_inset(area, ui_px(gui, 3));
    rect token = rect_fit(rect_cut_top(&area, area.h / 2, 0), 1);
    ui_nudge_token(gui, rect_center(token), token.w, move->nudge, 0, token.w);
    ui_label(gui, area, phrase_of("%d", move->landed ? move->landed : move->from).text,
             (text_style){TEXT_BODY / gui->text_zoom, face.text, ALIGN_CENTER});
    return face.state.clicked;
}

static bool show_plain_button(ui *gui, widget_id id, rect area, const snl_report *move, int flags) {
    phrase words = narrate_choice(move);
    bool fits = ui_label_width(gui, words.text, TEXT_BODY) < area.w - ui_px(gui, 18);
    phrase text = fits ? words : phrase_of("%d", move->landed ? move->landed : move->from);
    return ui_button(gui, id, area, (button){text.text, .kind = BUTTON_PRIMARY, .flags = flags});
}

void choosing_show_buttons(table *laid, ui *gui, bool board_clicked) {
    offer ways = offer_of(laid->director->match);
    int easiest = easiest_pick(laid->runner->odds, laid->director->match);
    // Whatever throws the die also makes the plain move, so tapping on in one place plays a game.
    bool tapped = ui_widget(gui, ID("between picks"), laid->actions, TARGET).clicked;
    tapped |= ui_widget(gui, ID("mover"), laid->portrait, TARGET).clicked;
    if (ways.plain == 1) {
        tapped |= ui_widget(gui, ID("dice"), laid->dice, TARGET).clicked || board_clicked;
    }
    int picked = tapped ? easiest : MATCH_NO_PICK;
    for (int die = 0; ways.plain > 1 && die < ways.plain; die++) {
        rect spot = dice_view_spot(gui, laid->dice, die, ways.plain);
        picked = ui_widget(gui, ID_AT("die", die), spot, TARGET).clicked ? die : picked;
    }
    rect areas[SNL_MAX_CHOICES] = {0};
    place_buttons(gui, laid->actions, &ways, areas);
    for (int pick = 0; pick < ways.count; pick++) {
        int flags = WIDGET_SILENT | (pick == easiest ? WIDGET_DEFAULT : 0);
        if ((pick < ways.plain ? show_plain_button : show_nudge_button)(
                gui, ID_AT("pick", pick), areas[pick], &ways.moves[pick], flags)) {
            picked = pick;
        }
    }
    choose(laid, picked);
}

static rect square_of(const table *laid, const snl_report *move) {
    return playfield_square(&laid->field, move->landed ? move->landed : move->from);
}

static void explain(const table *laid, ui *gui, const offer *ways, const snl_report *move) {
    const route *way = move->jumps ? routes_from(laid->runner->jumps, move->landed) : NULL;
    if (way) {
        board_explain_jump(gui, &laid->layout.board, way);
    } else {
        board_explain_special(gui, &laid->layout.board, laid->runner->drawn->board, move->landed);
    }
    if (!way && !snl_board_special_on(laid->runner->drawn->board, move->landed).kind) {
        return;
    }
    // The words keep clear of every row that has a square on offer.
    rect rows = square_of(laid, move);
    for (int pick = 0; pick < ways->count; pick++) {
        rect other = square_of(laid, &ways->moves[pick]);
        float bottom = fmaxf(rows.y + rows.h, other.y + other.h);
        rows.y = fminf(rows.y, other.y);
        rows.h = bottom - rows.y;
    }
    gui->tip_anchor = rows;
}

void choosing_show_squares(table *laid, ui *gui, color ink) {
    offer ways = offer_of(laid->director->match);
    int picked = MATCH_NO_PICK;
    // Backwards, so that a plain move lies on top.
    for (int pick = ways.count; pick-- > 0;) {
        const snl_report *move = &ways.moves[pick];
        rect area = square_of(laid, move);
        widget_state state = ui_widget(gui, ID_AT("landing", pick), area, TARGET);
        bool pointed = state.hovered ||
                       ui_same_id(gui->keyboard ? ui_focused(gui) : gui->hot, ID_AT("pick", pick));
        if (pointed) {
            explain(laid, gui, &ways, move);
        }
        choice_mark_square(gui, area, move, match_game(laid->director->match)->rules.sides,
                           move->nudge ? NUDGE_COLOR : ink, pointed);
        picked = state.clicked ? pick : picked;
    }
    choose(laid, picked);
}

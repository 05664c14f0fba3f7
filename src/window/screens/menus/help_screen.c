// How to play, in four pictures.
#include "menu_pictures.h"
#include "table/board_views.h"

enum { STEPS = 4 };

typedef struct help_screen {
    board_design *boards[STEPS];
} help_screen;

static void draw_picture(const help_screen *help, shell *app, int step, rect area) {
    static const int STANDS_ON[STEPS] = {1, 1, 7, 8};
    static const int GOES_TO[STEPS] = {4, 8, 3, 9};
    static const mood FEELS[STEPS] = {MOOD_TURN, MOOD_GLAD, MOOD_ALARMED, MOOD_WINNING};
    ui *gui = app->gui;
    playfield field = {.board = board_place_fit(grid_of(help->boards[step]), area)};
    gallery_board(app->pictures, gui, ID_AT("help", step), gui->look, help->boards[step],
                  &field.board, BOARD_FULL);
    board_mark_square(gui, playfield_square(&field, GOES_TO[step]),
                      art_theme(gui->look)->pieces[step]);
    pose at;
    poses_at_rest(&field, &STANDS_ON[step], 1, &at);
    if (step == 0) {
        rect middle = playfield_square(&field, 5);
        dice_view_draw(
            gui,
            rect_moved(rect_inset(middle, -middle.w * 0.35f), -middle.w * 0.35f, -middle.w * 0.5f),
            (shown_dice){{1, {3}}, 6, 1, 1, 0}, 0);
    } else if (step == 2) {
        at.foot.x += field.board.cell * 0.62f; // beside the head, not hiding it
    }
    at.mood = FEELS[step];
    seat shown = seat_of_color((player_color)step);
    pieces_view_draw_one(gui, &shown, at, at.height);
}

static void show(void *state, shell *app) {
    ui *gui = app->gui;
    const jump_words *words = &art_theme(gui->look)->words;
    const struct {
        const char *title, *text;
    } steps[STEPS] = {
        {tr("Roll"), tr("Click the die. Your piece hops that many squares.")},
        {words->ladder, tr("Stop at the bottom of one, and up you go!")},
        {words->snake, tr("Stop at the top of one, and down you come.")},
        {tr("Win"), tr("Take turns. The first to the goal wins.")},
    };
    bool tall = gui->window.h > gui->window.w * 0.9f;
    sheet page = screen_dialog(app, tr("How to play"), tall ? 760 : 1120, tall ? 1060 : 570);
    float gap = ui_px(gui, 20);
    rect footer = rect_cut_bottom(&page.body, ui_px(gui, 58), gap);
    for (int i = 0; i < STEPS; i++) {
        rect cell = ui_cell(gui, page.body, tall ? 2 : STEPS, tall ? 2 : 1, i, gap);
        float text = ui_text_px(gui, tall ? 56 : gui->window.w < ui_text_px(gui, 1000) ? 100 : 76);
        float heading = ui_text_px(gui, 40);
        cell = rect_around(rect_center(cell), cell.w, fminf(cell.h, cell.w + heading + text));
        ui_paragraph(gui, rect_cut_bottom(&cell, text, 0), steps[i].text,
                     (text_style){TEXT_BODY - 2, gui->palette->panel_dim, ALIGN_CENTER});
        ui_label(gui, rect_cut_bottom(&cell, heading, ui_px(gui, 6)), steps[i].title,
                 (text_style){TEXT_LARGE + 2, gui->palette->panel_text, ALIGN_CENTER});
        draw_picture(state, app, i, cell);
    }
    footer = rect_around(rect_center(footer), fminf(footer.w, ui_text_px(gui, 780)), footer.h);
    if (ui_button(gui, ID("about"), ui_cell(gui, footer, 3, 1, 0, gap),
                  (button){.text = tr("About"), .icon = ICON_INFO})) {
        about_open(app);
    }
    if (ui_button(gui, ID("shortcuts"), ui_cell(gui, footer, 3, 1, 1, gap),
                  (button){.text = tr("Shortcuts"), .icon = ICON_KEYBOARD})) {
        shortcuts_open(app);
    }
    screen_accept(app, ID("done"), ui_cell(gui, footer, 3, 1, 2, gap), tr("Got it"), true);
}

static void end(void *state) {
    help_screen *help = state;
    for (int i = 0; i < STEPS; i++) {
        design_destroy(help->boards[i]);
    }
}

void help_open(shell *app) {
    static const screen_kind HELP = {.name = "help", .dialog = true, .show = show, .end = end};
    help_screen *help = shell_push(app, &HELP, sizeof *help);
    *help = (help_screen){{sample_board(SAMPLE_PLAIN), sample_board(SAMPLE_LADDER),
                           sample_board(SAMPLE_SNAKE), sample_board(SAMPLE_PLAIN)}};
}

// The first screen.
#include "menu_pictures.h"
#include "questions/question_screens.h"

typedef struct title_screen {
    board_design *sample;
    bool checked; // for a game in progress; not until it is shown, as start-up may go past it
    bool can_continue;
} title_screen;

static void check_progress(title_screen *title, shell *app) {
    problem why;
    save_progress progress = save_store_progress(app->saves, &why);
    if (progress == SAVE_UNUSABLE) {
        shell_report(app, &why);
    }
    title->can_continue =
        progress == SAVE_UNFINISHED || (app->game && !match_game(app->game->match)->over);
    title->checked = true;
}

static void show_main_buttons(title_screen *title, shell *app, rect *menu) {
    ui *gui = app->gui;
    float gap = ui_px(gui, GAP);
    button first = {title->can_continue ? tr("Continue") : tr("Play"), ICON_PLAY, BUTTON_PRIMARY,
                    WIDGET_DEFAULT, TEXT_TITLE};
    rect first_area = rect_cut_top(menu, ui_px(gui, 84), 1.5f * gap);
    problem why;
    if (title->can_continue && ui_button(gui, ID("continue"), first_area, first) &&
        !launch_saved(app, NULL, &why)) {
        shell_report(app, &why);
        title->checked = false;
    }
    rect row = rect_cut_top(menu, ui_px(gui, 58), gap);
    bool play = title->can_continue
                    ? ui_button(gui, ID("play"), ui_cut_leading(gui, &row, (row.w - gap) / 2, gap),
                                (button){.text = tr("Play"), .icon = ICON_PLAY})
                    : ui_button(gui, ID("play"), first_area, first);
    if (play && first_play_is_due(app)) {
        first_play_open(app);
    } else if (play && !launch_last(app, &why)) {
        shell_report(app, &why);
        setup_open(app);
    }
    if (ui_button(gui, ID("new"), row, (button){.text = tr("New game"), .icon = ICON_PLUS})) {
        setup_open(app);
    }
}

static void show_other_buttons(shell *app, rect menu) {
    ui *gui = app->gui;
    const struct {
        const char *id, *text;
        icon sign;
        void (*open)(shell *app);
    } items[] = {
        {"journey", tr("Journey"), ICON_FLAG, map_open},
        {"album", tr("Album"), ICON_TROPHY, album_open},
        {"settings", tr("Settings"), ICON_SETTINGS, settings_open},
        {"help", tr("How to play"), ICON_BOOK, help_open},
        {"workshop", tr("Make a board"), ICON_PENCIL, workshop_open},
        {"quit", tr("Quit"), ICON_CLOSE, launch_quit},
    };
    for (int i = 0; i < (int)COUNT_OF(items); i++) {
        button face = {.text = items[i].text,
                       .icon = items[i].sign,
                       .text_size = (TEXT_BODY - 1) / sqrtf(gui->text_zoom)};
        if (ui_button(gui, ID(items[i].id), ui_cell(gui, menu, 2, 3, i, ui_px(gui, GAP)), face)) {
            items[i].open(app);
        }
    }
}

static void show(void *state, shell *app) {
    enum { MENU_WIDTH = 460, MENU_HEIGHT = 396, LOGO_HEIGHT = 220 };
    title_screen *title = state;
    ui *gui = app->gui;
    if (!title->checked) {
        check_progress(title, app);
    }
    float gap = ui_px(gui, 24);
    rect room = rect_inset(gui->window, gap);
    float menu_width = fminf(ui_text_px(gui, MENU_WIDTH), room.w);
    float menu_height = ui_px(gui, MENU_HEIGHT);
    float logo_height = ui_px(gui, LOGO_HEIGHT);
    rect logo;
    rect menu;
    if (room.w > 0.95f * room.h) {
        menu_width = fminf(menu_width, 0.54f * room.w);
        float picture = fminf(fminf(room.w - menu_width - gap, room.h), ui_px(gui, 680));
        room = rect_around(rect_center(room), picture + gap + menu_width, room.h);
        menu = rect_around(rect_center(ui_cut_trailing(gui, &room, menu_width, gap)), menu_width,
                           logo_height + gap / 2 + menu_height);
        logo = rect_cut_top(&menu, logo_height, gap / 2);
    } else {
        room = rect_around(rect_center(room), room.w,
                           fminf(room.h, logo_height + menu_height + room.w));
        logo = rect_cut_top(&room, logo_height, 0);
        menu = rect_around(rect_center(rect_cut_bottom(&room, menu_height, 0)), menu_width,
                           menu_height);
    }
    title_picture_draw(app, title->sample, room);
    title_picture_draw_logo(gui, logo);
    ui_panel(gui, menu);
    menu = rect_inset(menu, ui_px(gui, 22));
    show_main_buttons(title, app, &menu);
    show_other_buttons(app, menu);
    list_preview_follow(app, setup_open_with_questions, NULL);
}

static void uncover(void *state, shell *app) {
    (void)app;
    ((title_screen *)state)->checked = false;
}

static void end(void *state) {
    design_destroy(((title_screen *)state)->sample);
}

void title_open(shell *app) {
    static const screen_kind TITLE = {
        .name = "title", .home = true, .show = show, .uncover = uncover, .end = end};
    title_screen *title = shell_push(app, &TITLE, sizeof *title);
    title->sample = sample_board(SAMPLE_TITLE);
}

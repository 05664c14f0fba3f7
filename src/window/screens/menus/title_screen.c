// The first screen.
#include "board_file.h"
#include "disk.h"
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

// In design units.
enum { MENU_WIDTH = 480, MENU_HEIGHT = 446, LOGO_HEIGHT = 220 };

// Those who played last stand on the large button. Pressing them changes who plays, and what.
static void show_players(const title_screen *title, shell *app, rect area) {
    ui *gui = app->gui;
    const lineup *players = &app->settings.last.players;
    const char *text = title->can_continue ? tr("New game") : tr("Players");
    float sign = fminf(ui_label_width(gui, text, TEXT_BODY) + ui_text_px(gui, 64), 0.5f * area.w);
    float gap = ui_px(gui, 8);
    float step = floorf(fminf(0.86f * area.h, (area.w - sign - gap) / (float)players->count));
    float height = fminf(area.h, 1.5f * step);
    area = rect_around(rect_center(area), step * (float)players->count + gap + sign, area.h);
    rect crowd = ui_cut_leading(gui, &area, area.w - sign - gap, gap);
    widget_state state = ui_widget(gui, ID("players"), crowd, WIDGET_POINTER_ONLY);
    for (int i = 0; i < players->count; i++) {
        rect spot = ui_cell(gui, crowd, players->count, 1, i, 0);
        ui_character(gui, rect_cut_bottom(&spot, height, 0), &players->seats[i],
                     state.hovered ? MOOD_GLAD : MOOD_WAITING);
    }
    area = rect_around(rect_center(area), area.w, ui_px(gui, CONTROL_HEIGHT));
    if (ui_button(gui, ID("new"), area, (button){.text = text, .icon = ICON_PENCIL}) ||
        state.clicked) {
        setup_open(app);
    }
}

static void show_play(title_screen *title, shell *app, rect area) {
    button face = {title->can_continue ? tr("Continue") : tr("Play"), ICON_PLAY, BUTTON_PRIMARY,
                   WIDGET_DEFAULT, 52 / app->gui->text_zoom};
    if (!ui_button(app->gui, ID(title->can_continue ? "continue" : "play"), area, face)) {
        return;
    }
    problem why;
    if (title->can_continue) {
        if (!launch_saved(app, NULL, &why)) {
            shell_report(app, &why);
            title->checked = false;
        }
    } else if (first_play_is_due(app)) {
        first_play_open(app);
    } else if (!launch_last(app, &why)) {
        shell_report(app, &why);
        setup_open(app);
    }
}

// Those who played last, with all the help that there is. Their own set-up stays as it was.
static void play_little_one(shell *app) {
    lineup players = app->settings.last.players;
    for (int i = 0; i < players.count; i++) {
        seat *each = &players.seats[i];
        each->counting = !each->computer;
        each->level = LEVEL_COUNTING;
        each->answer_seconds = 0;
        each->real_die = false;
    }
    problem why;
    board_design *design = board_file_read(folders_shipped("boards/first-steps.board").text, &why);
    if (design) {
        design->rules.ask = SNL_ASK_JUMPS;
    }
    if (!design || !launch_new(app, design, &players, false, &why)) {
        shell_report(app, &why);
    } else if (!shell_top(app)->kind->dialog) { // which would be asking a grown-up something
        child_lock_close(app, true);
    }
    design_destroy(design);
}

static void show_pictures(shell *app, rect area) {
    ui *gui = app->gui;
    const struct {
        const char *id, *text;
        void (*open)(shell *app);
    } items[] = {
        {"little-one", tr("Little one"), play_little_one},
        {"journey", tr("Journey"), map_open},
        {"workshop", tr("Make a board"), workshop_open},
        {"album", tr("Album"), album_open},
    };
    int count = (int)COUNT_OF(items);
    for (int i = 0; i < count; i++) {
        rect spot = ui_cell(gui, area, count, 1, i, ui_px(gui, GAP));
        if (picture_button_show(gui, items[i].id, spot, items[i].text)) {
            items[i].open(app);
        }
    }
}

static void show_menu(title_screen *title, shell *app, rect menu) {
    ui *gui = app->gui;
    float gap = ui_px(gui, 20);
    rect players = rect_cut_top(&menu, ui_px(gui, 92), -ui_px(gui, 6));
    show_play(title, app, rect_cut_top(&menu, ui_px(gui, 124), gap));
    show_players(title, app, players);
    rect last = rect_cut_bottom(&menu, ui_px(gui, 46), gap);
    show_pictures(app, menu);
    if (ui_button(gui, ID("grown-ups"), rect_around(rect_center(last), last.w / 2, last.h),
                  (button){tr("Grown-ups"), ICON_SETTINGS, .text_size = TEXT_SMALL + 1})) {
        grown_ups_open(app);
    }
}

static void show(void *state, shell *app) {
    title_screen *title = state;
    ui *gui = app->gui;
    if (!title->checked) {
        check_progress(title, app);
    }
    float gap = ui_px(gui, 24);
    rect room = rect_inset(gui->window, gap);
    float menu_width = fminf(ui_text_px(gui, MENU_WIDTH), room.w);
    float menu_height = ui_px(gui, MENU_HEIGHT);
    float logo_height = fminf(ui_px(gui, LOGO_HEIGHT), room.h - menu_height - gap / 2);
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
    show_menu(title, app, menu);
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

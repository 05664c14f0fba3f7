// Setting up a new game: players, board, rules and world, with how long it will take.
#include "disk.h"
#include "guests.h"
#include "homework/homework_screens.h"
#include "questions/question_screens.h"
#include "seats.h"
#include "workshop/workshop_dialogs.h"

#include <string.h>

enum { TAB_PLAYERS, TAB_BOARD, TAB_RULES, TAB_WORLD, TAB_COUNT };

typedef struct setup_screen {
    game_setup setup;
    game_setup kept;      // as it was last remembered
    uint64_t kept_board;  // likewise, its design_hash
    board_design *design; // the chosen one, under the chosen rules
    board_list boards;
    board_design
        *unlisted; // a surprise, or a file from elsewhere; it keeps its tile once it has one
    file_path unlisted_id;
    theme_picker *themes;
    odds_preview outlook;
    lesson_plan lesson;
    seats_form seats;
    int tab;
    scroll rows[TAB_COUNT];
} setup_screen;

// The rules that a board brings lie over the players' own for as long as it is chosen.
static void change_board_rules(game_setup *setup, const snl_rules *new) {
    const snl_rules *old = &setup->board_rules;
    snl_rules usual = snl_rules_default();
    for (house_rule rule = 0; rule < RULE_COUNT; rule++) {
        int plain = rule_get(&usual, rule);
        int shown = rule_get(&setup->rules, rule);
        if (rule_get(old, rule) == plain || rule_get(old, rule) != shown) {
            rule_set(&setup->own_rules, rule, shown);
        }
        rule_set(&setup->rules, rule,
                 rule_get(rule_get(new, rule) == plain ? &setup->own_rules : new, rule));
    }
    setup->board_rules = *new;
    setup->has_board_rules = true;
}

static void choose_board(setup_screen *form, const char *id, board_design *design) {
    change_board_rules(&form->setup, &design->rules);
    utf8_copy(form->setup.board, sizeof form->setup.board, id);
    design_destroy(form->design);
    form->design = design;
    lesson_plan_set_board(&form->lesson, design);
}

static bool is_chosen(const setup_screen *form, const char *id) {
    return strcmp(form->setup.board, id) == 0;
}

static void give_tile_if_unlisted(setup_screen *form) {
    for (int i = 0; i < form->boards.count; i++) {
        if (is_chosen(form, form->boards.entries[i].id)) {
            return;
        }
    }
    design_destroy(form->unlisted);
    form->unlisted = design_copy(form->design);
    form->unlisted_id = path_of("%s", form->setup.board);
}

static void choose_surprise(void *context, shell *app, board_design *design, int players) {
    (void)app;
    (void)players;
    setup_screen *form = context;
    // It was timed under the players' rules, which stay theirs when another board is chosen.
    snl_rules rules = form->setup.rules;
    design->rules = form->setup.board_rules;
    choose_board(form, board_shelf_surprise_path().text, design);
    form->setup.rules = rules;
    give_tile_if_unlisted(form);
}

static void ask_for_surprise(setup_screen *form, shell *app) {
    board_design *blank =
        design_empty(DESIGN_SURPRISE_NAME, SURPRISE_USUAL_SIDE, SURPRISE_USUAL_SIDE);
    blank->rules = form->setup.rules;
    surprise_open(app, (surprise_request){.like = blank,
                                          .players = form->setup.players.count,
                                          .seats = &form->setup.players,
                                          .chosen = choose_surprise,
                                          .context = form});
    design_destroy(blank);
}

static void show_boards(setup_screen *form, shell *app, scroll *rows) {
    ui *gui = app->gui;
    tile_grid tiles = tile_grid_in(gui, rows, BOARD_TILE_WIDTH, BOARD_TILE_ASPECT);
    if (picker_action_tile(gui, &tiles, ID("surprise"), "surprise", tr("Surprise me"),
                           tr("By size and minutes"))) {
        ask_for_surprise(form, app);
    }
    if (picker_action_tile(gui, &tiles, ID("workshop"), "workshop", tr("Make a board"),
                           tr("With your own words"))) {
        workshop_open(app);
    }
    if (form->unlisted &&
        picker_board_tile(app, &tiles, ID("unlisted"), form->unlisted->name, NULL, form->unlisted,
                          is_chosen(form, form->unlisted_id.text))) {
        choose_board(form, form->unlisted_id.text, design_copy(form->unlisted));
    }
    for (int i = 0; i < form->boards.count; i++) {
        const board_entry *entry = &form->boards.entries[i];
        if (picker_listed_board(app, &tiles, &form->boards, i, is_chosen(form, entry->id))) {
            choose_board(form, entry->id, design_copy(entry->design));
        }
    }
}

// The newest of the person's own boards that is not in `before` as it is now, or NULL.
static const board_entry *newly_saved(const board_list *now, const board_list *before) {
    const board_entry *newest = NULL;
    for (int i = 0; i < now->count; i++) {
        const board_entry *entry = &now->entries[i];
        bool known = entry->shipped || !entry->design;
        for (int j = 0; j < before->count && !known; j++) {
            const board_entry *old = &before->entries[j];
            known = strcmp(old->id, entry->id) == 0 && old->design &&
                    design_hash(old->design) == design_hash(entry->design);
        }
        if (!known && (!newest || disk_changed_at(entry->id) >= disk_changed_at(newest->id))) {
            newest = entry;
        }
    }
    return newest;
}

// Whoever comes back from making a board means to play it.
static void uncover(void *state, shell *app) {
    (void)app;
    setup_screen *form = state;
    board_list before = form->boards;
    form->boards = board_shelf_list();
    const board_entry *made = newly_saved(&form->boards, &before);
    if (made) {
        choose_board(form, made->id, design_copy(made->design));
    }
    board_list_free(&before);
}

static void show_time_limit(ui *gui, scroll *rows, int *minutes) {
    enum { STEP = 5 };
    int steps = (*minutes + STEP - 1) / STEP;
    phrase text = *minutes ? phrase_of(tr_plural("%d minute", "%d minutes", *minutes), *minutes)
                           : phrase_of("%s", tr("No limit"));
    rect area = scroll_setting(gui, rows, tr("Time limit"),
                               tr("The sun sets, and the nearest to home wins."), 300);
    if (ui_stepper(gui, "time limit", area, text.text, &steps, 0, MATCH_MOST_MINUTES / STEP)) {
        *minutes = STEP * steps;
    }
}

static void show_tab(setup_screen *form, shell *app, rect area) {
    scroll *rows = &form->rows[form->tab];
    scroll_begin(app->gui, rows, area, false);
    switch (form->tab) {
    case TAB_PLAYERS:
        seats_form_show_heading(&form->seats, app->gui, rows);
        seats_form_show(&form->seats, app, rows);
        break;
    case TAB_BOARD: show_boards(form, app, rows); break;
    case TAB_RULES:
        show_time_limit(app->gui, rows, &form->setup.minutes);
        rules_form_show(app->gui, rows, &form->setup.rules);
        break;
    default: theme_picker_show(form->themes, app, rows); break;
    }
    scroll_end(app->gui, rows);
}

static void show_tabs(setup_screen *form, ui *gui, rect area) {
    const button tabs[TAB_COUNT] = {
        {.text = tr("Players"), .icon = ICON_PERSON},
        {.text = tr("Board"), .icon = ICON_GRID},
        {.text = tr("Rules"), .icon = ICON_DIE},
        {.text = tr("World"), .icon = ICON_SPARKLE},
    };
    for (int i = 0; i < TAB_COUNT; i++) {
        button face = tabs[i];
        face.kind = i == form->tab ? BUTTON_CHOSEN : BUTTON_PLAIN;
        form->tab = ui_button(gui, ID_AT("tab", i),
                              ui_cell(gui, area, TAB_COUNT, 1, i, ui_px(gui, 8)), face)
                        ? i
                        : form->tab;
    }
}

// A surprise has no file until it is kept.
static void keep(setup_screen *form, shell *app) {
    problem why;
    form->kept = form->setup;
    form->kept_board = design_hash(form->design);
    if (is_chosen(form, board_shelf_surprise_path().text) &&
        !board_shelf_keep_surprise(form->design, &why)) {
        shell_report(app, &why);
        return;
    }
    app->settings.last = form->setup;
    guests_take_back_names(app, &app->settings.last.players);
    shell_keep_settings(app);
}

// At once, since there are many ways to leave this screen.
static void keep_changes(setup_screen *form, shell *app) {
    if (!game_setup_same(&form->setup, &form->kept) ||
        design_hash(form->design) != form->kept_board) {
        keep(form, app);
    }
}

// Its file may have been changed while this screen was on show.
static bool read_board_again(setup_screen *form, problem *why) {
    const char *path = form->design->source.path;
    if (!path || is_chosen(form, board_shelf_surprise_path().text) ||
        disk_kind_of(path) == DISK_NOTHING) {
        return true;
    }
    board_design *now = game_setup_open_board(&form->setup, why);
    if (now) {
        design_destroy(form->design);
        form->design = now;
        lesson_plan_set_board(&form->lesson, now);
    }
    return now != NULL;
}

static void start(setup_screen *form, shell *app) {
    problem why;
    if (!read_board_again(form, &why)) {
        shell_report(app, &why);
        return;
    }
    shell_report_notes(app, &form->design->notes); // which a copy does not have
    board_design *design = lesson_plan_design(&form->lesson);
    if (launch_set_up(app, design, &form->setup, &why)) {
        keep(form, app);
    } else {
        shell_report(app, &why);
    }
    design_destroy(design);
}

static void show_footer(setup_screen *form, shell *app, rect area) {
    ui *gui = app->gui;
    float gap = ui_px(gui, 20);
    form->design->rules = form->setup.rules;
    const odds_preview_figures *figures =
        odds_preview_update(&form->outlook, app->pool, form->design,
                            party_of(&form->setup.players, app->settings.pace));
    bool playable = figures->playable;
    rect go = ui_cut_trailing(gui, &area, fminf(ui_px(gui, 260), area.w * 0.3f), gap);
    rect questions = ui_cut_trailing(gui, &area, fminf(ui_text_px(gui, 200), area.w * 0.36f), gap);
    lesson_plan_show_button(&form->lesson, rect_around(rect_center(questions), questions.w,
                                                       ui_px(gui, CONTROL_HEIGHT)));
    if (playable && app->settings.show_chances && area.w > ui_text_px(gui, 560)) {
        odds_preview_draw_histogram(gui, ui_cut_trailing(gui, &area, ui_px(gui, 200), gap),
                                    figures);
    }
    odds_preview_figures limited = *figures;
    if (form->setup.minutes) {
        limited.minutes.typical = fmin(limited.minutes.typical, form->setup.minutes);
        limited.minutes.at_most = fmin(limited.minutes.at_most, form->setup.minutes);
    }
    (app->settings.show_chances ? odds_preview_draw_in_full : odds_preview_draw)(gui, area,
                                                                                 &limited);
    button face = {tr("Start"), ICON_PLAY, BUTTON_PRIMARY,
                   WIDGET_DEFAULT | (playable ? 0 : WIDGET_DISABLED), TEXT_TITLE - 4};
    if (ui_button(gui, ID("start"), go, face)) {
        start(form, app);
    }
}

static void show(void *state, shell *app) {
    setup_screen *form = state;
    ui *gui = app->gui;
    sheet page = screen_page(app, tr("New game"), 1100, gui->window.h > gui->window.w ? 1100 : 760);
    float gap = ui_px(gui, 18);
    show_tabs(form, gui,
              page.header.w > ui_text_px(gui, 520) ? page.header
                                                   : rect_cut_top(&page.body, page.header.h, gap));
    rect footer = rect_cut_bottom(&page.body, ui_px(gui, 68), gap);
    canvas_box(gui->canvas, rect_cut_bottom(&page.body, 1, gap * 0.6f), 0,
               color_fade(gui->palette->panel_text, 0.2f));
    show_tab(form, app, page.body);
    show_footer(form, app, footer);
    list_preview_follow(app, lesson_plan_take_list, &form->lesson);
    keep_changes(form, app);
}

static void end(void *state) {
    setup_screen *form = state;
    lesson_plan_end(&form->lesson);
    odds_preview_end(&form->outlook);
    theme_picker_destroy(form->themes);
    seats_form_end(&form->seats);
    board_list_free(&form->boards);
    design_destroy(form->design);
    design_destroy(form->unlisted);
}

static lineup *planned(void *state) {
    return &((setup_screen *)state)->setup.players;
}

static setup_screen *open_form(shell *app) {
    static const screen_kind SETUP = {
        .name = "setup", .show = show, .uncover = uncover, .planned = planned, .end = end};
    setup_screen *form = shell_push(app, &SETUP, sizeof *form);
    problem why;
    form->design = launch_open_last_board(app, &why);
    form->setup = app->settings.last;
    form->seats.setup = &form->setup;
    form->boards = board_shelf_list();
    form->themes = theme_picker_create();
    if (!form->design) {
        shell_report(app, &why);
        form->design = design_create(tr("Classic"), snl_board_classic());
        form->setup.board[0] = '\0';
        form->setup.board_rules = form->design->rules;
    }
    if (!form->setup.board[0]) {
        utf8_copy(form->setup.board, sizeof form->setup.board, BOARD_DEFAULT);
    }
    form->design->rules = form->setup.board_rules;
    give_tile_if_unlisted(form);
    form->design->rules = form->setup.rules;
    form->kept = form->setup;
    form->kept_board = design_hash(form->design);
    form->lesson = lesson_plan_begin(app, &form->setup, form->design);
    return form;
}

void setup_open(shell *app) {
    if (pupil_is_beneath(app)) { // whose new game is on the same board
        shell_leave_game(app);
        return;
    }
    open_form(app);
}

void setup_open_with_questions(void *unused, shell *app, const question_set *given) {
    (void)unused;
    lesson_plan_take_list(&open_form(app)->lesson, app, given);
}

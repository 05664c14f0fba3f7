#include "editor_screen.h"

#include "alloc.h"
#include "board_file.h"
#include "controls.h"
#include "easel.h"
#include "editor_cards.h"
#include "editor_layout.h"
#include "heat_map.h"
#include "launch.h"
#include "screens.h"
#include "sheet.h"
#include "surprise_screen.h"

typedef struct editor_screen {
    bench work;
    labeller pen;
    easel stand;
    outlook outlook;
    bool shows_heat;
    input last_used; // the last key or press, to tell what the person is holding
} editor_screen;

static void leave(void *context, shell *app) {
    (void)context;
    shell_pop(app);
}

static void ask_to_leave(editor_screen *editor, shell *app) {
    const bench *work = &editor->work;
    bool unsaved = board_draft_has_changes(work->draft, bench_board(work));
    if (unsaved && work->at_risk) {
        question_open(app, (question){tr("Leave without saving?"),
                                      tr("Your latest changes could not be written to the disk, "
                                         "so they will be lost."),
                                      tr("Leave"), leave, editor});
    } else {
        leave(editor, app);
    }
}

static void show_step(bench *work, shell *app, rect area, int way) {
    ui *gui = app->gui;
    bool possible = versions_can_step(&work->versions, way);
    button face = {way < 0 ? tr("Undo") : tr("Redo"), way < 0 ? ICON_UNDO : ICON_REDO,
                   .flags = possible ? 0 : WIDGET_DISABLED};
    if (ui_icon_button(gui, way < 0 ? ID("undo") : ID("redo"), area, face) ||
        (ui_repeating_key(gui, way < 0 ? KEY_UNDO : KEY_REDO) && possible)) {
        bench_step(work, app, way);
    }
}

static void show_header(editor_screen *editor, shell *app, rect area) {
    ui *gui = app->gui;
    float gap = ui_px(gui, 6);
    float side = ui_px(gui, 46);
    canvas_box(gui->canvas, area, area.h, gui->palette->panel);
    area = rect_inset(area, (area.h - side) / 2);
    if (ui_icon_button(gui, ID("back"), ui_cut_leading(gui, &area, side, gap),
                       (button){.text = tr("Back"), .icon = ICON_BACK}) ||
        ui_key(gui, KEY_ESCAPE)) {
        ask_to_leave(editor, app);
    }
    rect redo = ui_cut_trailing(gui, &area, side, gap);
    rect undo = ui_cut_trailing(gui, &area, side, gap);
    if (ui_field(gui, ID("name"), area, bench_board(&editor->work)->name, tr("Name"))) {
        name_dialog_open(&editor->work, app);
    }
    show_step(&editor->work, app, undo, -1);
    show_step(&editor->work, app, redo, 1);
}

static void take_surprise(void *context, shell *app, design *board, int players) {
    bench *work = context;
    work->players = players;
    bench_change(work, app, board);
}

static void ask_for_surprise(bench *work, shell *app, bool fixed_size) {
    surprise_open(app, (surprise_request){.like = bench_board(work),
                                          .players = work->players,
                                          .fixed_size = fixed_size,
                                          .chosen = take_surprise,
                                          .context = work});
}

static void play(const bench *work, shell *app) {
    const game_setup *last = &app->settings.last;
    lineup players =
        work->players <= last->players.count ? last->players : lineup_of_people(work->players);
    players.count = work->players;
    problem why;
    if (!launch_new(app, bench_board(work), &players, last->real_dice, &why)) {
        shell_report(app, &why);
    }
}

enum { SIZE, WORDS, LENGTH, SURPRISE, RULES, HEAT, SAVE, PRINT, TOOL_COUNT };

static void use_tool(editor_screen *editor, shell *app, int tool) {
    bench *work = &editor->work;
    switch (tool) {
    case SIZE: size_dialog_open(work, app); break;
    case WORDS: labeller_ask_for_list(&editor->pen, app); break;
    case LENGTH: ask_for_surprise(work, app, true); break;
    case SURPRISE: ask_for_surprise(work, app, false); break;
    case RULES: rules_dialog_open(work, app); break;
    case HEAT: editor->shows_heat = !editor->shows_heat; break;
    case SAVE: save_dialog_open(work, app); break;
    default: print_dialog_open(work, app); break;
    }
}

static void show_tools(editor_screen *editor, shell *app, rect area, bool playable) {
    ui *gui = app->gui;
    const bench *work = &editor->work;
    bool saved = board_draft_replaces(work->draft) &&
                 !board_draft_has_changes(work->draft, bench_board(work));
    const struct {
        const char *id, *text;
        icon sign;
    } tools[TOOL_COUNT] = {
        [SIZE] = {"size", tr("Size"), ICON_GRID},
        [WORDS] = {"words", tr("Add words"), ICON_TEXT},
        [LENGTH] = {"length", tr("Set length"), ICON_CLOCK},
        [SURPRISE] = {"surprise", tr("Surprise me"), ICON_SPARKLE},
        [RULES] = {"rules", tr("Rules"), ICON_DIE},
        [HEAT] = {"heat", tr("Heat map"), ICON_FLAME},
        [SAVE] = {"save", saved ? tr("Saved") : tr("Save"), saved ? ICON_CHECK : ICON_SAVE},
        [PRINT] = {"print", tr("Print"), ICON_PRINT},
    };
    float gap = ui_px(gui, 8);
    ui_panel(gui, area);
    area = rect_inset(area, ui_px(gui, 13));
    rect go = rect_cut_bottom(&area, roundf(area.h * 0.21f), ui_px(gui, GAP));
    for (int i = 0; i < TOOL_COUNT; i++) {
        button face = {tools[i].text, tools[i].sign,
                       i == HEAT && editor->shows_heat ? BUTTON_CHOSEN : BUTTON_PLAIN,
                       .text_size = (TEXT_BODY - 1) / sqrtf(gui->text_zoom)};
        if (ui_button(gui, ID(tools[i].id), ui_cell(gui, area, 2, TOOL_COUNT / 2, i, gap), face)) {
            use_tool(editor, app, i);
        }
    }
    if (ui_button(gui, ID("play"), go,
                  (button){tr("Play it"), ICON_PLAY, BUTTON_PRIMARY,
                           .flags = playable ? 0 : WIDGET_DISABLED})) {
        play(work, app);
    }
}

static void follow_shortcuts(editor_screen *editor, shell *app) {
    if (ui_key(app->gui, KEY_SAVE)) {
        save_dialog_open(&editor->work, app);
    } else if (ui_key(app->gui, KEY_PASTE)) {
        labeller_paste(&editor->pen, app);
    } else if (app->gui->event.kind == INPUT_DROP && editor->work.at_risk) {
        app->gui->event.kind = INPUT_NONE;
        shell_tell(app, tr("Save this board before opening another"));
    } else {
        editor_take_drop(app);
    }
}

static void show(void *state, shell *app) {
    editor_screen *editor = state;
    ui *gui = app->gui;
    easel *stand = &editor->stand;
    if (gui->event.kind == INPUT_KEY || gui->event.kind == INPUT_PRESS) {
        editor->last_used = gui->event;
    }
    editor_layout layout = editor_layout_for(gui->window, gui->unit, gui->text_zoom,
                                             grid_of(bench_board(&editor->work)));
    if (gui->right_to_left) {
        editor_layout_mirror(&layout, gui->window);
    }
    easel_follow(stand, app, layout.board);

    const design *board = easel_board(stand);
    const outlook_figures *figures =
        outlook_update(&editor->outlook, app->pool, board, editor->work.players);
    gallery_board(app->pictures, gui, ID("easel"), gui->look, board, &stand->place,
                  editor->shows_heat ? BOARD_OUTLINES : BOARD_FULL);
    if (editor->shows_heat) {
        heat_map_overlay(gui, &stand->place, figures, easel_pointed_square(stand, gui));
    }
    easel_draw_marks(stand, gui, !editor->shows_heat);

    show_header(editor, app, layout.header);
    editor_guide_draw(gui, layout.guide, &stand->hand, editor->last_used);
    editor_odds_show(gui, layout.odds, stand->place.grid, figures, &editor->work.players);
    show_tools(editor, app, layout.tools, figures->playable);
    follow_shortcuts(editor, app);
}

static void destroy(void *state) {
    editor_screen *editor = state;
    outlook_end(&editor->outlook);
    easel_end(&editor->stand);
    labeller_end(&editor->pen);
    bench_end(&editor->work);
    free(editor);
}

static const screen_kind EDITOR = {
    .name = "editor", .home = true, .show = show, .destroy = destroy};

void editor_open(shell *app, design *board, board_draft *draft, int players) {
    problem why;
    if (!launch_fits_window(board, &why)) {
        shell_report(app, &why);
        board_draft_close(draft);
        design_destroy(board);
        return;
    }
    note_list_free(&board->notes); // or every test game would say them again
    editor_screen *editor = alloc_zeroed(1, sizeof *editor);
    editor->work.players = players;
    editor->pen.work = editor->stand.work = &editor->work;
    editor->stand.pen = &editor->pen;
    bench_begin(&editor->work, app, board, draft);
    shell_pop_through(app, &EDITOR);
    shell_push(app, &EDITOR, editor);
}

void editor_take_drop(shell *app) {
    input *event = &app->gui->event;
    if (event->kind != INPUT_DROP || launch_kind_of(event->text) != DROPPED_BOARD) {
        return;
    }
    event->kind = INPUT_NONE;
    problem why;
    design *board = board_file_read(event->text, &why);
    if (board) {
        shell_report_notes(app, &board->notes);
        editor_open(app, board, board_draft_begin(board, event->text),
                    app->settings.last.players.count);
    } else {
        shell_report(app, &why);
    }
}

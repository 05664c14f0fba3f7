#include "board_file.h"
#include "editor_layout.h"
#include "homework.h"
#include "image_check.h"
#include "questions/question_screens.h"
#include "workshop_dialogs.h"

typedef struct editor_screen {
    edit_session session;
    labeller labels;
    picture_intake pictures;
    editor_board view;
    odds_preview outlook;
    print_watch printing;
    bool shows_odds;
    int box_page;
} editor_screen;

static void leave(void *context, shell *app) {
    (void)context;
    shell_pop(app);
}

static void ask_to_leave(editor_screen *editor, shell *app) {
    const edit_session *session = &editor->session;
    bool unsaved = board_draft_has_changes(session->draft, edit_session_design(session));
    if (unsaved && session->at_risk) {
        confirmation_open(app,
                          (confirmation){tr("Leave without saving?"),
                                         tr("Your latest changes could not be written to the disk, "
                                            "so they will be lost."),
                                         tr("Leave"), leave, editor});
    } else {
        leave(editor, app);
    }
}

static void show_step(edit_session *session, shell *app, rect area, int way) {
    ui *gui = app->gui;
    bool possible = versions_can_step(&session->versions, way);
    button face = {way < 0 ? tr("Undo") : tr("Redo"), way < 0 ? ICON_UNDO : ICON_REDO,
                   .flags = possible ? 0 : WIDGET_DISABLED};
    if (ui_icon_button(gui, way < 0 ? ID("undo") : ID("redo"), area, face) ||
        (ui_repeating_key(gui, way < 0 ? KEY_UNDO : KEY_REDO) && possible)) {
        edit_session_step(session, app, way);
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
    if (ui_field(gui, ID("name"), area, design_name(edit_session_design(&editor->session)),
                 tr("Name"))) {
        name_dialog_open(&editor->session, app);
    }
    show_step(&editor->session, app, undo, -1);
    show_step(&editor->session, app, redo, 1);
}

static void show_guide(editor_screen *editor, shell *app, rect area,
                       const odds_preview_figures *figures) {
    const board_design *design = edit_session_design(&editor->session);
    if (editor_guide_show(app->gui, area, &editor->view, figures,
                          design_count_labels_to_make_real(design))) {
        problem why;
        edit_session_try(&editor->session, app, design_with_labels_made_real(design, &why), &why);
    }
}

static void take_surprise(void *context, shell *app, board_design *design, int players) {
    edit_session *session = context;
    session->players = players;
    edit_session_change(session, app, design);
}

static void ask_for_surprise(edit_session *session, shell *app) {
    surprise_open(app, (surprise_request){.like = edit_session_design(session),
                                          .players = session->players,
                                          .chosen = take_surprise,
                                          .context = session});
}

static void play(const edit_session *session, shell *app) {
    const game_setup *last = &app->settings.last;
    lineup players = pace_usual_players(&app->settings, session->players);
    problem why;
    if (!launch_new(app, edit_session_design(session), &players, last->real_dice, &why)) {
        shell_report(app, &why);
    }
}

// A round sweet with its name beneath.
static bool show_tool(ui *gui, widget_id id, rect area, button face, color fill) {
    const color white = color_hex(0xFFFFFF);
    widget_state state = ui_widget(gui, id, area, 0);
    ui_describe(gui, face.text, ui_button_role(face.kind == BUTTON_CHOSEN));
    ui_focus_ring(gui, state, area, ui_px(gui, CONTROL_RADIUS));
    rect name = rect_cut_bottom(&area, area.h * 0.3f, ui_px(gui, 2));
    float depth = ui_px(gui, 4);
    rect sweet = rect_moved(rect_inset(rect_fit(area, 1), depth / 2), 0, -depth / 2);
    canvas_box(gui->canvas, rect_moved(sweet, 0, depth), sweet.h,
               color_mix(fill, color_hex(0), 0.4f));
    sweet = rect_moved(sweet, 0, state.held || face.kind == BUTTON_CHOSEN ? depth - 1 : 0);
    canvas_shape(gui->canvas, (shape){.area = sweet,
                                      .radius = sweet.h,
                                      .fill = color_mix(fill, white, state.hovered ? 0.4f : 0.22f),
                                      .bottom = fill});
    ui_icon(gui, rect_center(sweet), sweet.h * 0.54f, face.icon, white);
    canvas_box(gui->canvas, name, name.h, gui->palette->panel);
    ui_label(
        gui, name, face.text,
        (text_style){(TEXT_SMALL - 1) / gui->text_zoom, gui->palette->panel_text, ALIGN_CENTER});
    return state.clicked;
}

static void show_tools(editor_screen *editor, shell *app, rect area) {
    ui *gui = app->gui;
    edit_session *session = &editor->session;
    bool saved = board_draft_replaces(session->draft) &&
                 !board_draft_has_changes(session->draft, edit_session_design(session));
    float gap = ui_px(gui, 4);
    if (show_tool(gui, ID("surprise"), ui_cut_leading(gui, &area, roundf(area.w * 0.31f), gap),
                  (button){.text = tr("Surprise me"), .icon = ICON_SPARKLE}, color_hex(0xC2277D))) {
        ask_for_surprise(session, app);
    }
    editor->shows_odds ^=
        show_tool(gui, ID("odds"), ui_cell(gui, area, 3, 1, 0, gap),
                  (button){tr("Odds"), editor->shows_odds ? ICON_CLOSE : ICON_CHART,
                           .kind = editor->shows_odds ? BUTTON_CHOSEN : BUTTON_PLAIN},
                  color_hex(0x1667C9));
    if (show_tool(gui, ID("save"), ui_cell(gui, area, 3, 1, 1, gap),
                  (button){.text = saved ? tr("Saved") : tr("Save"),
                           .icon = saved ? ICON_CHECK : ICON_SAVE},
                  color_hex(0x1E8A3C))) {
        save_dialog_open(session, app);
    }
    if (show_tool(gui, ID("more"), ui_cell(gui, area, 3, 1, 2, gap),
                  (button){.text = tr("More"), .icon = ICON_MENU}, color_hex(0x7440C4))) {
        editor_menu_open(&editor->pictures, app);
    }
}

static void follow_shortcuts(editor_screen *editor, shell *app) {
    if (ui_key(app->gui, KEY_SAVE)) {
        save_dialog_open(&editor->session, app);
    } else if (ui_key(app->gui, KEY_PASTE)) {
        labeller_paste(&editor->labels, app);
    } else if (app->gui->event.kind == INPUT_DROP && list_preview_suits(app->gui->event.text)) {
        list_preview_follow(app, question_table_take, &editor->session);
    } else if (app->gui->event.kind == INPUT_DROP && editor->session.at_risk) {
        app->gui->event.kind = INPUT_NONE;
        shell_tell(app, tr("Save this board before opening another"));
    } else {
        editor_take_drop(app);
    }
}

static void show(void *state, shell *app) {
    editor_screen *editor = state;
    ui *gui = app->gui;
    editor_board *view = &editor->view;
    editor_layout layout = editor_layout_for(gui->window, gui->unit, gui->text_zoom,
                                             grid_of(edit_session_design(&editor->session)));
    if (gui->right_to_left) {
        editor_layout_mirror(&layout, gui->window);
    }
    editor_board_follow(view, app, layout.board);

    const board_design *design = editor_board_design(view);
    const odds_preview_figures *figures =
        odds_preview_update(&editor->outlook, app->pool, design,
                            pace_usual_party(&app->settings, editor->session.players));
    gallery_board(app->pictures, gui, ID("edited board"), gui->look, design, &view->place,
                  editor->shows_odds ? BOARD_OUTLINES : BOARD_FULL);
    if (editor->shows_odds) {
        heat_map_overlay(gui, &view->place, figures, editor_board_pointed_square(view, gui));
    }
    editor_board_draw_marks(view, gui, !editor->shows_odds);

    if (!editor->shows_odds) {
        toy_box_show(view, app, layout.box, &editor->box_page);
    } else if (editor_odds_show(gui, layout.box, figures, &editor->session.players)) {
        tables_dialog_open(&editor->session, app);
    }
    show_tools(editor, app, layout.tools);
    if (ui_button(gui, ID("play"), layout.play,
                  (button){tr("Play it"), ICON_PLAY, BUTTON_PRIMARY,
                           figures->playable ? 0 : WIDGET_DISABLED, TEXT_TITLE - 2})) {
        play(&editor->session, app);
    }
    show_header(editor, app, layout.header);
    show_guide(editor, app, layout.guide, figures);
    toy_draw_carried(view, gui);
    picture_intake_follow(&editor->pictures, app, &view->place);
    follow_shortcuts(editor, app);
    if (!gui->covered) {
        print_watch_follow(&editor->printing, app, edit_session_design(&editor->session));
    }
}

static void end(void *state) {
    editor_screen *editor = state;
    odds_preview_end(&editor->outlook);
    print_watch_end(&editor->printing);
    jump_drag_cancel(&editor->view.drag);
    labeller_end(&editor->labels);
    picture_intake_end(&editor->pictures);
    edit_session_end(&editor->session);
}

static const screen_kind EDITOR = {.name = "editor", .home = true, .show = show, .end = end};

void editor_open(shell *app, board_design *design, board_draft *draft, int players) {
    problem why;
    if (!launch_fits_window(design, &why)) {
        shell_report(app, &why);
        board_draft_close(draft);
        design_destroy(design);
        return;
    }
    note_list_free(&design->notes); // or every test game would say them again
    shell_pop_through(app, &EDITOR);
    editor_screen *editor = shell_push(app, &EDITOR, sizeof *editor);
    editor->session.players = players;
    editor->labels.session = editor->view.session = &editor->session;
    editor->pictures.session = &editor->session;
    editor->view.pictures = &editor->pictures;
    editor->view.labels = &editor->labels;
    edit_session_begin(&editor->session, app, design, draft);
}

void editor_open_file(shell *app, const char *path) {
    problem why;
    file_path unpacked;
    board_design *design =
        sent_copy_unpack(app, path, &unpacked, &why) ? board_file_read(unpacked.text, &why) : NULL;
    if (design) {
        shell_report_notes(app, &design->notes);
        editor_open(app, design, board_draft_begin(design, unpacked.text),
                    app->settings.last.players.count);
    } else {
        shell_report(app, &why);
    }
}

void editor_take_drop(shell *app) {
    input *event = &app->gui->event;
    if (event->kind == INPUT_DROP && launch_kind_of(event->text) == DROPPED_BOARD &&
        !image_is_meant(event->text) && !homework_is(event->text) &&
        !list_preview_suits(event->text)) {
        event->kind = INPUT_NONE;
        editor_open_file(app, event->text);
    }
}

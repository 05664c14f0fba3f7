#include "list_table.h"

#include <string.h>

// In design units.
enum { ROW_HEIGHT = 44, FAULT_HEIGHT = 44, NUMBER_WIDTH = 50, NARROWEST = 112, WIDEST = 440 };

// A dialog with a button for each of a few things.

enum { MOST_OPTIONS = 64 };

typedef struct option_menu {
    const char *title;
    const char *texts[MOST_OPTIONS]; // NULL for one that is not offered
    int chosen;
    void (*picked)(list_table *view, int option);
    list_table *view;
    scroll rows;
} option_menu;

static void show_menu(void *state, shell *app) {
    option_menu *menu = state;
    ui *gui = app->gui;
    int count = 0;
    for (int i = 0; i < MOST_OPTIONS; i++) {
        count += menu->texts[i] != NULL;
    }
    int columns = count > 5 ? 2 : 1;
    int lines = (count + columns - 1) / columns;
    float gap = ui_px(gui, GAP);
    float height = ui_text_px(gui, CONTROL_HEIGHT);
    sheet box = screen_dialog(app, menu->title, columns == 1 ? 640 : 900,
                              ui_sheet_height(gui, (float)lines * (height + gap)));
    scroll_begin(gui, &menu->rows, box.body, false);
    rect row = {0};
    for (int i = 0, shown = 0; i < MOST_OPTIONS; i++) {
        if (!menu->texts[i]) {
            continue;
        }
        row = shown % columns ? row : scroll_row(gui, &menu->rows, height);
        bool chosen = i == menu->chosen;
        if (ui_button(gui, ID_AT("option", i),
                      ui_cell(gui, row, columns, 1, shown++ % columns, gap),
                      (button){menu->texts[i], .kind = chosen ? BUTTON_CHOSEN : BUTTON_PLAIN,
                               .flags = chosen ? WIDGET_DEFAULT : 0})) {
            shell_pop(app);
            menu->picked(menu->view, i);
        }
    }
    scroll_end(gui, &menu->rows);
    if (gui->event.kind == INPUT_DROP) {
        gui->event.kind = INPUT_NONE; // it would open another list over this one
    }
}

static option_menu *open_menu(list_table *view, shell *app, const char *title, int chosen,
                              void (*picked)(list_table *view, int option)) {
    static const screen_kind MENU = {.name = "list option", .dialog = true, .show = show_menu};
    option_menu *menu = shell_push(app, &MENU, sizeof *menu);
    *menu = (option_menu){.title = title, .chosen = chosen, .picked = picked, .view = view};
    return menu;
}

// The readings to choose from.

void list_warning_show(ui *gui, scroll *rows, const char *text) {
    text_style style = {TEXT_BODY - 2, gui->palette->panel_text, ALIGN_LEADING};
    float side = ui_text_px(gui, 34);
    float height = ui_paragraph_height(gui, rows->rest.w - side, text, style);
    rect row = scroll_row(gui, rows, fmaxf(height, side));
    ui_icon(gui, rect_center(ui_cut_leading(gui, &row, side * 0.75f, side * 0.25f)), side * 0.7f,
            ICON_WARNING, style.ink);
    ui_paragraph(gui, row, text, style);
}

static bool show_candidate(ui *gui, rect area, const list_candidate *offered, int index) {
    const palette *inks = gui->palette;
    tile face = ui_tile(gui, ID_AT("reading", index), area, false, index ? 0 : WIDGET_DEFAULT);
    area = rect_inset(area, ui_px(gui, 8));
    ui_label(gui, rect_cut_top(&area, area.h - question_row_height(gui), 0), offered->name.text,
             (text_style){TEXT_BODY - 2, face.text, ALIGN_CENTER});
    canvas_box(gui->canvas, area, ui_px(gui, CONTROL_RADIUS - 4), inks->card);
    if (offered->telling < question_list_count(offered->questions)) {
        question_row_draw(gui, area, offered->telling,
                          question_list_at(offered->questions, offered->telling), inks->card_text,
                          inks->card_dim);
    }
    return face.state.clicked;
}

// Returns the one that was pressed, or -1.
static int show_candidates(const list_import *import, ui *gui, scroll *rows) {
    int count = import->candidate_count;
    int columns = count > 1 && rows->rest.w > ui_text_px(gui, 720) ? 2 : 1;
    scroll_paragraph(gui, rows,
                     count > 1 ? tr("This list could be read in more than one way. Which is it?")
                               : tr("Is this right? Press it if so, or correct the table below."),
                     gui->palette->panel_text);
    int pressed = -1;
    rect row = {0};
    for (int i = 0; i < count; i++) {
        row = i % columns ? row
                          : scroll_row(gui, rows, question_row_height(gui) + ui_text_px(gui, 52));
        rect area = ui_cell(gui, row, columns, 1, i % columns, ui_px(gui, GAP));
        pressed = show_candidate(gui, area, &import->candidates[i], i) ? i : pressed;
    }
    return pressed;
}

// The corrections that bear on the whole table.

typedef enum tool { TOOL_SHEET, TOOL_SEPARATOR, TOOL_HEADING, TOOL_KEY, TOOL_SWAP, TOOLS } tool;

static void pick_sheet(list_table *view, int option) {
    list_import_set_sheet(view->import, option);
    *view = (list_table){.import = view->import};
}

static void pick_layout(list_table *view, int option) {
    list_import_set_layout(view->import, (list_layout)option);
    *view = (list_table){.import = view->import};
}

static void pick_key(list_table *view, int option) {
    list_import_set_key(view->import, (key_kind)option);
}

static void pick_role(list_table *view, int option) {
    list_import_set_role(view->import, view->menu_column, (column_role)option);
}

static bool has_role(const list_import *import, column_role role) {
    for (int column = 0; column < import->columns; column++) {
        if (import->reading.roles[column] == role) {
            return true;
        }
    }
    return false;
}

static void use_tool(list_table *view, shell *app, tool used) {
    list_import *import = view->import;
    const table_reading *now = &import->reading;
    if (used == TOOL_SHEET) {
        option_menu *menu = open_menu(view, app, tr("Sheet"), now->sheet, pick_sheet);
        for (int i = 0; i < import->sheet_count && i < MOST_OPTIONS; i++) {
            menu->texts[i] = list_import_sheet_name(import, i);
        }
    } else if (used == TOOL_SEPARATOR) {
        option_menu *menu = open_menu(view, app, tr("Separator"), (int)now->layout, pick_layout);
        for (list_layout each = 0; each < LAYOUT_COUNT; each++) {
            bool offered =
                each == LAYOUT_LINES || each == now->layout || list_import_offers(import, each);
            menu->texts[each] = offered ? list_layout_name(each) : NULL;
        }
    } else if (used == TOOL_KEY) {
        option_menu *menu =
            open_menu(view, app, column_role_name(COLUMN_KEY), (int)now->key, pick_key);
        for (key_kind each = 0; each < KEYED_KINDS; each++) {
            menu->texts[each] = key_kind_name(each);
        }
    } else if (used == TOOL_HEADING) {
        int count = now->heading_rows ? 0 : view->heading_rows ? view->heading_rows : 1;
        view->heading_rows = now->heading_rows;
        list_import_set_heading_rows(import, count);
    } else {
        list_import_swap(import);
    }
}

// A button that says what it is about, and under that how it is set.
static bool show_tool(ui *gui, widget_id id, rect area, const char *name, const char *value) {
    tile face = ui_tile(gui, id, area, false, 0);
    area = rect_around(rect_center(area), area.w - ui_px(gui, 16), area.h - ui_px(gui, 6));
    ui_label(gui, rect_cut_top(&area, roundf(area.h * 0.42f), 0), name,
             (text_style){TEXT_SMALL, face.dim, ALIGN_CENTER});
    ui_label(gui, area, value, (text_style){TEXT_BODY - 1, face.text, ALIGN_CENTER});
    return face.state.clicked;
}

// Returns the one that was pressed, or TOOLS.
static tool show_tools(const list_import *import, ui *gui, scroll *rows) {
    const table_reading *now = &import->reading;
    bool is_free = !import->has_fixed_columns;
    const struct {
        const char *id, *name, *value;
        bool offered;
    } tools[TOOLS] = {
        {"sheet", tr("Sheet"), list_import_sheet_name(import, now->sheet), import->sheet_count > 1},
        {"separator", tr("Separator"), list_layout_name(now->layout), now->layout != LAYOUT_GIVEN},
        {"heading", tr("First row"), now->heading_rows ? tr("Headings") : tr("Not headings"),
         is_free},
        {"key", column_role_name(COLUMN_KEY), key_kind_name(now->key),
         is_free && has_role(import, COLUMN_KEY)},
        {"swap", tr("Question and answer"), tr("Swap"), is_free && has_role(import, COLUMN_ANSWER)},
    };
    int count = 0;
    for (tool each = 0; each < TOOLS; each++) {
        count += tools[each].offered;
    }
    int columns = clampi((int)(rows->rest.w / ui_text_px(gui, 250)), 1, count > 3 ? count : 3);
    tool pressed = TOOLS;
    rect row = {0};
    int shown = 0;
    for (tool each = 0; each < TOOLS; each++) {
        if (!tools[each].offered) {
            continue;
        }
        row = shown % columns ? row : scroll_row(gui, rows, ui_text_px(gui, 62));
        rect area = ui_cell(gui, row, columns, 1, shown++ % columns, ui_px(gui, 8));
        if (show_tool(gui, ID(tools[each].id), area, tools[each].name, tools[each].value)) {
            pressed = each;
        }
    }
    return pressed;
}

// The cells.

// The columns that are in view, and their widths in pixels.
typedef struct column_span {
    int first, end;
    float widths[GRID_COLUMNS];
} column_span;

static float wanted_width(const list_import *import, const ui *gui, int column) {
    enum { SAMPLE_ROWS = 40, LETTER_WIDTH = 10, MARGINS = 50 };
    size_t longest = 0;
    size_t first = (size_t)import->reading.heading_rows;
    for (size_t i = first; i < import->grid.count && i < first + SAMPLE_ROWS; i++) {
        size_t length = utf8_length(cell_grid_at(&import->grid, &import->grid.rows[i], column));
        longest = length > longest ? length : longest;
    }
    return ui_text_px(gui, clampf((float)longest * LETTER_WIDTH + MARGINS, NARROWEST, WIDEST));
}

// As many as fit at their narrowest. They share the rest by how much their texts need.
static column_span span_of(const list_table *view, const ui *gui, float room) {
    const list_import *import = view->import;
    float least = fminf(ui_text_px(gui, NARROWEST), room);
    int count = clampi((int)(room / (least + 1)), 1, import->columns);
    column_span span = {.first = clampi(view->first_column, 0, import->columns - count)};
    span.end = span.first + count;
    float wanted = 0;
    for (int column = span.first; column < span.end; column++) {
        span.widths[column] = wanted_width(import, gui, column) - least * 0.9f;
        wanted += span.widths[column];
    }
    for (int column = span.first; column < span.end; column++) {
        float share = span.widths[column] / wanted;
        span.widths[column] = floorf(least + (room - least * (float)count) * share);
    }
    return span;
}

static bool show_role(ui *gui, rect area, int column, column_role role, bool is_fixed) {
    const palette *inks = gui->palette;
    bool pressed = !is_fixed && ui_tile(gui, ID_AT("role", column), area, false, 0).state.clicked;
    bool is_used = role != COLUMN_UNUSED;
    area = rect_inset(area, ui_px(gui, 3));
    ui_label(
        gui, area, column_role_name(role),
        (text_style){TEXT_SMALL + 1, is_used ? inks->panel_text : inks->panel_dim, ALIGN_CENTER});
    if (is_used) {
        rect bar = {area.x + area.w * 0.15f, area.y + area.h, area.w * 0.7f, ui_px(gui, 4)};
        canvas_box(gui->canvas, bar, bar.h, inks->button);
    }
    return pressed;
}

static void show_roles(list_table *view, shell *app, rect row, const column_span *span) {
    ui *gui = app->gui;
    const list_import *import = view->import;
    float side = ui_text_px(gui, NUMBER_WIDTH);
    float gap = ui_px(gui, 4);
    rect back = ui_cut_leading(gui, &row, side, 0);
    rect on = ui_cut_trailing(gui, &row, side, 0);
    int count = span->end - span->first;
    bool is_paged = count < import->columns;
    if (is_paged && ui_icon_button(gui, ID_AT("columns", 0), rect_inset(back, gap),
                                   (button){tr("Earlier columns"), ICON_BACK,
                                            .flags = span->first ? 0 : WIDGET_DISABLED})) {
        view->first_column = span->first - count;
    }
    for (int column = span->first; column < span->end; column++) {
        column_role role = import->reading.roles[column];
        rect area = ui_cut_leading(gui, &row, span->widths[column] - gap, gap);
        if (show_role(gui, area, column, role, import->has_fixed_columns)) {
            view->menu_column = column;
            option_menu *menu =
                open_menu(view, app, tr("What is in this column?"), (int)role, pick_role);
            for (column_role each = 0; each < COLUMN_ROLES; each++) {
                menu->texts[each] = column_role_name(each);
            }
        }
    }
    int flags = span->end < import->columns ? 0 : WIDGET_DISABLED;
    if (is_paged && ui_icon_button(gui, ID_AT("columns", 1), rect_inset(on, gap),
                                   (button){tr("More columns"), ICON_NEXT, .flags = flags})) {
        view->first_column = span->end;
    }
}

// No more than a cell could show, since fitting a long text to its room is slow.
static phrase start_of(const char *text) {
    enum { MOST_LETTERS = 140 };
    text += strspn(text, " ");
    const char *end = text;
    for (int letters = 0; letters < MOST_LETTERS; letters++) {
        utf8_next(&end);
    }
    return question_row_line(phrase_of("%.*s%s", (int)(end - text), text, *end ? "…" : "").text);
}

static void draw_cell(ui *gui, rect area, const char *text, column_role role, const question *made,
                      color ink) {
    text_style style = {TEXT_SMALL + 1, ink, ALIGN_LEADING};
    area = rect_around(rect_center(area), area.w - ui_px(gui, 20), area.h);
    if (made && role == COLUMN_KEY && made->answer_count) {
        // A key means nothing until it is seen which choice it picks.
        float side = ui_text_px(gui, 17);
        phrase right = start_of(question_row_join(made->answers, made->answer_count).text);
        if (strcmp(start_of(text).text, right.text) != 0) {
            rect key = area;
            float used =
                ui_label(gui, ui_cut_leading(gui, &key, area.w / 3, 0), start_of(text).text, style);
            ui_cut_leading(gui, &area, used, side / 2);
        }
        ui_icon(gui, rect_center(ui_cut_leading(gui, &area, side, side / 3)), side, ICON_CHECK,
                ink);
        ui_label(gui, area, right.text, style);
    } else if (made && role == COLUMN_QUESTION) {
        const char *shown = *made->text || !made->picture ? made->text : path_name(made->picture);
        ui_label(gui, area, start_of(shown).text, style);
    } else {
        ui_label(gui, area, start_of(text).text, style);
    }
}

static void draw_row(const list_import *import, ui *gui, rect row, size_t index,
                     const column_span *span) {
    const palette *inks = gui->palette;
    const row_outcome *outcome = &import->rows[index];
    const cell_row *cells = &import->grid.rows[index];
    const question *made = outcome->state == ROW_QUESTION && import->result.questions
                               ? question_list_at(import->result.questions, outcome->question)
                               : NULL;
    bool is_faulty = outcome->state == ROW_FAULTY;
    bool is_lit = made || is_faulty;
    color dim = is_lit ? inks->card_dim : inks->panel_dim;
    float radius = ui_px(gui, 8);
    canvas_box(gui->canvas, row, radius, is_lit ? inks->card : color_fade(inks->panel_text, 0.07f));
    if (is_faulty) {
        canvas_outline(gui->canvas, row, radius, ui_px(gui, 3), inks->danger);
        rect below = rect_cut_bottom(&row, ui_text_px(gui, FAULT_HEIGHT), 0);
        below.y -= ui_px(gui, 4);
        ui_icon(gui, rect_center(ui_cut_leading(gui, &below, ui_text_px(gui, NUMBER_WIDTH), 0)),
                ui_text_px(gui, 24), ICON_WARNING, inks->danger);
        ui_paragraph(gui, rect_around(rect_center(below), below.w - ui_px(gui, 20), below.h),
                     question_row_line(outcome->fault).text,
                     (text_style){TEXT_SMALL, inks->danger, ALIGN_LEADING});
    }
    ui_label(gui, ui_cut_leading(gui, &row, ui_text_px(gui, NUMBER_WIDTH), 0),
             phrase_of("%d", cells->line).text, (text_style){TEXT_SMALL - 1, dim, ALIGN_CENTER});
    if (outcome->state == ROW_DROPPED) {
        canvas_box(gui->canvas, rect_around(rect_center(row), row.w - radius, ui_px(gui, 2)), 0,
                   color_fade(dim, 0.6f));
    }
    for (int column = span->first; column < span->end; column++) {
        column_role role = import->reading.roles[column];
        rect area = ui_cut_leading(gui, &row, span->widths[column], 0);
        rect edge = area;
        canvas_box(gui->canvas, ui_cut_leading(gui, &edge, 1, 0), 0, color_fade(dim, 0.35f));
        draw_cell(gui, area, cell_grid_at(&import->grid, cells, column), role, made,
                  is_lit && role != COLUMN_UNUSED ? inks->card_text : dim);
    }
}

static float height_of(const list_import *import, const ui *gui, size_t index) {
    return ui_text_px(gui, ROW_HEIGHT) +
           (import->rows[index].state == ROW_FAULTY ? ui_text_px(gui, FAULT_HEIGHT) : 0);
}

// Only the rows near the view are drawn, and are widgets; the keys reach the rest a row at a time.
// Returns the row whose button was pressed, or the count of rows. `sought` is brought into view.
static size_t show_cells(list_table *view, shell *app, scroll *rows, size_t sought) {
    ui *gui = app->gui;
    const list_import *import = view->import;
    float side = ui_text_px(gui, NUMBER_WIDTH);
    float gap = ui_px(gui, 4);
    column_span span = span_of(view, gui, rows->rest.w - 2 * side);
    show_roles(view, app, rect_cut_top(&rows->rest, ui_text_px(gui, CONTROL_HEIGHT), 2 * gap),
               &span);
    size_t pressed = import->grid.count;
    for (size_t i = 0; i < import->grid.count; i++) {
        rect row = rect_cut_top(&rows->rest, height_of(import, gui, i), gap);
        if (i == sought) {
            rows->offset += fmaxf(row.y + row.h - rows->view.y - rows->view.h + 2 * gap, 0);
            ui_keep_moving(gui);
        }
        if (!scroll_shows(rows, rect_inset(row, -3 * side))) {
            continue;
        }
        rect end = ui_cut_trailing(gui, &row, side, 0);
        if (scroll_shows(rows, row)) {
            draw_row(import, gui, row, i, &span);
        }
        row_state state = import->rows[i].state;
        button face = state == ROW_DROPPED ? (button){tr("Put this row back"), .icon = ICON_UNDO}
                                           : (button){tr("Leave this row out"), .icon = ICON_CLOSE};
        rect place = rect_around(rect_center(end), side - 2 * gap, ui_text_px(gui, ROW_HEIGHT));
        if (state != ROW_HEADING && state != ROW_EMPTY &&
            ui_icon_button(gui, ID_AT("drop", (int)i), place, face)) {
            pressed = i;
        }
    }
    rows->rest.y += ui_px(gui, GAP) - gap;
    return pressed;
}

// Each press seeks the next faulty row. Returns the one to bring into view, or the count of rows.
static size_t show_faults(list_table *view, ui *gui, scroll *rows) {
    const list_import *import = view->import;
    size_t none = import->grid.count;
    size_t first = none;
    size_t next = none;
    for (size_t i = none; i-- > 0;) {
        if (import->rows[i].state == ROW_FAULTY) {
            first = i;
            next = i >= view->next_fault ? i : next;
        }
    }
    if (first == none ||
        !ui_button(
            gui, ID("faults"), scroll_row(gui, rows, ui_text_px(gui, CONTROL_HEIGHT - 8)),
            (button){tr("Show a row with a fault"), ICON_NEXT, .text_size = TEXT_BODY - 2})) {
        return none;
    }
    next = next < none ? next : first;
    view->next_fault = next + 1;
    return next;
}

// A correction renews all that is shown, so it waits until everything has been declared.
void list_table_show(list_table *view, shell *app, scroll *rows) {
    ui *gui = app->gui;
    list_import *import = view->import;
    size_t none = import->grid.count;
    int reading = import->is_asking ? show_candidates(import, gui, rows) : -1;
    size_t sought = import->is_asking ? none : show_faults(view, gui, rows);
    tool used = show_tools(import, gui, rows);
    size_t row = import->columns ? show_cells(view, app, rows, sought) : none;
    if (reading >= 0) {
        list_import_choose(import, reading);
        ui_change_screen(gui, (widget_id){0}); // the table moves up under a double click
    } else if (used != TOOLS) {
        use_tool(view, app, used);
    } else if (row != none) {
        list_import_drop_row(import, row, import->rows[row].state != ROW_DROPPED);
    }
}

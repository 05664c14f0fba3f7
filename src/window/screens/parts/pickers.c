#include "parts.h"

enum { TILE_PADDING = 10, TILE_WORDS = 48 };

tile_grid tile_grid_in(const ui *gui, scroll *rows, float least_width, float aspect) {
    float gap = ui_px(gui, GAP);
    int columns = (int)fmaxf(floorf((rows->rest.w + gap) / (ui_px(gui, least_width) + gap)), 2);
    float pad = 2 * ui_px(gui, TILE_PADDING);
    float picture_width = ui_cell(gui, rows->rest, columns, 1, 0, gap).w - pad;
    return (tile_grid){.rows = rows,
                       .columns = columns,
                       .height =
                           roundf(picture_width / aspect) + pad + ui_text_px(gui, TILE_WORDS)};
}

static rect tile_grid_next(const ui *gui, tile_grid *tiles) {
    int column = tiles->used++ % tiles->columns;
    if (column == 0) {
        tiles->row = scroll_row(gui, tiles->rows, tiles->height);
    }
    return ui_cell(gui, tiles->row, tiles->columns, 1, column, ui_px(gui, GAP));
}

picture_tile picker_tile(ui *gui, tile_grid *tiles, widget_id id, const char *name,
                         const char *about, bool chosen) {
    rect area = tiles->last = tile_grid_next(gui, tiles);
    picture_tile made = {ui_tile(gui, id, area, chosen, 0),
                         rect_inset(area, ui_px(gui, TILE_PADDING)),
                         scroll_shows(tiles->rows, area)};
    rect words = rect_cut_bottom(&made.picture, ui_text_px(gui, TILE_WORDS - 4), ui_px(gui, 4));
    if (made.in_view) {
        ui_label(gui, rect_cut_top(&words, words.h * 0.58f, 0), name,
                 (text_style){TEXT_BODY, made.box.text, ALIGN_CENTER});
        ui_label(gui, words, about, (text_style){TEXT_SMALL - 1, made.box.dim, ALIGN_CENTER});
    }
    return made;
}

bool picker_action_tile(ui *gui, tile_grid *tiles, widget_id id, const char *drawing,
                        const char *name, const char *about) {
    picture_tile made = picker_tile(gui, tiles, id, name, about, false);
    float side = 0.9f * fminf(made.picture.w, made.picture.h);
    ui_centered(gui, made.picture, ui_shipped_image(gui, "menu", drawing, side));
    return made.box.state.clicked;
}

bool picker_board_tile(shell *app, tile_grid *tiles, widget_id id, const char *name,
                       const char *about, const board_design *design, bool chosen) {
    ui *gui = app->gui;
    if (!design || design_squares(design) > DESIGN_WINDOW_SQUARES) {
        picture_tile made = picker_tile(
            gui, tiles, id, name, design ? tr("Too large to show") : tr("Needs mending"), false);
        ui_icon(gui, rect_center(made.picture), made.picture.h * 0.45f, ICON_WARNING, made.box.dim);
        return made.box.state.clicked;
    }
    picture_tile made =
        picker_tile(gui, tiles, id, name,
                    about ? about
                          : phrase_of(tr_plural("%d square", "%d squares", design_squares(design)),
                                      design_squares(design))
                                .text,
                    chosen);
    if (made.in_view) {
        board_place place = board_place_fit(grid_of(design), made.picture);
        gallery_board(app->pictures, gui, id, gui->look, design, &place, BOARD_THUMBNAIL);
    }
    return made.box.state.clicked;
}

bool picker_listed_board(shell *app, tile_grid *tiles, const board_list *boards, int index,
                         bool chosen) {
    const board_entry *entry = &boards->entries[index];
    const char *name = entry->design ? design_name(entry->design) : path_name(entry->id);
    const char *about = !entry->has_namesake ? NULL
                        : entry->shipped     ? tr("Came with the game")
                                             : path_name(entry->id);
    if (!picker_board_tile(app, tiles, ID_AT("board", index), name, about, entry->design, chosen)) {
        return false;
    }
    problem why;
    board_design *mended = entry->design ? NULL : board_shelf_open(entry->id, &why);
    if (!entry->design && !mended) {
        shell_report(app, &why);
    }
    if (entry->design) {
        shell_report_notes(app, &entry->design->notes);
    }
    design_destroy(mended);
    return entry->design != NULL;
}

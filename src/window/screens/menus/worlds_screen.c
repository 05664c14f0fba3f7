// Changing the theme, in or out of a game.
#include "menu_pictures.h"
#include "parts/parts.h"

#include <string.h>

// A worker loads the theme, draws this and lets the theme go, so a long list costs only its
// pictures.
typedef struct preview {
    char folder[PATH_BYTES];
    int width, height;
    image *picture; // NULL when the theme is broken
} preview;

typedef struct theme_slot {
    job *drawing;
    preview *drawn;
} theme_slot;

struct theme_picker {
    theme_list themes;
    theme_slot *slots;
};

static void paint_preview(void *data, snl_watcher *watcher) {
    preview *wanted = data;
    problem why;
    art *look = art_load_small(wanted->folder, 2 * clampi(wanted->width, 64, 1024), &why);
    if (!look) {
        return;
    }
    board_design *design = sample_board(SAMPLE_THEME);
    image *picture = wanted->picture = image_create(IMAGE_OPAQUE, wanted->width, wanted->height);
    board_place place =
        board_place_fit(grid_of(design), rect_inset(picture->clip, 0.1f * picture->clip.h));
    art_draw_backdrop(look, picture);
    art_draw_board_watched(look, picture, design, &place, BOARD_THUMBNAIL, watcher);
    design_destroy(design);
    art_release(look);
}

static void discard_preview(void *data) {
    preview *spent = data;
    if (spent) {
        image_release(spent->picture);
        free(spent);
    }
}

theme_picker *theme_picker_create(void) {
    theme_picker *made = alloc_zeroed(1, sizeof *made);
    made->themes = theme_list_find();
    made->slots = alloc_zeroed((size_t)made->themes.count, sizeof *made->slots);
    return made;
}

void theme_picker_destroy(theme_picker *spent) {
    for (int i = 0; i < spent->themes.count; i++) {
        job_abandon(&spent->slots[i].drawing, discard_preview);
        discard_preview(spent->slots[i].drawn);
    }
    free(spent->slots);
    theme_list_free(&spent->themes);
    free(spent);
}

static void draw_preview(theme_picker *picker, shell *app, int index, rect area) {
    theme_slot *slot = &picker->slots[index];
    area = (rect){roundf(area.x), roundf(area.y), floorf(area.w), floorf(area.h)};
    preview *finished = job_collect(&slot->drawing);
    if (finished) {
        discard_preview(slot->drawn);
        slot->drawn = finished;
    }
    bool fits =
        slot->drawn && slot->drawn->width == (int)area.w && slot->drawn->height == (int)area.h;
    if (!fits && !slot->drawing) {
        preview *wanted = alloc_zeroed(1, sizeof *wanted);
        *wanted = (preview){.width = (int)area.w, .height = (int)area.h};
        utf8_copy(wanted->folder, sizeof wanted->folder, picker->themes.entries[index].folder);
        slot->drawing = job_start(app->pool, JOB_PICTURE, paint_preview, wanted);
    }
    if (slot->drawn && slot->drawn->picture) {
        canvas_sprite(app->gui->canvas, slot->drawn->picture,
                      transform_onto(slot->drawn->picture, area));
    } else if (slot->drawn) {
        ui_icon(app->gui, rect_center(area), area.h * 0.45f, ICON_WARNING,
                app->gui->palette->button);
    }
    progress_draw_bar(app->gui, area, slot->drawing);
}

void theme_picker_show(theme_picker *picker, shell *app, scroll *rows) {
    ui *gui = app->gui;
    tile_grid tiles = tile_grid_in(gui, rows, 260, 1.85f);
    for (int i = 0; i < picker->themes.count; i++) {
        const theme_entry *entry = &picker->themes.entries[i];
        bool chosen = strcmp(entry->id, art_theme(gui->look)->id) == 0;
        picture_tile made = picker_tile(gui, &tiles, ID_AT("theme", i), entry->name,
                                        chosen ? tr("In use") : "", chosen);
        if (made.in_view) {
            draw_preview(picker, app, i, made.picture);
        }
        if (made.box.state.clicked) {
            shell_choose_theme(app, entry->id);
        }
    }
}

typedef struct worlds_screen {
    theme_picker *themes;
    scroll rows;
} worlds_screen;

static void show(void *state, shell *app) {
    worlds_screen *worlds = state;
    sheet page = screen_dialog(app, tr("Choose a world"), 900,
                               app->gui->window.h > app->gui->window.w ? 900 : 560);
    scroll_begin(app->gui, &worlds->rows, page.body, false);
    theme_picker_show(worlds->themes, app, &worlds->rows);
    scroll_end(app->gui, &worlds->rows);
}

static void end(void *state) {
    theme_picker_destroy(((worlds_screen *)state)->themes);
}

void worlds_open(shell *app) {
    static const screen_kind WORLDS = {.name = "worlds", .dialog = true, .show = show, .end = end};
    worlds_screen *worlds = shell_push(app, &WORLDS, sizeof *worlds);
    worlds->themes = theme_picker_create();
}

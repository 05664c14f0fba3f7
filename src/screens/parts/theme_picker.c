#include "theme_picker.h"

#include "alloc.h"
#include "pickers.h"
#include "sample_board.h"

#include <string.h>

// A theme is loaded by a worker when its tile first comes into view.
typedef struct theme_load {
    char folder[PATH_BYTES];
    art *look; // NULL when it is broken
} theme_load;

typedef struct theme_slot {
    job *loading;
    theme_load *loaded;
} theme_slot;

struct theme_picker {
    theme_list themes;
    theme_slot *slots;
    design *sample;
};

static void load_theme(void *data) {
    theme_load *load = data;
    problem why;
    load->look = art_load(load->folder, &why);
}

static void discard_theme(void *data) {
    theme_load *load = data;
    if (load) {
        art_release(load->look);
        free(load);
    }
}

theme_picker *theme_picker_create(void) {
    theme_picker *made = alloc_zeroed(1, sizeof *made);
    made->themes = theme_list_find();
    made->slots = alloc_zeroed((size_t)made->themes.count, sizeof *made->slots);
    made->sample = sample_board(SAMPLE_THEME);
    return made;
}

void theme_picker_destroy(theme_picker *spent) {
    for (int i = 0; i < spent->themes.count; i++) {
        job_abandon(&spent->slots[i].loading, discard_theme);
        discard_theme(spent->slots[i].loaded);
    }
    free(spent->slots);
    theme_list_free(&spent->themes);
    design_destroy(spent->sample);
    free(spent);
}

static void draw_preview(theme_picker *picker, shell *app, int index, rect area) {
    theme_slot *slot = &picker->slots[index];
    if (!slot->loaded && !slot->loading) {
        theme_load *load = alloc_zeroed(1, sizeof *load);
        utf8_copy(load->folder, sizeof load->folder, picker->themes.entries[index].folder);
        slot->loading = job_start(app->pool, load_theme, load);
    }
    slot->loaded = slot->loaded ? slot->loaded : job_collect(&slot->loading);
    if (slot->loaded && slot->loaded->look) {
        board_place place =
            board_place_fit(grid_of(picker->sample), rect_inset(area, area.h * 0.1f));
        gallery_backdrop(app->pictures, app->gui, ID_AT("theme backdrop", index),
                         slot->loaded->look, area);
        gallery_board(app->pictures, app->gui, ID_AT("theme board", index), slot->loaded->look,
                      picker->sample, &place, BOARD_THUMBNAIL);
    } else if (slot->loaded) {
        ui_icon(app->gui, rect_center(area), area.h * 0.45f, ICON_WARNING,
                app->gui->palette->button);
    }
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

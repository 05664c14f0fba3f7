// The map: every stage on one trail, any of which can be played.
#include "journey_state.h"

// The map lies over several worlds, so its colours are its own.
enum { INK = 0x38202C, CREAM = 0xFFF6DC, GOLD = 0xFFCE3A, GREEN = 0x2FA84F };

typedef struct map_screen {
    shell *app;
    journey_state taken;
    bool checked; // the progress; not until it is shown, as Continue goes past it
    int page;
    land_slot lands[PAGE_LANDS];
} map_screen;

static void forget_pictures(map_screen *map) {
    for (int i = 0; i < PAGE_LANDS; i++) {
        land_slot_clear(&map->lands[i]);
    }
}

static void turn_to_page(map_screen *map, int page) {
    if (page != map->page) {
        forget_pictures(map);
    }
    map->page = page;
}

static void check_progress(map_screen *map) {
    journey_state_read_progress(&map->taken);
    const journey *way = journey_state_shown(&map->taken);
    turn_to_page(map, map_page_of(way, map->taken.next < 0 ? way->count - 1 : map->taken.next));
    map->checked = true;
}

static const seat *traveller_of(const lineup *players) {
    int first = 0;
    while (first < players->count - 1 && players->seats[first].computer) {
        first++;
    }
    return &players->seats[first];
}

// Stepping stones, evenly spaced, which turn gold behind a finished stage.
static void draw_trail(ui *gui, const map_layout *laid, const stage_mark *marks) {
    enum { SAMPLES = 200 };
    float size = 0.1f * laid->radius;
    for (int stop = 0; stop + 1 < laid->count; stop++) {
        point last = laid->stops[stop];
        for (int i = 1; i < SAMPLES; i++) {
            point at = map_trail_at(laid, stop, (float)i / SAMPLES);
            if (point_distance(at, last) >= 2.4f * size) {
                canvas_disc(gui->canvas, at, size, color_hex(INK));
                canvas_disc(gui->canvas, at, 0.76f * size,
                            color_hex(marks[laid->first + stop] ? GOLD : CREAM));
                last = at;
            }
        }
    }
}

static void draw_badge(ui *gui, point at, float radius, uint32_t fill, icon sign, uint32_t ink) {
    canvas_disc(gui->canvas, at, radius, color_hex(INK));
    canvas_disc(gui->canvas, at, 0.88f * radius, color_hex(fill));
    ui_icon(gui, at, 1.2f * radius, sign, color_hex(ink));
}

static void draw_name(ui *gui, const map_layout *laid, point at, const char *name, bool next) {
    float height = roundf(0.46f * laid->radius);
    float size = 0.62f * height / (gui->unit * gui->text_zoom);
    float wanted = ui_label_width(gui, name, size) + height;
    float width = fminf(wanted, laid->name_width);
    float tall = wanted > 1.2f * width ? roundf(1.5f * height) : height; // for a second line
    rect plate = rect_around((point){at.x, at.y + 1.16f * laid->radius}, width, tall);
    canvas_box(gui->canvas, rect_inset(plate, -0.06f * height), height, color_hex(INK));
    canvas_box(gui->canvas, plate, height, color_hex(next ? GOLD : CREAM));
    ui_label(gui, rect_around(rect_center(plate), width - height / 2, tall), name,
             (text_style){size, color_hex(INK), ALIGN_CENTER});
}

static void draw_glow(ui *gui, point at, float radius, float pulse) {
    canvas_shape(gui->canvas, (shape){.area = rect_around(at, 2.7f * radius, 2.7f * radius),
                                      .radius = 2 * radius,
                                      .fill = color_fade(color_hex(GOLD), 0.6f + 0.3f * pulse),
                                      .softness = 0.5f * radius});
    canvas_disc(gui->canvas, at, 1.14f * radius, color_hex(0xFFFFFF));
}

// Returns whether it was chosen.
static bool show_stop(const journey_state *taken, ui *gui, const map_layout *laid, int stage,
                      image *picture, image *traveller) {
    bool next = stage == taken->next;
    point at = laid->stops[stage - laid->first];
    float radius = laid->radius;
    rect area = rect_around((point){roundf(at.x), roundf(at.y)}, 2 * radius, 2 * radius);
    bool usual = next || (taken->next < 0 && stage == laid->first);
    widget_state state = ui_widget(gui, ID_AT("stage", stage), area, usual ? WIDGET_DEFAULT : 0);
    const journey *way = journey_state_shown(taken);
    const char *name = design_name(way->stages[stage].design);
    const char *standings[] = {[MARK_NONE] = next ? tr("The next stage") : NULL,
                               [MARK_FINISHED] = tr_in("stage", "Finished"),
                               [MARK_WON] = tr_in("stage", "Won")};
    ui_describe(gui, name, standings[taken->marks[stage]]);
    float pulse = next && !gui->calm ? ui_ambience(gui) * fabsf(sinf(3.5f * (float)gui->now)) : 0;
    if (next) {
        draw_glow(gui, at, radius, pulse);
    }
    canvas_disc(gui->canvas, at, 1.03f * radius, color_hex(INK));
    canvas_disc(gui->canvas, at, radius, color_hex(CREAM));
    if (picture) {
        canvas_sprite(gui->canvas, picture, transform_onto(picture, area));
    }
    if (state.hovered) {
        canvas_outline(gui->canvas, area, radius, 0.09f * radius, color_hex(GOLD));
    }
    ui_focus_ring(gui, state, rect_inset(area, -0.12f * radius), 2 * radius);
    draw_name(gui, laid, at, name, next);
    float side = 0.78f * radius * (float)ui_forward(gui);
    point corner = {at.x + side, at.y - 0.72f * radius};
    if (taken->marks[stage] == MARK_WON) {
        ui_star(gui, corner, 0.86f * radius, 0.2f, 0.86f * radius);
    } else if (taken->marks[stage] == MARK_FINISHED) {
        draw_badge(gui, corner, 0.3f * radius, GREEN, ICON_CHECK, 0xFFFFFF);
    } else if (next) {
        draw_badge(gui, (point){corner.x, at.y + 0.55f * radius}, 0.38f * radius, GOLD, ICON_PLAY,
                   INK);
    }
    if (next && traveller) {
        point foot = {at.x - side, at.y - (0.25f + 0.16f * pulse) * radius};
        canvas_sprite(gui->canvas, traveller,
                      transform_about(traveller, (point){0.5f, 1}, foot, (point){1, 1}, 0));
    }
    return state.clicked;
}

static void show_lands(map_screen *map, shell *app, rect area) {
    ui *gui = app->gui;
    const journey *way = journey_state_shown(&map->taken);
    map_layout laid = map_layout_of(gui, way, map->page, area);
    const land_pictures *drawn[PAGE_LANDS];
    for (int i = 0; i < laid.land_count; i++) {
        rect ground = laid.lands[i].area;
        drawn[i] = land_pictures_get(&map->lands[i], app, way, &laid.lands[i], laid.radius,
                                     traveller_of(&map->taken.party.players));
        if (drawn[i] && drawn[i]->scenery) {
            canvas_sprite(gui->canvas, drawn[i]->scenery,
                          transform_onto(drawn[i]->scenery, ground));
        } else {
            canvas_box(gui->canvas, ground, 0, gui->palette->background);
        }
        canvas_outline(gui->canvas, ground, 0, ui_px(gui, 2), color_hex(INK));
    }
    draw_trail(gui, &laid, map->taken.marks);
    for (int i = 0; i < laid.land_count; i++) {
        for (int k = 0; k < laid.lands[i].count; k++) {
            int stage = laid.lands[i].first + k;
            if (show_stop(&map->taken, gui, &laid, stage, drawn[i] ? drawn[i]->stops[k] : NULL,
                          drawn[i] ? drawn[i]->traveller : NULL)) {
                stage_open(app, &map->taken, stage);
            }
        }
    }
}

static void show_page_buttons(map_screen *map, ui *gui, rect *row) {
    const journey *way = journey_state_shown(&map->taken);
    int last = map_page_of(way, way->count - 1);
    float gap = ui_px(gui, GAP);
    if (last > 0 && ui_icon_button(gui, ID("later"), ui_cut_trailing(gui, row, row->h, gap),
                                   (button){tr("Later stages"), ICON_STEP_ON,
                                            .flags = map->page == last ? WIDGET_DISABLED : 0})) {
        turn_to_page(map, map->page + 1);
    }
    if (last > 0 && ui_icon_button(gui, ID("earlier"), ui_cut_trailing(gui, row, row->h, gap),
                                   (button){tr("Earlier stages"), ICON_STEP_BACK,
                                            .flags = map->page == 0 ? WIDGET_DISABLED : 0})) {
        turn_to_page(map, map->page - 1);
    }
}

static void show_header(map_screen *map, shell *app, rect row) {
    ui *gui = app->gui;
    journey_state *taken = &map->taken;
    float gap = ui_px(gui, GAP);
    canvas_box(gui->canvas, row, 0, ui_solid_panel(gui));
    row = rect_inset(row, gap);
    if (ui_icon_button(gui, ID("back"), ui_cut_leading(gui, &row, row.h, gap),
                       (button){.text = tr("Back"), .icon = ICON_BACK}) ||
        ui_key(gui, KEY_ESCAPE)) {
        shell_pop(app);
    }
    show_page_buttons(map, gui, &row);
    if (taken->shelf.count > 1 &&
        ui_button(gui, ID("another"), ui_cut_trailing(gui, &row, ui_text_px(gui, 260), gap),
                  (button){.text = tr("Another journey"), .icon = ICON_FLAG})) {
        taken->shown = (taken->shown + 1) % taken->shelf.count;
        forget_pictures(map);
        check_progress(map);
    }
    const char *name = journey_words(journey_state_shown(taken), journey_state_shown(taken)->name);
    phrase title = phrase_of(taken->next < 0 ? tr("%s: all finished!") : "%s", name);
    ui_note(gui, WORDS_TITLE, row, title.text);
    ui_label(gui, row, title.text,
             (text_style){TEXT_TITLE - 2, gui->palette->panel_text, ALIGN_LEADING});
}

static void show(void *state, shell *app) {
    map_screen *map = state;
    if (!map->checked) {
        check_progress(map);
    }
    rect room = app->gui->window;
    show_header(map, app, rect_cut_top(&room, ui_px(app->gui, 74), 0));
    show_lands(map, app, room);
}

static void uncover(void *state, shell *app) {
    map_screen *map = state;
    journey_state_leave_world(&map->taken, app);
}

static lineup *planned(void *state) {
    return &((map_screen *)state)->taken.party.players;
}

static void end(void *state) {
    map_screen *map = state;
    forget_pictures(map);
    journey_state_end(&map->taken, map->app);
}

static const screen_kind MAP = {
    .name = "map", .home = true, .show = show, .uncover = uncover, .planned = planned, .end = end};

void map_open(shell *app) {
    journey_state taken = journey_state_begin(app);
    if (taken.shelf.count > 0) {
        map_screen *map = shell_push(app, &MAP, sizeof *map);
        *map = (map_screen){.app = app, .taken = taken};
    } else {
        journey_state_end(&taken, app);
    }
}

void map_prepare_for_game(shell *app) {
    const match *played = app->game->match;
    if (match_occasion_of(played)->stage[0] && shell_top(app)->kind != &MAP) {
        map_open(app);
    }
    if (shell_top(app)->kind != &MAP) {
        return;
    }
    map_screen *map = shell_top(app)->state;
    int stage = journey_state_follow(&map->taken, played);
    if (stage < 0) {
        shell_pop(app);
        return;
    }
    forget_pictures(map);
    map->checked = false;
    journey_state_enter_world(&map->taken, app, stage);
}

bool map_is_beneath(const shell *app) {
    bool found = false;
    for (size_t i = 0; shell_screen(app, i); i++) {
        found |= shell_screen(app, i)->kind == &MAP;
    }
    return found;
}

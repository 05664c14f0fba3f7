// The map: every stage on one trail, any of which can be played.
#include "journey_state.h"

// The map lies over several worlds, so its colours are its own.
enum { INK = 0x38202C, CREAM = 0xFFF6DC, GOLD = 0xFFCE3A, GREEN = 0x2FA84F };
// As the next stage: whatever it turns out to be, the map turns to it.
enum { UNKNOWN = -2 };

typedef struct map_screen {
    shell *app;
    journey_state taken;
    bool checked; // the progress; not until it is shown, as Continue goes past it
    bool played;  // a game has been on top of it since
    int page;
    island_slot land;
} map_screen;

static void turn_to_page(map_screen *map, int page) {
    if (page != map->page) {
        island_slot_clear(&map->land);
    }
    map->page = page;
}

static int last_page(const map_screen *map) {
    const journey *way = journey_state_shown(&map->taken);
    return map_page_of(way, way->count - 1);
}

// It turns to where the travellers are, unless they have gone to look at another part.
static void check_progress(map_screen *map, shell *app) {
    journey_state *taken = &map->taken;
    int offered = taken->next;
    journey_state_read_progress(taken);
    const journey *way = journey_state_shown(taken);
    if (offered != taken->next) {
        turn_to_page(map, taken->next < 0 ? last_page(map) : map_page_of(way, taken->next));
    }
    if (map->played && taken->arrivals > taken->arrivals_before) {
        turn_to_page(map, last_page(map));
        ending_open(app, taken);
    }
    map->played = false;
    map->checked = true;
}

// Gold coins lie along the road behind a finished stage.
static void draw_coins(ui *gui, const map_layout *laid, const stage_mark *marks) {
    enum { COINS = 8 };
    float size = 0.13f * laid->radius;
    for (int i = 0; i < laid->count * COINS; i++) {
        if (marks[laid->first + i / COINS]) {
            point at = map_road_at(laid, (float)i / COINS);
            canvas_disc(gui->canvas, at, size, color_hex(0xB8741A));
            canvas_disc(gui->canvas, at, 0.74f * size, color_hex(GOLD));
        }
    }
}

static void draw_badge(ui *gui, point at, float radius, uint32_t fill, icon sign, uint32_t ink) {
    canvas_disc(gui->canvas, at, radius, color_hex(INK));
    canvas_disc(gui->canvas, at, 0.88f * radius, color_hex(fill));
    ui_icon(gui, at, 1.2f * radius, sign, color_hex(ink));
}

static void draw_glow(ui *gui, point at, float radius, float pulse) {
    canvas_shape(gui->canvas, (shape){.area = rect_around(at, 2.7f * radius, 2.7f * radius),
                                      .radius = 2 * radius,
                                      .fill = color_fade(color_hex(GOLD), 0.6f + 0.3f * pulse),
                                      .softness = 0.5f * radius});
    canvas_disc(gui->canvas, at, 1.14f * radius, color_hex(0xFFFFFF));
}

static float pulse_of(ui *gui) {
    return gui->calm ? 0 : ui_ambience(gui) * fabsf(sinf(3.5f * (float)gui->now));
}

// The stage that has the focus: the next, or on another page the first that is left to do.
static int usual_stage(const journey_state *taken, const map_layout *laid) {
    if (taken->next >= laid->first && taken->next < laid->first + laid->count) {
        return taken->next;
    }
    for (int stage = laid->first; stage < laid->first + laid->count; stage++) {
        if (!taken->marks[stage]) {
            return stage;
        }
    }
    return laid->first;
}

// Those of the party who have finished it themselves, in a row below it.
static void draw_finishers(const journey_state *taken, ui *gui, point at, float radius, int stage) {
    const lineup *players = &taken->party.players;
    int count = 0;
    for (int i = 0; i < players->count; i++) {
        count += taken->finishers[stage] >> i & 1;
    }
    float size = roundf(0.8f * radius);
    float step = count > 3 ? 0.5f * size : 0.9f * size;
    point next = {at.x - step * (float)(count - 1) / 2, at.y + 0.98f * radius};
    for (int i = 0; i < players->count; i++) {
        if (taken->finishers[stage] >> i & 1) {
            portrait_draw(gui, rect_around(next, size, size), &players->seats[i], MOOD_GLAD);
            next.x += step;
        }
    }
}

static void draw_number(ui *gui, rect area, const journey *way, int stage) {
    color ground = island_ground(way->stages[stage].world);
    canvas_outline(gui->canvas, rect_inset(area, 0.06f * area.h), area.h, 0.06f * area.h, ground);
    ui_label(
        gui, area, phrase_of("%d", journey_puzzle_number(way, stage)).text,
        (text_style){0.46f * area.h / (gui->unit * gui->text_zoom), color_hex(INK), ALIGN_CENTER});
}

// Returns whether it was chosen.
static bool show_stop(const journey_state *taken, ui *gui, const map_layout *laid, int stage,
                      image *picture) {
    bool next = stage == taken->next;
    point at = map_road_at(laid, (float)(stage - laid->first));
    at = (point){roundf(at.x), roundf(at.y)};
    float radius = laid->radius;
    rect area = rect_around(at, 2 * radius, 2 * radius);
    widget_state state = ui_widget(gui, ID_AT("stage", stage), area,
                                   stage == usual_stage(taken, laid) ? WIDGET_DEFAULT : 0);
    const journey *way = journey_state_shown(taken);
    phrase name = journey_stage_name(way, stage);
    const char *standings[] = {[MARK_NONE] = next ? tr("The next stage") : NULL,
                               [MARK_FINISHED] = tr_in("stage", "Finished"),
                               [MARK_WON] = tr_in("stage", "Won")};
    ui_describe(gui, name.text, standings[taken->marks[stage]]);
    if (next) {
        draw_glow(gui, at, radius, pulse_of(gui));
    }
    canvas_disc(gui->canvas, (point){at.x, at.y + 0.1f * radius}, 1.04f * radius, color_hex(INK));
    canvas_disc(gui->canvas, at, 1.04f * radius, color_hex(INK));
    canvas_disc(gui->canvas, at, radius, color_hex(CREAM));
    if (way->stages[stage].throws.count) {
        draw_number(gui, area, way, stage);
    } else if (picture) {
        canvas_sprite(gui->canvas, picture, transform_onto(picture, area));
    }
    if (state.hovered) {
        canvas_outline(gui->canvas, area, radius, 0.09f * radius, color_hex(GOLD));
    }
    if (state.hovered || state.ringed) {
        ui_tip(gui, area, name.text);
    }
    ui_focus_ring(gui, state, rect_inset(area, -0.12f * radius), 2 * radius);
    point corner = {at.x + 0.78f * radius * (float)ui_forward(gui), at.y - 0.72f * radius};
    if (taken->marks[stage] == MARK_WON) {
        ui_star(gui, corner, 0.86f * radius, 0.2f, 0.86f * radius);
    } else if (taken->marks[stage] == MARK_FINISHED) {
        draw_badge(gui, corner, 0.3f * radius, GREEN, ICON_CHECK, 0xFFFFFF);
    }
    draw_finishers(taken, gui, at, radius, stage);
    if (next) {
        draw_badge(gui, (point){corner.x, at.y + 0.55f * radius}, 0.38f * radius, GOLD, ICON_PLAY,
                   INK);
    }
    return state.clicked;
}

// A balloon flies on to the next island. The last has the castle, which opens once all is finished.
static void show_road_end(map_screen *map, shell *app, const map_layout *laid) {
    ui *gui = app->gui;
    bool last = map->page == last_page(map);
    float size = roundf((last ? 0.95f : 0.8f) * laid->row_gap);
    point foot = map_road_at(laid, (float)laid->count);
    rect area = rect_around((point){foot.x, foot.y - 0.3f * size}, size, size);
    bool open = !last || map->taken.all_finished;
    if (last && open) {
        draw_glow(gui, rect_center(area), 0.36f * size, pulse_of(gui));
    }
    map_draw_picture(gui, area, last ? "castle" : "balloon");
    if (!open) {
        draw_badge(gui, foot, 0.36f * laid->radius, CREAM, ICON_LOCK, INK);
        return;
    }
    widget_state state = ui_widget(gui, ID("road end"), area, 0);
    ui_describe(gui, last ? tr("The castle") : tr("Later stages"), NULL);
    ui_focus_ring(gui, state, area, 0.2f * size);
    if (state.clicked && last) {
        ending_open(app, &map->taken);
    } else if (state.clicked) {
        turn_to_page(map, map->page + 1);
    }
}

// Each stands by their own next stage.
static void draw_travellers(const journey_state *taken, ui *gui, const map_layout *laid) {
    const lineup *players = &taken->party.players;
    int stages = journey_state_shown(taken)->count;
    int waiting[PAGE_STAGES + 1] = {0};
    for (int i = 0; i < players->count; i++) {
        int stop = taken->places[i] - laid->first;
        if (players->seats[i].computer || stop < 0 ||
            stop >= laid->count + (laid->first + laid->count == stages)) {
            continue;
        }
        // Round the stop, in parts of its radius.
        static const point SPOTS[SNL_MAX_PLAYERS] = {{-1.4f, -0.5f}, {-0.5f, -1.5f},
                                                     {0.6f, -1.6f},  {-1.4f, 0.9f},
                                                     {1.6f, -0.7f},  {-1.6f, -1.8f}};
        point spot = SPOTS[waiting[stop]++];
        spot.x *= (float)ui_forward(gui);
        point foot = point_add(map_road_at(laid, (float)stop), point_scale(spot, laid->radius));
        float height = 1.5f * laid->radius;
        foot.y -= taken->places[i] == taken->next ? 0.12f * height * pulse_of(gui) : 0;
        ui_character(gui, rect_around(foot, height, height), &players->seats[i],
                     taken->places[i] == stages ? MOOD_WINNING : MOOD_TURN);
    }
}

static void show_island(map_screen *map, shell *app, rect area) {
    ui *gui = app->gui;
    const journey *way = journey_state_shown(&map->taken);
    map_layout laid = map_layout_of(gui, way, map->page, area);
    const island *drawn = island_get(&map->land, app, way, &laid);
    if (drawn) {
        canvas_sprite(gui->canvas, drawn->scenery, transform_onto(drawn->scenery, area));
    } else {
        canvas_box(gui->canvas, area, 0, color_hex(SEA));
    }
    draw_coins(gui, &laid, map->taken.marks);
    for (int i = 0; i < laid.count; i++) {
        if (show_stop(&map->taken, gui, &laid, laid.first + i,
                      drawn ? drawn->stops[i].picture : NULL)) {
            stage_open(app, &map->taken, laid.first + i);
        }
    }
    show_road_end(map, app, &laid);
    draw_travellers(&map->taken, gui, &laid);
}

static void show_page_buttons(map_screen *map, ui *gui, rect *row) {
    int last = last_page(map);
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
    ui_cover(gui, row);
    row = rect_inset(row, gap);
    if (ui_icon_button(gui, ID("back"), ui_cut_leading(gui, &row, row.h, gap),
                       (button){.text = tr("Back"), .icon = ICON_BACK}) ||
        ui_key(gui, KEY_ESCAPE)) {
        shell_pop(app);
    }
    show_page_buttons(map, gui, &row);
    if (ui_icon_button(gui, ID("party"), ui_cut_trailing(gui, &row, row.h, gap),
                       (button){.text = tr("Who is playing?"), .icon = ICON_PERSON})) {
        party_open(app, &taken->party);
    }
    if (taken->shelf.count > 1 &&
        ui_button(gui, ID("another"), ui_cut_trailing(gui, &row, ui_text_px(gui, 260), gap),
                  (button){.text = tr("Another journey"), .icon = ICON_FLAG})) {
        taken->shown = (taken->shown + 1) % taken->shelf.count;
        island_slot_clear(&map->land);
        taken->next = UNKNOWN;
        check_progress(map, app);
    }
    const char *name = journey_words(journey_state_shown(taken), journey_state_shown(taken)->name);
    phrase title = phrase_of(taken->all_finished ? tr("%s: all finished!") : "%s", name);
    ui_note(gui, WORDS_TITLE, row, title.text);
    ui_label(gui, row, title.text,
             (text_style){TEXT_TITLE - 2, gui->palette->panel_text, ALIGN_LEADING});
}

static void show(void *state, shell *app) {
    map_screen *map = state;
    if (!map->checked) {
        check_progress(map, app);
    }
    rect room = app->gui->window;
    show_header(map, app, rect_cut_top(&room, ui_px(app->gui, 74), 0));
    show_island(map, app, room);
}

static void uncover(void *state, shell *app) {
    map_screen *map = state;
    journey_state_leave_world(&map->taken, app);
    map->checked = false;
}

static lineup *planned(void *state) {
    return &((map_screen *)state)->taken.party.players;
}

static void end(void *state) {
    map_screen *map = state;
    island_slot_clear(&map->land);
    journey_state_end(&map->taken, map->app);
}

static const screen_kind MAP = {
    .name = "map", .home = true, .show = show, .uncover = uncover, .planned = planned, .end = end};

// NULL when no journey can be used.
static map_screen *push_map(shell *app) {
    journey_state taken = journey_state_begin(app);
    if (taken.shelf.count == 0) {
        journey_state_end(&taken, app);
        return NULL;
    }
    map_screen *map = shell_push(app, &MAP, sizeof *map);
    *map = (map_screen){.app = app, .taken = taken};
    map->taken.next = UNKNOWN;
    return map;
}

void map_open(shell *app) {
    map_screen *map = push_map(app);
    if (map) {
        party_open(app, &map->taken.party);
    }
}

// For a stage, puts the map beneath and wears its world; for another game, takes both away.
static void prepare_for_game(shell *app) {
    const match *played = app->game->match;
    if (match_occasion_of(played)->stage[0] && shell_top(app)->kind != &MAP) {
        push_map(app);
    }
    if (shell_top(app)->kind != &MAP) {
        return;
    }
    map_screen *map = shell_top(app)->state;
    journey_state *taken = &map->taken;
    int stage = journey_state_follow(taken, played);
    if (stage < 0) {
        shell_pop(app);
        return;
    }
    // An ending that was earned is still due after Play again, or Another.
    if (!map->played) {
        journey_state_read_progress(taken);
        taken->arrivals_before = taken->arrivals;
    }
    island_slot_clear(&map->land);
    map->page = map_page_of(journey_state_shown(taken), stage);
    map->played = true;
    map->checked = false;
    journey_state_enter_world(taken, app, stage);
}

journey_state *map_journey(const shell *app) {
    for (size_t i = 0; shell_screen(app, i); i++) {
        if (shell_screen(app, i)->kind == &MAP) {
            return &((map_screen *)shell_screen(app, i)->state)->taken;
        }
    }
    return NULL;
}

bool map_is_beneath(const shell *app) {
    return map_journey(app) != NULL;
}

void game_open(shell *app) {
    prepare_for_game(app);
    (match_occasion_of(app->game->match)->puzzle ? puzzle_open : play_open)(app);
}

// The journey's end: fireworks over the castle, the travellers crowned, and everybody from every
// world come to cheer. A tap on the sky sends up another rocket.
#include "art.h"
#include "journey_state.h"
#include "watch.h"

#include <string.h>

enum { MOST_WORLDS = 4, MOST_GUESTS = MOST_WORLDS * CHARACTER_COUNT, MOST_ROCKETS = 7 };
static const float BURST_SECONDS = 1.7f;
static const float BROW = 0.53f; // how far down the window the castle stands

typedef struct crowd {
    int worlds, count, height;
    char names[MOST_WORLDS][JOURNEY_NAME_BYTES];
    image *guests[MOST_GUESTS];
} crowd;

typedef struct rocket {
    point at; // in parts of the window
    double since;
} rocket;

typedef struct ending_screen {
    const journey_state *taken;
    job *gathering;
    crowd *gathered;
    rocket rockets[MOST_ROCKETS];
    int launched;
    snl_generator random;
} ending_screen;

static void gather(void *data, snl_watcher *watcher) {
    crowd *made = data;
    for (int world = 0; world < made->worlds && watch_carry_on(watcher, 0); world++) {
        art *look = art_load(made->names[world], &(problem){0});
        for (int i = 0; look && i < CHARACTER_COUNT && watch_carry_on(watcher, 0); i++) {
            seat guest = seat_of_color((player_color)((i + world) % PLAYER_COLOR_COUNT));
            guest.character = i;
            made->guests[made->count++] = art_character(
                look, &guest, (i + world) % 2 ? MOOD_WINNING : MOOD_GLAD, made->height);
        }
        art_release(look);
    }
}

static void discard(void *data) {
    crowd *spent = data;
    for (int i = 0; spent && i < spent->count; i++) {
        image_release(spent->guests[i]);
    }
    free(spent);
}

static const crowd *crowd_of(ending_screen *party, shell *app, int height) {
    crowd *finished = job_collect(&party->gathering);
    if (finished) {
        discard(party->gathered);
        party->gathered = finished;
    }
    if (!party->gathering && !(party->gathered && party->gathered->height == height)) {
        crowd *asked = alloc_zeroed(1, sizeof *asked);
        asked->height = height;
        const journey *way = journey_state_shown(party->taken);
        for (int stage = 0; stage < way->count && asked->worlds < MOST_WORLDS; stage++) {
            int same = 0;
            while (same < asked->worlds &&
                   strcmp(asked->names[same], way->stages[stage].world) != 0) {
                same++;
            }
            utf8_copy(asked->names[same], sizeof asked->names[same], way->stages[stage].world);
            asked->worlds += same == asked->worlds;
        }
        party->gathering = job_start(app->pool, JOB_PICTURE, gather, asked);
    }
    return party->gathered;
}

static float chance(snl_generator *random) {
    return (float)snl_generator_face(random, 1000) / 1000;
}

static void draw_burst(ui *gui, point share, float t, int which) {
    enum { RAYS = 18, SPARKS = 5 };
    point middle = {share.x * gui->window.w, share.y * gui->window.h};
    float reach = 0.13f * fminf(gui->window.w, gui->window.h) * (1 - expf(-5 * t));
    color ink = ui_piece_color(gui, (player_color)(which % PLAYER_COLOR_COUNT));
    for (int i = 0; i < RAYS * SPARKS; i++) {
        int ring = i / RAYS;
        float out = 1 - 0.17f * (float)ring;
        float angle = 2 * PI * (float)i / RAYS + (float)which;
        point at = {middle.x + reach * out * cosf(angle),
                    middle.y + reach * (out * sinf(angle) + 0.3f * t * t)};
        canvas_disc(gui->canvas, at, 0.065f * reach * out,
                    color_fade(color_mix(ink, color_hex(0xFFFFFF), 0.2f + 0.2f * (float)ring),
                               clampf(2.5f * (1 - t), 0, 1)));
    }
}

static void launch_rocket(ending_screen *party, const ui *gui, point share) {
    party->rockets[party->launched++ % MOST_ROCKETS] = (rocket){share, gui->now};
}

// They go up by themselves for as long as there is ambient motion, and then three stay lit.
static void draw_fireworks(ending_screen *party, ui *gui) {
    bool lively = !gui->calm && ui_ambience(gui) > 0;
    double last = party->rockets[(party->launched + MOST_ROCKETS - 1) % MOST_ROCKETS].since;
    if (lively && gui->now - last > 0.28) {
        float across = 0.08f + 0.84f * chance(&party->random);
        launch_rocket(party, gui, (point){across, 0.2f + 0.16f * chance(&party->random)});
    }
    static const point STILL[] = {{0.1f, 0.21f}, {0.82f, 0.24f}, {0.27f, 0.3f}};
    for (size_t i = 0; i < COUNT_OF(STILL) && !lively; i++) {
        draw_burst(gui, STILL[i], 0.5f, (int)i);
    }
    for (int i = 0; i < MOST_ROCKETS && i < party->launched; i++) {
        float t = (float)(gui->now - party->rockets[i].since) / BURST_SECONDS;
        if (t < 1) {
            draw_burst(gui, party->rockets[i].at, gui->calm ? 0.5f : t, i);
            ui_keep_moving(gui);
        }
    }
}

static void draw_sky(ui *gui) {
    rect all = gui->window;
    canvas_shape(gui->canvas, (shape){.area = rect_inset(all, -2),
                                      .fill = color_hex(0x17123F),
                                      .bottom = color_hex(0xC2508F)});
    snl_generator random = {7};
    for (int i = 0; i < 70; i++) {
        float across = chance(&random);
        point at = {across * all.w, 0.55f * all.h * chance(&random)};
        canvas_disc(gui->canvas, at, gui->unit * (float)(1 + i % 2), (color){255, 255, 255, 170});
    }
}

static float hop_of(ui *gui, int index) {
    return gui->calm ? 0
                     : ui_ambience(gui) * fabsf(sinf(4 * (float)gui->now + 1.3f * (float)index));
}

// Hills with the castle on the highest, and a carpet from its gate.
static void draw_grounds(ui *gui) {
    rect all = gui->window;
    float brow = roundf(BROW * all.h);
    float size = fminf(0.46f * all.h, 0.7f * all.w);
    for (int side = -1; side <= 1; side += 2) {
        float x = all.w * (0.5f + 0.4f * (float)side);
        canvas_disc(gui->canvas, (point){x, brow - 0.17f * size + 0.5f * all.w}, 0.5f * all.w,
                    color_hex(0x2B6B5A));
        map_draw_picture(
            gui, rect_around((point){x, brow - 0.22f * size}, 0.36f * size, 0.36f * size), "grove");
    }
    float wide = 4 * fmaxf(all.w, all.h);
    canvas_disc(gui->canvas, (point){all.w / 2, brow - 0.06f * size + wide / 2}, wide / 2,
                color_hex(0x3E9C50));
    canvas_disc(gui->canvas, (point){all.w / 2, 0.74f * all.h + wide / 2}, wide / 2,
                color_hex(0x4DB052));
    map_draw_picture(gui, (rect){0, brow, all.w, all.h - brow}, "carpet");
    map_draw_picture(gui, rect_around((point){all.w / 2, brow - 0.42f * size}, size, size),
                     "castle");
    static const point BEDS[] = {{0.45f, 0.79f}, {0.27f, 0.8f}, {0.36f, 0.89f}, {0.24f, 0.95f}};
    for (size_t i = 0; i < 2 * COUNT_OF(BEDS); i++) {
        point bed = BEDS[i / 2];
        point at = {all.w * (i % 2 ? 0.5f + bed.x : 0.5f - bed.x), all.h * bed.y};
        float height = 0.2f * size * bed.y * bed.y;
        map_draw_picture(gui, rect_around(at, height, height), "flowers");
    }
}

// On both sides of the carpet, with the furthest row first. The last row ends above the crowns.
static void draw_crowd(ui *gui, const crowd *guests, int most_across) {
    rect all = gui->window;
    float height = (float)guests->height;
    int across = clampi(guests->count / 2, 1, most_across);
    for (int i = 0; i < guests->count; i++) {
        int row = i / 2 / across;
        float out =
            0.1f + 0.38f * ((float)(i / 2 % across) + (row % 2 ? 0.75f : 0.25f)) / (float)across;
        point at = {all.w * (i % 2 ? 0.5f + out : 0.5f - out),
                    BROW * all.h + height * (0.3f + 0.75f * (float)row)};
        ui_shadow(gui, rect_around((point){at.x, at.y + 0.46f * height}, height, 0.25f * height),
                  0.35f);
        at.y -= 0.14f * height * hop_of(gui, i);
        ui_centered(gui, rect_around(at, height, height), guests->guests[i * 7 % guests->count]);
    }
}

// Those who have finished every stage themselves wear crowns; or all do, when it took them all.
static void draw_travellers(const journey_state *taken, ui *gui, rect row) {
    const lineup *players = &taken->party.players;
    int count = 0;
    for (int i = 0; i < players->count; i++) {
        count += !players->seats[i].computer;
    }
    float height = floorf(fminf(row.h, row.w / fmaxf((float)count, 1)));
    row = rect_around(rect_center(row), height * (float)count, height);
    for (int i = 0; i < players->count; i++) {
        if (players->seats[i].computer) {
            continue;
        }
        rect area = ui_cut_leading(gui, &row, height, 0);
        ui_shadow(gui, (rect){area.x, area.y + 0.85f * height, height, 0.25f * height}, 0.5f);
        canvas_shape(gui->canvas, (shape){.area = rect_moved(rect_inset(area, -0.04f * height), 0,
                                                             -0.08f * height),
                                          .radius = height,
                                          .fill = {255, 240, 170, 215},
                                          .softness = 0.3f * height});
        area.y -= 0.1f * height * hop_of(gui, i);
        ui_character(gui, area, &players->seats[i], MOOD_WINNING);
        if (taken->places[i] == journey_state_shown(taken)->count || taken->arrivals == 1) {
            point top = {area.x + height / 2, area.y - 0.06f * height};
            map_draw_picture(gui, rect_around(top, 0.4f * height, 0.4f * height), "crown");
        }
    }
}

static void show(void *state, shell *app) {
    ending_screen *party = state;
    ui *gui = app->gui;
    rect all = gui->window;
    if (ui_widget(gui, ID("sky"), all, WIDGET_POINTER_ONLY | WIDGET_ON_PRESS | WIDGET_SILENT)
            .clicked) {
        launch_rocket(party, gui, (point){gui->pointer.x / all.w, gui->pointer.y / all.h});
        sound_play(app->sounds, SOUND_POP, 0);
    }
    draw_sky(gui);
    draw_fireworks(party, gui);
    draw_grounds(gui);
    int across = all.h > all.w ? 4 : 6;
    const crowd *guests = crowd_of(
        party, app, (int)fminf(0.42f * all.w / (float)across, 0.017f * (float)across * all.h));
    if (guests) {
        draw_crowd(gui, guests, across);
    }
    draw_travellers(party->taken, gui,
                    (rect){0.12f * all.w, 0.76f * all.h, 0.76f * all.w, 0.22f * all.h});
    rect room = rect_inset(all, ui_px(gui, 18));
    rect title = rect_cut_top(&room, ui_text_px(gui, 64), 0);
    ui_note(gui, WORDS_TITLE, title, tr("You reached the castle!"));
    ui_label(gui, title, tr("You reached the castle!"),
             (text_style){TEXT_TITLE + 14, color_hex(0xFFE680), ALIGN_CENTER});
    rect corner = rect_cut_bottom(&room, ui_px(gui, 92), 0);
    if (ui_icon_button(gui, ID("back"), ui_cut_trailing(gui, &corner, corner.h, 0),
                       (button){tr("To the map"), ICON_NEXT, BUTTON_PRIMARY, WIDGET_DEFAULT, 56}) ||
        ui_key(gui, KEY_ESCAPE)) {
        shell_pop(app);
    }
}

static void end(void *state) {
    ending_screen *spent = state;
    job_abandon(&spent->gathering, discard);
    discard(spent->gathered);
}

void ending_open(shell *app, const journey_state *taken) {
    static const screen_kind ENDING = {.name = "ending", .show = show, .end = end};
    ending_screen *party = shell_push(app, &ENDING, sizeof *party);
    party->taken = taken;
    sound_play(app->sounds, SOUND_WIN, 0);
}

// The podium, and what to do next.
#include "album/album_screens.h"
#include "guests.h"
#include "narration.h"
#include "podium.h"
#include "table_changes.h"
#include "turn_controls.h"

// Whoever tapped on through the win must stop for this long before there is anything to tap.
static const double QUIET_SECONDS = 2;
// As the winner's block comes up.
static const float CONFETTI_AFTER_SECONDS = 0.6f;

typedef struct results_screen {
    podium stand;
    album_reading reading;
    quiet_gate gate;
    unlock_button padlock;
} results_screen;

// Beside the one large button.
static rect lowered(const ui *gui, rect area) {
    return rect_around(rect_center(area), area.w, fminf(area.h, ui_px(gui, 54)));
}

// Each is as wide as its words need, and they share what is left.
static void show_lesser_actions(const match *played, shell *app, rect area) {
    ui *gui = app->gui;
    bool on_journey = map_is_beneath(app);
    button faces[] = {on_journey
                          ? (button){tr("Play again"), .icon = ICON_REPEAT}
                          : (button){tr_in("go back to the title", "Finish"), .icon = ICON_HOME},
                      {tr("Charts"), .icon = ICON_CHART},
                      {tr("Watch again"), .icon = ICON_STEP_BACK},
                      {tr("Answers"), ICON_CHECK, .kind = BUTTON_CHOSEN}};
    int count = match_game(played)->rules.ask ? 4 : 3;
    float gap = ui_px(gui, GAP);
    float needs[COUNT_OF(faces)];
    float needed = 0;
    for (int i = 0; i < count; i++) {
        faces[i].text_size = TEXT_BODY - 2;
        needs[i] = ui_label_width(gui, faces[i].text, faces[i].text_size) + ui_text_px(gui, 70);
        needed += needs[i];
    }
    float stretch = (area.w - (float)(count - 1) * gap) / needed;
    rect cells[COUNT_OF(faces)];
    for (int i = 0; i < count; i++) {
        cells[i] = ui_cut_leading(gui, &area, needs[i] * stretch, gap);
    }
    if (on_journey) {
        if (ui_button(gui, ID("rematch"), cells[0], faces[0])) {
            launch_rematch(app, played);
        }
    } else if (ui_button(gui, ID("leave"), cells[0], faces[0])) {
        shell_leave_game(app);
    }
    if (ui_button(gui, ID("charts"), cells[1], faces[1])) {
        charts_open(app, played);
    }
    if (ui_button(gui, ID("replay"), cells[2], faces[2])) {
        replay_open(app, played);
    }
    if (count == 4 && ui_button(gui, ID("answers"), cells[3], faces[3])) {
        answers_open(app, played);
    }
}

static void show_main_actions(const match *played, shell *app, rect area) {
    ui *gui = app->gui;
    if (match_can_play_on(played) &&
        ui_button(gui, ID("play on"),
                  lowered(gui, ui_cut_trailing(gui, &area, 0.48f * area.w, ui_px(gui, GAP))),
                  (button){match_game(played)->out_of_rounds ? tr("Play to the end")
                                                             : tr("Let the others finish"),
                           ICON_FLAG, BUTTON_CHOSEN, .text_size = TEXT_BODY - 1})) {
        runner_play_on(app->game);
        shell_pop(app);
    }
    if (map_is_beneath(app)) {
        if (ui_button(
                gui, ID("leave"), area,
                (button){tr("To the map"), ICON_NEXT, BUTTON_PRIMARY, .flags = WIDGET_DEFAULT})) {
            shell_leave_game(app);
        }
        return;
    }
    lineup staying = table_staying(played);
    lineup next = lineup_rotated(&staying);
    guests_bring(app, &next);
    phrase text = phrase_of(tr("Rematch: %s starts"), seat_name(&next.seats[0]));
    float room = area.w - 1.3f * area.h; // between the icon and the trim
    if (next.count == 1 || ui_label_width(gui, text.text, TEXT_LARGE) > room) {
        text = phrase_of("%s", next.count == 1 ? tr("Play again") : tr("Rematch"));
    }
    if (ui_button(gui, ID("rematch"), area,
                  (button){.text = text.text, .icon = ICON_REPEAT, .kind = BUTTON_PRIMARY})) {
        launch_rematch(app, played);
    }
}

// Her own character, on its way to the flag.
static bool show_walk_home(ui *gui, rect area, const seat *const *walkers, int count) {
    tile box = ui_tile(gui, ID("play on"), area, true, 0);
    ui_describe(gui, tr("Let the others finish"), ui_button_role(false));
    area = rect_inset(area, ui_px(gui, 10));
    float side = floorf(fminf(area.h, area.w / ((float)count + 1.3f)));
    rect row = rect_around(rect_center(area), side * ((float)count + 1.3f), side);
    for (int i = 0; i < count; i++) {
        ui_character(gui, ui_cut_leading(gui, &row, side, 0), walkers[i], MOOD_TURN);
    }
    ui_icon(gui, rect_center(ui_cut_leading(gui, &row, 0.4f * side, 0)), 0.4f * side, ICON_NEXT,
            box.dim);
    ui_icon(gui, rect_center(row), 0.8f * side, ICON_FLAG, box.text);
    return box.state.clicked;
}

// Under the child lock: pictures alone, and nothing that leaves the game.
static void show_picture_actions(const match *played, shell *app, rect area) {
    ui *gui = app->gui;
    const lineup *players = match_lineup(played);
    const seat *walkers[SNL_MAX_PLAYERS];
    int count = 0;
    // It is not for a child to call off the sunset.
    bool may_walk = match_can_play_on(played) && !match_game(played)->out_of_rounds;
    for (int i = 0; i < players->count && may_walk; i++) {
        if (!players->seats[i].computer && !match_game(played)->left[i] &&
            match_game(played)->squares[i] != design_squares(match_design(played))) {
            walkers[count++] = &players->seats[i];
        }
    }
    float gap = ui_px(gui, 2 * GAP);
    float walk = count ? fminf(((float)count + 1.5f) * area.h, 0.55f * area.w) : 0;
    area = rect_around(rect_center(area), area.h + (count ? gap + walk : 0), area.h);
    if (ui_icon_button(gui, ID("rematch"), ui_cut_leading(gui, &area, area.h, gap),
                       (button){tr("Play again"), ICON_REPEAT, BUTTON_PRIMARY, .text_size = 90})) {
        launch_rematch(app, played);
    } else if (count && show_walk_home(gui, area, walkers, count)) {
        runner_play_on(app->game);
        shell_pop(app);
    }
}

static void offer_new_stickers(const results_screen *results, shell *app) {
    ui *gui = app->gui;
    const podium *stand = &results->stand;
    const lineup *players = match_lineup(stand->match);
    for (int player = 0; player < players->count; player++) {
        sticker_set fresh = stand->news.stickers[player];
        if (!fresh || match_game(stand->match)->left[player]) {
            continue;
        }
        rect area = stand->sticker_areas[player];
        widget_state state = ui_widget(gui, ID_AT("stickers", player), area, 0);
        ui_focus_ring(gui, state, area, ui_px(gui, CONTROL_RADIUS));
        if (state.hovered || state.ringed) {
            int count = stickers_count(fresh);
            ui_tip(gui, area,
                   phrase_of(tr_plural("%d new sticker", "%d new stickers", count), count).text);
        }
        if (state.clicked) {
            person_open(app, results->reading.book, &players->seats[player], fresh);
        }
    }
}

// Not a sheet, which a stray tap outside it would close.
static rect draw_backing(ui *gui) {
    bool tall = gui->window.h > gui->window.w;
    rect space = rect_inset(gui->window, ui_px(gui, 16));
    rect area = rect_around(rect_center(space), fminf(space.w, ui_px(gui, 1200)),
                            fminf(space.h, ui_px(gui, tall ? 1200 : 770)));
    canvas_box(gui->canvas, gui->window, 0, (color){0, 0, 0, 130});
    ui_large_panel(gui, area);
    return rect_inset(area, ui_px(gui, 22));
}

// It takes in the lowest row, unless the window is tall and so had Roll there.
static rect cut_picture_row(const ui *gui, rect *body, rect lowest) {
    if (gui->window.h < gui->window.w) {
        body->h = lowest.y + lowest.h - body->y;
    }
    return rect_cut_bottom(body, fmaxf(ui_px(gui, 140), 0.17f * gui->window.h), ui_px(gui, GAP));
}

static void show(void *state, shell *app) {
    results_screen *results = state;
    ui *gui = app->gui;
    const match *played = results->stand.match;
    bool offers = quiet_gate_is_open(&results->gate, gui, QUIET_SECONDS);
    rect body = draw_backing(gui);
    float gap = ui_px(gui, GAP);
    rect header = rect_cut_top(&body, ui_px(gui, 54), gap);
    rect corner = rect_inset(ui_cut_trailing(gui, &header, header.h, gap), ui_px(gui, 2));
    ui_cut_leading(gui, &header, header.h, gap);

    // Rematch keeps well away from where Roll was.
    bool narrow = body.w < ui_px(gui, 820);
    rect lesser = rect_cut_bottom(&body, ui_px(gui, narrow ? 52 : 88), narrow ? gap : 1.5f * gap);
    rect chief = app->child_lock ? cut_picture_row(gui, &body, lesser)
                 : narrow        ? rect_cut_bottom(&body, ui_px(gui, 88), 1.5f * gap)
                                 : ui_cut_leading(gui, &lesser, roundf(0.54f * lesser.w), gap);
    if (album_reading_collect(&results->reading)) {
        results->stand.news = album_news_of(results->reading.book, album_id_of(played));
    }
    if (results->stand.news.games > 1 && match_lineup(played)->count > 1) {
        podium_draw_score(gui, rect_cut_top(&body, ui_px(gui, 46), ui_px(gui, 4)),
                          &results->stand.news, match_lineup(played));
    }
    confetti_draw(gui, body, (float)(gui->now - results->stand.opened_at) - CONFETTI_AFTER_SECONDS);
    if (podium_show(&results->stand, gui, body)) {
        sound_play(app->sounds, SOUND_RUNG, 4);
    }
    ui_label(gui, header, narrate_winners(match_game(played), match_lineup(played)).text,
             (text_style){TEXT_TITLE + 10, gui->palette->panel_text, ALIGN_CENTER});
    if (app->child_lock) {
        child_lock_show(&results->padlock, app, corner);
    }
    if (!offers) {
        ui_label(gui, (rect){body.x, chief.y, body.w, chief.h},
                 match_lineup(played)->count > 1 ? tr("Well played, everyone!")
                                                 : tr("Well played!"),
                 (text_style){TEXT_TITLE - 4, gui->palette->panel_text, ALIGN_CENTER});
        return;
    }
    if (app->child_lock) {
        show_picture_actions(played, app, chief);
        return;
    }
    offer_new_stickers(results, app);
    show_lesser_actions(played, app, lowered(gui, lesser));
    show_main_actions(played, app, chief);
    if (ui_icon_button(gui, ID("back"), corner,
                       (button){.text = tr("See the board"), .icon = ICON_CLOSE}) ||
        ui_key(gui, KEY_ESCAPE)) {
        shell_pop(app);
    }
}

static void end(void *state) {
    album_reading_end(&((results_screen *)state)->reading);
}

void results_open(shell *app, const match *played) {
    static const screen_kind RESULTS = {
        .name = "results", .dialog = true, .show = show, .end = end};
    results_screen *results = shell_push(app, &RESULTS, sizeof *results);
    results->stand = podium_of(played, app->gui->now);
    sound_play(app->sounds, SOUND_PODIUM, 0);
    results->reading = album_reading_start(app->pool);
}

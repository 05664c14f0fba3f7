// One stage before it is played: what is new in it, its board, and who is playing.
#include "art.h"
#include "house_rules.h"
#include "journey_state.h"
#include "parts/parts.h"

typedef struct stage_screen {
    journey_state *taken;
    int stage;
    int solver; // the seat that is to do a puzzle
} stage_screen;

static void draw_news(ui *gui, rect area, const journey *way, const journey_stage *stage) {
    if (stage->sentence[0]) {
        ui_paragraph(gui, rect_cut_bottom(&area, ui_text_px(gui, 74), ui_px(gui, 4)),
                     journey_words(way, stage->sentence),
                     (text_style){TEXT_LARGE + 2, gui->palette->panel_text, ALIGN_CENTER});
    }
    area = rect_fit(area, 1);
    int size = (int)fmaxf(area.h, 8);
    uint64_t key = hash_number(hash_number(hash_text(HASH_START, "emblem"), stage->picture), size);
    image *picture = UI_CACHED(gui, key, art_emblem(gui->look, stage->picture, size));
    canvas_sprite(gui->canvas, picture, transform_at(roundf(area.x), roundf(area.y)));
}

static void show_party(journey_state *taken, shell *app, rect area) {
    ui *gui = app->gui;
    const lineup *players = &taken->party.players;
    tile box = ui_tile(gui, ID("party"), area, false, 0);
    ui_describe(gui, tr("Who is playing?"), NULL);
    area = rect_inset(area, ui_px(gui, 8));
    float side = ui_px(gui, 40);
    ui_icon(gui, rect_center(ui_cut_trailing(gui, &area, side, 0)), 0.7f * side, ICON_PENCIL,
            box.text);
    for (int i = 0; i < players->count; i++) {
        rect place = ui_cell(gui, area, players->count, 1, i, 2);
        ui_label(gui, rect_cut_bottom(&place, ui_text_px(gui, 24), 0),
                 seat_name(&players->seats[i]), (text_style){TEXT_SMALL, box.text, ALIGN_CENTER});
        portrait_draw(gui, place, &players->seats[i], MOOD_GLAD);
        if (players->seats[i].computer) {
            rect face = rect_fit(place, 1);
            point corner = {face.x + 0.92f * face.w, face.y + 0.8f * face.h};
            canvas_disc(gui->canvas, corner, 0.2f * face.h, gui->palette->card);
            ui_icon(gui, corner, 0.28f * face.h, ICON_COMPUTER, gui->palette->card_text);
        }
    }
    if (box.state.clicked) {
        party_open(app, &taken->party);
    }
}

// One choice for all the computers. Each has its own among its seat's settings.
static void show_opponents(lineup *players, ui *gui, rect *room) {
    int first = 0;
    while (first < players->count && !players->seats[first].computer) {
        first++;
    }
    if (first < players->count &&
        opponent_choice_show(gui,
                             rect_cut_bottom(room, ui_px(gui, CONTROL_HEIGHT), ui_px(gui, GAP)),
                             &players->seats[first])) {
        for (int i = 0; i < players->count; i++) {
            players->seats[i].skill = players->seats[first].skill;
        }
    }
}

// A puzzle is for one of them at a time.
static void show_solvers(stage_screen *card, ui *gui, rect area) {
    const lineup *players = &card->taken->party.players;
    int count = 0;
    for (int i = 0; i < players->count; i++) {
        count += !players->seats[i].computer;
    }
    for (int i = 0, shown = 0; i < players->count; i++) {
        if (players->seats[i].computer) {
            continue;
        }
        rect place = ui_cell(gui, area, count, 1, shown++, ui_px(gui, 6));
        tile box = ui_tile(gui, ID_AT("solver", i), place, i == card->solver, 0);
        place = rect_inset(place, ui_px(gui, 6));
        ui_label(gui, rect_cut_bottom(&place, ui_text_px(gui, 24), 0),
                 seat_name(&players->seats[i]), (text_style){TEXT_SMALL, box.text, ALIGN_CENTER});
        portrait_draw(gui, place, &players->seats[i], i == card->solver ? MOOD_GLAD : MOOD_WAITING);
        card->solver = box.state.clicked ? i : card->solver;
    }
}

static void show_puzzle(stage_screen *card, shell *app, rect room) {
    ui *gui = app->gui;
    const journey *way = journey_state_shown(card->taken);
    const journey_stage *stage = &way->stages[card->stage];
    float gap = ui_px(gui, GAP);
    rect start = rect_cut_bottom(&room, ui_px(gui, 80), gap);
    rect another = ui_cut_trailing(gui, &start, roundf(0.42f * start.w), gap);
    show_solvers(card, gui, rect_cut_bottom(&room, ui_px(gui, 116), gap));
    ui_paragraph(gui, rect_cut_bottom(&room, ui_text_px(gui, 74), ui_px(gui, 4)),
                 stage->sentence[0] ? journey_words(way, stage->sentence)
                                    : puzzle_task(&stage->throws).text,
                 (text_style){TEXT_LARGE + 2, gui->palette->panel_text, ALIGN_CENTER});
    puzzle_draw_throws(gui, room, &stage->throws, stage->design->rules.sides, 0, 0);
    const seat *solver = &card->taken->party.players.seats[card->solver];
    if (ui_button(gui, ID("start"), start,
                  (button){tr("Play"), ICON_PLAY, BUTTON_PRIMARY, WIDGET_DEFAULT, TEXT_TITLE})) {
        journey_state_solve(card->taken, app, card->stage, solver);
    }
    if (ui_button(gui, ID("fresh"), another,
                  (button){.text = tr_in("puzzle", "Another"), .icon = ICON_SPARKLE})) {
        puzzle_start_another(app, solver, journey_state_occasion(card->taken, card->stage));
    }
}

static void show(void *state, shell *app) {
    stage_screen *card = state;
    ui *gui = app->gui;
    const journey *way = journey_state_shown(card->taken);
    const journey_stage *stage = &way->stages[card->stage];
    bool tall = gui->window.h > gui->window.w;
    sheet page =
        screen_page(app, journey_stage_name(way, card->stage).text, 1080, tall ? 1240 : 720);
    float gap = ui_px(gui, GAP);
    rect board = tall ? rect_cut_top(&page.body, roundf(0.42f * page.body.h), 2 * gap)
                      : ui_cut_leading(gui, &page.body, roundf(0.54f * page.body.w), 2 * gap);
    board_place place = board_place_fit(grid_of(stage->design), rect_inset(board, gap));
    gallery_board(app->pictures, gui, ID("stage board"), gui->look, stage->design, &place,
                  BOARD_FULL);
    if (stage->throws.count) {
        show_puzzle(card, app, page.body);
        return;
    }
    rect start = rect_cut_bottom(&page.body, ui_px(gui, 80), gap);
    if (rules_have_choices(&stage->design->rules)) {
        show_opponents(&card->taken->party.players, gui, &page.body);
    }
    show_party(card->taken, app, rect_cut_bottom(&page.body, ui_px(gui, 116), gap));
    draw_news(gui, page.body, way, stage);
    if (ui_button(gui, ID("start"), start,
                  (button){tr("Play"), ICON_PLAY, BUTTON_PRIMARY, WIDGET_DEFAULT, TEXT_TITLE})) {
        journey_state_play(card->taken, app, card->stage);
    }
}

// The first person who has not finished it, or else the first of all.
static int likeliest_solver(const journey_state *taken, int stage) {
    int found = 0;
    int best = -1;
    for (int i = 0; i < taken->party.players.count; i++) {
        int claim = taken->party.players.seats[i].computer ? 0
                    : taken->finishers[stage] >> i & 1     ? 1
                                                           : 2;
        found = claim > best ? i : found;
        best = claim > best ? claim : best;
    }
    return found;
}

void stage_open(shell *app, journey_state *taken, int stage) {
    static const screen_kind STAGE = {.name = "stage", .show = show};
    stage_screen *card = shell_push(app, &STAGE, sizeof *card);
    *card = (stage_screen){taken, stage, likeliest_solver(taken, stage)};
    taken->party.rules = journey_state_shown(taken)->stages[stage].design->rules;
    journey_state_enter_world(taken, app, stage);
}

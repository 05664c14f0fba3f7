#include "podium.h"

#include "album/album_screens.h"
#include "narration.h"
#include "table_changes.h"

static const float POP_SECONDS = 0.35f;
static const float STAGGER_SECONDS = 0.18f;

// From 0, a little past 1, and back to it.
static float popped(ui *gui, double since) {
    float left = 1 - clampf((float)(gui->now - since) / POP_SECONDS, 0, 1);
    if (gui->calm || left == 0) {
        return 1;
    }
    ui_keep_moving(gui);
    return 1 - left * left * (3.5f * left - 2.5f);
}

// They pop up one after another, from the time `since`.
static void draw_new_stickers(ui *gui, rect area, sticker_set fresh, double since) {
    static const float STEP = 0.8f; // of a sticker's width, so that they overlap a little
    int count = stickers_count(fresh);
    if (count == 0) {
        return;
    }
    int per_row = count;
    float side = fminf(area.h, area.w / (1 + STEP * (float)(count - 1)));
    int half = (count + 1) / 2;
    float halved = fminf(area.h / (1 + STEP), area.w / (1 + STEP * (float)(half - 1)));
    if (halved > side) {
        per_row = half;
        side = halved;
    }
    int shown = 0;
    for (sticker which = 0; which < STICKER_COUNT; which++) {
        if (!(fresh & STICKER_BIT(which))) {
            continue;
        }
        bool lower = shown >= per_row;
        float across =
            (float)(shown % per_row) - (float)((lower ? count - per_row : per_row) - 1) / 2;
        float down = per_row == count ? 0 : lower ? 0.5f : -0.5f;
        point away = point_scale((point){across * (float)ui_forward(gui), down}, STEP * side);
        float scale = popped(gui, since + STAGGER_SECONDS * (float)shown++);
        if (scale > 0.05f) {
            sticker_draw(gui, rect_around(point_add(rect_center(area), away), side, side), which,
                         scale, 0);
        }
    }
}

void podium_draw_score(ui *gui, rect area, const album_news *news, const lineup *players) {
    const palette *inks = gui->palette;
    float gap = ui_px(gui, 8);
    phrase words =
        phrase_of(tr_plural("After %d game", "After %d games", news->games), news->games);
    float words_width = fminf(ui_label_width(gui, words.text, TEXT_BODY) + gap, 0.3f * area.w);
    float each = fminf(2.2f * area.h, (area.w - words_width) / (float)players->count - gap);
    area =
        rect_around(rect_center(area), words_width + (each + gap) * (float)players->count, area.h);
    ui_label(gui, ui_cut_leading(gui, &area, words_width, gap), words.text,
             (text_style){TEXT_BODY, inks->panel_text, ALIGN_CENTER});
    // By colour, so that nobody changes places from one game to the next.
    for (player_color which = 0; which < PLAYER_COLOR_COUNT; which++) {
        for (int player = 0; player < players->count; player++) {
            if (players->seats[player].color != which) {
                continue;
            }
            rect chip = ui_cut_leading(gui, &area, each, gap);
            canvas_box(gui->canvas, chip, chip.h / 2, inks->card);
            canvas_outline(gui->canvas, chip, chip.h / 2, ui_px(gui, 3),
                           ui_piece_color(gui, which));
            chip = rect_inset(chip, ui_px(gui, 5));
            ui_character(gui, rect_fit(ui_cut_leading(gui, &chip, 0.55f * chip.w, 0), 1),
                         &players->seats[player], MOOD_GLAD);
            ui_label(gui, chip, phrase_of("%d", news->wins[player]).text,
                     (text_style){TEXT_LARGE, inks->card_text, ALIGN_CENTER});
        }
    }
}

// In design units.
enum { MOST_WIDTH = 290, PLAQUE = 190, STICKERS = 92, PLACE_BAND = 32 };
static const float RISE_SECONDS = 0.55f;
static const float STICKER_GAP_SECONDS = 0.16f;
static const float CHEER_SECONDS = 1.2f;

// From 0 for the highest. Equals have the same.
static int step_of(const podium *stand, int rank) {
    int place = snl_game_place(match_game(stand->match), stand->sum.standing[rank]);
    return place ? place - 1 : rank;
}

podium podium_of(const match *played, double now) {
    podium made = {.match = played, .sum = tally_of(played), .opened_at = now};
    awards_give(played, made.awards);
    made.count = table_count_staying(match_game(played));
    for (int rank = 0; rank < made.count && step_of(&made, rank) == 0; rank++) {
        made.cheered_at[made.sum.standing[rank]] =
            now + RISE_SECONDS + STICKER_GAP_SECONDS * (float)made.count;
    }
    return made;
}

static void draw_rays(ui *gui, point center, float radius) {
    for (int ring = 4; ring > 0; ring--) {
        canvas_disc(gui->canvas, center, radius * (0.36f + 0.16f * (float)ring),
                    color_fade(gui->palette->button, 0.11f));
    }
    for (int i = -3; i <= 3; i++) {
        float angle = 0.55f * (float)i;
        float reach = radius * (i % 2 ? 0.98f : 0.88f);
        point at = point_add(center, (point){reach * sinf(angle), -reach * cosf(angle)});
        ui_icon(gui, at, radius * (i % 2 ? 0.15f : 0.22f), ICON_SPARKLE, gui->palette->button);
    }
}

static void draw_medal(ui *gui, point center, float radius, award given) {
    enum { PETALS = 12 };
    static const icon SIGNS[AWARD_KIND_COUNT] = {
        [AWARD_COMEBACK] = ICON_FLAME, [AWARD_CLIMB] = ICON_LADDER, [AWARD_BRAVEST] = ICON_SNAKE,
        [AWARD_ANSWERS] = ICON_BOOK,   [AWARD_LADDERS] = ICON_UP,   [AWARD_DODGER] = ICON_SNAKE,
        [AWARD_TOP_FACE] = ICON_DIE,   [AWARD_LEADER] = ICON_FLAG,  [AWARD_EXPLORER] = ICON_GRID,
        [AWARD_PATIENT] = ICON_SPARKLE};
    const palette *inks = gui->palette;
    for (int i = 0; i < PETALS; i++) {
        float angle = 2 * PI * (float)i / PETALS;
        point out = point_scale((point){cosf(angle), sinf(angle)}, 0.8f * radius);
        canvas_disc(gui->canvas, point_add(center, out), 0.24f * radius, inks->button_edge);
    }
    canvas_disc(gui->canvas, center, 0.86f * radius, inks->button_edge);
    canvas_disc(gui->canvas, center, 0.78f * radius, inks->button);
    ui_icon(gui, center, radius, SIGNS[given.kind], inks->button_text);
}

static void draw_plaque(const podium *stand, ui *gui, rect area, int player) {
    const palette *inks = gui->palette;
    float scale = area.h / ui_text_px(gui, PLAQUE);
    float pad = ui_px(gui, 6);
    area = rect_inset(area, pad);
    canvas_box(gui->canvas, area, ui_px(gui, 12), inks->card);
    area = rect_inset(area, pad);
    float height = area.h;
    award given = stand->awards[player];
    ui_label(gui, rect_cut_top(&area, 0.2f * height, 0),
             seat_name(&match_lineup(stand->match)->seats[player]),
             (text_style){TEXT_LARGE * scale, inks->card_text, ALIGN_CENTER});
    rect medal = rect_cut_top(&area, 0.36f * height, 0);
    draw_medal(gui, rect_center(medal), 0.44f * medal.h, given);
    ui_paragraph(gui, rect_cut_top(&area, 0.22f * height, 0), award_title(given),
                 (text_style){TEXT_BODY * scale, inks->card_text, ALIGN_CENTER});
    ui_paragraph(gui, area, award_reason(given).text,
                 (text_style){(TEXT_SMALL - 1) * scale, inks->card_dim, ALIGN_CENTER});
}

// The share of a plaque's room that goes to new stickers, where anybody has some.
static float sticker_share(const podium *stand) {
    for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
        if (stand->news.stickers[player]) {
            return (float)STICKERS / (PLAQUE + STICKERS);
        }
    }
    return 0;
}

// Only a piece that has finished has a number on its block.
static void draw_block(podium *stand, ui *gui, rect block, float plaque, int player) {
    color own = ui_piece_color(gui, match_lineup(stand->match)->seats[player].color);
    canvas_shape(gui->canvas, (shape){.area = block,
                                      .radius = ui_px(gui, 16),
                                      .fill = own,
                                      .bottom = color_mix(own, color_hex(0), 0.22f)});
    canvas_box(gui->canvas, rect_inset(rect_cut_top(&block, ui_px(gui, 10), 0), -ui_px(gui, 3)),
               ui_px(gui, 8), color_mix(own, color_hex(0xFFFFFF), 0.4f));
    float band = roundf(sticker_share(stand) * plaque);
    draw_plaque(stand, gui, rect_cut_bottom(&block, plaque - band, 0), player);
    stand->sticker_areas[player] = rect_cut_bottom(&block, band, 0);
    draw_new_stickers(gui, rect_inset(stand->sticker_areas[player], ui_px(gui, 2)),
                      stand->news.stickers[player], stand->opened_at + 2 * RISE_SECONDS);
    int place = snl_game_place(match_game(stand->match), player);
    color white = color_hex(0xFFFFFF);
    color ink = color_contrast(own, white) >= 3 ? white : color_mix(own, color_hex(0), 0.8f);
    if (place == 1) {
        ui_icon(gui, (point){rect_center(block).x, block.y + 0.58f * block.h}, 0.72f * block.h,
                ICON_TROPHY, ink);
    } else if (place) {
        ui_label(gui, rect_moved(block, 0, ui_px(gui, 4)), narrate_place(place),
                 (text_style){fminf(TEXT_TITLE, 0.7f * block.h / (gui->unit * gui->text_zoom)), ink,
                              ALIGN_CENTER});
    }
}

// From 0 to 1. The last comes up first, and the winner last.
static float risen(const podium *stand, ui *gui, int rank) {
    float delay = STICKER_GAP_SECONDS * (float)(stand->count - 1 - step_of(stand, rank));
    float left = 1 - clampf(((float)(gui->now - stand->opened_at) - delay) / RISE_SECONDS, 0, 1);
    if (gui->calm || left == 0) {
        return 1;
    }
    ui_keep_moving(gui);
    return 1 - left * left * left;
}

static float jump_of(const podium *stand, ui *gui, int player) {
    float share = (float)(gui->now - stand->cheered_at[player]) / CHEER_SECONDS;
    if (gui->calm || stand->cheered_at[player] == 0 || share >= 1) {
        return 0;
    }
    ui_keep_moving(gui);
    return share > 0 ? fabsf(sinf(3 * PI * share)) * (1 - 0.6f * share) : 0;
}

static bool show_column(podium *stand, ui *gui, rect column, int rank, float plaque, float step) {
    int player = stand->sum.standing[rank];
    int level = step_of(stand, rank);
    // The lowest blocks have room for a number too, once anybody has earned one of those places.
    float band = match_game(stand->match)->ranked > 3 ? ui_px(gui, PLACE_BAND) : 0;
    float raised = band + step * (level == 0 ? 1 : level == 1 ? 0.62f : level == 2 ? 0.36f : 0);
    float size = fminf(column.h - plaque - band - step - ui_px(gui, 18), 1.1f * column.w) *
                 (level ? 0.84f : 1);
    float sunk = (1 - risen(stand, gui, rank)) * column.h;
    column.y += sunk;
    rect block = rect_cut_bottom(&column, roundf(plaque + raised + ui_px(gui, 10)), 0);
    rect body = {roundf(rect_center(block).x - size / 2), roundf(block.y - 0.97f * size), size,
                 size};
    if (level == 0 && sunk < 0.1f * size) {
        draw_rays(gui, rect_center(body), 0.64f * size);
    }
    draw_block(stand, gui, block, plaque, player);
    widget_state state = ui_widget(gui, ID_AT("cheer", player), rect_inset(body, 0.06f * size),
                                   WIDGET_SILENT | (rank ? WIDGET_POINTER_ONLY : WIDGET_DEFAULT));
    ui_describe(gui, seat_name(&match_lineup(stand->match)->seats[player]), NULL);
    ui_focus_ring(gui, state, body, 0.2f * size);
    ui_character(gui, rect_moved(body, 0, roundf(-0.14f * size * jump_of(stand, gui, player))),
                 &match_lineup(stand->match)->seats[player], level ? MOOD_GLAD : MOOD_WINNING);
    if (state.clicked) {
        stand->cheered_at[player] = gui->now;
    }
    return state.clicked;
}

// Ranks from `first`. A row that has the winner has them in the middle.
static bool show_row(podium *stand, ui *gui, rect area, int first, int count, float plaque) {
    float gap = ui_px(gui, 12);
    float step = first ? 0 : fminf(ui_px(gui, 84), 0.24f * (area.h - plaque));
    rect outer = canvas_clip_area(gui->canvas);
    canvas_clip(gui->canvas,
                rect_overlap(outer, (rect){outer.x, outer.y, outer.w, area.y + area.h - outer.y}));
    area = rect_around(rect_center(area), fminf(area.w, (float)count * ui_px(gui, MOST_WIDTH)),
                       area.h);
    bool cheered = false;
    for (int i = 0; i < count; i++) {
        int place = first ? i : count / 2 + (i % 2 ? -(i + 1) / 2 : i / 2);
        cheered |= show_column(stand, gui, ui_cell(gui, area, count, 1, place, gap), first + i,
                               plaque, step);
    }
    canvas_clip(gui->canvas, outer);
    return cheered;
}

// How many stand in the upper of two rows, or 0 where two would part equals or leave one alone.
static int upper_row_of(const podium *stand) {
    static const int SIZES[] = {3, 4, 2};
    for (size_t i = 0; i < COUNT_OF(SIZES) && stand->count > 4; i++) {
        if (stand->count - SIZES[i] > 1 && step_of(stand, SIZES[i]) == SIZES[i] &&
            (SIZES[i] > 2 || stand->count == 5)) {
            return SIZES[i];
        }
    }
    return 0;
}

bool podium_show(podium *stand, ui *gui, rect area) {
    int count = stand->count;
    int upper = upper_row_of(stand);
    bool two_rows = upper && area.h > area.w * 0.9f;
    float growth = 1 / (1 - sticker_share(stand));
    float plaque = roundf(fminf(ui_text_px(gui, PLAQUE) * growth,
                                area.h * (two_rows ? 0.24f : 0.44f) * sqrtf(growth)));
    if (!two_rows) {
        float needed = plaque + ui_px(gui, 130) + 1.3f * area.w / (float)count;
        area = count > 3 ? rect_around(rect_center(area), area.w, fminf(area.h, needed)) : area;
        return show_row(stand, gui, area, 0, count, plaque);
    }
    rect lower = rect_cut_bottom(&area, roundf(0.43f * area.h), ui_px(gui, 8));
    lower = rect_around(rect_center(lower),
                        lower.w * fminf((float)(count - upper) / (float)upper, 1), lower.h);
    bool cheered = show_row(stand, gui, area, 0, upper, plaque);
    return show_row(stand, gui, lower, upper, count - upper, plaque) || cheered;
}

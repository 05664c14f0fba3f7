#include "menu_pictures.h"

#include "font.h"
#include "table/board_views.h"

#include <string.h>

board_design *sample_board(sample which) {
    static const struct {
        int squares, columns;
        size_t count;
        snl_jump jumps[4];
    } SAMPLES[SAMPLE_COUNT] = {
        [SAMPLE_TITLE] = {25, 5, 4, {{2, 20}, {15, 24}, {22, 8}, {14, 4}}},
        [SAMPLE_THEME] = {15, 5, 3, {{1, 12}, {13, 4}, {5, 6}}},
        [SAMPLE_PLAIN] = {9, 3, 0, {{0}}},
        [SAMPLE_LADDER] = {9, 3, 1, {{1, 8}}},
        [SAMPLE_SNAKE] = {9, 3, 1, {{7, 3}}},
    };
    board_design *design =
        design_create("", snl_board_create(SAMPLES[which].squares, SAMPLES[which].jumps,
                                           SAMPLES[which].count, NULL));
    design->columns = SAMPLES[which].columns;
    return design;
}

bool picture_button_show(ui *gui, const char *name, rect area, const char *text) {
    tile box = ui_tile(gui, ID(name), area, true, 0);
    ui_describe(gui, text, ui_button_role(false));
    area = rect_inset(area, ui_px(gui, 6));
    ui_paragraph(gui, rect_cut_bottom(&area, 0.32f * area.h, 0), text,
                 (text_style){TEXT_SMALL + 1, box.text, ALIGN_CENTER});
    ui_centered(gui, area, ui_shipped_image(gui, "menu", name, fminf(area.w, area.h)));
    return box.state.clicked;
}

void title_picture_draw(shell *app, const board_design *design, rect area) {
    enum { PLAYERS = 6 };
    static const int SQUARES[PLAYERS] = {3, 12, 6, 24, 13, 20};
    static const mood MOODS[PLAYERS] = {MOOD_TURN, MOOD_WAITING, MOOD_WAITING,
                                        MOOD_GLAD, MOOD_ALARMED, MOOD_WAITING};
    ui *gui = app->gui;
    area = rect_fit(area, 1);
    if (area.w < ui_px(gui, 140)) {
        return;
    }
    playfield field = {.board = board_place_fit(grid_of(design), rect_inset(area, area.w * 0.04f))};
    gallery_board(app->pictures, gui, ID("title"), gui->look, design, &field.board, BOARD_FULL);
    pose poses[PLAYERS];
    poses_at_rest(&field, SQUARES, PLAYERS, poses);
    float strength = ui_ambience(gui);
    for (int i = 0; i < PLAYERS; i++) {
        poses[i].height *= 0.85f; // and so clear of the number
        poses[i].foot.x += 0.07f * field.board.cell;
        // They hop in turn.
        float t = (float)fmod(gui->now * 2.4 + PLAYERS - i, PLAYERS);
        poses[i].lift = t < 1 ? poses[i].height * 1.3f * t * (1 - t) * strength : 0;
        bool hops = poses[i].lift > 0 && MOODS[i] == MOOD_WAITING;
        poses[i].mood = hops ? MOOD_GLAD : pieces_view_blinking(gui, MOODS[i], i);
        seat shown = seat_of_color((player_color)i);
        pieces_view_draw_one(gui, &shown, poses[i], poses[i].height);
    }
    float die = area.w * 0.27f;
    dice_view_draw(gui,
                   (rect){area.x + area.w - die * 0.92f, area.y + area.h - die * 0.92f, die, die},
                   (shown_dice){{1, {5}}, 6, 1, 2, 0}, 0);
}

// Outlined by stamping the letters round a circle, and given depth by doing so lower down too.
static void draw_word(image *onto, const image *word, point center, float line, color fill,
                      color edge) {
    int stamps = (int)fmaxf(20, 2 * line); // or a large logo has a toothed edge
    point corner = {roundf(center.x - (float)word->width / 2),
                    roundf(center.y - (float)word->height / 2)};
    for (int depth = 0; depth < 2; depth++) {
        for (int i = 0; i < stamps; i++) {
            float angle = 2 * PI * (float)i / (float)stamps;
            image_draw_tinted(
                onto, word,
                transform_at(corner.x + roundf(line * cosf(angle)),
                             corner.y + roundf(line * (sinf(angle) + 0.9f * (float)depth))),
                edge);
        }
    }
    image_draw_tinted(onto, word, transform_at(corner.x, corner.y + roundf(line / 2)),
                      color_mix(fill, edge, 0.35f));
    image_draw_tinted(onto, word, transform_at(corner.x, corner.y), fill);
}

// How far its letters reach from the middle of the line, upwards or downwards.
static float ink_reach(font *face, const char *text, int size, bool upwards) {
    image *word = font_render(face, text, size);
    float reach = 0;
    for (int y = 0; y < word->height; y++) {
        const uint8_t *row = (const uint8_t *)word->pixels + (size_t)y * (size_t)word->stride;
        float down = (float)y + 0.5f - (float)word->height / 2;
        if (memchr(row, UINT8_MAX, (size_t)word->width)) {
            reach = fmaxf(reach, upwards ? -down : down);
        }
    }
    image_release(word);
    return reach;
}

static image *render_logo(const ui *gui, int width, int height) {
    const palette *inks = gui->palette;
    font *face = art_font(gui->look);
    const char *words[] = {tr("Snakes"), tr("& Ladders")};
    int size = height / 2;
    int upper = font_width(face, words[0], size * 6 / 5);
    int lower = font_width(face, words[1], size);
    int widest = (upper > lower ? upper : lower) + size / 3;
    size = widest > width ? size * width / widest : size;
    // Hindi and Arabic have marks far above and below their letters.
    float reach = 0.66f * (float)size + fmaxf(ink_reach(face, words[0], size * 6 / 5, true),
                                              ink_reach(face, words[1], size, false));
    size = (int)((float)size * fminf((float)height / 2 / reach, 1));
    color white = color_hex(0xFFFFFF);
    color edge = color_mix(inks->background, color_hex(0),
                           color_contrast(inks->background, white) > 4 ? 0.62f : 0.75f);
    image *logo = image_create(IMAGE_TRANSLUCENT, width, height);
    int lines = strcmp(words[1], "-") == 0 ? 1 : 2;
    for (int i = 0; i < lines; i++) {
        image *word = font_render(face, words[i], i ? size : size * 6 / 5);
        point center = {(float)width / 2,
                        (float)height / 2 + (float)size * ((float)i - (float)(lines - 1) / 2)};
        draw_word(logo, word, center, (float)size * 0.07f,
                  color_mix(inks->button, white, i ? 0.88f : 0.12f), edge);
        image_release(word);
    }
    return logo;
}

void title_picture_draw_logo(ui *gui, rect area) {
    ui_note(gui, WORDS_TITLE, area, tr("Snakes & Ladders"));
    uint64_t key =
        hash_number(hash_number(hash_text(HASH_START, "logo"), (int)area.w), (int)area.h);
    image *logo = UI_CACHED(gui, key, render_logo(gui, (int)area.w, (int)area.h));
    canvas_sprite(gui->canvas, logo, transform_at(roundf(area.x), roundf(area.y)));
}

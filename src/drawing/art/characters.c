// A character in a mood: its own body and head, with the face and arms that all share.
#include "art_parts.h"

#include "face.h"
#include "pixels.h"

enum { CELL_BODY, CELL_HEAD, CELL_FRONT };
// Below these heights a part is drawn twice as large and shrunk: the head, since tilting would blur
// the face, and the whole figure, whose edge is then little more than a pixel wide.
enum { FINE_HEAD_HEIGHT = 128, FINE_FIGURE_HEIGHT = 64 };

// In parts of the character's height.
static const point NECK = {0.5f, 0.6f};
static const float EDGE = 0.022f;
static const float FACE_WIDTH = 0.64f, FACE_HEIGHT = 0.59f; // of a player's own, and of its middle

// In radians, clockwise.
static const float HEAD_TILTS[MOOD_COUNT] = {
    [MOOD_TURN] = 0.1f,    [MOOD_GLAD] = -0.08f,    [MOOD_DIZZY] = -0.18f,
    [MOOD_ASLEEP] = 0.19f, [MOOD_WINNING] = -0.07f,
};

typedef struct portrait {
    const art *look;
    const character *who;
    const picture *own;
    const image *face; // the player's own, or NULL
    mood feeling;
    paints colors;
    int side;
    bool doubled;
} portrait;

// A sheet is a grid of squares.
static int columns_of(const picture *sheet, int rows) {
    return (int)fmaxf(roundf(picture_aspect(sheet) * (float)rows), 1);
}

static float share_of(const image *whole, int percent) {
    return (float)(whole->height * percent) / 100;
}

static void draw_cell(image *onto, const picture *sheet, int rows, int row, int column, rect area,
                      const paints *colors) {
    if (!sheet || area.w < 1) {
        return;
    }
    int columns = columns_of(sheet, rows);
    point corner = {area.x - area.w * (float)(column % columns), area.y - area.h * (float)row};
    image_clip(onto, area);
    picture_draw(onto, sheet,
                 (transform){corner, {area.w * (float)columns, 0}, {0, area.h * (float)rows}},
                 colors);
    image_unclip(onto);
}

static void draw_own(const portrait *of, image *onto, int cell) {
    if (cell < columns_of(of->own, 1)) {
        draw_cell(onto, of->own, 1, 0, cell, onto->clip, &of->colors);
    }
}

static void draw_shared(const portrait *of, image *onto, sprite sheet, rect area) {
    draw_cell(onto, art_picture(of->look, sheet, 0), 1, 0, (int)of->feeling, area, &of->colors);
}

static rect feature_area(const image *head, float aside, int height, int size) {
    point middle = {(float)head->width / 2 + aside, share_of(head, 100 - height)};
    return rect_around(middle, share_of(head, size), share_of(head, size));
}

static void draw_features(const portrait *of, image *head) {
    const character *who = of->who;
    for (int eye = 0; eye < 2; eye++) {
        float aside = ((float)eye - 0.5f) * share_of(head, who->eye_gap);
        draw_cell(head, art_picture(of->look, SPRITE_EYES, 0), 2, eye, (int)of->feeling,
                  feature_area(head, aside, who->eye_height, who->eye_size), &of->colors);
    }
    draw_shared(of, head, SPRITE_MOUTHS, feature_area(head, 0, who->mouth_height, who->mouth_size));
    draw_own(of, head, CELL_FRONT);
}

static void draw_head(const portrait *of, image *onto) {
    int side = of->side < FINE_HEAD_HEIGHT && !of->doubled ? 2 * of->side : of->side;
    float scale = (float)of->side / (float)side;
    image *head = image_create(IMAGE_TRANSLUCENT, side, side);
    draw_own(of, head, CELL_HEAD);
    if (!of->face) {
        draw_features(of, head);
    }
    image_draw(onto, head,
               transform_about(head, NECK, point_scale(NECK, (float)of->side),
                               (point){scale, scale}, HEAD_TILTS[of->feeling]));
    image_release(head);
}

// The figure on a slightly larger copy of its own shape, which keeps it clear of any board.
static image *with_edge(const image *figure, color edge) {
    enum { STAMPS = 12 };
    image *made = image_create(IMAGE_TRANSLUCENT, figure->width, figure->height);
    image *outline = image_mask_of(figure);
    float reach = fmaxf(EDGE * (float)figure->height, 2);
    for (int i = 0; i < STAMPS; i++) {
        float angle = 2 * PI * (float)i / STAMPS;
        image_draw_tinted(made, outline,
                          transform_at(roundf(reach * cosf(angle)), roundf(reach * sinf(angle))),
                          edge);
    }
    image_release(outline);
    image_draw(made, figure, transform_at(0, 0));
    return made;
}

static image *draw_portrait(const portrait *of, player_color which) {
    image *figure = image_create(IMAGE_TRANSLUCENT, of->side, of->side);
    draw_own(of, figure, CELL_BODY);
    art_draw_mark(of->look, figure, which, of->who->mark_size, of->who->mark_height);
    bool has_moods = columns_of(of->own, 1) > CELL_HEAD;
    if (has_moods) {
        draw_head(of, figure);
    }
    if (of->face) { // the character's ears or hat show round it, like a costume's
        float side = (float)of->side;
        face_draw(figure, of->face, (point){side / 2, (1 - FACE_HEIGHT) * side}, FACE_WIDTH * side,
                  of->colors.main, of->feeling);
    }
    if (has_moods) {
        draw_shared(of, figure, of->who->wings ? SPRITE_WINGS : SPRITE_ARMS, figure->clip);
    }
    image *made = with_edge(figure, art_theme(of->look)->character_edge);
    image_release(figure);
    if (has_moods) {
        draw_shared(of, made, SPRITE_EXTRAS, made->clip);
    }
    return made;
}

static const picture *picture_of(const art *look, int index) {
    return art_picture(art_cast(look), (sprite)(SPRITE_CHARACTER + index), 0);
}

bool art_has_character(const art *look, int index) {
    return picture_of(look, index) != NULL;
}

// In the middle, since such a piece may be told from the others by its outline.
static image *piece_with_face(const art *look, const seat *of, const image *face, mood feeling,
                              int height) {
    image *piece = art_piece(look, of->color, height);
    if (face) {
        face_draw(piece, face, rect_center(piece->clip),
                  0.56f * fminf(piece->clip.w, piece->clip.h), art_theme(look)->pieces[of->color],
                  feeling);
    }
    return piece;
}

image *art_character(const art *look, const seat *of, mood feeling, int height) {
    return art_character_with_face(look, of, NULL, feeling, height);
}

image *art_character_with_face(const art *look, const seat *of, const image *face, mood feeling,
                               int height) {
    look = art_cast(look);
    if (!art_has_character(look, of->character)) {
        return piece_with_face(look, of, face, feeling, height);
    }
    const theme *style = art_theme(look);
    const character *who = &style->characters[of->character];
    bool doubled = height < FINE_FIGURE_HEIGHT;
    portrait sitting = {.look = look,
                        .who = who,
                        .own = picture_of(look, of->character),
                        .face = face,
                        .feeling = feeling,
                        .colors = art_paints(look, style->pieces[of->color], who->skin),
                        .side = doubled ? 2 * height : height,
                        .doubled = doubled};
    image *drawn = draw_portrait(&sitting, of->color);
    if (!doubled) {
        return drawn;
    }
    image *shrunk = pixels_shrunk(drawn, 2);
    image_release(drawn);
    return shrunk;
}

// What moves: the pieces, the die and what flies at a win.
#include "art_parts.h"
#include "die_pose.h"

#include "font.h"
#include "pixels.h"

// Of the die's side.
static const float DIE_ROUNDING = 0.18f;
static const float PIP_SIZE = 0.27f;

// Whichever of white and near black shows better on the colour.
static color mark_color(color piece_color) {
    color white = color_hex(0xFFFFFF);
    return color_contrast(piece_color, white) >= 3 ? white
                                                   : color_mix(piece_color, color_hex(0), 0.8f);
}

static paints piece_paints(const art *look, player_color which) {
    color own = art_theme(look)->pieces[which];
    return art_paints(look, own, mark_color(own));
}

void art_draw_mark(const art *look, image *piece, player_color which, int size, int height) {
    const picture *mark = art_picture(look, SPRITE_MARK, (int)which);
    if (mark && size > 0) {
        paints colors = piece_paints(look, which);
        point center = {(float)piece->width / 2, (float)piece->height * (1 - (float)height / 100)};
        picture_draw_at(piece, mark, center, (float)(piece->height * size) / 100, 0, &colors);
    }
}

image *art_piece(const art *look, player_color which, int height) {
    const theme *style = art_theme(look);
    const picture *body = art_picture(look, SPRITE_PIECE, (int)which);
    paints colors = piece_paints(look, which);
    float width = (float)height * clampf(picture_aspect(body), 0.3f, 1.2f);
    image *made = picture_render(body, (int)roundf(width), height, &colors);
    art_draw_mark(look, made, which, style->marks.size, style->marks.height);
    return made;
}

image *art_win_sprite(const art *look, sprite which, int index, player_color wearing, int size) {
    image *made = image_create(IMAGE_TRANSLUCENT, size, size);
    const picture *drawn = art_picture(look, which, index);
    paints colors = piece_paints(look, wearing);
    if (drawn) {
        picture_draw_at(made, drawn, rect_center(made->clip), (float)made->width, 0, &colors);
    }
    return made;
}

static void draw_pips(const art *look, image *face, int value, const paints *colors) {
    float side = (float)face->width;
    value = clampi(value, 1, DIE_MOST_PIPS);
    for (int pip = 0; pip < value; pip++) {
        picture_draw_at(face, art_picture(look, SPRITE_PIP, 0),
                        point_scale(die_pip_spot(value, pip), side), PIP_SIZE * side, 0, colors);
    }
}

static void draw_numeral(const art *look, image *face, int value, color ink) {
    float share = value < 10 ? 0.72f : value < 100 ? 0.56f : 0.4f;
    image *numeral = font_render(art_font(look), phrase_of("%d", value).text,
                                 (int)ceilf(share * (float)face->width));
    rect area = rect_around(rect_center(face->clip), (float)numeral->width, (float)numeral->height);
    image_draw_tinted(face, numeral, transform_at(roundf(area.x), roundf(area.y)), ink);
    image_release(numeral);
}

image *art_die_blank(const art *look, int size) {
    const theme *style = art_theme(look);
    image *face = image_create(IMAGE_TRANSLUCENT, size, size);
    float side = (float)face->width;
    image_draw_shape(
        face, &(shape){.area = face->clip, .radius = DIE_ROUNDING * side, .fill = style->die.face});
    const picture *decoration = art_picture(look, SPRITE_FACE, 0);
    if (decoration) {
        paints colors = art_paints(look, style->die.face, style->die.edge);
        image *layer = picture_render(decoration, size, size, &colors);
        pixels_draw_atop(face, layer, 0, 0);
        image_release(layer);
    }
    return face;
}

image *art_die_mark(const art *look, int value, int sides, int size) {
    const theme *style = art_theme(look);
    if (sides > DIE_MOST_PIPS) {
        image *numeral = image_create(IMAGE_TRANSLUCENT, size, size);
        draw_numeral(look, numeral, value, style->die.ink);
        return numeral;
    }
    int side = (int)(PIP_SIZE * (float)size) + 3;
    image *pip = image_create(IMAGE_TRANSLUCENT, side, side);
    paints colors = art_paints(look, style->die.ink, style->die.face);
    picture_draw_at(pip, art_picture(look, SPRITE_PIP, 0), rect_center(pip->clip),
                    PIP_SIZE * (float)size, 0, &colors);
    return pip;
}

image *art_die_face(const art *look, int value, int sides, int size) {
    const theme *style = art_theme(look);
    image *face = art_die_blank(look, size);
    if (sides <= DIE_MOST_PIPS) {
        paints colors = art_paints(look, style->die.ink, style->die.face);
        draw_pips(look, face, value, &colors);
    } else {
        draw_numeral(look, face, value, style->die.ink);
    }
    return face;
}


#include "art_parts.h"
#include "font.h"

enum { MOST_DOTS = 6, SMALLEST_WITH_DOTS = 36 };

// In parts of the sign.
static const float NUMERAL = 0.46f, NUMERAL_OVER_DOTS = 0.36f;
static const float ROOM_ALONG = 0.52f, ROOM_ACROSS = 0.44f; // on the arrow
static const float DOT = 0.085f, DOT_PITCH = 0.115f;

static void draw_dots(image *onto, point middle, int count, float room, color ink) {
    float size = (float)onto->width;
    float pitch = fminf(DOT_PITCH, room / (float)count) * size;
    float across = fminf(DOT * size, 0.8f * pitch);
    for (int i = 0; i < count; i++) {
        point at = {middle.x + ((float)i - (float)(count - 1) / 2) * pitch, middle.y};
        image_draw_shape(
            onto, &(shape){.area = rect_around(at, across, across), .radius = across, .fill = ink});
    }
}

// A numeral, over as many dots for those who can count but not read. Rows run both ways, so without
// colour it takes the plus or minus to tell forward from back at a glance.
static void draw_distance(const art *look, image *onto, snl_special special, point heading,
                          color ink) {
    float size = (float)onto->width;
    int distance = special.distance;
    bool has_dots = distance <= MOST_DOTS && size >= SMALLEST_WITH_DOTS;
    float room = heading.y != 0 ? ROOM_ACROSS : ROOM_ALONG;
    phrase text = phrase_of("%s%d", special.kind == SNL_SPECIAL_BACK ? "−" : "+", distance);
    float em = (has_dots ? NUMERAL_OVER_DOTS : NUMERAL) * size;
    float width = (float)font_width(art_font(look), text.text, (int)ceilf(em));
    em *= fminf(room * size / fmaxf(width, 1), 1);
    image *letters = font_render(art_font(look), text.text, (int)fmaxf(roundf(em), 1));
    point middle = {size / 2, size * (has_dots ? 0.43f : 0.5f)};
    image_draw_tinted(onto, letters,
                      transform_at(roundf(middle.x - (float)letters->width / 2),
                                   roundf(middle.y - (float)letters->height / 2)),
                      ink);
    image_release(letters);
    if (has_dots) {
        draw_dots(onto, (point){size / 2, 0.645f * size}, distance, room, ink);
    }
}

// The picture points right. It is mirrored to point left, so that its top stays on top.
static transform pointing(point heading, float size) {
    point along = point_scale(heading, size);
    point across = heading.y != 0 ? (point){-along.y, 0} : (point){0, size};
    point middle = {size / 2, size / 2};
    return (transform){point_sub(middle, point_scale(point_add(along, across), 0.5f)), along,
                       across};
}

image *art_sign_heading(const art *look, snl_special special, point heading, int size,
                        bool outlines) {
    image *made = image_create(IMAGE_TRANSLUCENT, size, size);
    int index = (int)special.kind - SNL_SPECIAL_FORWARD;
    const picture *drawn =
        special.kind ? art_picture(look, (sprite)(SPRITE_SIGN + index), 0) : NULL;
    if (!drawn) {
        return made;
    }
    const theme *world = art_theme(look);
    paints colors =
        outlines ? paints_bleached()
                 : art_paints(look, color_list_at(&world->signs.colors, index), world->signs.ink);
    bool is_walked = special.kind == SNL_SPECIAL_FORWARD || special.kind == SNL_SPECIAL_BACK;
    picture_draw(made, drawn, pointing(is_walked ? heading : (point){1, 0}, (float)size), &colors);
    if (is_walked && special.distance) {
        draw_distance(look, made, special, heading, outlines ? color_hex(0) : world->signs.ink);
    }
    return made;
}

image *art_sign(const art *look, snl_special special, int size, bool outlines) {
    point heading = {special.kind == SNL_SPECIAL_BACK ? -1.0f : 1.0f, 0};
    return art_sign_heading(look, special, heading, size, outlines);
}

void signs_draw(const board_job *job) {
    snl_board_plan plan = snl_board_plan_of(job->design->board);
    for (size_t i = 0; i < plan.special_count && board_carry_on(job); i++) {
        int square = plan.specials[i].square;
        rect area = board_place_square(job->place, square);
        rect spot = sign_spot(job->design, square);
        image *sign =
            art_sign_heading(job->look, plan.specials[i], sign_heading(job->design, square),
                             (int)fmaxf(roundf(spot.w * area.w), 1), job->outlines);
        image_draw(
            job->onto, sign,
            transform_at(roundf(area.x + spot.x * area.w), roundf(area.y + spot.y * area.h)));
        image_release(sign);
    }
}

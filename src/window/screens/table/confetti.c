// What fills the air at a win: the world's own things, moving in the world's own way.
#include "board_views.h"

static const float SECONDS = 4.2f;
static const float STILL_AT = 1.4f; // the moment that reduced motion shows

// One scrap at one moment. It is placed in parts of the area, and is not there at size 0.
typedef struct scrap {
    point at;
    float size, angle;
    float squeeze; // it is that much flatter, as it turns over or beats its wings
} scrap;

typedef struct flight {
    snl_generator random; // its own, so that nothing cosmetic draws from the die
    float aspect;         // of the area
    float seconds;
} flight;

static float chance(flight *of) {
    return (float)snl_generator_face(&of->random, 1000) / 1000;
}

// Shot from a lower corner, slowed by the air, and then fluttering down.
static scrap burst(flight *of, int index) {
    float t = fmaxf(of->seconds - 0.5f * chance(of), 0);
    float travelled = 1 - expf(-3.2f * t);
    float across = (0.05f + 0.85f * chance(of)) * travelled;
    float height = (0.55f + 0.7f * chance(of)) * travelled;
    height -= (0.17f + 0.14f * chance(of)) * t;
    float spin = (chance(of) - 0.5f) * 9 * t;
    return (scrap){{index % 2 ? across : 1 - across, 1 - height}, t > 0 ? 1 : 0, spin, 0};
}

// Out from the middle in a widening ring, head first and with beating wings.
static scrap swirl(flight *of, int index) {
    float t = fmaxf(of->seconds - 0.9f * chance(of), 0);
    float reach = (0.3f + 0.55f * chance(of)) * (1 - expf(-2 * t)) + 0.04f * t;
    float angle = 2.4f * (float)index + t * (0.5f + 0.5f * chance(of));
    float flap = sinf(t * (9 + 6 * chance(of)));
    return (scrap){{0.5f + reach * cosf(angle) / of->aspect, 0.5f + reach * sinf(angle) * 0.8f},
                   ease(4 * t) * (0.6f + 0.4f * chance(of)),
                   angle + PI,
                   0.5f * flap * flap};
}

// From above, rocking as it comes.
static scrap shower(flight *of, int index) {
    float t = fmaxf(of->seconds - 1.7f * chance(of), 0);
    float across = chance(of);
    float down = (0.3f + 0.25f * chance(of)) * t + 0.3f * (1 - expf(-4 * t));
    float rock = sinf(3 * t + (float)index);
    float size = 0.6f + 0.4f * chance(of);
    return (scrap){
        {across + 0.025f * rock, down - 0.06f}, t > 0 ? size : 0, 0.7f * rock + (float)index, 0};
}

// Let go from below. The nearer ones are larger and quicker.
static scrap rise(flight *of, int index) {
    float t = fmaxf(of->seconds - 1.5f * chance(of), 0);
    float nearness = 0.55f + 0.45f * chance(of);
    float sway = sinf(2.2f * t + (float)index);
    float up = nearness * (0.42f * t + 0.4f * (1 - expf(-3 * t)));
    return (scrap){{fmodf(0.618f * (float)index, 1) + 0.012f * sway, 1.14f - up},
                   t > 0 ? nearness : 0,
                   0.14f * sway,
                   0};
}

enum { SPARKS = 24 }; // of one rocket

// Each rocket's sparks climb as its trail, burst into two rings, and sink as they go out.
static scrap firework(flight *of, int index) {
    static const point BURSTS[] = {{0.16f, 0.3f},  {0.8f, 0.26f}, {0.42f, 0.16f}, {0.88f, 0.62f},
                                   {0.12f, 0.68f}, {0.64f, 0.2f}, {0.24f, 0.22f}, {0.78f, 0.5f}};
    int rocket = index / SPARKS;
    int spark = index % SPARKS;
    point top = BURSTS[rocket];
    float t = of->seconds - 0.3f * (float)rocket - 0.3f;
    if (t < 0) {
        float behind = -t / 0.3f + 0.05f * (float)spark;
        return (scrap){{top.x, mixf(top.y, 1, behind * behind)},
                       spark < 6 ? 0.5f - 0.07f * (float)spark : 0,
                       0,
                       0};
    }
    bool inner = spark % 3 == 0;
    float angle = 2 * PI * (float)spark / SPARKS;
    float reach = (inner ? 0.12f : 0.23f) * (1 - expf(-4.5f * t));
    return (scrap){
        {top.x + reach * cosf(angle) / of->aspect, top.y + reach * sinf(angle) + 0.04f * t * t},
        (inner ? 0.7f : 1) * ease((1.6f - t) / 0.7f) * (0.85f + 0.15f * sinf(22 * t + angle * 5)),
        angle + t,
        0};
}

static const struct {
    scrap (*fly)(flight *of, int index);
    int count;
    int alike;  // so many in a row have one picture and one colour
    float size; // in design units
} ACTS[] = {
    [WIN_BURST] = {burst, 90, 1, 44},
    [WIN_SWIRL] = {swirl, 66, 1, 78},
    [WIN_SHOWER] = {shower, 110, 1, 58},
    [WIN_FLOAT] = {rise, 40, 1, 210},
    [WIN_FIREWORKS] = {firework, 8 * SPARKS, SPARKS, 50},
};

void confetti_draw(ui *gui, rect within, float seconds) {
    const theme *style = art_theme(gui->look);
    int kinds = style->sprites[SPRITE_CONFETTI].count;
    if (seconds < 0 || seconds >= SECONDS || kinds == 0) {
        return;
    }
    ui_keep_moving(gui);
    rect area = gui->window;
    color tint = color_fade(color_hex(0xFFFFFF), fminf((SECONDS - seconds) / 0.7f, 1));
    flight all = {.aspect = area.w / area.h, .seconds = gui->calm ? STILL_AT : seconds};
    for (int i = 0; i < ACTS[style->win].count; i++) {
        scrap one = ACTS[style->win].fly(&all, i);
        int turn = i / ACTS[style->win].alike;
        point at = {area.x + one.at.x * area.w, area.y + one.at.y * area.h};
        point off = point_sub(at, rect_center(within));
        float clear = fminf(within.w / 2 - fabsf(off.x), within.h / 2 - fabsf(off.y));
        one.size = fminf(one.size, 2 * clear / ui_px(gui, ACTS[style->win].size));
        if (one.size > 0.05f) {
            // The colours slip by one in each round, so that every picture comes in all of them.
            image *picture =
                celebration_sprite(gui, SPRITE_CONFETTI, turn % kinds,
                                   (player_color)((turn + turn / 6) % PLAYER_COLOR_COUNT),
                                   ui_px(gui, ACTS[style->win].size));
            canvas_image(gui->canvas, picture,
                         transform_about(picture, (point){0.5f, 0.5f}, at,
                                         (point){one.size * (1 - one.squeeze), one.size},
                                         one.angle),
                         tint);
        }
    }
}

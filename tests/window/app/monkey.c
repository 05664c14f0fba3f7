#include "monkey.h"

#include "alloc.h"
#include "cases.h"
#include "hands.h"
#include "hash.h"
#include "litter.h"

#define ANY(random, array) (array)[cases_random(random, 0, (int)COUNT_OF(array) - 1)]

enum { NEW_TRIES = 4 };

static bool one_in(snl_generator *random, int times) {
    return cases_random(random, 1, times) == 1;
}

static point point_in(snl_generator *random, rect area) {
    float across = (float)cases_random(random, 0, 999) / 1000;
    float down = (float)cases_random(random, 0, 999) / 1000;
    return (point){area.x + across * area.w, area.y + down * area.h};
}

// The same widget reached through other screens is another thing to try.
static uint8_t *tries_of(const rig *game, const widget *one) {
    static uint8_t tries[1 << 16];
    uint64_t key = hash_text(HASH_START, one->id.name);
    for (size_t i = 0; shell_screen(game->shell, i); i++) {
        key = hash_text(key, shell_screen(game->shell, i)->kind->name);
    }
    return &tries[key % COUNT_OF(tries)];
}

// What has seldom been tried comes first.
// Widgets of one name count as one, or a row of letters would crowd out Done.
static point aim(const rig *game, snl_generator *random) {
    const widget_list *all = &game->gui->widgets;
    const widget *target = NULL;
    bool astray = one_in(random, 15);
    int total = 0;
    for (const widget *one = all->items; one < all->items + all->count && !astray; one++) {
        int namesakes = 1;
        for (const widget *other = all->items; other < all->items + all->count; other++) {
            namesakes += other != one && SDL_strcmp(other->id.name, one->id.name) == 0;
        }
        bool leaves = SDL_strstr("back outside sheet quit leave", one->id.name);
        int weight = (one->flags & WIDGET_DEFAULT ? 200 : leaves ? 40 : 120) / namesakes;
        weight *= !leaves && *tries_of(game, one) < NEW_TRIES ? 10 : 1;
        if (one->visible.h > 0 && weight > 0) {
            total += weight;
            target = cases_random(random, 1, total) <= weight ? one : target;
        }
    }
    if (target && *tries_of(game, target) < NEW_TRIES) {
        ++*tries_of(game, target);
    }
    return point_in(random, target ? target->visible : rect_inset(game->gui->window, -20));
}

static hand either_pointer(snl_generator *random) {
    return one_in(random, 4) ? HAND_TOUCH : HAND_MOUSE;
}

static void click(rig *game, snl_generator *random) {
    hand which = either_pointer(random);
    hand_tap(game, which, aim(game, random));
}

static void drag(rig *game, snl_generator *random) {
    hand which = either_pointer(random);
    point from = aim(game, random);
    hand_drag(game, which, from, aim(game, random));
}

// Half of a click, so that other things happen while a button is down.
static void fumble(rig *game, snl_generator *random) {
    static const input_kind KINDS[] = {INPUT_PRESS, INPUT_MOVE, INPUT_MOVE, INPUT_RELEASE};
    hand which = either_pointer(random);
    input_kind kind = ANY(random, KINDS);
    hand_point(game, which, kind, aim(game, random));
}

static void turn_wheel(rig *game, snl_generator *random) {
    hand_wheel(game, (float)cases_random(random, -20, 12) / 4);
}

static void press_usual_key(rig *game, snl_generator *random) {
    static const SDL_Keycode KEYS[] = {SDLK_SPACE, SDLK_SPACE, SDLK_RETURN, SDLK_RETURN, SDLK_TAB,
                                       SDLK_LEFT,  SDLK_RIGHT, SDLK_UP,     SDLK_DOWN};
    hand_key(game, ANY(random, KEYS), 0);
}

static void press_any_key(rig *game, snl_generator *random) {
    static const SDL_Keycode KEYS[] = {
        SDLK_ESCAPE, SDLK_ESCAPE, SDLK_BACKSPACE, SDLK_DELETE,   SDLK_HOME, SDLK_END,   SDLK_PAGEUP,
        SDLK_F1,     SDLK_F5,     SDLK_F11,       SDLK_PAGEDOWN, SDLK_TAB,  SDLK_h,     SDLK_j,
        SDLK_l,      SDLK_m,      SDLK_1,         SDLK_KP_6,     SDLK_9,    SDLK_SPACE, SDLK_UP};
    static const SDL_Keycode COMMANDS[] = {SDLK_z, SDLK_z, SDLK_y, SDLK_s};
    SDL_KeyboardEvent event = {.type = SDL_KEYDOWN, .repeat = one_in(random, 8)};
    bool command = one_in(random, 4);
    event.keysym.sym = command ? ANY(random, COMMANDS) : ANY(random, KEYS);
    event.keysym.mod = (Uint16)((command ? KMOD_LCTRL : 0) | (one_in(random, 6) ? KMOD_LSHIFT : 0));
    rig_send(game, (SDL_Event){.key = event});
}

static void use_controller(rig *game, snl_generator *random) {
    if (!game->controller) {
        hand_plug_in(game);
    } else if (one_in(random, 30)) {
        hand_unplug(game);
    } else if (one_in(random, 4)) {
        SDL_GameControllerAxis axis = (SDL_GameControllerAxis)cases_random(random, 0, 5);
        hand_stick(game, axis, (Sint16)cases_random(random, INT16_MIN, INT16_MAX));
    } else {
        hand_button(game, (SDL_GameControllerButton)cases_random(random, 0, 14));
    }
}

static void enter_text(rig *game, snl_generator *random) {
    static const char *const TEXTS[] = {"a",      "Zoë",      " ",   "%s%n",    "#;=\"[]",
                                        "अनु",     "ليلى",     "語🐍", "e\u0301", "\xC3(",
                                        "a\nb\t", "WWWWWWWW", "/",   "<&>"};
    if (!one_in(random, 3)) {
        hand_type(game, ANY(random, TEXTS));
        return;
    }
    buffer pasted = {0};
    for (int parts = cases_random(random, 0, one_in(random, 5) ? 300 : 6); parts > 0; parts--) {
        buffer_add(&pasted, ANY(random, TEXTS));
    }
    hand_paste(game, buffer_text(&pasted));
    buffer_free(&pasted);
}

static void resize(rig *game, snl_generator *random) {
    int width = cases_random(random, 300, 700);
    rig_resize(game, width, cases_random(random, 300, 700));
}

static void drop(rig *game, snl_generator *random) {
    rig_drop(game, litter_make(random).text);
}

static void upset_the_window(rig *game, snl_generator *random) {
    static const Uint32 TYPES[] = {SDL_RENDER_DEVICE_RESET, SDL_RENDER_TARGETS_RESET,
                                   SDL_WINDOWEVENT, SDL_WINDOWEVENT};
    static const Uint8 CHANGES[] = {SDL_WINDOWEVENT_EXPOSED, SDL_WINDOWEVENT_LEAVE,
                                    SDL_WINDOWEVENT_RESTORED, SDL_WINDOWEVENT_FOCUS_LOST};
    SDL_WindowEvent event = {.type = ANY(random, TYPES)};
    event.event = ANY(random, CHANGES);
    rig_send(game, (SDL_Event){.window = event});
}

static void let_time_pass(rig *game, snl_generator *random) {
    if (one_in(random, 10)) {
        app_advance(game->app, cases_random(random, 1, 100)); // a stall
    }
    rig_wait(game, cases_random(random, 1, one_in(random, 2) ? 300 : 30) / 100.0);
}

// Games would seldom end between all the other mischief, so now and then one is played on.
static void play_on(rig *game, snl_generator *random) {
    for (int turns = cases_random(random, 1, 40);
         turns > 0 && SDL_strcmp(rig_screen(game), "play") == 0; turns--) {
        hand_key(game, SDLK_SPACE, 0);
        rig_wait(game, 2);
    }
}

void monkey_act(rig *game, snl_generator *random) {
    static const struct {
        int weight;
        void (*act)(rig *game, snl_generator *random);
    } HABITS[] = {{400, click},
                  {45, drag},
                  {50, fumble},
                  {40, turn_wheel},
                  {130, press_usual_key},
                  {70, press_any_key},
                  {50, use_controller},
                  {50, enter_text},
                  {8, resize},
                  {9, drop},
                  {8, upset_the_window},
                  {130, let_time_pass},
                  {10, play_on}};
    int lot = cases_random(random, 0, 999);
    size_t habit = 0;
    while (habit + 1 < COUNT_OF(HABITS) && (lot -= HABITS[habit].weight) >= 0) {
        habit++;
    }
    HABITS[habit].act(game, random);
}

#include "hands.h"

#include "alloc.h"
#include "language.h"
#include "scroll.h"
#include "testing.h"
#include "ui.h"

enum { MOST_STEPS = 300 };

// In milliseconds. A second passes before each tap, unless it is the second of a double one.
static Uint32 pointer_clock;

static void send_pointer(rig *game, hand which, input_kind kind, point at, Uint8 clicks) {
    SDL_Event event;
    if (which == HAND_TOUCH) {
        event.tfinger = (SDL_TouchFingerEvent){.type = kind == INPUT_PRESS  ? SDL_FINGERDOWN
                                                       : kind == INPUT_MOVE ? SDL_FINGERMOTION
                                                                            : SDL_FINGERUP,
                                               .x = at.x / game->gui->window.w,
                                               .y = at.y / game->gui->window.h};
    } else if (kind == INPUT_MOVE) {
        event.motion = (SDL_MouseMotionEvent){SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y};
    } else {
        event.button = (SDL_MouseButtonEvent){
            kind == INPUT_PRESS ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
            .button = SDL_BUTTON_LEFT, .clicks = clicks, .x = (int)at.x, .y = (int)at.y};
    }
    pointer_clock += kind == INPUT_PRESS && clicks == 1 ? 1000 : 50;
    event.common.timestamp = pointer_clock;
    rig_send(game, event);
}

void hand_point(rig *game, hand which, input_kind kind, point at) {
    send_pointer(game, which, kind, at, 1);
}

void hand_tap_again(rig *game, hand which, point at) {
    send_pointer(game, which, INPUT_PRESS, at, 2);
    send_pointer(game, which, INPUT_RELEASE, at, 2);
}

void hand_tap(rig *game, hand which, point at) {
    hand_point(game, which, INPUT_PRESS, at);
    hand_point(game, which, INPUT_RELEASE, at);
}

void hand_drag(rig *game, hand which, point from, point to) {
    hand_point(game, which, INPUT_PRESS, from);
    for (int i = 1; i <= 4; i++) {
        hand_point(game, which, INPUT_MOVE, point_mix(from, to, (float)i / 4));
    }
    hand_point(game, which, INPUT_RELEASE, to);
}

void hand_wheel(rig *game, float notches) {
    rig_send(game, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = (int)notches, .preciseY = notches}});
}

void hand_key(rig *game, SDL_Keycode key, Uint16 modifiers) {
    rig_send(game, (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}});
}

void hand_type(rig *game, const char *text) {
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    require(SDL_strlcpy(event.text.text, text, sizeof event.text.text) < sizeof event.text.text);
    rig_send(game, event);
}

void hand_spell(rig *game, hand which, const char *letters) {
    if (rig_offers(game, ID("keys")) && which == HAND_CONTROLLER) {
        hand_press(game, which, KEY_TAB);
    } else if (rig_offers(game, ID("keys"))) {
        hand_use(game, which, ID("keys"));
    }
    // The English letters come after a script's own, and the accents.
    for (int i = 0; i < 2 && strstr("ru ar hi", language_current()->code); i++) {
        hand_use(game, which, ID("alphabet"));
    }
    for (; *letters; letters++) {
        hand_use(game, which, ID_AT("letter", *letters));
    }
}

void hand_use_more(rig *game, hand which, widget_id id) {
    hand_use(game, which, ID("more"));
    hand_use(game, which, id);
}

void hand_paste(rig *game, const char *text) {
    require(SDL_SetClipboardText(text) == 0);
    hand_key(game, SDLK_v, KMOD_LCTRL);
}

void hand_plug_in(rig *game) {
    // The dummy driver's window never has the focus.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI, "0");
    input_watch_controllers(game->app->input);
    rig_pump(game);
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    game->controller = SDL_JoystickOpen(device);
    require(game->controller);
    rig_pump(game);
}

void hand_unplug(rig *game) {
    for (int device = SDL_NumJoysticks(); device-- > 0;) {
        if (SDL_JoystickIsVirtual(device)) {
            require(SDL_JoystickDetachVirtual(device) == 0);
        }
    }
    rig_pump(game);
    SDL_JoystickClose(game->controller);
    game->controller = NULL;
}

void hand_button(rig *game, SDL_GameControllerButton pressed) {
    for (Uint8 down = 2; down-- > 0;) {
        require(SDL_JoystickSetVirtualButton(game->controller, pressed, down) == 0);
        rig_pump(game);
    }
}

void hand_stick(rig *game, SDL_GameControllerAxis axis, Sint16 value) {
    require(SDL_JoystickSetVirtualAxis(game->controller, axis, value) == 0);
    rig_pump(game);
}

static void scroll_to(rig *game, hand which, widget_id id) {
    for (int step = 0;; step++) {
        const widget *wanted = rig_widget(game, id);
        require(wanted && step < MOST_STEPS);
        if (wanted->visible.h >= wanted->area.h / 2) {
            return;
        }
        require(wanted->scroller);
        rect view = ((const scroll *)wanted->scroller)->view;
        float way = wanted->area.y < view.y ? 1 : -1;
        if (which == HAND_MOUSE) {
            hand_wheel(game, way);
        } else {
            point from = {view.x + 2, rect_center(view).y};
            hand_drag(game, which, from, (point){from.x, from.y + way * view.h * 0.4f});
        }
    }
}

void hand_press(rig *game, hand which, int key) {
    static const struct {
        int key;
        SDL_Keycode code;
        SDL_GameControllerButton button;
    } KEYS[] = {{KEY_LEFT, SDLK_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
                {KEY_RIGHT, SDLK_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
                {KEY_UP, SDLK_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
                {KEY_DOWN, SDLK_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
                {KEY_TAB, SDLK_TAB, SDL_CONTROLLER_BUTTON_Y},
                {KEY_ENTER, SDLK_RETURN, SDL_CONTROLLER_BUTTON_A}};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (KEYS[i].key == key && which == HAND_KEYBOARD) {
            hand_key(game, KEYS[i].code, 0);
        } else if (KEYS[i].key == key) {
            hand_button(game, KEYS[i].button);
        }
    }
}

// The arrow that takes the focus nearer to the widget, or else Tab.
static int key_towards(const rig *game, widget_id id) {
    const widget *from = rig_widget(game, ui_focused(game->gui));
    require(from);
    point goal = rect_center(rig_widget(game, id)->area);
    float least = point_distance(rect_center(from->area), goal);
    int best = KEY_TAB;
    for (int key = KEY_LEFT; key <= KEY_DOWN && !(from->flags & WIDGET_DRAGS); key++) {
        const widget *next =
            rig_widget(game, focus_after_key(&game->gui->widgets, from->id, (input){.key = key}));
        if (next && point_distance(rect_center(next->area), goal) < least) {
            least = point_distance(rect_center(next->area), goal);
            best = key;
        }
    }
    return best;
}

// By the arrows for as long as they help, and then by Tab.
static void focus_on(rig *game, hand which, widget_id id) {
    bool tabbing = false;
    for (int step = 0; !ui_same_id(ui_focused(game->gui), id); step++) {
        require(step < MOST_STEPS);
        widget_id before = ui_focused(game->gui);
        int key = tabbing ? KEY_TAB : key_towards(game, id);
        hand_press(game, which, key);
        tabbing = key == KEY_TAB || step > 20 || ui_same_id(ui_focused(game->gui), before);
    }
}

void hand_use(rig *game, hand which, widget_id id) {
    if (!rig_offers(game, id)) {
        fail_msg("the %s screen does not offer %s/%d", rig_screen(game), id.name, id.index);
    }
    if (which == HAND_MOUSE || which == HAND_TOUCH) {
        scroll_to(game, which, id);
        hand_tap(game, which, rect_center(rig_widget(game, id)->visible));
    } else {
        focus_on(game, which, id);
        hand_press(game, which, KEY_ENTER);
    }
}

void hand_play_afresh(rig *game) {
    if (rig_offers(game, ID("continue"))) {
        hand_click(game, ID("new"));
        hand_click(game, ID("start"));
    } else {
        hand_click(game, ID("play"));
    }
}

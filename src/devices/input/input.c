#include "input.h"

#include "alloc.h"
#include "input_system.h"

#include <SDL.h>

// Touches, which make a pointer or a pinch.
typedef struct fingers {
    bool touching;
    SDL_FingerID finger; // the first one down, which is the pointer
    bool has_second, pinching;
    SDL_FingerID second; // counts only for pinching; any more are ignored
    point tips[2];       // where the two are
    point told[2];       // and were at the last event of the pinch, or before it began
    SDL_TouchFingerEvent last_tap;
} fingers;

struct input_reader {
    bool watching;
    int stick[SDL_CONTROLLER_AXIS_MAX]; // -1, 0 or 1 for each axis
    fingers hand;
    char *held_text; // of the last event that came with text to be freed
    SDL_Rect candidates;
};

static const input NOTHING = {.kind = INPUT_NONE};

typedef struct binding {
    int code;
    int key;
} binding;

static const binding PLAIN_KEYS[] = {
    {SDLK_RETURN, KEY_ENTER},
    {SDLK_KP_ENTER, KEY_ENTER},
    {SDLK_SPACE, KEY_SPACE},
    {SDLK_ESCAPE, KEY_ESCAPE},
    {SDLK_TAB, KEY_TAB},
    {SDLK_LEFT, KEY_LEFT},
    {SDLK_RIGHT, KEY_RIGHT},
    {SDLK_UP, KEY_UP},
    {SDLK_DOWN, KEY_DOWN},
    {SDLK_HOME, KEY_HOME},
    {SDLK_END, KEY_END},
    {SDLK_PAGEUP, KEY_PAGE_UP},
    {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
    {SDLK_BACKSPACE, KEY_BACKSPACE},
    {SDLK_DELETE, KEY_DELETE},
    {SDLK_F1, KEY_HELP},
    {SDLK_F5, KEY_RELOAD},
    {SDLK_F11, KEY_FULLSCREEN},
};

static const binding COMMAND_KEYS[] = {
    {SDLK_z, KEY_UNDO}, {SDLK_y, KEY_REDO}, {SDLK_v, KEY_PASTE}, {SDLK_s, KEY_SAVE}};

static const binding BUTTONS[] = {
    {SDL_CONTROLLER_BUTTON_A, KEY_ENTER},           {SDL_CONTROLLER_BUTTON_B, KEY_ESCAPE},
    {SDL_CONTROLLER_BUTTON_X, KEY_DELETE},          {SDL_CONTROLLER_BUTTON_Y, KEY_TAB},
    {SDL_CONTROLLER_BUTTON_START, KEY_MENU},        {SDL_CONTROLLER_BUTTON_BACK, KEY_HELP},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, KEY_UNDO}, {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, KEY_REDO},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, KEY_LEFT},    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, KEY_RIGHT},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, KEY_UP},        {SDL_CONTROLLER_BUTTON_DPAD_DOWN, KEY_DOWN},
};

static int look_up(const binding *bindings, size_t count, int code) {
    for (size_t i = 0; i < count; i++) {
        if (bindings[i].code == code) {
            return bindings[i].key;
        }
    }
    return 0;
}

input_reader *input_reader_create(void) {
    // Without these, Windows hides its candidates, and a long composition comes cut or in pieces.
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    // SDL's own is wide enough to take in the next button.
    SDL_SetHint(SDL_HINT_MOUSE_DOUBLE_CLICK_RADIUS, "12");
    return alloc_zeroed(1, sizeof(input_reader));
}

void input_reader_destroy(input_reader *spent) {
    if (spent->watching) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    SDL_free(spent->held_text);
    free(spent);
}

void input_watch_controllers(input_reader *reader) {
    reader->watching = reader->watching || SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

bool input_has_controller(const input_reader *reader) {
    return reader->watching && SDL_NumJoysticks() > 0;
}

// Latin layouts move the letters about, so they go by the letter. Others have none of ours, and go
// by the key's place. So do digits, which French and Czech keyboards type only with Shift.
static SDL_Keycode english_key(SDL_Keysym pressed) {
    enum { FIRST_BEYOND_LATIN = 0x370 };
    bool latin = pressed.sym < FIRST_BEYOND_LATIN || (pressed.sym & SDLK_SCANCODE_MASK);
    if (!latin && pressed.scancode >= SDL_SCANCODE_A && pressed.scancode <= SDL_SCANCODE_Z) {
        return SDLK_a + (SDL_Keycode)(pressed.scancode - SDL_SCANCODE_A);
    }
    if (pressed.scancode >= SDL_SCANCODE_1 && pressed.scancode <= SDL_SCANCODE_9) {
        return SDLK_1 + (SDL_Keycode)(pressed.scancode - SDL_SCANCODE_1);
    }
    return pressed.sym;
}

static int key_of(SDL_Keysym pressed) {
    pressed.sym = english_key(pressed);
    // Control with Alt is AltGr on Windows, which types letters.
    if ((pressed.mod & (KMOD_CTRL | KMOD_GUI)) && !(pressed.mod & KMOD_ALT)) {
        int key = look_up(COMMAND_KEYS, COUNT_OF(COMMAND_KEYS), pressed.sym);
        return key == KEY_UNDO && (pressed.mod & KMOD_SHIFT) ? KEY_REDO : key;
    }
    if (pressed.mod & KMOD_ALT) {
        return pressed.sym == SDLK_RETURN ? KEY_FULLSCREEN : 0;
    }
    if (pressed.sym == SDLK_KP_PLUS || pressed.sym == SDLK_KP_MINUS) {
        return pressed.sym == SDLK_KP_PLUS ? '+' : '-';
    }
    if (pressed.sym >= SDLK_KP_1 && pressed.sym <= SDLK_KP_9) {
        return '1' + (pressed.sym - SDLK_KP_1);
    }
    bool character = pressed.sym > SDLK_SPACE && pressed.sym < SDLK_DELETE;
    return character ? pressed.sym : look_up(PLAIN_KEYS, COUNT_OF(PLAIN_KEYS), pressed.sym);
}

static input controller_key(int key) {
    return (input){.kind = key ? INPUT_KEY : INPUT_NONE, .key = key, .controller = true};
}

// A push of the stick is one press. It must come well back before the next, so jitter makes none.
static input read_stick(input_reader *reader, const SDL_ControllerAxisEvent *event) {
    enum { PUSHED = 20000, LET_GO = 9000 };
    static const int keys[SDL_CONTROLLER_AXIS_MAX][2] = {
        {KEY_LEFT, KEY_RIGHT},
        {KEY_UP, KEY_DOWN}, // the left stick
        {KEY_LOOK_LEFT, KEY_LOOK_RIGHT},
        {KEY_LOOK_UP, KEY_LOOK_DOWN}, // the right
        {0, '-'},
        {0, '+'}, // the triggers
    };
    if (event->axis >= SDL_CONTROLLER_AXIS_MAX) {
        return controller_key(0);
    }
    int *held = &reader->stick[event->axis];
    int way = event->value < 0 ? -1 : 1;
    if (abs(event->value) > PUSHED && *held != way) {
        *held = way;
        return controller_key(keys[event->axis][way > 0]);
    }
    *held = abs(event->value) < LET_GO ? 0 : *held;
    return controller_key(0);
}

// SDL counts a mouse's clicks, but not a finger's taps.
static bool taps_again(fingers *hand, rect window, const SDL_TouchFingerEvent *tap) {
    enum { DOUBLE_TAP_MS = 500 };
    SDL_TouchFingerEvent last = hand->last_tap;
    hand->last_tap = *tap;
    float apart = hypotf((tap->x - last.x) * window.w, (tap->y - last.y) * window.h);
    return last.type == SDL_FINGERDOWN && tap->timestamp - last.timestamp < DOUBLE_TAP_MS &&
           apart < 0.06f * fminf(window.w, window.h);
}

// A hand that only rests on the screen makes no pinch: both fingers must have moved, or one far.
static input read_pinch(fingers *hand, rect window) {
    const point *now = hand->tips;
    point *last = hand->told;
    float slack = 0.02f * fminf(window.w, window.h);
    float first = point_distance(now[0], last[0]);
    float second = point_distance(now[1], last[1]);
    hand->pinching |= fminf(first, second) > slack || second > 3 * slack;
    if (!hand->pinching) {
        return NOTHING;
    }
    input read = {.kind = INPUT_PINCH, .at = point_mix(now[0], now[1], 0.5f), .finger = true};
    read.spread = fmaxf(point_distance(now[0], now[1]), slack) /
                  fmaxf(point_distance(last[0], last[1]), slack);
    read.moved = point_sub(read.at, point_mix(last[0], last[1], 0.5f));
    last[0] = now[0];
    last[1] = now[1];
    return read;
}

static input read_other_finger(fingers *hand, rect window, const SDL_TouchFingerEvent *event) {
    point at = {event->x * window.w, event->y * window.h};
    if (event->type == SDL_FINGERDOWN && !hand->has_second) {
        hand->has_second = true;
        hand->second = event->fingerId;
        hand->told[0] = hand->tips[0];
        hand->told[1] = at;
    }
    if (!hand->has_second || hand->second != event->fingerId) {
        return NOTHING;
    }
    hand->tips[1] = at;
    hand->has_second = event->type != SDL_FINGERUP;
    return event->type == SDL_FINGERMOTION ? read_pinch(hand, window) : NOTHING;
}

static input read_finger(fingers *hand, rect window, const SDL_TouchFingerEvent *event) {
    if (event->type == SDL_FINGERDOWN && !hand->touching) {
        hand->touching = true;
        hand->has_second = hand->pinching = false;
        hand->finger = event->fingerId;
    }
    if (!hand->touching) {
        return NOTHING;
    }
    if (hand->finger != event->fingerId) {
        return read_other_finger(hand, window, event);
    }
    hand->touching = event->type != SDL_FINGERUP;
    hand->tips[0] = (point){event->x * window.w, event->y * window.h};
    input pinch = hand->touching && hand->has_second ? read_pinch(hand, window) : NOTHING;
    if (hand->pinching) {
        // It is let go outside the window, so that it clicks nothing.
        return hand->touching ? pinch
                              : (input){.kind = INPUT_RELEASE, .at = {-1, -1}, .finger = true};
    }
    input_kind kind = event->type == SDL_FINGERDOWN ? INPUT_PRESS
                      : hand->touching              ? INPUT_MOVE
                                                    : INPUT_RELEASE;
    return (input){.kind = kind,
                   .at = hand->tips[0],
                   .finger = true,
                   .repeat = kind == INPUT_PRESS && taps_again(hand, window, event)};
}

static input pointer_at(const display *window, input_kind kind, int x, int y) {
    return (input){.kind = kind, .at = display_to_pixels(window, (point){(float)x, (float)y})};
}

static point place_of_drop(const display *window, const SDL_DropEvent *event) {
    SDL_Point place = input_system_place_of_drop(event);
    return pointer_at(window, INPUT_DROP, place.x, place.y).at;
}

static input read_button(const display *window, const SDL_MouseButtonEvent *event) {
    input_kind kind = event->type == SDL_MOUSEBUTTONDOWN ? INPUT_PRESS : INPUT_RELEASE;
    input read = pointer_at(window, event->button == SDL_BUTTON_LEFT ? kind : INPUT_NONE, event->x,
                            event->y);
    read.repeat = read.kind == INPUT_PRESS && event->clicks > 1;
    return read;
}

static const char *hold_text(input_reader *reader, char *text) {
    SDL_free(reader->held_text);
    reader->held_text = text;
    return text ? text : "";
}

// Part of it may be marked, as Korean marks its open syllable, and the caret goes after that.
static input composing(const char *text, int marked_from, int marked_letters) {
    return (input){.kind = INPUT_COMPOSE,
                   .text = text,
                   .caret = marked_from < 0 ? -1 : marked_from + SDL_max(marked_letters, 0)};
}

input input_read(input_reader *reader, const display *window, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: return (input){.kind = INPUT_QUIT};
    case SDL_WINDOWEVENT:
        return (input){.kind =
                           event->window.event == SDL_WINDOWEVENT_LEAVE ? INPUT_LEAVE : INPUT_NONE};
    case SDL_MOUSEMOTION: return pointer_at(window, INPUT_MOVE, event->motion.x, event->motion.y);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return read_button(window, &event->button);
    case SDL_MOUSEWHEEL: return (input){.kind = INPUT_WHEEL, .wheel = event->wheel.preciseY};
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return read_finger(&reader->hand, display_area(window), &event->tfinger);
    case SDL_KEYDOWN: {
        int key = key_of(event->key.keysym);
        return (input){.kind = key ? INPUT_KEY : INPUT_NONE,
                       .key = key,
                       .shift = event->key.keysym.mod & KMOD_SHIFT,
                       .repeat = event->key.repeat};
    }
    case SDL_TEXTINPUT: return (input){.kind = INPUT_TEXT, .text = event->text.text};
    case SDL_TEXTEDITING: return composing(event->edit.text, event->edit.start, event->edit.length);
    case SDL_TEXTEDITING_EXT:
        return composing(hold_text(reader, event->editExt.text), event->editExt.start,
                         event->editExt.length);
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        return (input){.kind = event->type == SDL_DROPFILE ? INPUT_DROP : INPUT_NONE,
                       .at = place_of_drop(window, &event->drop),
                       .text = hold_text(reader, event->drop.file)};
    case SDL_CONTROLLERBUTTONDOWN:
        return controller_key(look_up(BUTTONS, COUNT_OF(BUTTONS), event->cbutton.button));
    case SDL_CONTROLLERAXISMOTION: return read_stick(reader, &event->caxis);
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        break;
    default: break;
    }
    return NOTHING;
}

void input_place_candidates(input_reader *reader, const display *window, rect typed) {
    point scale = display_to_pixels(window, (point){1, 1});
    SDL_Rect area = {(int)(typed.x / scale.x), (int)(typed.y / scale.y), (int)(typed.w / scale.x),
                     (int)(typed.h / scale.y)};
    if (!SDL_RectEmpty(&area) && !SDL_RectEquals(&area, &reader->candidates)) {
        input_system_place_candidates(area);
    }
    reader->candidates = area;
}

bool input_menu_key_is_held(void) {
    bool held = input_system_escape_is_held();
    int devices = SDL_WasInit(SDL_INIT_GAMECONTROLLER) ? SDL_NumJoysticks() : 0;
    for (int i = 0; i < devices; i++) {
        SDL_GameController *pad =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i));
        held |= pad && SDL_GameControllerGetButton(pad, SDL_CONTROLLER_BUTTON_START);
    }
    return held;
}

// The core of an immediate-mode interface. A screen is a function that declares its widgets on
// every pass; a pass carries at most one input event, and the last pass before a frame is what is
// drawn.
#ifndef UI_H
#define UI_H

#include "art.h"
#include "image_cache.h"
#include "input.h"
#include "path.h"

// Ids are never made from labels, which change and are translated.
typedef struct widget_id {
    const char *name; // a string literal; NULL for no widget
    int index;
} widget_id;

#define ID(name) ((widget_id){name, 0})
#define ID_AT(name, index) ((widget_id){name, index})

enum {
    WIDGET_DEFAULT = 1,      // has the focus until the player moves it
    WIDGET_DISABLED = 2,     // holds its place in the focus order, but does nothing
    WIDGET_POINTER_ONLY = 4, // never has the focus
    WIDGET_ON_PRESS = 8,     // acts as the button goes down, not as it comes up
    WIDGET_DRAGS = 16,       // a drag that starts here does not scroll
    WIDGET_SILENT = 32,      // what it does has a sound of its own
    WIDGET_GROUND = 64,      // it only keeps presses from what is beneath
};

typedef struct widget {
    widget_id id;
    rect area;
    rect visible; // what scrolling leaves of it
    int flags;
    const void *scroller; // the scrolling area that it is in, or NULL
} widget;

typedef struct widget_list {
    widget *items;
    size_t count, capacity;
} widget_list;

typedef struct widget_state {
    bool hovered;
    bool held;    // the pointer went down on it, and is still down
    bool focused; // keys go to it
    bool ringed;  // and that should be shown
    bool clicked; // by pointer, key or controller
} widget_state;

typedef struct ui {
    // For screens to read.
    canvas *canvas;
    image_cache *images;
    art *look;
    const palette *palette;
    rect window;
    float unit;         // pixels to a design unit, which is 1 in a window of 1280 x 800
    float text_zoom;    // more than 1 with large text
    bool calm;          // reduced motion
    bool right_to_left; // mirrors the interface
    double now;         // seconds
    double last_input;
    long inputs;     // how many events there have been
    input event;     // INPUT_NONE once a widget has used it
    point pointer;   // where it is, or last was
    bool hovering;   // a mouse is over the window
    bool keyboard;   // keys or a controller were used last
    bool controller; // the last press or key was a controller's
    bool finger;     // or a finger's
    bool wants_keys; // the drawn keyboard was asked for, and no real one has typed since
    bool covered;    // another screen is on top, so nothing responds

    // Where a player's own face is kept, if anywhere. May be NULL.
    file_path (*find_face)(const seat *who);

    // For the widgets.
    widget_list widgets, earlier; // of this pass and the last
    widget_id focus;              // none until the player moves it
    widget_id hot, held;
    const void *scroller;
    bool pointer_down;
    point pressed_at;
    double settled_at; // until then, the rest of a double click was meant for the last screen
    double repeat_at;  // when a held button acts again
    bool focus_moved;  // in the last pass
    bool clicked;      // something was, in this pass
    rect typed;        // where text is going in, in this pass; it has no size if nowhere
    rect tip_anchor;
    char tip[320];
    struct spoken_words *spoken; // NULL unless the interface is being read aloud
    double wake_at; // when the screen will next look different without input, or INFINITY
} ui;

ui *ui_create(void);
void ui_destroy(ui *spent);
void ui_set_art(ui *gui, art *look);
// Forgets the widgets of the screen that was showing.
void ui_change_screen(ui *gui, widget_id focus);

void ui_begin(ui *gui, rect window, input event);
// Moves the focus with whichever keys no widget used.
void ui_end(ui *gui);

// The image that is kept under `key`. `make` is evaluated only when there is none yet.
#define UI_CACHED(gui, key, make)                                                                  \
    (image_cache_find((gui)->images, key) ? image_cache_find((gui)->images, key)                   \
                                          : image_cache_keep((gui)->images, key, make))

// Design units as whole pixels.
float ui_px(const ui *gui, float units);
// The same for lengths that hold text, and so grow with it.
float ui_text_px(const ui *gui, float units);

// Declares a widget, and says what the player is doing to it. Later ones lie on top.
widget_state ui_widget(ui *gui, widget_id id, rect area, int flags);
bool ui_same_id(widget_id first, widget_id second);
// The widget of the last pass with this id, or NULL.
const widget *ui_find(const ui *gui, widget_id id);
// The widget that keys go to.
widget_id ui_focused(const ui *gui);
// Each uses up the event if it is that key. Only the second takes a held key's repeats.
bool ui_key(ui *gui, int key);
bool ui_repeating_key(ui *gui, int key);
// -1, 0 or 1 for the left and right keys, which it uses up.
int ui_key_sideways(ui *gui);

// Asks for another frame, at once or after a while.
void ui_keep_moving(ui *gui);
void ui_wake_at(ui *gui, double when);
// How strong ambient motion should be, from 1 just after input down to 0, and asks for frames
// while there is any.
float ui_ambience(ui *gui);

// Layout by the direction of reading. The leading side is where a line of text begins: the left,
// unless `right_to_left` is set. What has a direction of its own, such as the board, a chart or a
// keyboard, uses geometry.h's left and right instead.

// Each takes a strip off one side of `from`, and then a gap, and returns the strip.
rect ui_cut_leading(const ui *gui, rect *from, float size, float gap);
rect ui_cut_trailing(const ui *gui, rect *from, float size, float gap);
// One of columns x rows equal cells, counted along the rows from the leading side.
rect ui_cell(const ui *gui, rect of, int columns, int rows, int index, float gap);
// Where `part` of `whole` goes, given its place when the left leads.
rect ui_directed(const ui *gui, rect part, rect whole);
// The sign of a step along x towards the trailing side.
int ui_forward(const ui *gui);

// The first widget marked as the default, or else the first that can have the focus.
widget_id focus_default(const widget_list *widgets);
// Tab goes in order of declaration, and the arrows by position. None when the key does not move it.
widget_id focus_after_key(const widget_list *widgets, widget_id from, input key);

// Tells a press that is meant from one more in a run of taps. The gate opens, for good, once no
// button or key has been pressed for a while.

// Zeroed, it is shut.
typedef struct quiet_gate {
    double opens_at;   // 0 until it is first asked
    double settled_at; // the ui's, which moves on whenever another screen comes to the top
    bool open;
} quiet_gate;

// To be asked on every pass, before any widget has used the event.
bool quiet_gate_is_open(quiet_gate *gate, ui *gui, double seconds);

#endif

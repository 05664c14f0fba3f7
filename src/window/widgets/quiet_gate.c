#include "quiet_gate.h"

bool quiet_gate_is_open(quiet_gate *gate, ui *gui, double seconds) {
    // Whatever was pressed on a screen that covered this one went unseen.
    if (gui->settled_at > gate->settled_at) {
        gate->settled_at = gui->settled_at;
        gate->opens_at = 0;
    }
    gate->open |= gate->opens_at > 0 && gui->now >= gate->opens_at;
    if (gate->open) {
        return true;
    }
    // The rest of a double click is no press to the widgets, but it is part of a run.
    bool pressed = gui->event.kind == INPUT_PRESS || gui->event.kind == INPUT_RELEASE ||
                   gui->event.kind == INPUT_KEY;
    if (pressed || gate->opens_at == 0) {
        gate->opens_at = gui->now + seconds;
    }
    ui_wake_at(gui, gate->opens_at);
    return false;
}

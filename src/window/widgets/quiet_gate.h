// Tells a press that is meant from one more in a run of taps. The gate opens, for good, once no
// button or key has been pressed for a while.
#ifndef QUIET_GATE_H
#define QUIET_GATE_H

#include "ui.h"

// Zeroed, it is shut.
typedef struct quiet_gate {
    double opens_at;   // 0 until it is first asked
    double settled_at; // the ui's, which moves on whenever another screen comes to the top
    bool open;
} quiet_gate;

// To be asked on every pass, before any widget has used the event.
bool quiet_gate_is_open(quiet_gate *gate, ui *gui, double seconds);

#endif

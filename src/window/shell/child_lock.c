#include "child_lock.h"

#include "shell_parts.h"

void child_lock_close(shell *app, bool speaking) {
    app->child_lock = true;
    shell_tell(app, tr("To unlock, hold the padlock, Esc or Start for three seconds"));
    speech_lend(app, speaking);
}

void child_lock_open(shell *app) {
    app->child_lock = false;
    shell_tell(app, tr("The child lock is off"));
    speech_lend(app, false);
}

bool child_lock_passes(input event) {
    switch (event.kind) {
    case INPUT_MOVE:
    case INPUT_PRESS:
    case INPUT_RELEASE:
    case INPUT_LEAVE:
    case INPUT_QUIT: return true;
    case INPUT_KEY:
        return event.key == KEY_ENTER || event.key == KEY_SPACE || event.key == KEY_BACKSPACE ||
               (event.key >= KEY_TAB && event.key <= KEY_DOWN) ||
               (event.key >= '1' && event.key <= '9');
    default: return false;
    }
}

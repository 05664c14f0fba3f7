#include "voice_row.h"

#include "speech.h"

void voice_row_show(shell *app, scroll *rows) {
    const char *advice = speech_advice(app);
    bool on = speech_is_on(app);
    if (scroll_switch(app->gui, rows, ID("voice"), tr("Voice"),
                      advice ? advice : tr("Reads the game and its buttons aloud."), &on)) {
        speech_toggle(app);
    }
}

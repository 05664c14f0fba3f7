#include "pace_row.h"

#include "alloc.h"

enum { CHOICE_WIDTH = 420 }; // in design units

bool pace_row_show(shell *app, scroll *rows, table_pace *pace) {
    static const table_pace PACES[] = {PACE_QUICK, PACE_FAMILY, PACE_TALKING};
    const char *names[] = {tr_in("pace", "Quick"), tr_in("pace", "Family"),
                           tr_in("pace", "Talking")};
    int chosen = 0;
    for (int i = 0; i < (int)COUNT_OF(PACES); i++) {
        chosen = PACES[i] == *pace ? i : chosen;
    }
    rect area = scroll_setting(app->gui, rows, tr("Your pace"), tr("For working out the minutes."),
                               CHOICE_WIDTH);
    bool changed = ui_choice(app->gui, "pace", area, names, (int)COUNT_OF(names), &chosen);
    if (changed) {
        *pace = app->settings.pace = PACES[chosen];
        shell_keep_settings(app);
    }
    return changed;
}

lineup pace_usual_players(const settings *chosen, int players) {
    lineup usual =
        players <= chosen->last.players.count ? chosen->last.players : lineup_of_people(players);
    usual.count = players;
    return usual;
}

party pace_usual_party(const settings *chosen, int players) {
    lineup usual = pace_usual_players(chosen, players);
    return party_of(&usual, chosen->pace);
}

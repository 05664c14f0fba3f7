#include "opponent_row.h"

#include "alloc.h"

bool opponent_choice_show(ui *gui, rect area, seat *opponent) {
    const char *ways[] = {tr("Careless opponent"), tr("Perfect opponent")};
    int chosen = !opponent->careless;
    bool changed = ui_choice(gui, "opponent", area, ways, (int)COUNT_OF(ways), &chosen);
    opponent->careless = chosen == 0;
    return changed;
}

bool opponent_row_show(ui *gui, scroll *rows, seat *opponent) {
    rect area = scroll_setting(gui, rows, tr("When there is a die to pick"),
                               tr("It takes either, or the best. The dice stay fair."), 520);
    return opponent_choice_show(gui, area, opponent);
}

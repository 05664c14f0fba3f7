// Undo and redo, by whole turns.
#include "match.h"

static bool begins_persons_turn(const match *of, size_t index) {
    return !match_lineup(of)->seats[match_report(of, index)->player].computer &&
           (index == 0 || !match_report(of, index - 1)->again);
}

// One more than the index of the throw that an undo takes back to; 0 when there is none.
static size_t undo_mark(const match *of) {
    size_t mark = match_throw_count(of);
    while (mark > 0 && !begins_persons_turn(of, mark - 1)) {
        mark--;
    }
    return mark;
}

bool match_can_undo(const match *of) {
    return undo_mark(of) > 0;
}

bool match_can_redo(const match *of) {
    return match_throw_count(of) < match_log_length(of);
}

void match_undo(match *of) {
    if (match_can_undo(of)) {
        match_seek(of, undo_mark(of) - 1);
    }
}

void match_redo(match *of) {
    if (match_can_redo(of)) {
        size_t throws = match_throw_count(of) + 1;
        while (throws < match_log_length(of) && !begins_persons_turn(of, throws)) {
            throws++;
        }
        match_seek(of, throws);
    }
}

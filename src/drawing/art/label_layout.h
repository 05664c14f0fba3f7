// Where each line of each label goes, on the screen and on paper.
#ifndef LABEL_LAYOUT_H
#define LABEL_LAYOUT_H

#include "font.h"
#include "square_room.h"

// The square's width and height, and the sizes that its words may have, as for word_flow_fit.
typedef struct label_sizes {
    point cell;
    float least, most, grain;
} label_sizes;

word_flow label_flow(font *face, const char *label, const square_room *room, label_sizes sizes);
// The same for the whole board, with no label much larger than the rest. `rooms` and the result,
// which is to be freed, are by square. It may be called off.
word_flow *label_flow_all(font *face, const board_design *design, const square_room *rooms,
                          label_sizes sizes, const snl_watcher *watcher);
phrase label_line(const char *label, const flow_line *line);

#endif

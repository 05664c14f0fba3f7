#include "editor_layout.h"

// In design units.
enum {
    MARGIN = 16,
    SPACE = 10,
    HEADER = 50,
    LEAST_WIDTH = 350,
    MOST_WIDTH = 440,
    GUIDE = 78,
    TOOLS = 80,
    PLAY = 68,
    MOST_COLUMN = 840,
    LEAST_BOX = 210,
    MOST_BOX = 270,
    MOST_STRIP_WIDTH = 900,
};

static editor_layout beside(rect room, float unit, float text_zoom, float aspect) {
    float space = roundf(SPACE * unit);
    float margin = roundf(MARGIN * unit);
    float width =
        roundf(clampf(room.w - margin - room.h * aspect, LEAST_WIDTH * unit * sqrtf(text_zoom),
                      MOST_WIDTH * unit * text_zoom));
    float board_width = fminf(room.w - margin - width, room.h * aspect);
    room = rect_around(rect_center(room), board_width + margin + width, room.h);
    rect column = rect_cut_right(&room, width, margin);
    column = rect_around(rect_center(column), width, fminf(column.h, MOST_COLUMN * unit));

    editor_layout made = {.board = room};
    made.header = rect_cut_top(&column, roundf(HEADER * unit), space);
    made.guide = rect_cut_top(&column, roundf(GUIDE * unit), space);
    made.play = rect_cut_bottom(&column, roundf(PLAY * unit), space);
    made.tools = rect_cut_bottom(&column, roundf(TOOLS * unit), space);
    made.box = column;
    return made;
}

static editor_layout below(rect room, float unit, float aspect) {
    float space = roundf(SPACE * unit);
    float margin = roundf(MARGIN * unit);
    editor_layout made = {.header = rect_cut_top(&room, roundf(HEADER * unit), margin)};
    float rest = roundf(GUIDE * unit) + roundf(TOOLS * unit) + 2 * space;
    float box =
        roundf(clampf(room.h - margin - rest - room.w / aspect, LEAST_BOX * unit, MOST_BOX * unit));
    rect strip = rect_cut_bottom(&room, box + rest, margin);
    strip = rect_around(rect_center(strip), fminf(strip.w, MOST_STRIP_WIDTH * unit), strip.h);
    made.board = room;
    made.guide = rect_cut_top(&strip, roundf(GUIDE * unit), space);
    made.box = rect_cut_top(&strip, box, space);
    made.play = rect_cut_right(&strip, roundf(strip.w * 0.42f), margin);
    made.tools = strip;
    return made;
}

editor_layout editor_layout_for(rect window, float unit, float text_zoom, grid squares) {
    rect room = rect_inset(window, roundf(MARGIN * unit));
    float aspect = (float)squares.columns / (float)squares.rows;
    editor_layout wide = beside(room, unit, text_zoom, fmaxf(aspect, 1));
    editor_layout tall = below(room, unit, aspect);
    return board_place_fit(squares, wide.board).cell >= board_place_fit(squares, tall.board).cell
               ? wide
               : tall;
}

void editor_layout_mirror(editor_layout *layout, rect window) {
    layout->board = rect_mirrored(layout->board, window);
    layout->header = rect_mirrored(layout->header, window);
    layout->guide = rect_mirrored(layout->guide, window);
    layout->box = rect_mirrored(layout->box, window);
    layout->play = rect_mirrored(layout->play, window);
    layout->tools = rect_mirrored(layout->tools, window);
}

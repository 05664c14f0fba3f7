#include "editor_layout.h"

// In design units.
enum {
    MARGIN = 16,
    SPACE = 10,
    HEADER = 50,
    LEAST_WIDTH = 350,
    MOST_WIDTH = 440,
    LEAST_GUIDE = 96,
    MOST_GUIDE = 116,
    LEAST_COLUMN = 660,
    MOST_COLUMN = 780,
    LEAST_TOOLS = 286,
    MOST_TOOLS = 336,
    LEAST_STRIP = 320,
    MOST_STRIP = 400,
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
    float roominess = clampf((column.h / unit - LEAST_COLUMN) / (MOST_COLUMN - LEAST_COLUMN), 0, 1);

    editor_layout made = {.board = room};
    made.header = rect_cut_top(&column, roundf(HEADER * unit), space);
    made.guide =
        rect_cut_top(&column, roundf(mixf(LEAST_GUIDE, MOST_GUIDE, roominess) * unit), space);
    made.tools =
        rect_cut_bottom(&column, roundf(mixf(LEAST_TOOLS, MOST_TOOLS, roominess) * unit), space);
    made.odds = column;
    return made;
}

static editor_layout below(rect room, float unit, float aspect) {
    float space = roundf(SPACE * unit);
    float margin = roundf(MARGIN * unit);
    editor_layout made = {.header = rect_cut_top(&room, roundf(HEADER * unit), margin)};
    float height =
        roundf(clampf(room.h - margin - room.w / aspect, LEAST_STRIP * unit, MOST_STRIP * unit));
    rect strip = rect_cut_bottom(&room, height, margin);
    made.board = room;
    made.tools = rect_cut_right(&strip, roundf((strip.w - space) / 2), space);
    made.guide = rect_cut_top(&strip, roundf(height * 0.31f), space);
    made.odds = strip;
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
    layout->odds = rect_mirrored(layout->odds, window);
    layout->tools = rect_mirrored(layout->tools, window);
}

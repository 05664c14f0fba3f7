// A board that the generator is still drawing, and how well it looks.
#ifndef SNL_SKETCH_H
#define SNL_SKETCH_H

#include <snl/board.h>

enum { SNL_MOST_STROKES = 400 };

// A square's place on the grid, from the bottom left.
typedef struct snl_cell {
    int x, y;
} snl_cell;

typedef struct snl_stroke {
    snl_cell low, high; // in different rows
    bool snake;
    int wished_rows; // without which every jump would shrink to keep out of the others' way
} snl_stroke;

typedef struct snl_sheet {
    int squares, columns, rows;
    int usual_strokes;
} snl_sheet;

typedef struct snl_sketch {
    int count;
    snl_stroke strokes[SNL_MOST_STROKES];
} snl_sketch;

snl_sheet snl_sheet_of(int squares, int columns);
// The cell's square, or 0 when no jump may touch it: off the board, or its first or last square.
int snl_sheet_square(const snl_sheet *sheet, snl_cell cell);

// Whether `stroke` may take that index in the sketch, which may be one past its last.
bool snl_sketch_has_room(const snl_sketch *sketch, const snl_sheet *sheet, int index,
                         snl_stroke stroke);
// What `stroke` at that index would add to the sketch's ugliness.
double snl_stroke_ugliness(const snl_sketch *sketch, const snl_sheet *sheet, int index,
                           snl_stroke stroke);
// Crossings, crowding, awkward slopes and an uneven mix, at about 10 to a crossing.
double snl_sketch_ugliness(const snl_sketch *sketch, const snl_sheet *sheet);
int snl_sketch_snakes(const snl_sketch *sketch);

// Returns NULL only when memory runs out.
snl_board *snl_sketch_board(const snl_sketch *sketch, const snl_sheet *sheet);

#endif

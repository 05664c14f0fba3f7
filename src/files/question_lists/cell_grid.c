#include "cell_grid.h"

#include "alloc.h"
#include "quoting.h"

#include <string.h>

static bool is_blank(const char *text, size_t length) {
    while (length > 0 && strchr(" \t\n", text[length - 1])) {
        length--;
    }
    return length == 0;
}

// Leaves out the unseen guards of an exported list. After other letters, as in Thai, they part
// words.
static void add_unguarded(buffer *out, const char *text, size_t length) {
    const size_t guard = strlen(CSV_GUARD);
    size_t from = 0;
    for (size_t at = 0; at + guard <= length; at++) {
        if (text[at] == *CSV_GUARD && memcmp(text + at, CSV_GUARD, guard) == 0 &&
            (!at || strchr("; \"\n", text[at - 1]))) {
            buffer_add_bytes(out, text + from, at - from);
            from = at + guard;
        }
    }
    buffer_add_bytes(out, text + from, length - from);
}

void cell_grid_put(cell_grid *grid, int column, const char *text, size_t length) {
    cell_row *row = &grid->open;
    bool filled = !is_blank(text, length);
    if (column >= GRID_COLUMNS) {
        row->filled += filled ? GRID_COLUMNS : 0;
        return;
    }
    if (!grid->texts.bytes) {
        buffer_add_bytes(&grid->texts, "", 1); // what every empty cell points to
    }
    grid->starts = alloc_grow(grid->starts, &grid->start_capacity, row->first + GRID_COLUMNS,
                              sizeof *grid->starts);
    while (row->count <= column) {
        grid->starts[row->first + (size_t)row->count++] = 0;
    }
    if (filled) {
        row->filled++;
        grid->starts[row->first + (size_t)column] = grid->texts.length;
        add_unguarded(&grid->texts, text, length);
        buffer_add_bytes(&grid->texts, "", 1);
    }
}

void cell_grid_end_row(cell_grid *grid, int line) {
    cell_row row = grid->open;
    row.line = line;
    if (row.filled >= GRID_COLUMNS && !grid->too_wide) {
        grid->too_wide = line;
    }
    if (row.filled && grid->count == GRID_ROWS) {
        grid->too_long = grid->too_long ? grid->too_long : line;
    } else if (row.filled) {
        grid->rows = alloc_grow(grid->rows, &grid->capacity, grid->count + 1, sizeof row);
        grid->rows[grid->count++] = row;
        grid->start_count += (size_t)row.count;
    }
    grid->open = (cell_row){.first = grid->start_count};
}

// Puts one cell, and returns the mark or line break that ends it.
static const char *split_cell(cell_grid *grid, const char *text, char mark, int column, int *line) {
    quoted_cell found = quoting_next_cell(text, mark);
    if (!found.opening) {
        grid->open_quote = found.is_open && !grid->open_quote ? *line : grid->open_quote;
        cell_grid_put(grid, column, text, (size_t)(found.end - text));
        return found.end;
    }
    buffer cell = {0};
    buffer_add_bytes(&cell, text, (size_t)(found.closing - text));
    char *out = cell.bytes + (found.opening - text);
    for (const char *in = found.opening + 1; in < found.closing; in++) {
        *line += *in == '\n';
        in += *in == '"';
        *out++ = *in;
    }
    grid->open.is_quoted |= found.opening == text;
    cell_grid_put(grid, column, cell.bytes, (size_t)(out - cell.bytes));
    buffer_free(&cell);
    return found.end;
}

cell_grid cell_grid_split(const char *text, int first_line, char mark, char comment) {
    cell_grid grid = {0};
    for (int line = first_line; *text && !grid.too_long; line++) {
        if (*text == comment) {
            text += strcspn(text, "\n");
        } else if (*text != '\n') {
            int began = line;
            text = split_cell(&grid, text, mark, 0, &line);
            for (int column = 1; *text && *text != '\n'; column++) {
                text++;
                text = *text == mark ? text : split_cell(&grid, text, mark, column, &line);
            }
            cell_grid_end_row(&grid, began);
        }
        text += *text == '\n';
    }
    return grid;
}

const char *cell_grid_at(const cell_grid *grid, const cell_row *row, int column) {
    return column >= 0 && column < row->count
               ? grid->texts.bytes + grid->starts[row->first + (size_t)column]
               : "";
}

void cell_grid_free(cell_grid *spent) {
    free(spent->rows);
    free(spent->starts);
    buffer_free(&spent->texts);
    *spent = (cell_grid){0};
}

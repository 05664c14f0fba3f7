#include "cell_grid.h"

#include "alloc.h"

#include <string.h>

static bool is_blank(const char *text, size_t length) {
    while (length > 0 && strchr(" \t\n", text[length - 1])) {
        length--;
    }
    return length == 0;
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
        buffer_add_bytes(&grid->texts, text, length);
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

// NULL when there is none.
static const char *closing_quote(const char *opening) {
    const char *quote = strchr(opening + 1, '"');
    while (quote && quote[1] == '"') {
        quote = strchr(quote + 2, '"');
    }
    return quote;
}

// Puts one cell, and returns the mark or line break that ends it. Quotes count only when they are
// round the whole cell, so `"Cat" in French` is as it was typed.
static const char *split_cell(cell_grid *grid, const char *text, char mark, int column, int *line) {
    const char ends[] = {'\n', mark, '\0'};
    const char *blanks = mark == ' ' ? "" : " ";
    const char *opening = text + strspn(text, blanks);
    const char *closing = *opening == '"' ? closing_quote(opening) : NULL;
    const char *end = closing ? closing + 1 + strspn(closing + 1, blanks) : NULL;
    if (!end || !strchr(ends, *end)) {
        size_t length = strcspn(text, ends);
        if (*opening == '"' && (!closing || closing > text + length) && !grid->open_quote) {
            grid->open_quote = *line;
        }
        cell_grid_put(grid, column, text, length);
        return text + length;
    }
    buffer cell = {0};
    buffer_add_bytes(&cell, text, (size_t)(closing - text));
    char *out = cell.bytes + (opening - text);
    for (const char *in = opening + 1; in < closing; in++) {
        *line += *in == '\n';
        in += *in == '"';
        *out++ = *in;
    }
    grid->open.is_quoted |= opening == text;
    cell_grid_put(grid, column, cell.bytes, (size_t)(out - cell.bytes));
    buffer_free(&cell);
    return end;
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

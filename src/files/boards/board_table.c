// The header above a board's rows, and their cells.
#include "board_contents.h"

#include "alloc.h"
#include "house_rules.h"
#include "ini_line.h"
#include "quoting.h"
#include "value.h"

#include <string.h>

// Those from FROM on are the ends of a jump.
typedef enum role { NOTE, TYPE, NUMBER, SQUARE, LABEL, FROM, TO, LOW, HIGH } role;

typedef struct column {
    role role;
    jump_kind kind;
} column;

static column column_named(const char *word) {
    static const struct {
        const char *names[7];
        column means;
    } known[] = {
        {{"from", "start", "starts", "begin", "source", "origin"}, {.role = FROM}},
        {{"to", "end", "ends", "finish", "destination", "target"}, {.role = TO}},
        {{"foot", "base"}, {.role = LOW, .kind = JUMP_LADDER}},
        {{"tail"}, {.role = LOW, .kind = JUMP_SNAKE}},
        {{"bottom"}, {.role = LOW}},
        {{"top", "head"}, {.role = HIGH}},
        {{"mouth"}, {.role = HIGH, .kind = JUMP_SNAKE}},
        {{"type", "kind"}, {.role = TYPE}},
        {{"number"}, {.role = NUMBER}},
        {{"square"}, {.role = SQUARE}},
        {{"label", "text"}, {.role = LABEL}},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (value_find(word, known[i].names) >= 0) {
            return known[i].means;
        }
    }
    return (column){.role = NOTE};
}

// Goes by the first word that tells: "From square", "Snake's head", "Goes to".
static column column_of(const char *cell) {
    static const char *const fillers[] = {"goes", "go", "leads", "move", "moves", "the", NULL};
    column found = {.role = NOTE};
    for (const char *at = cell; *at && (found.role == NOTE || found.role == SQUARE);) {
        token word = board_words_next_word(&at);
        column named = column_named(word.text);
        if (named.role != NOTE) {
            found = named.role == NUMBER && found.role == SQUARE ? found : named;
        } else if (!board_words_kind(word.text) && value_find(word.text, fillers) < 0) {
            break;
        }
    }
    jump_kind kind = board_words_only_kind(cell);
    if (kind != JUMP_EITHER) {
        found.kind = kind;
    }
    return found;
}

int board_table_cut(char *row, char mark, int skipped, const char *cells[TABLE_MOST_COLUMNS]) {
    int count = 0;
    for (int i = 0; i < TABLE_MOST_COLUMNS; i++) {
        cells[i] = "";
        if (i < skipped || !row) {
            continue;
        }
        char *cell = row;
        quoted_cell found = quoting_next_cell(cell, mark);
        row += found.is_open || i == TABLE_MOST_COLUMNS - 1 ? strlen(cell)
                                                            : (size_t)(found.end - cell);
        char *next = *row ? row + 1 : NULL;
        *row = '\0';
        row = next;
        cells[i] = ini_line_trim(cell);
        cells[i] = strcmp(cells[i], "\"\"") == 0 ? "" : cells[i];
        count = *cells[i] ? i + 1 : count;
    }
    return count;
}

// For a header without cells: "From To", "tail -> head", "top to bottom".
static int read_words(const char *row, column *columns) {
    int count = 0;
    bool second_is_to = false;
    for (token word; count < TABLE_MOST_COLUMNS && (word = board_words_next_word(&row)).text[0];) {
        second_is_to |= count == 1 && value_same_name(word.text, "to");
        columns[count++] = column_named(word.text);
    }
    if (count == 3 && second_is_to && columns[2].role >= FROM) {
        columns[1] = columns[2];
        count = 2;
    }
    bool is_typed = count > 2 && columns[0].role == TYPE && columns[2].role >= FROM;
    return count >= 2 && columns[0].role != NOTE && columns[1].role != NOTE ? 2 + is_typed : 0;
}

static int read_cells(const char *row, char mark, column *columns) {
    char *copy = alloc_text(row);
    const char *cells[TABLE_MOST_COLUMNS];
    int count = board_table_cut(copy, mark, 0, cells);
    for (int i = 0; i < count; i++) {
        columns[i] = column_of(cells[i]);
    }
    // "Start,Lands on" is a header, but "start,six" is a rule.
    const char *second = cells[1];
    token value = board_words_next_word(&second);
    if (count >= 2 && columns[0].role == FROM && columns[1].role == NOTE && *cells[1] &&
        *cells[1] != '#' && value_find(value.text, rule_values(RULE_START)) < 0) {
        bool has_end = false;
        for (int i = 2; i < count; i++) {
            has_end |= columns[i].role >= FROM;
        }
        columns[1].role = has_end ? NOTE : TO;
    }
    free(copy);
    return count;
}

static table_ends pair_up(const column *columns, int left, int right) {
    column a = columns[left];
    column b = columns[right];
    bool by_height = a.role >= LOW && b.role >= LOW && a.role != b.role;
    bool swapped = by_height ? a.role == HIGH : a.role == TO && b.role != TO;
    jump_kind kind = a.kind != JUMP_EITHER ? a.kind : b.kind;
    return (table_ends){.first = swapped ? right : left,
                        .second = swapped ? left : right,
                        .by_height = by_height,
                        .is_vague = by_height && kind == JUMP_EITHER,
                        .kind = kind};
}

static int find_column(const column *columns, int count, role wanted) {
    for (int i = 0; i < count; i++) {
        if (columns[i].role == wanted) {
            return i;
        }
    }
    return TABLE_NO_COLUMN;
}

// Finds the ends, and with them the column of a label's square.
static void pair_all(const column *columns, board_table *table) {
    bool has_two_squares =
        table->columns == 2 && columns[0].role == SQUARE && columns[1].role == SQUARE;
    int unpaired = has_two_squares ? 1 : TABLE_NO_COLUMN;
    for (int i = 0; i < table->columns; i++) {
        if (columns[i].role >= FROM && unpaired == TABLE_NO_COLUMN) {
            unpaired = i;
        } else if (columns[i].role >= FROM) {
            table->ends[table->ends_count++] = pair_up(columns, unpaired, i);
            unpaired = TABLE_NO_COLUMN;
        }
    }
    // Beside a better column, "Number" only counts the rows.
    int square = find_column(columns, table->columns, SQUARE);
    int number = find_column(columns, table->columns, NUMBER);
    table->square = square != TABLE_NO_COLUMN ? square : number;
    if (table->square == TABLE_NO_COLUMN) {
        table->square = unpaired;
    } else if (!table->ends_count && unpaired != TABLE_NO_COLUMN) { // "Square,Goes to"
        bool leads = table->square < unpaired;
        table->ends[table->ends_count++] =
            pair_up(columns, leads ? table->square : unpaired, leads ? unpaired : table->square);
    }
}

bool board_table_read_header(const char *row, board_table *table) {
    if (value_first_digit(row) || *row == '#' || *row == '[') {
        return false;
    }
    column columns[TABLE_MOST_COLUMNS];
    *table = (board_table){.mark = row[strcspn(row, INI_CELL_MARKS)]};
    // Tabs may only be lining up a setting.
    if (row[strcspn(row, "=:" INI_CELL_MARKS)] != table->mark || strstr(row, "\t=")) {
        table->mark = '\0';
    }
    table->columns = table->mark ? read_cells(row, table->mark, columns) : read_words(row, columns);
    table->type = find_column(columns, table->columns, TYPE);
    table->label = find_column(columns, table->columns, LABEL);
    pair_all(columns, table);
    return table->ends_count ||
           (table->square != TABLE_NO_COLUMN && table->label != TABLE_NO_COLUMN);
}

bool board_table_is_plain(const board_table *table) {
    if (!table->ends_count) {
        return !table->mark || (table->columns == 2 && table->square == 0);
    }
    return !table->mark || (table->ends_count == 1 && table->type == TABLE_NO_COLUMN &&
                            table->ends[0].first + table->ends[0].second == 1);
}

bool board_table_direct(const table_ends *ends, jump_kind kind, snl_jump *jump, problem *why) {
    if (kind != JUMP_EITHER) {
        bool agrees = ends->kind == kind || ends->is_vague;
        if (agrees) {
            *jump = board_words_directed(kind, *jump);
        } else if (ends->by_height && ends->first > ends->second) {
            *jump = (snl_jump){jump->to, jump->from}; // the names say nothing here; keep the order
        }
        return true;
    }
    if (ends->by_height && jump->from > jump->to) {
        return problem_set(why, NULL, 0,
                           tr("the header makes %d the lower end and %d the higher; swap them, or "
                              "head the columns From,To"),
                           jump->from, jump->to);
    }
    *jump = board_words_directed(ends->kind, *jump);
    return true;
}

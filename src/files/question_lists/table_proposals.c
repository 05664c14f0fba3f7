// The readings that a table allows, from its headings and else from the shape of its cells.
#include "question_grid.h"

#include "list_marks.h"
#include "table_header.h"
#include "utf8.h"
#include "value.h"

#include <stdlib.h>
#include <string.h>

static void add(proposal *to, const table_reading *reading) {
    if (to->count < IMPORT_CANDIDATES) {
        to->readings[to->count++] = *reading;
    }
}

typedef struct key_survey {
    size_t keyed;             // rows that have a key and choices
    size_t fits[KEYED_KINDS]; // of those
    bool has_zero;
} key_survey;

static key_survey survey_keys(const cell_grid *grid, const table_reading *reading, size_t end) {
    key_survey found = {0};
    row_choices choices = row_choices_begin(grid, reading);
    for (size_t i = (size_t)reading->heading_rows; i < end && i < grid->count; i++) {
        row_choices_read(&choices, grid, reading, &grid->rows[i]);
        const answer_key *key = &choices.key;
        int filled = 0;
        for (int j = 0; j < key->count; j++) {
            filled += *key->choices[j] != '\0';
        }
        if (*key->cell && filled > 1 && !grid->rows[i].fault) {
            found.keyed++;
            found.has_zero |= strcmp(text_after_blanks(key->cell), "0") == 0;
            for (key_kind kind = 0; kind < KEYED_KINDS; kind++) {
                found.fits[kind] += answer_key_read(key, kind) != 0;
            }
        }
    }
    row_choices_end(&choices);
    return found;
}

static size_t best_fit(const key_survey *found) {
    size_t best = 0;
    for (key_kind kind = 0; kind < KEYED_KINDS; kind++) {
        best = found->fits[kind] > best ? found->fits[kind] : best;
    }
    return best;
}

void table_propose_keys(const cell_grid *grid, const table_reading *reading, proposal *to) {
    int column = table_column_of(reading, COLUMN_KEY);
    table_reading each = *reading;
    key_survey found = survey_keys(grid, reading, column < 0 ? 0 : grid->count);
    key_kind said = heading_key_kind(table_heading(grid, reading, column));
    if (said < KEYED_FROM_ZERO && found.fits[said] &&
        !(said == KEYED_BY_NUMBER && found.has_zero)) {
        each.key = said;
        add(to, &each);
        return;
    }
    if (reading->layout == LAYOUT_QUIZ || (!found.has_zero && said != KEYED_FROM_ZERO)) {
        found.fits[KEYED_FROM_ZERO] = 0;
    }
    if (reading->layout == LAYOUT_QUIZ && reading->key != KEYED_BY_NUMBER) {
        found.fits[KEYED_BY_NUMBER] = 0;
    }
    // One that fits nearly as well may be the right one, with a slip in it.
    size_t best = best_fit(&found);
    size_t least = best < found.keyed ? 1 : best - best / 4;
    for (int pass = 0; pass < 2; pass++) {
        for (each.key = 0; each.key < KEYED_KINDS && best; each.key++) {
            size_t fits = found.fits[each.key];
            if (pass ? fits >= least && fits < best : fits == best) {
                add(to, &each);
            }
        }
    }
    if (!best) {
        add(to, reading);
    }
}

// What the cells of a column are like, as counts of rows.
typedef struct column_shape {
    size_t filled, asking, sentences, numbers, capitals, pictures, counting, repeats;
    int script; // 0 when they differ
} column_shape;

static bool begins_with_capital(const char *cell) {
    uint32_t letter = utf8_next(&cell);
    return letter != UTF8_INVALID && utf8_lower(letter) != letter;
}

static bool is_number(const char *cell) {
    return value_first_digit(cell) && !text_script(cell);
}

static column_shape shape_of(const cell_grid *grid, size_t first, int column) {
    column_shape shape = {0};
    const char *above = "";
    long count = 0;
    for (size_t i = first; i < grid->count; i++) {
        const char *cell = text_after_blanks(cell_grid_at(grid, &grid->rows[i], column));
        if (!*cell) {
            continue;
        }
        const char *space = strchr(cell, ' ');
        bool is_short = strlen(cell) < 12;
        line_mark number = is_short ? mark_number(cell) : (line_mark){0};
        long value = number.rest && !*number.rest             ? (long)number.value
                     : is_short && !*value_after_digits(cell) ? strtol(cell, NULL, 10)
                                                              : -1;
        line_mark bullet = mark_bullet(cell);
        shape.counting +=
            (value >= 0 && (!shape.filled || value == count + 1)) || (bullet.rest && !*bullet.rest);
        count = value;
        shape.script = !shape.filled || shape.script == text_script(cell) ? text_script(cell) : 0;
        shape.filled++;
        shape.asking += text_asks(cell);
        shape.sentences += text_ends_sentence(cell) || (space && strchr(space + 1, ' '));
        shape.numbers += is_number(cell);
        shape.capitals += begins_with_capital(cell);
        shape.pictures += text_names_picture(cell);
        shape.repeats += strcmp(cell, above) == 0;
        above = cell;
    }
    return shape;
}

static bool is_most(size_t some, size_t all) {
    return 2 * some > all;
}

// Headings in words that are not known still look unlike what is below them.
static bool looks_like_headings(const cell_grid *grid, size_t index) {
    const cell_row *row = &grid->rows[index];
    int signs = 0, capitals = 0, labels = 0;
    for (int i = 0; i < row->count && index + 1 < grid->count; i++) {
        const char *cell = text_after_blanks(cell_grid_at(grid, row, i));
        column_shape below = shape_of(grid, index + 1, i);
        if (!*cell || !below.filled) {
            continue;
        }
        if (text_asks(cell) || (is_number(cell) && !heading_label(cell))) {
            return false;
        }
        bool is_word = !value_first_digit(cell) && !text_ends_sentence(cell);
        labels += label_has_place(heading_label(cell), labels) && text_script(cell);
        capitals += begins_with_capital(cell) && 4 * below.capitals < below.filled;
        signs += heading_is_known(cell) ||
                 (is_word && (below.numbers == below.filled ||
                              (below.sentences == below.filled && !strchr(cell, ' ')) ||
                              (below.asking == below.filled && strlen(cell) < 24) ||
                              (below.script && below.script != text_script(cell))));
    }
    return signs || capitals || labels > 2;
}

// Looks among the open columns for a key and the choices that it picks from.
static bool propose_choices(const cell_grid *grid, const table_reading *base, const bool *is_open,
                            proposal *to) {
    enum { TELLING_ROWS = 40 };
    int answer = table_column_of(base, COLUMN_ANSWER);
    int columns = table_columns(grid);
    int before = to->count;
    for (int key = columns; key-- > 0 && to->count == before;) {
        if (answer >= 0 ? key != answer : !is_open[key]) {
            continue;
        }
        int open_before = 0;
        for (int i = 0; i < key; i++) {
            open_before += is_open[i];
        }
        // Each column in turn as all the choices; and last, a column to each choice.
        for (int shared = columns; shared >= 0 && to->count == before; shared--) {
            table_reading each = *base;
            each.roles[key] = COLUMN_KEY;
            for (int i = 0; i < columns; i++) {
                bool is_choice = shared == columns ? open_before < 2 || i < key : i == shared;
                if (is_open[i] && i != key && is_choice) {
                    each.roles[i] = shared == columns ? COLUMN_CHOICE : COLUMN_CHOICES;
                }
            }
            key_survey found = survey_keys(grid, &each, (size_t)base->heading_rows + TELLING_ROWS);
            size_t rows = grid->count - (size_t)base->heading_rows;
            if (is_most(best_fit(&found), rows < TELLING_ROWS ? rows : TELLING_ROWS)) {
                table_propose_keys(grid, &each, to);
            }
        }
    }
    return to->count > before;
}

static table_reading with_role(table_reading reading, const bool *columns, column_role role) {
    for (int i = 0; i < GRID_COLUMNS; i++) {
        reading.roles[i] = columns[i] ? role : reading.roles[i];
    }
    return reading;
}

// "Distractor 1" and "Distractor 2", in any language.
static bool find_siblings(const cell_grid *grid, const table_header *header, bool *is_sibling) {
    int count = 0;
    for (int i = 0; i < GRID_COLUMNS; i++) {
        is_sibling[i] =
            header->is_unknown[i] && heading_label(cell_grid_at(grid, &grid->rows[header->row], i));
        count += is_sibling[i];
    }
    return count > 1;
}

static bool has_ticks(const cell_grid *grid, const table_reading *reading) {
    for (size_t i = (size_t)reading->heading_rows; i < grid->count; i++) {
        for (int column = 0; column < grid->rows[i].count; column++) {
            const char *cell = cell_grid_at(grid, &grid->rows[i], column);
            if (reading->roles[column] == COLUMN_CHOICE && text_is_ticked(cell)) {
                return true;
            }
        }
    }
    return false;
}

static void propose_by_header(const cell_grid *grid, const table_header *header,
                              table_reading reading, proposal *to) {
    reading.heading_rows = (int)header->row + 1;
    memcpy(reading.roles, header->roles, sizeof reading.roles);
    bool is_choice[GRID_COLUMNS], is_open[GRID_COLUMNS], is_sibling[GRID_COLUMNS];
    for (int i = 0; i < GRID_COLUMNS; i++) {
        is_choice[i] = reading.roles[i] == COLUMN_CHOICE;
        is_open[i] = header->is_unknown[i];
    }
    int key = table_column_of(&reading, COLUMN_KEY);
    to->is_headed = true;
    if (key >= 0) {
        key_survey found = survey_keys(grid, &reading, grid->count);
        to->is_sure = best_fit(&found) || !found.keyed;
        if (to->is_sure) {
            table_propose_keys(grid, &reading, to);
        }
        // A number in front of other numbers may be the answer itself, and they the wrong ones.
        int first = table_column_of(&reading, COLUMN_CHOICE);
        if (to->is_sure &&
            (first < 0 || key > first || to->readings[0].key != KEYED_BY_NUMBER ||
             heading_key_kind(table_heading(grid, &reading, key)) != KEYED_KINDS ||
             !is_most(shape_of(grid, header->row + 1, first).numbers, found.keyed))) {
            return;
        }
        to->is_sure = false;
        reading = with_role(reading, is_choice, COLUMN_WRONG);
        reading.roles[key] = COLUMN_ANSWER;
    } else if (header->counts[COLUMN_CHOICE]) {
        for (int i = 0; i < GRID_COLUMNS; i++) {
            table_reading keyed = reading;
            keyed.roles[i] = COLUMN_KEY;
            key_survey found = survey_keys(grid, &keyed, is_open[i] ? grid->count : 0);
            if (is_most(best_fit(&found), found.keyed)) {
                table_propose_keys(grid, &keyed, to);
            }
        }
        table_reading first_is_right = with_role(reading, is_choice, COLUMN_WRONG);
        first_is_right.roles[table_column_of(&reading, COLUMN_CHOICE)] = COLUMN_ANSWER;
        to->is_sure = !header->unknown_count && !has_ticks(grid, &reading);
        reading = first_is_right;
    } else if (header->unknown_count && !header->counts[COLUMN_WRONG]) {
        to->is_sure = !propose_choices(grid, &reading, is_open, to);
        if (to->is_sure && find_siblings(grid, header, is_sibling)) {
            table_reading with_wrong = with_role(reading, is_sibling, COLUMN_WRONG);
            add(to, &with_wrong);
            to->is_sure = false;
        }
    } else {
        to->is_sure = true;
    }
    add(to, &reading);
    // In a list of languages' names, "French, français" is a card.
    if (header->is_doubtful &&
        heading_is_known(cell_grid_at(grid, &grid->rows[header->row + 1], 0)) &&
        heading_is_known(cell_grid_at(grid, &grid->rows[header->row + 1], 1))) {
        reading.heading_rows--;
        add(to, &reading);
    }
}

// Returns whether the shape leaves no doubt.
static bool propose_by_shape(const cell_grid *grid, table_reading reading, proposal *to) {
    size_t first = (size_t)reading.heading_rows, rows = grid->count - first;
    int used[GRID_COLUMNS], count = 0;
    column_shape shapes[GRID_COLUMNS];
    for (int i = 0, columns = table_columns(grid); i < columns; i++) {
        shapes[count] = shape_of(grid, first, i);
        used[count] = i;
        // A column that few rows reach is made of their faults.
        bool is_used = shapes[count].filled && (count < 2 || 3 * shapes[count].filled > rows);
        if (is_used && count && shapes[count].pictures == shapes[count].filled && columns > 2 &&
            table_column_of(&reading, COLUMN_PICTURE) < 0) {
            reading.roles[i] = COLUMN_PICTURE;
        } else {
            count += is_used;
        }
    }
    int asked = 0;
    bool is_sure = true;
    if (count > 1 && shapes[0].counting == shapes[0].filled && (rows > 1 || shapes[1].asking)) {
        // Numbers beside single words may be what is to be learnt: 1 uno, 2 dos.
        const char *cell = cell_grid_at(grid, &grid->rows[grid->count - 1], used[0]);
        asked = 1;
        if (count == 2 && !*value_after_digits(cell) && !is_most(shapes[1].sentences, rows)) {
            table_reading cards = reading;
            cards.roles[used[0]] = COLUMN_QUESTION;
            cards.roles[used[1]] = COLUMN_ANSWER;
            add(to, &cards);
        }
    }
    int leading = asked;
    for (int i = count; i-- > leading && !shapes[leading].asking;) {
        asked = is_most(shapes[i].asking, rows) ? i : asked;
    }
    bool is_open[GRID_COLUMNS] = {0};
    int open = 0, next = -1;
    for (int i = count; i-- > leading;) {
        is_open[used[i]] = i > asked || (i < asked && count == leading + 2);
        open += is_open[used[i]];
        next = is_open[used[i]] ? used[i] : next;
    }
    reading.roles[count ? used[asked] : 0] = COLUMN_QUESTION;
    is_sure = asked == leading && open < 2;
    if (open > 1) {
        propose_choices(grid, &reading, is_open, to);
        table_reading first_is_right = with_role(reading, is_open, COLUMN_WRONG);
        first_is_right.roles[next] = COLUMN_ANSWER;
        add(to, &first_is_right);
    }
    for (int i = 0, offered = 0; i < GRID_COLUMNS && offered < 2; i++) {
        if (is_open[i]) {
            table_reading each = reading;
            each.roles[i] = COLUMN_ANSWER;
            add(to, &each);
            offered++;
        }
    }
    // One word again and again is a topic or a mark, unless it is yes or no.
    bool has_topic = open == 1 && rows > 2 && is_most(shapes[leading].repeats + 1, rows) &&
                     shapes[leading].repeats > shapes[leading + 1].repeats;
    if (!open || asked != leading) {
        add(to, &reading);
    } else if (has_topic) {
        reading.roles[used[asked]] = COLUMN_UNUSED;
        reading.roles[next] = COLUMN_QUESTION;
        add(to, &reading);
    }
    return is_sure;
}

// Rows of one cell above rows of several.
static int title_rows(const cell_grid *grid) {
    size_t several = 0, titles = 0;
    for (size_t i = 0; i < grid->count; i++) {
        several += grid->rows[i].filled > 1;
    }
    while (titles < several && titles < GRID_TITLE_ROWS && grid->rows[titles].filled == 1 &&
           !text_asks(cell_grid_at(grid, &grid->rows[titles], 0)) &&
           (grid->rows[titles].count == 1 ||
            !text_ends_sentence(cell_grid_at(grid, &grid->rows[titles], 0)))) {
        titles++;
    }
    return (int)titles;
}

proposal table_propose(const cell_grid *grid, table_reading base) {
    proposal made = {0};
    table_header header;
    if (table_header_find(grid, &header)) {
        propose_by_header(grid, &header, base, &made);
        return made;
    }
    base.heading_rows = title_rows(grid);
    size_t first = (size_t)base.heading_rows;
    bool has_columns = first < grid->count && grid->rows[first].filled > 1;
    bool is_ruled = has_columns && grid->rows[first].is_ruled;
    if (is_ruled || (has_columns && looks_like_headings(grid, first))) {
        table_reading headed = base;
        headed.heading_rows++;
        made.is_sure = propose_by_shape(grid, headed, &made);
        made.count -= made.count == IMPORT_CANDIDATES;
    }
    if (!is_ruled) {
        made.is_sure = propose_by_shape(grid, base, &made);
    }
    return made;
}

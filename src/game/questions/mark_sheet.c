#include "mark_sheet.h"

#include "alloc.h"
#include "quiz.h"
#include "wording.h"

#include <string.h>

marked_games marked_games_of(match *played) {
    marked_games made = {.all = alloc_zeroed(1, sizeof(match *)), .count = 1};
    made.all[0] = played;
    memcpy(made.date, match_occasion_of(played)->lesson_date, sizeof made.date);
    return made;
}

void marked_games_free(marked_games *spent) {
    for (size_t i = 0; i < spent->count; i++) {
        match_destroy(spent->all[i]);
    }
    free((void *)spent->all);
    *spent = (marked_games){0};
}

// An answer on its way to a cell. With NOBODY, it is a question that was put to a class.
#define NOBODY SIZE_MAX
typedef struct entry {
    question_key key;
    size_t asking; // a class's round; elsewhere, how often this pupil had had the question
    size_t pupil;
    size_t order;
    const char *given;
    bool right, to_all;
} entry;

typedef struct gathering {
    mark_sheet *sheet;
    entry *entries;
    size_t count, capacity, pupils_capacity;
} gathering;

static int order_of(size_t first, size_t second) {
    return (first > second) - (first < second);
}

static size_t find_row(const mark_sheet *of, size_t from, const char *name) {
    while (from < of->pupil_count && strcmp(of->pupils[from].name, name) != 0) {
        from++;
    }
    return from;
}

static size_t add_row(gathering *to, const char *name, const char *team) {
    mark_sheet *of = to->sheet;
    of->pupils =
        alloc_grow(of->pupils, &to->pupils_capacity, of->pupil_count + 1, sizeof *of->pupils);
    of->pupils[of->pupil_count] =
        (sheet_pupil){.name = alloc_text(name), .team = team ? alloc_text(team) : NULL};
    return of->pupil_count++;
}

// Among the rows from `from` on.
static size_t row_named(gathering *to, size_t from, const char *name) {
    size_t row = find_row(to->sheet, from, name);
    return row < to->sheet->pupil_count ? row : add_row(to, name, NULL);
}

static void add_entry(gathering *to, entry added) {
    to->entries = alloc_grow(to->entries, &to->capacity, to->count + 1, sizeof added);
    added.order = to->count;
    to->entries[to->count++] = added;
}

// Somebody who was removed has a row only if they have marks.
static void gather_class(gathering *to, const match *played, const answer_mark *marks,
                         size_t count) {
    const classroom *room = match_class(played);
    size_t *rows = alloc_zeroed((size_t)room->pupil_count, sizeof *rows);
    for (size_t i = 0; i < count; i++) {
        if (marks[i].pupil != NO_PUPIL) {
            rows[marks[i].pupil] = 1;
        }
    }
    for (int i = 0; i < room->pupil_count; i++) {
        const pupil *each = &room->pupils[i];
        if (rows[i] || !each->removed) {
            const char *team = seat_name(&match_lineup(played)->seats[each->team]);
            rows[i] = add_row(to, each->distinct_name, team);
        }
    }
    for (size_t i = 0; i < room->question_count; i++) {
        const class_question *asked = &room->questions[i];
        bool spoken = asked->answer_count > 0 && asked->answers[0].pupil == NO_PUPIL;
        if (asked->settled || asked->answer_count > 0) {
            add_entry(to, (entry){asked->key, (size_t)asked->round, NOBODY, .to_all = !spoken});
        }
    }
    size_t teams = to->sheet->pupil_count;
    for (const answer_mark *each = marks; each < marks + count; each++) {
        size_t row =
            each->pupil == NO_PUPIL ? row_named(to, teams, each->pupil_name) : rows[each->pupil];
        add_entry(to, (entry){each->asked, (size_t)each->round, row, .given = each->given,
                              .right = each->right});
    }
    free(rows);
}

// A second Sam, or Sam's second try, is "Sam 2".
static size_t add_hand_in(gathering *to, const match *played) {
    const char *name = seat_name(marks_lone_person(played));
    phrase distinct = phrase_of("%s", name);
    for (int number = 2; find_row(to->sheet, 0, distinct.text) < to->sheet->pupil_count; number++) {
        distinct = phrase_of("%s %d", name, number);
    }
    return add_row(to, distinct.text, NULL);
}

static void gather_game(gathering *to, const match *played, bool is_homework) {
    size_t count;
    answer_mark *marks = marks_of(played, &count);
    size_t own = is_homework ? add_hand_in(to, played) : 0;
    if (match_class(played)) {
        gather_class(to, played, marks, count);
        count = 0;
    }
    for (const answer_mark *each = marks; each < marks + count; each++) {
        size_t row = is_homework ? own : row_named(to, 0, each->pupil_name);
        if (each->timed_out) {
            to->sheet->pupils[row].unanswered++;
        } else {
            add_entry(to, (entry){each->asked, 0, row, .given = each->given, .right = each->right});
        }
    }
    free(marks);
}

// Figures go by their value, so that "Sam 10" follows "Sam 9".
static int compare_names(const char *first, const char *second) {
    static const char DIGITS[] = "0123456789";
    while (*first || *second) {
        size_t figures[] = {strspn(first, DIGITS), strspn(second, DIGITS)};
        int order = figures[0] && figures[1] ? order_of(figures[0], figures[1]) : 0;
        order =
            order ? order : order_of(utf8_lower(utf8_next(&first)), utf8_lower(utf8_next(&second)));
        if (order) {
            return order;
        }
    }
    return 0;
}

static int by_name(const void *first, const void *second) {
    const sheet_pupil *a = *(const sheet_pupil *const *)first;
    const sheet_pupil *b = *(const sheet_pupil *const *)second;
    int order = !a->team != !b->team ? !a->team - !b->team : compare_names(a->name, b->name);
    return order ? order : (a > b) - (a < b);
}

static void sort_pupils(gathering *all) {
    mark_sheet *of = all->sheet;
    const sheet_pupil **order = alloc_zeroed(of->pupil_count, sizeof(sheet_pupil *));
    size_t *places = alloc_zeroed(of->pupil_count, sizeof *places);
    sheet_pupil *sorted = alloc_zeroed(of->pupil_count, sizeof *sorted);
    for (size_t i = 0; i < of->pupil_count; i++) {
        order[i] = &of->pupils[i];
    }
    qsort((void *)order, of->pupil_count, sizeof(sheet_pupil *), by_name);
    for (size_t i = 0; i < of->pupil_count; i++) {
        sorted[i] = *order[i];
        places[order[i] - of->pupils] = i;
    }
    for (entry *each = all->entries; each < all->entries + all->count; each++) {
        each->pupil = each->pupil == NOBODY ? NOBODY : places[each->pupil];
    }
    free(of->pupils);
    of->pupils = sorted;
    free(places);
    free((void *)order);
}

static int by_question_and_pupil(const void *first, const void *second) {
    const entry *a = first;
    const entry *b = second;
    int order = question_key_compare(&a->key, &b->key);
    return order                  ? order
           : a->pupil != b->pupil ? order_of(a->pupil, b->pupil)
                                  : order_of(a->order, b->order);
}

static void count_askings(gathering *all) {
    qsort(all->entries, all->count, sizeof(entry), by_question_and_pupil);
    for (entry *each = all->entries + 1; each < all->entries + all->count; each++) {
        if (each->pupil == each[-1].pupil && question_key_compare(&each->key, &each[-1].key) == 0) {
            each->asking = each[-1].asking + 1;
        }
    }
}

static int by_asking(const void *first, const void *second) {
    const entry *a = first;
    const entry *b = second;
    int order = question_key_compare(&a->key, &b->key);
    return order                    ? order
           : a->asking != b->asking ? order_of(a->asking, b->asking)
                                    : order_of(a->order, b->order);
}

static int by_order(const void *first, const void *second) {
    return order_of(*(const size_t *)first, *(const size_t *)second);
}

static int by_text(const void *first, const void *second) {
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

static const char *commonest(const char **texts, size_t count) {
    qsort((void *)texts, count, sizeof(char *), by_text);
    const char *found = NULL;
    for (size_t i = 0, run = 0, longest = 0; i < count; i++) {
        run = i > 0 && strcmp(texts[i], texts[i - 1]) == 0 ? run + 1 : 1;
        if (run > longest) {
            longest = run;
            found = texts[i];
        }
    }
    return found;
}

static bool begins_question(const gathering *all, size_t i) {
    return i == 0 || i == all->count ||
           question_key_compare(&all->entries[i].key, &all->entries[i - 1].key) != 0;
}

static bool begins_column(const gathering *all, size_t i) {
    return begins_question(all, i) || all->entries[i].asking != all->entries[i - 1].asking;
}

static sheet_question *add_question(mark_sheet *to, question_key key) {
    posed_question posed = quiz_recall(to->design, key);
    sheet_question *added = &to->questions[to->question_count++];
    *added =
        (sheet_question){.key = key,
                         .text = marks_question_text(to->design, key),
                         .answer = posed.answer && *posed.answer ? alloc_text(posed.answer) : NULL};
    posed_question_free(&posed);
    return added;
}

// The log has a picture by its file's name, which tells a teacher nothing.
static char *words_of(const board_design *design, const entry *answer) {
    const char *given = answer->given;
    if (!given || !*given) {
        return NULL;
    }
    const question *asked = answer->key.kind == QUESTION_LISTED
                                ? question_list_at(design->questions, (size_t)answer->key.first - 1)
                                : NULL;
    for (int i = 0; asked && i < question_choice_count(asked); i++) {
        question_choice choice = question_choice_at(asked, i);
        const char *folder_end = choice.picture ? strrchr(choice.picture, '/') : NULL;
        if (choice.picture && !*choice.text &&
            strcmp(folder_end ? folder_end + 1 : choice.picture, given) == 0) {
            return alloc_text(phrase_of(tr("Picture %d"), i + 1).text);
        }
    }
    return alloc_text(given);
}

// The entries are by_asking, and a column's place is that of its first entry among the others'.
static void fill_in(const gathering *all) {
    mark_sheet *of = all->sheet;
    size_t *firsts = alloc_zeroed(all->count, sizeof *firsts);
    for (size_t i = 0; i < all->count; i++) {
        if (begins_column(all, i)) {
            firsts[of->column_count++] = all->entries[i].order;
        }
    }
    qsort(firsts, of->column_count, sizeof *firsts, by_order);
    of->questions = alloc_zeroed(of->column_count, sizeof *of->questions);
    of->columns = alloc_zeroed(of->column_count, sizeof *of->columns);
    of->cells = alloc_zeroed(all->count, sizeof *of->cells);
    const char **slips = alloc_zeroed(all->count, sizeof(char *));
    for (size_t i = 0; i < all->count;) {
        sheet_question *asked = add_question(of, all->entries[i].key);
        size_t column = 0;
        size_t slip_count = 0;
        do {
            const entry *each = &all->entries[i];
            if (begins_column(all, i)) {
                const size_t *place = alloc_check(
                    bsearch(&each->order, firsts, of->column_count, sizeof *firsts, by_order));
                column = (size_t)(place - firsts);
                of->columns[column] = (sheet_column){asked, each->to_all};
            }
            if (each->pupil != NOBODY) {
                char *given = words_of(of->design, each);
                of->cells[of->cell_count++] = (sheet_cell){each->pupil, column, given, each->right};
                asked->answered++;
                asked->missed += !each->right;
                slips[slip_count] = given;
                slip_count += given && !each->right;
            }
        } while (!begins_question(all, ++i));
        asked->slip = commonest(slips, slip_count);
    }
    free((void *)slips);
    free(firsts);
}

static void add_up(mark_sheet *of) {
    int put_to_all = 0;
    for (size_t i = 0; i < of->column_count; i++) {
        put_to_all += of->columns[i].put_to_all;
    }
    for (size_t i = 0; i < of->pupil_count; i++) {
        of->pupils[i].unanswered += of->pupils[i].team ? put_to_all : 0;
    }
    for (const sheet_cell *each = of->cells; each < of->cells + of->cell_count; each++) {
        sheet_pupil *who = &of->pupils[each->pupil];
        who->answered++;
        who->right += each->right;
        who->unanswered -= who->team && of->columns[each->column].put_to_all;
    }
}

static int most_missed_first(const void *first, const void *second) {
    const sheet_question *a = *(const sheet_question *const *)first;
    const sheet_question *b = *(const sheet_question *const *)second;
    return a->missed != b->missed       ? b->missed - a->missed
           : a->answered != b->answered ? a->answered - b->answered
                                        : question_key_compare(&a->key, &b->key);
}

static void find_hard(mark_sheet *of) {
    of->hard = alloc_zeroed(of->question_count, sizeof(sheet_question *));
    for (const sheet_question *each = of->questions; each < of->questions + of->question_count;
         each++) {
        if (each->missed && 4 * each->missed >= each->answered &&
            each->key.kind != QUESTION_ALOUD) {
            of->hard[of->hard_count++] = each;
        }
    }
    qsort((void *)of->hard, of->hard_count, sizeof(sheet_question *), most_missed_first);
}

static int by_place(const void *first, const void *second) {
    const sheet_cell *a = first;
    const sheet_cell *b = second;
    return a->pupil != b->pupil ? order_of(a->pupil, b->pupil) : order_of(a->column, b->column);
}

mark_sheet mark_sheet_of(const marked_games *games) {
    const match *first = games->all[0];
    const char *class_name = match_occasion_of(first)->class_name;
    mark_sheet made = {.design = design_copy(match_design(first))};
    made.title = phrase_of("%s", *class_name ? class_name : design_name(made.design));
    memcpy(made.date, games->date, sizeof made.date);
    gathering all = {&made, alloc_zeroed(1, sizeof(entry)), .capacity = 1};
    for (size_t i = 0; i < games->count; i++) {
        gather_game(&all, games->all[i], games->is_homework);
    }
    sort_pupils(&all);
    if (!match_class(first)) {
        count_askings(&all);
    }
    qsort(all.entries, all.count, sizeof(entry), by_asking);
    fill_in(&all);
    free(all.entries);
    qsort(made.cells, made.cell_count, sizeof *made.cells, by_place);
    add_up(&made);
    find_hard(&made);
    return made;
}

void mark_sheet_free(mark_sheet *spent) {
    for (size_t i = 0; i < spent->pupil_count; i++) {
        free(spent->pupils[i].name);
        free(spent->pupils[i].team);
    }
    for (size_t i = 0; i < spent->question_count; i++) {
        free(spent->questions[i].text);
        free(spent->questions[i].answer);
    }
    for (size_t i = 0; i < spent->cell_count; i++) {
        free(spent->cells[i].given);
    }
    free(spent->pupils);
    free(spent->questions);
    free(spent->columns);
    free(spent->cells);
    free((void *)spent->hard);
    design_destroy(spent->design);
    *spent = (mark_sheet){0};
}

const sheet_cell *mark_sheet_cell(const mark_sheet *of, size_t who, size_t column) {
    return bsearch(&(sheet_cell){.pupil = who, .column = column}, of->cells, of->cell_count,
                   sizeof *of->cells, by_place);
}

phrase mark_sheet_score(const sheet_pupil *of) {
    return of->answered
               ? phrase_of(tr_plural("%d right out of %d", "%d right out of %d", of->right),
                           of->right, of->answered)
               : phrase_of("%s", tr("No answers"));
}

phrase mark_sheet_date(const char *date) {
    if (strlen(date) != strlen("2031-12-31 09:05")) {
        return (phrase){""};
    }
    struct tm when = {.tm_year = (int)strtol(date, NULL, 10) - 1900,
                      .tm_mon = (int)strtol(date + 5, NULL, 10) - 1,
                      .tm_mday = (int)strtol(date + 8, NULL, 10),
                      .tm_hour = (int)strtol(date + 11, NULL, 10),
                      .tm_min = (int)strtol(date + 14, NULL, 10),
                      .tm_isdst = -1};
    return wording_date_and_time(mktime(&when));
}

// A built-in sum becomes one to type. Counting has pictures that no list can hold, and is left out.
question_list *mark_sheet_hard_list(const mark_sheet *of) {
    question_list *list = question_list_create();
    for (size_t i = 0; i < of->hard_count && question_list_count(list) < QUESTION_LIST_MOST; i++) {
        const sheet_question *each = of->hard[i];
        if (each->key.kind == QUESTION_LISTED) {
            question_list_add(list,
                              question_list_at(of->design->questions, (size_t)each->key.first - 1));
        } else if (each->key.kind != QUESTION_COUNTING) {
            question_list_add(list,
                              &(question){each->text,
                                          {each->answer},
                                          .answer_count = each->answer != NULL,
                                          .manner = each->answer ? ANSWER_TYPED : ANSWER_PLAIN});
        }
    }
    return list;
}

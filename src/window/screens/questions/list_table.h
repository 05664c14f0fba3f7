// A list as a table that can be corrected, as in a spreadsheet's import.
#ifndef LIST_TABLE_H
#define LIST_TABLE_H

#include "list_import.h"
#include "question_screens.h"

// Zeroed but for `import` to begin with. It must outlive the menus that it opens.
typedef struct list_table {
    list_import *import;
    int first_column;  // of those in view
    int menu_column;   // that a role is being picked for
    int heading_rows;  // to go back to, when the headings are turned on again
    size_t next_fault; // the row from which to look for one
} list_table;

// Adds its rows to the scrolling area: the readings to choose from, the corrections, and the cells.
void list_table_show(list_table *view, shell *app, scroll *rows);

phrase question_row_join(const char *const *texts, int count);

// A sentence beside a warning sign, as a row of a scrolling area.
void list_warning_show(ui *gui, scroll *rows, const char *text);

// Text for a board's squares. The first adds its words if it is a plain list of them, and says
// whether it was. The second shows any other, which the person may use as words or as questions.
typedef void words_taker(void *context, shell *app, const word_list *words);
bool list_preview_plain_words(const char *text, word_list *words);
void list_preview_open_words(shell *app, const char *text, words_taker *take_words,
                             list_taker *take, void *context);

#endif

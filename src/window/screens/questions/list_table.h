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

// A sentence beside a warning sign, as a row of a scrolling area.
void list_warning_show(ui *gui, scroll *rows, const char *text);

#endif

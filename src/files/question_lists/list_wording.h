// Words for readings: on a button, and as advice to somebody who has only the file to change.
#ifndef LIST_WORDING_H
#define LIST_WORDING_H

#include "list_import.h"

// Gives each candidate its name and its telling question, and says in `why` what would settle it.
void list_candidates_describe(list_import *import, const char *path);

#endif

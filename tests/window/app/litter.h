// Files for the monkey to drop on the window, good and bad.
#ifndef LITTER_H
#define LITTER_H

#include "path.h"

#include <snl/die.h>

// Makes one in the working directory, in place of an earlier one of its kind, and returns its path.
file_path litter_make(snl_generator *random);

#endif

// What is done to words in the same way for every script.
#ifndef WORDING_H
#define WORDING_H

#include "phrase.h"

#include <time.h>

// With a capital first letter, in a script that has them.
phrase wording_capitalised(const char *text);
// How wide a terminal shows it.
int wording_columns(const char *text);
// How many spaces fill it out to that width, and at least one.
int wording_padding(const char *text, int columns);
// With its thousands apart: "10,000".
phrase wording_grouped(long long number);
// A number that printf has written, with the language's decimal mark.
phrase wording_decimal(phrase number);
// By the local clock, and empty for a time that it cannot tell.
phrase wording_date(time_t when);
phrase wording_date_and_time(time_t when);

#endif

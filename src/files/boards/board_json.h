// A board in JSON, turned into the entries that the same board has as text.
#ifndef BOARD_JSON_H
#define BOARD_JSON_H

#include "ini.h"

// Whether the text sets out to be JSON, well formed or not.
bool board_json_is_meant(const char *text);
// An object's keys are the format's sections, and the keys of the first of those.
ini *board_json_parse(const ini_format *format, const char *path, const char *text, problem *why);

#endif

// Short ways to build and read JSON. A NULL key adds to a list.
#ifndef JSON_H
#define JSON_H

#include "buffer.h"
#include "color.h"

#include <cJSON.h>
#include <stdbool.h>

#define JSON_TYPE "application/json"

cJSON *json_object(void);
// Takes over the value, which is NULL for null, and returns it.
cJSON *json_add(cJSON *to, const char *key, cJSON *value);
cJSON *json_add_object(cJSON *to, const char *key);
cJSON *json_add_list(cJSON *to, const char *key);
// NULL text is null.
void json_text(cJSON *to, const char *key, const char *text);
// To three places.
void json_number(cJSON *to, const char *key, double number);
void json_number_if(cJSON *to, const char *key, bool known, double number);
void json_numbers(cJSON *to, const char *key, const int *numbers, int count);
void json_flag(cJSON *to, const char *key, bool flag);
void json_color(cJSON *to, const char *key, color shade);
// Prints the value, and frees it.
buffer json_finish(cJSON *spent);

// NULL unless the bytes are one object in UTF-8, and nothing more.
cJSON *json_read_object(const buffer *bytes);
// Empty unless there is such a text.
const char *json_get_text(const cJSON *from, const char *key);
// Fails unless it is a whole number in that range. One that is absent or null leaves `number`.
bool json_get_whole(const cJSON *from, const char *key, int64_t least, int64_t most,
                    int64_t *number);

#endif

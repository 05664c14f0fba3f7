#include "json.h"

#include "alloc.h"
#include "utf8.h"

#include <math.h>
#include <string.h>

cJSON *json_object(void) {
    return alloc_check(cJSON_CreateObject());
}

cJSON *json_add(cJSON *to, const char *key, cJSON *value) {
    value = value ? value : alloc_check(cJSON_CreateNull());
    if (key) {
        cJSON_AddItemToObject(to, key, value);
    } else {
        cJSON_AddItemToArray(to, value);
    }
    return value;
}

cJSON *json_add_object(cJSON *to, const char *key) {
    return json_add(to, key, json_object());
}

cJSON *json_add_list(cJSON *to, const char *key) {
    return json_add(to, key, alloc_check(cJSON_CreateArray()));
}

void json_text(cJSON *to, const char *key, const char *text) {
    json_add(to, key, text ? alloc_check(cJSON_CreateString(text)) : NULL);
}

void json_number(cJSON *to, const char *key, double number) {
    json_add(to, key, alloc_check(cJSON_CreateNumber(round(number * 1000) / 1000)));
}

void json_number_if(cJSON *to, const char *key, bool known, double number) {
    if (known) {
        json_number(to, key, number);
    } else {
        json_add(to, key, NULL);
    }
}

void json_numbers(cJSON *to, const char *key, const int *numbers, int count) {
    json_add(to, key, alloc_check(cJSON_CreateIntArray(numbers, count)));
}

void json_flag(cJSON *to, const char *key, bool flag) {
    json_add(to, key, alloc_check(cJSON_CreateBool(flag)));
}

void json_color(cJSON *to, const char *key, color shade) {
    phrase spelt = phrase_of("#%02x%02x%02x%02x", shade.r, shade.g, shade.b, shade.a);
    if (shade.a == UINT8_MAX) {
        spelt.text[strlen("#rrggbb")] = '\0';
    }
    json_text(to, key, spelt.text);
}

buffer json_finish(cJSON *spent) {
    buffer out = {0};
    char *text = alloc_check(cJSON_PrintUnformatted(spent));
    buffer_add(&out, text);
    cJSON_free(text);
    cJSON_Delete(spent);
    return out;
}

cJSON *json_read_object(const buffer *bytes) {
    const char *text = buffer_text(bytes);
    cJSON *read = strlen(text) == bytes->length && utf8_is_valid(text)
                      ? cJSON_ParseWithOpts(text, NULL, true)
                      : NULL;
    if (!cJSON_IsObject(read)) {
        cJSON_Delete(read);
        return NULL;
    }
    return read;
}

const char *json_get_text(const cJSON *from, const char *key) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(from, key));
    return text ? text : "";
}

bool json_get_whole(const cJSON *from, const char *key, int64_t least, int64_t most,
                    int64_t *number) {
    const cJSON *found = cJSON_GetObjectItemCaseSensitive(from, key);
    if (!found || cJSON_IsNull(found)) {
        return true;
    }
    double value = found->valuedouble;
    if (!cJSON_IsNumber(found) || value != floor(value) || value < (double)least ||
        value > (double)most) {
        return false;
    }
    *number = (int64_t)value;
    return true;
}

// What `snl questions --json` prints.
#include "list_forms.h"

#include "value.h"

#include <cJSON.h>
#include <string.h>

bool json_is_meant(const char *text) {
    static const char *const start[] = {"{", "\"questions\"", ":", "[", "{", "\""};
    const char *at = text;
    for (size_t i = 0; i < sizeof start / sizeof *start; i++) {
        at += strspn(at, " \t\n");
        if (!reading_begins_with(at, start[i])) {
            return false;
        }
        at += strlen(start[i]);
    }
    cJSON *whole = cJSON_Parse(text);
    bool is_board = cJSON_GetArraySize(whole) > 1 + cJSON_HasObjectItem(whole, "extras");
    cJSON_Delete(whole);
    return !is_board;
}

static const char *text_of(const cJSON *item) {
    return cJSON_IsString(item) ? item->valuestring : "";
}

static bool is_well_formed(const cJSON *item) {
    static const char *const texts[] = {"question", "picture", "explanation", "answered", NULL};
    static const char *const lists[] = {"answers", "wrong", "answer_pictures", "wrong_pictures",
                                        NULL};
    bool good = cJSON_IsObject(item);
    for (const cJSON *member = item->child; member && good; member = member->next) {
        bool has_places = strcmp(member->string, "right_places") == 0;
        good =
            value_find(member->string, texts) >= 0
                ? cJSON_IsString(member)
                : cJSON_IsArray(member) && (has_places || value_find(member->string, lists) >= 0);
        for (const cJSON *each = member->child; each && good; each = each->next) {
            good = has_places ? cJSON_IsNumber(each) : cJSON_IsString(each) || cJSON_IsNull(each);
        }
    }
    return good;
}

static void take_choices(const cJSON *item, question_draft *draft) {
    const cJSON *texts[] = {cJSON_GetObjectItem(item, "wrong"),
                            cJSON_GetObjectItem(item, "answers")};
    const cJSON *pictures[] = {cJSON_GetObjectItem(item, "wrong_pictures"),
                               cJSON_GetObjectItem(item, "answer_pictures")};
    const cJSON *places = cJSON_GetObjectItem(item, "right_places");
    int counts[] = {cJSON_GetArraySize(texts[0]), cJSON_GetArraySize(texts[1])};
    int taken[] = {0, 0};
    draft->keeps_order = places;
    // One past the limit is enough to be refused.
    for (int place = 0; place < counts[0] + counts[1] && place <= QUESTION_CHOICES; place++) {
        const cJSON *next = cJSON_GetArrayItem(places, taken[1]);
        bool right =
            taken[1] < counts[1] && (!next || next->valueint <= place + 1 || taken[0] == counts[0]);
        int index = taken[right]++;
        draft_add_pictured_choice(draft, text_of(cJSON_GetArrayItem(texts[right], index)),
                                  text_of(cJSON_GetArrayItem(pictures[right], index)), right);
    }
}

static bool read_question(list_reading *reading, const cJSON *item, int number) {
    const char *text = text_of(cJSON_GetObjectItem(item, "question"));
    const char *manner = text_of(cJSON_GetObjectItem(item, "answered"));
    int found = *manner ? value_find(manner, answer_manner_names) : ANSWER_PLAIN;
    if (!is_well_formed(item) || found < 0) {
        return reading_fault(reading, number, text,
                             tr("this question is not as \"snl questions --json\" prints one"));
    }
    question_draft draft = {.line = number, .manner = (answer_manner)found};
    buffer_add(&draft.text, text);
    buffer_add(&draft.picture, text_of(cJSON_GetObjectItem(item, "picture")));
    buffer_add(&draft.explanation, text_of(cJSON_GetObjectItem(item, "explanation")));
    take_choices(item, &draft);
    return reading_add(reading, &draft);
}

// Moves each question's extras into it. Fails when one belongs to no question.
static bool hand_out_extras(cJSON *whole) {
    cJSON *extras = cJSON_GetObjectItem(whole, "extras");
    cJSON *own = cJSON_IsObject(extras) ? extras->child : NULL;
    int number = 1;
    for (cJSON *item = whole->child->child; item && own && cJSON_IsObject(own); item = item->next) {
        if (strcmp(own->string, phrase_of("%d", number++).text) == 0 && cJSON_IsObject(item)) {
            while (own->child) {
                cJSON_AddItemToArray(item, cJSON_DetachItemViaPointer(own, own->child));
            }
            own = own->next;
        }
    }
    return !own && (!extras || cJSON_IsObject(extras));
}

// Questions are counted in place of lines, since all may be on one.
bool json_read(list_reading *reading, const char *text) {
    cJSON *whole = cJSON_ParseWithOpts(text, NULL, true);
    bool good =
        (whole && hand_out_extras(whole)) ||
        reading_refuse(reading, 0, "%s", tr("this JSON is damaged or cut short; print it again"));
    int number = 1;
    for (const cJSON *item = whole ? whole->child->child : NULL; item && good; item = item->next) {
        good = read_question(reading, item, number++);
    }
    cJSON_Delete(whole);
    return good;
}

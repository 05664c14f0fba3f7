#include "class_door.h"

#include "alloc.h"
#include "system.h"
#include "utf8.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

const code_length CODE_LENGTHS[CODE_LENGTH_COUNT] = {
    {6, 30}, {8, 530}, {10, 150000}, {CODE_MOST_LETTERS, 2000000000}};

// A right try waits as long as a wrong one, or a guesser would not stay for the answer.
static const double SECONDS_PER_WRONG_TRY = 0.1;
static const double LONGEST_WAIT = 2;

class_door door_create(void) {
    class_door made = {0};
    for (int i = 0; i < CODE_MOST_LETTERS; i++) {
        made.letters.text[i] = CODE_ALPHABET[system_entropy() % strlen(CODE_ALPHABET)];
    }
    return made;
}

void door_close(class_door *spent) {
    for (int i = 0; i < spent->waiting_count; i++) {
        web_refuse(spent->waiting[i].asked, WEB_ENDED, TR_LATER("The invitation has ended."));
    }
    spent->waiting_count = 0;
}

static code_length length_now(const class_door *of) {
    for (int i = 0; i < CODE_LENGTH_COUNT; i++) {
        if (of->wrong < CODE_LENGTHS[i].until) {
            return CODE_LENGTHS[i];
        }
    }
    return (code_length){0, of->wrong};
}

door_code door_code_now(const class_door *of) {
    door_code code = {""};
    memcpy(code.text, of->letters.text, (size_t)length_now(of).letters);
    return code;
}

int door_wrong_to_keep(const class_door *of) {
    code_length now = length_now(of);
    int step = now.letters == CODE_MOST_LETTERS ? 100000 : now.until / CODE_LENGTHS[0].until;
    return now.letters ? (of->wrong + step - 1) / step * step : of->wrong;
}

bool door_restore(class_door *into, const char *letters, int wrong) {
    if (strlen(letters) != CODE_MOST_LETTERS || strspn(letters, CODE_ALPHABET) != strlen(letters)) {
        return false;
    }
    utf8_copy(into->letters.text, sizeof into->letters.text, letters);
    into->wrong = wrong;
    return true;
}

static void add_as_text(buffer *page, const char *before, const char *text, const char *after) {
    buffer_add(page, before);
    for (; *text; text++) {
        if (strchr("<>&\"", *text)) {
            buffer_printf(page, "&#%d;", *text);
        } else {
            buffer_add_bytes(page, text, 1);
        }
    }
    buffer_add(page, after);
}

// A plain form, since the page's script and words are behind the secret.
static void send_form(web_request *asked, int status, const char *complaint, const char *typed) {
    buffer page = {0};
    const language *spoken = language_current();
    buffer_printf(&page, "<!doctype html>\n<html lang=\"%.2s\" dir=\"%s\">\n", spoken->code,
                  spoken->right_to_left ? "rtl" : "ltr");
    add_as_text(&page,
                "<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<link rel=\"icon\" href=\"die.svg\">\n"
                "<link rel=\"stylesheet\" href=\"page.css\">\n<title>",
                tr("Snakes & Ladders"), "</title>\n");
    add_as_text(&page, "<main id=\"join\"><h1>", tr("Snakes & Ladders"), "</h1>\n");
    add_as_text(&page, "<form class=\"card\" method=\"post\"><div><label for=\"code\">",
                tr("Type the code on the big screen"), "</label>\n");
    add_as_text(&page,
                "<input id=\"code\" name=\"code\" dir=\"ltr\" lang=\"en\" required autofocus "
                "autocomplete=\"off\" autocorrect=\"off\" autocapitalize=\"characters\" "
                "spellcheck=\"false\" enterkeyhint=\"go\" aria-describedby=\"join-error\" value=\"",
                typed, "\">\n");
    add_as_text(&page, "<p id=\"join-error\" role=\"alert\">", complaint, "</p></div>\n");
    add_as_text(&page, "<button class=\"button large\">", tr("Go on"),
                "</button></form></main></html>\n");
    asked->answer(asked, status, web_content_create("text/html; charset=utf-8", page));
}

// In capitals, without spaces or dashes. Fails when there is anything else but letters and digits.
static bool read_typed(const web_request *asked, door_code *typed) {
    static const char FIELD[] = "code=";
    const char *body = buffer_text(&asked->body);
    size_t count = 0;
    *typed = (door_code){""};
    if (strncmp(body, FIELD, strlen(FIELD)) != 0) {
        return false;
    }
    for (const char *at = body + strlen(FIELD); *at; at++) {
        if (strchr("+- ", *at)) {
            continue;
        }
        if ((unsigned char)*at >= 0x80 || !isalnum((unsigned char)*at) ||
            count == CODE_MOST_LETTERS) {
            return false;
        }
        typed->text[count++] = (char)toupper((unsigned char)*at);
    }
    return true;
}

static bool same_code(const door_code *one, const door_code *other) {
    int difference = 0;
    for (int i = 0; i < CODE_MOST_LETTERS; i++) {
        difference |= one->text[i] ^ other->text[i];
    }
    return difference == 0;
}

static void send_on(web_request *asked, const char *folder) {
    buffer address = {0};
    buffer_printf(&address, "%s/", folder);
    asked->answer(asked, WEB_MOVED, web_content_create("text/plain", address));
}

// What could not be the code tells a guesser nothing, so a child's slips of that kind are free.
static void judge(class_door *of, const guest_link *link, web_request *asked) {
    door_code code = door_code_now(of);
    door_code typed;
    int letters = (int)strlen(code.text);
    bool fits = read_typed(asked, &typed) && letters && (int)strlen(typed.text) == letters;
    if (fits && same_code(&typed, &code)) {
        send_on(asked, link->key.text);
        return;
    }
    if (fits && (int)strspn(typed.text, CODE_ALPHABET) == letters &&
        !same_code(&typed, &of->last_wrong)) {
        of->wrong++;
        of->last_wrong = typed;
    }
    const language *before = web_use_language(asked);
    phrase complaint =
        fits || !letters
            ? phrase_of("%s", tr("That is not the code. Look again, letter by letter."))
            : phrase_of(tr_plural("The code has %d letter, from A to Z. Look again.",
                                  "The code has %d letters, from A to Z. Look again.", letters),
                        letters);
    send_form(asked, WEB_FORBIDDEN, complaint.text, typed.text);
    language_use_here(before);
}

static void judge_oldest(class_door *of, const guest_link *link) {
    web_request *asked = of->waiting[0].asked;
    of->waiting_count--;
    memmove(of->waiting, of->waiting + 1, (size_t)of->waiting_count * sizeof *of->waiting);
    judge(of, link, asked);
}

void door_follow(class_door *of, const guest_link *link, double now) {
    while (door_next_duty(of) <= now) {
        judge_oldest(of, link);
    }
}

double door_next_duty(const class_door *of) {
    return of->waiting_count ? of->waiting[0].until : INFINITY;
}

static void take_try(class_door *of, const guest_link *link, web_request *asked, double now) {
    if (of->waiting_count == DOOR_MOST_WAITING) { // to refuse it would let a guesser fill the queue
        judge_oldest(of, link);
    }
    of->waiting[of->waiting_count++] =
        (door_try){asked, now + fmin(of->wrong * SECONDS_PER_WRONG_TRY, LONGEST_WAIT)};
    door_follow(of, link, now);
}

const char *door_take(class_door *of, const guest_link *link, web_request *asked, double now) {
    static const char *const FILES[] = {"/page.css", "/font.ttf", "/die.svg"};
    const char *rest = link_past_folder(link, asked->path);
    bool sends = strcmp(asked->method, "POST") == 0;
    for (size_t i = 0; i < COUNT_OF(FILES) && !sends; i++) {
        if (strcmp(rest, FILES[i]) == 0) {
            return rest + 1;
        }
    }
    if (!*rest && *asked->path) { // the form finds its files from an address that ends in a stroke
        send_on(asked, asked->path);
    } else if (strcmp(rest, "/") != 0) {
        web_refuse_as_unknown(asked);
    } else if (sends) {
        take_try(of, link, asked, now);
    } else {
        const language *before = web_use_language(asked);
        send_form(asked, WEB_OK, "", "");
        language_use_here(before);
    }
    return NULL;
}

#include "choice_order.h"

#include "alloc.h"
#include "buffer.h"
#include "utf8.h"

#include <string.h>

// All in lower case, and between bars.
// clang-format off
static const char OTHERS[] =
    "|the above|all above|none above|both above|of above|all of these|none of these|both of these"
    "|neither of these|all of them|none of them|all these|all answers|all options|the previous answers"
    "|las anteriores|los anteriores|lo anterior|respuestas anteriores|opciones anteriores"
    "|todas son correctas|ambas son correctas|ninguna es correcta"
    "|ci-dessus|réponses précédentes|ces réponses|toutes les réponses|aucune des réponses"
    "|oben genannt|obengenannt|der genannten|alle genannten|obigen|alle antworten|der antworten"
    "|keine davon|keines davon|nichts davon|alles davon"
    "|as anteriores|os anteriores|alternativas|opções acima|as acima|n.d.a"
    "|перечисленн|все ответы|все варианты|нет верного|нет правильного|оба варианта"
    "|उपरोक्त|उपर्युक्त|ऊपर के सभी|इनमें से कोई|ये सभी"
    "|ما سبق|ما ذكر|جميع الإجابات|كل الإجابات"
    "|以上都|以上皆|以上全|以上均|以上所有|以上选项|以上答案|上述|";
static const char JOINING_WORDS[] =
    "|both|and|or|nor|neither|either|only|but|not|are|correct|true|answers|options"
    "|y|o|ni|ambas|ambos|tanto|como|solo|sólo|son|correctas|respuestas|opciones|la|las"
    "|et|ou|à|fois|les|deux|seulement|réponses|sont|correctes"
    "|und|oder|sowohl|als|auch|weder|noch|nur|beide|sind|richtig|antworten"
    "|e|nem|quanto|apenas|somente|estão|corretas"
    "|и|или|ни|оба|только|верны|верно|ответы|варианты"
    "|और|तथा|एवं|या|दोनों|केवल|و|أو|معا|معًا|معاً|كل|من|كلا|فقط|صحيحتان"
    "|和|与|及|或|都|均|对|是|正|确|只|有|";
static const char *const LETTERS[QUESTION_CHOICES] = {
    "|a|а|أ|ا|क|अ|", "|b|б|ب|ख|ब|", "|c|в|ج|ग|स|", "|d|г|د|घ|द|", "|e|д|", "|f|е|"};
// clang-format on

static bool is_among(const buffer *word, const char *words) {
    buffer barred = {0};
    buffer_printf(&barred, "|%s|", buffer_text(word));
    bool found = strstr(words, barred.bytes) != NULL;
    buffer_free(&barred);
    return found;
}

static void add_lower(buffer *out, uint32_t letter) {
    char bytes[UTF8_MAX_BYTES];
    buffer_add_bytes(out, bytes, utf8_encode(utf8_lower(letter), bytes));
}

static bool means_the_others(const char *text) {
    buffer lower = {0};
    while (*text) {
        add_lower(&lower, utf8_next(&text));
    }
    bool found = false;
    for (const char *words = OTHERS + 1; *words && !found; words = strchr(words, '|') + 1) {
        size_t length = strcspn(words, "|");
        for (const char *at = buffer_text(&lower); *at && !found; at++) {
            found = *at == *words && strncmp(at, words, length) == 0;
        }
    }
    buffer_free(&lower);
    return found;
}

static bool parts_words(uint32_t letter) {
    return letter < 0x80 ? strchr(" \n,.&()\"", (int)letter) != NULL
                         : letter == U'،' || letter == U'、' || letter == U'，';
}

// Chinese has no spaces, and Arabic writes its "and" against the next word.
static bool is_word_by_itself(uint32_t letter, const buffer *word) {
    return (letter >= 0x4E00 && letter <= 0x9FFF) || (letter == U'و' && !word->length);
}

static buffer next_word(const char **text) {
    buffer word = {0};
    while (**text) {
        const char *after = *text;
        uint32_t letter = utf8_next(&after);
        bool alone = is_word_by_itself(letter, &word);
        if (word.length && (alone || parts_words(letter))) {
            break;
        }
        *text = after;
        if (!parts_words(letter)) {
            add_lower(&word, letter);
        }
        if (alone) {
            break;
        }
    }
    return word;
}

// A bit for each choice that the text names, when it is two or more letters and joining words only.
static unsigned letters_named(const char *text, int choices) {
    unsigned named = 0;
    bool fits = true;
    while (fits && *text) {
        buffer word = next_word(&text);
        fits = !word.length || is_among(&word, JOINING_WORDS);
        for (int i = 0; i < choices && !fits; i++) {
            fits = is_among(&word, LETTERS[i]);
            named |= (unsigned)fits << i;
        }
        buffer_free(&word);
    }
    return fits && (named & (named - 1)) ? named : 0;
}

bool question_keeps_order(const question *asked) {
    int count = question_choice_count(asked);
    bool keeps = asked->keeps_order;
    for (int i = 0; i < count && asked->wrong_count && !keeps; i++) {
        const char *text = question_choice_at(asked, i).text;
        keeps = means_the_others(text) || letters_named(text, count);
    }
    return keeps;
}

int question_deal_choices(const question *asked, snl_generator *chance,
                          question_choice dealt[QUESTION_CHOICES]) {
    if (!question_is_chosen(asked)) {
        return 0;
    }
    int count = question_choice_count(asked);
    if (question_keeps_order(asked)) {
        // Many lists give the right one first, wherever it stood. It cannot have meant itself.
        const char *first = question_choice_at(asked, 0).text;
        int shift =
            !asked->keeps_order && (means_the_others(first) || letters_named(first, count) & 1);
        for (int i = 0; i < count; i++) {
            dealt[i] = question_choice_at(asked, (i + shift) % count);
        }
        return count;
    }
    // Each goes into a place drawn at random, which shuffles them as they come.
    question right_first = *asked;
    right_first.right_places = 0;
    for (int i = 0; i < count; i++) {
        int place = snl_generator_face(chance, i + 1) - 1;
        dealt[i] = place < i ? dealt[place] : (question_choice){0};
        dealt[place] = question_choice_at(&right_first, i);
    }
    return count;
}

#include "route_thread.h"

#include "alloc.h"
#include "route_gutter.h"
#include "word_flow.h"

// On a larger board, words are too small to be read whatever is done.
enum { MOST_SQUARES = 400, ROUNDS = 3, FIRST_WIDE_LETTER = 0x2E80 };

// Routes are the same in every font, so letters are taken to be as wide as most are. In ems.
static const float LETTER_WIDTH = 0.56f;
static const float SPACE_WIDTH = 0.3f;

// In board units.
static const rect BELOW_NUMBER = {0.08f, 0.3f, 0.84f, 0.62f};
static const float COMFORTABLE_SIZE = 0.14f;
static const float SMALLEST_SIZE = 0.04f;
static const float TOLERABLE_SHRINKING = 0.85f;

static void guess_words(const char *label, flow_words *words) {
    words->count = 0;
    bool parted = true;
    for (const char *at = label; *at && words->count < DESIGN_TEXT_LETTERS;) {
        uint32_t letter = utf8_next(&at);
        bool wide = letter >= FIRST_WIDE_LETTER;
        if (letter != ' ') {
            if (parted || wide) {
                words->list[words->count++] = (flow_word){.gap = wide ? 0 : SPACE_WIDTH};
            }
            words->list[words->count - 1].width += wide ? 1 : LETTER_WIDTH;
        }
        parted = letter == ' ';
    }
}

static float size_in(const flow_words *words, square_room room) {
    square_room_keep(&room, BELOW_NUMBER);
    return word_flow_fit(words, &room, (point){1, 1}, SMALLEST_SIZE, COMFORTABLE_SIZE, 0.001f).size;
}

// By square, and to be freed.
static bool *find_cramped(const route *list, int count, const board_design *design) {
    grid squares = grid_of(design);
    square_room *rooms = alloc_zeroed((size_t)squares.squares + 1, sizeof *rooms);
    for (int i = 0; i < count; i++) {
        square_rooms_take_route(rooms, squares, (point){1, 1}, &list[i]);
    }
    bool *cramped = alloc_zeroed((size_t)squares.squares + 1, sizeof *cramped);
    for (int square = 1; square <= squares.squares; square++) {
        if (design_picture(design, square)) {
            cramped[square] = true;
        } else if (design_label(design, square)) {
            flow_words words;
            guess_words(design_label(design, square), &words);
            cramped[square] = size_in(&words, rooms[square]) <
                              TOLERABLE_SHRINKING * size_in(&words, (square_room){0});
        }
    }
    free(rooms);
    return cramped;
}

static bool touches_any(const route *jump, grid squares, const bool *marked) {
    int steps = (int)(jump->length * 10) + 1;
    float reach = jump->width * 0.3f;
    for (int i = 0; i <= 4 * steps + 3; i++) {
        int step = i / 4;
        point aside = {i % 2 ? reach : -reach, i % 4 < 2 ? reach : -reach};
        point at = point_add(route_at(jump, (float)step / (float)steps), aside);
        if (marked[grid_square_at(squares, at)]) {
            return true;
        }
    }
    return false;
}

static bool has_contents(const board_design *design) {
    for (int square = 1; square <= design_squares(design); square++) {
        if (design_has_content(design, square)) {
            return true;
        }
    }
    return false;
}

// Returns whether any was in the way.
static bool thread_round(route *list, int count, const board_design *design,
                         const snl_watcher *watcher) {
    grid squares = grid_of(design);
    bool *cramped = find_cramped(list, count, design);
    bool *in_the_way = alloc_zeroed((size_t)count + 1, sizeof *in_the_way);
    route_field others = route_field_create(squares);
    bool any = false;
    for (int i = 0; i < count; i++) {
        in_the_way[i] = !list[i].slim && touches_any(&list[i], squares, cramped);
        any = any || in_the_way[i];
        if (!in_the_way[i]) {
            route_gutter_mark(&others, &list[i], 1);
        }
    }
    // In the second turn each chooses again, knowing the ways of those that came after it.
    for (int turn = 0; turn < 2 * count && watch_carry_on(watcher, 1); turn++) {
        int i = count - 1 - turn % count;
        if (in_the_way[i]) {
            if (list[i].slim) {
                route_gutter_mark(&others, &list[i], -1);
            }
            route_gutter_lay(&list[i], design, &others);
            route_gutter_mark(&others, &list[i], 1);
        }
    }
    route_field_free(&others);
    free(in_the_way);
    free(cramped);
    return any;
}

void route_thread_all(route *list, int count, const board_design *design,
                      const snl_watcher *watcher) {
    bool needed = design_squares(design) <= MOST_SQUARES && has_contents(design);
    for (int round = 0; needed && round < ROUNDS && watch_carry_on(watcher, 1); round++) {
        needed = thread_round(list, count, design, watcher);
    }
}

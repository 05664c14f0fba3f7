#include "page_layout.h"

#include "alloc.h"
#include "design_edit.h"
#include "label_layout.h"
#include "rule_words.h"

#include <string.h>

// In points, times the scale.
static const float GAP = 8;
static const float TITLE_HEIGHT = 38;
static const float LINE_HEIGHT = 22;
static const float NAME_WIDTH = 220;
static const point CREST = {80, 62};
static const point START = {110, 50};
static const float FRAME_WIDTH = 11;
static const float COMFORTABLE_WORDS = 13; // with smaller ones, squares are stretched

// In units.
static const float WORDS_INSET = 0.085f;
static const float LARGEST_WORDS = 0.23f;
static const float WORDY_NUMBER = 0.17f; // where there are many labels
static const float MOST_OBLONG = 2;

static const float DIGIT_WIDTH = 0.6f;     // in ems
static const float MOST_LIST_SHARE = 0.3f; // of the page; and of the instructions
static const float UPRIGHT_BONUS = 1.1f;

rect page_square(const page_layout *layout, int square) {
    point middle = grid_center(layout->grid, square);
    return rect_around((point){layout->squares.x + middle.x * layout->cell.x,
                               layout->squares.y + middle.y * layout->cell.y},
                       layout->cell.x, layout->cell.y);
}

static float digits_of(int number) {
    return (float)strlen(phrase_of("%d", number).text);
}

rect page_number(const page_layout *layout, int square) {
    rect whole = page_square(layout, square);
    return (rect){whole.x + 0.125f * layout->unit, whole.y + 0.1f * layout->unit,
                  DIGIT_WIDTH * layout->number_size * digits_of(square), layout->number_size};
}

rect page_arrow(const page_layout *layout, int square) {
    rect number = page_number(layout, square);
    float size = 0.45f * layout->number_size;
    return rect_around((point){number.x + number.w + 0.8f * size, rect_center(number).y}, size,
                       size);
}

rect page_sign(const page_layout *layout, int square) {
    const board_design *design = layout->design;
    rect inside = rect_inset(page_square(layout, square), 0.07f * layout->unit);
    bool shared = sign_spot(design, square).x > 0.5f;
    if (shared || design_has_content(design, square)) {
        float size = 0.38f * layout->unit;
        return (rect){inside.x + inside.w - size, inside.y, size, size};
    }
    rect_cut_top(&inside, layout->number_size, 0.04f * layout->unit);
    return rect_fit(inside, 1);
}

rect page_from_room(const page_layout *layout, int square, rect part) {
    rect whole = page_square(layout, square);
    return (rect){whole.x + part.x * whole.w, whole.y + part.y * whole.h, part.w * whole.w,
                  part.h * whole.h};
}

rect page_to_room(const page_layout *layout, int square, rect area) {
    rect whole = page_square(layout, square);
    return (rect){(area.x - whole.x) / whole.w, (area.y - whole.y) / whole.h, area.w / whole.w,
                  area.h / whole.h};
}

static void add_sentence(buffer *out, const char *sentence) {
    if (*sentence) {
        buffer_printf(out, "%s%s", out->length ? " " : "", sentence);
    }
}

static bool is_question(const char *label) {
    return strstr(label, "?") || strstr(label, "؟") || strstr(label, "？");
}

// With the rule to ask, its own words say when.
static const char *about_questions(const board_design *design) {
    if (design->rules.ask != SNL_ASK_OFF) {
        return "";
    }
    for (int square = 1; square <= design_squares(design); square++) {
        if (design_label(design, square) && is_question(design_label(design, square))) {
            return tr("When you land on a question, read it out and answer it.");
        }
    }
    return design->questions ? tr("Answer a question before each throw.") : "";
}

// A world with its own names for them may have no feet, heads or tails.
static void add_jumps(const snl_board *board, const jump_words *names, buffer *out) {
    size_t count = snl_board_jump_count(board);
    size_t ladders = 0;
    for (size_t i = 0; i < count; i++) {
        ladders += snl_board_jumps(board)[i].to > snl_board_jumps(board)[i].from;
    }
    jump_words usual = jump_words_default();
    bool own = strcmp(names->ladder, usual.ladder) != 0 || strcmp(names->snake, usual.snake) != 0;
    if (ladders > 0) {
        add_sentence(
            out,
            own ? phrase_of(tr("%s: land at the bottom, and climb to the top."), names->ladder).text
                : tr("Land at the foot of a ladder, and climb to its top."));
    }
    if (ladders < count) {
        add_sentence(
            out,
            own ? phrase_of(tr("%s: land at the top, and slide to the bottom."), names->snake).text
                : tr("Land on a snake’s head, and slide down to its tail."));
    }
}

void instructions_write(const board_design *design, const jump_words *names, buffer *out) {
    if (design->instructions) {
        buffer_add(out, design->instructions);
        return;
    }
    for (int place = 0; place < RULE_COUNT; place++) {
        rule_words words = rule_words_of(rules_in_print[place], &design->rules, design->board);
        for (size_t i = 0; i < COUNT_OF(words.printed); i++) {
            add_sentence(out, words.printed[i].text);
        }
        if (place == 0) {
            add_jumps(design->board, names, out);
            add_sentence(out, about_questions(design));
            add_sentence(out, snl_board_plan_of(design->board).special_count
                                  ? tr("When you land on a sign, do what the key says.")
                                  : "");
        }
    }
}

int instructions_key(const snl_board *board, key_entry entries[PAGE_KEY_MOST]) {
    snl_board_plan plan = snl_board_plan_of(board);
    int count = 0;
    for (size_t i = 0; i < plan.special_count; i++) {
        snl_special special = plan.specials[i];
        int known = 0;
        while (known < count && entries[known].example.kind != special.kind) {
            known++;
        }
        if (known == count && count < PAGE_KEY_MOST) {
            entries[count++] = (key_entry){special, special_name(special)};
        } else if (known < count && entries[known].example.distance != special.distance) {
            entries[known].example.distance = 0;
            entries[known].meaning = phrase_of("%s", special.kind == SNL_SPECIAL_FORWARD
                                                         ? tr("Go forward that many squares")
                                                         : tr("Go back that many squares"));
        }
    }
    return count;
}

// What is the same for every way of laying the page out.
typedef struct page_job {
    const print_order *order;
    font *face;
    const routes *jumps;
    int labels; // and pictures
    const snl_watcher *watcher;
} page_job;

static void free_board(page_layout *spent) {
    routes_destroy(spent->jumps);
    free(spent->rooms);
    free(spent->pictures);
    free(spent->flows);
    listing_free(&spent->listed);
}

void page_layout_free(page_layout *spent) {
    free_board(spent);
    buffer_free(&spent->instructions_text);
}

// Returns what is left for the board and its list.
static rect place_words(const page_job *job, page_layout *page) {
    const board_design *design = job->order->design;
    const print_choices *wanted = &job->order->choices;
    float scale = page->scale;
    rect rest = page->printable;
    if (wanted->name_line || wanted->boards > 1) {
        rect line = rect_cut_top(&rest, LINE_HEIGHT * scale, 0);
        page->caption = line;
        if (wanted->name_line) {
            page->name_line = rect_cut_left(&page->caption, NAME_WIDTH * scale, GAP * scale);
        }
    }
    if (design_picture(design, DESIGN_FRAME)) {
        rect heading = rect_cut_top(&rest, CREST.y * scale, GAP * scale / 2);
        page->crest =
            (design->starts_right ? rect_cut_right : rect_cut_left)(&heading, CREST.x * scale, 0);
        page->title = rect_around((point){rect_center(rest).x, rect_center(heading).y},
                                  heading.w - (CREST.x + 2 * GAP) * scale, TITLE_HEIGHT * scale);
    } else if (*print_title(design)) {
        page->title = rect_cut_top(&rest, TITLE_HEIGHT * scale, GAP * scale / 2);
    }
    instructions_write(design, &art_theme(job->order->look)->words, &page->instructions_text);
    bool has_start = design->rules.start != SNL_START_ONE;
    float width = rest.w - (has_start ? (START.x + GAP) * scale : 0);
    float height = pen_paragraph_height(job->face, width, buffer_text(&page->instructions_text),
                                        PAGE_TEXT_SIZE * scale);
    page->key_count = instructions_key(design->board, page->key_entries);
    if (page->key_count) {
        int rows = (page->key_count + PAGE_KEY_COLUMNS - 1) / PAGE_KEY_COLUMNS;
        page->key = rect_cut_bottom(&rest, (float)rows * 26 * scale, GAP * scale / 2);
    }
    height = clampf(height, has_start ? START.y * scale : 0, MOST_LIST_SHARE * rest.h);
    page->instructions = rect_cut_bottom(&rest, height, GAP * scale);
    if (has_start) {
        bool on_right = grid_center(page->grid, 1).x > 1;
        page->start = (on_right ? rect_cut_right : rect_cut_left)(&page->instructions,
                                                                  START.x * scale, GAP * scale);
        page->start.h = START.y * scale;
    }
    return rest;
}

static void place_squares(const page_job *job, page_layout *page, rect area, bool oblong) {
    point count = {(float)page->grid.columns, (float)page->grid.rows};
    bool outlines = job->order->choices.outlines;
    page->frame_width = (outlines ? 2 : FRAME_WIDTH) * page->scale;
    // A theme's corners and shadow reach outside its frame.
    area = rect_inset(area, outlines ? 0 : page->frame_width);
    float border = page->frame_width + page->scale;
    rect inside = rect_inset(area, border);
    page->unit = fminf(inside.w / count.x, inside.h / count.y);
    float longest = page->unit * (oblong ? MOST_OBLONG : 1);
    page->cell = (point){fminf(inside.w / count.x, longest), fminf(inside.h / count.y, longest)};
    page->squares = rect_around(rect_center(area), page->cell.x * count.x, page->cell.y * count.y);
    page->frame = rect_inset(page->squares, -border);
    float share = (float)art_theme(job->order->look)->board.text_size / 100;
    page->number_size = fminf(
        page->unit * (3 * job->labels > page->grid.squares ? fminf(WORDY_NUMBER, share) : share),
        0.75f * page->cell.x / (DIGIT_WIDTH * (digits_of(page->grid.squares) + 1)));
}

static void fit_labels(const page_job *job, page_layout *page) {
    const board_design *design = job->order->design;
    point stretch = point_scale(page->cell, 1 / page->unit);
    page->jumps = routes_stretched(job->jumps, stretch);
    page->rooms = alloc_zeroed((size_t)page->grid.squares + 1, sizeof *page->rooms);
    for (int i = 0; i < routes_count(page->jumps) && watch_carry_on(job->watcher, 1); i++) {
        square_rooms_take_route(page->rooms, page->grid, stretch, routes_get(page->jumps, i));
    }
    page->pictures = alloc_zeroed((size_t)page->grid.squares + 1, sizeof *page->pictures);
    square_room *rooms = alloc_zeroed((size_t)page->grid.squares + 1, sizeof *rooms);
    for (int square = 1; job->labels && square <= page->grid.squares; square++) {
        rect inside = rect_inset(page_square(page, square), WORDS_INSET * page->unit);
        rect_cut_top(&inside, page->number_size, 0.02f * page->unit);
        square_room_keep(&rooms[square], page_to_room(page, square, inside));
        if (square == snl_board_goal(design->board) ||
            snl_board_special_on(design->board, square).kind) {
            square_room_take(&rooms[square], page_to_room(page, square, page_sign(page, square)));
        }
        if (design_picture(design, square)) {
            rect spot = picture_spot(rooms[square], &page->rooms[square], page->cell,
                                     design_label(design, square) != NULL);
            page->pictures[square] = page_from_room(page, square, spot);
            picture_spot_take(&rooms[square], spot);
        }
        for (int row = 0; row < ROOM_SIDE; row++) {
            rooms[square].taken[row] |= page->rooms[square].taken[row];
        }
    }
    label_sizes sizes = {page->cell, PRINT_SMALLEST_WORDS, LARGEST_WORDS * page->unit, 0.25f};
    page->flows = label_flow_all(job->face, design, rooms, sizes, WATCH_PART(job->watcher, 1, 1));
    free(rooms);
    for (int square = 1; square <= page->grid.squares; square++) {
        if (design_label(design, square) && !page->flows[square].count) {
            listing_add(&page->listed, square, design_label(design, square), NULL);
        }
    }
}

// A list takes room from the squares, which may send more labels to the list.
static void place_board(const page_job *job, page_layout *page, rect area, bool oblong) {
    float kept = 0;
    for (bool given_up = false;;) {
        rect rest = area;
        page->list = kept > 0 ? rect_cut_bottom(&rest, kept, GAP * page->scale) : (rect){0};
        place_squares(job, page, rest, oblong);
        fit_labels(job, page);
        float needed = listing_height(job->face, &page->listed, area.w, PAGE_LIST_COLUMNS,
                                      PAGE_TEXT_SIZE * page->scale, MOST_LIST_SHARE * area.h);
        if (needed <= kept || given_up || !watch_carry_on(job->watcher, 1) ||
            (isinf(needed) && kept == 0)) {
            return;
        }
        given_up = isinf(needed);
        kept = given_up ? 0 : needed;
        free_board(page);
    }
}

// What the board does not need is shared above and below it all, so its words keep near it.
static void close_up(page_layout *page, rect area) {
    float above = fmaxf(page->frame.y - area.y - 2 * GAP * page->scale, 0);
    page->title.y += above;
    rect *below[] = {&page->list, &page->start, &page->instructions, &page->key};
    for (size_t i = 0; i < COUNT_OF(below); i++) {
        below[i]->y -= above;
    }
}

static page_layout lay_out(const page_job *job, bool sideways, bool oblong) {
    point paper = pen_paper(job->order->choices.paper);
    page_layout page = {.design = job->order->design,
                        .sheet = sideways ? (point){paper.y, paper.x} : paper,
                        .sheets_across = clampi(job->order->choices.poster, 1, PRINT_MOST_POSTER),
                        .grid = grid_of(job->order->design)};
    page.printable = rect_inset((rect){0, 0, page.sheet.x, page.sheet.y}, PEN_MARGIN);
    page.printable.w *= (float)page.sheets_across;
    page.printable.h *= (float)page.sheets_across;
    page.scale =
        fminf(page.printable.w, page.printable.h) / (pen_paper(PAGE_A4).x - 2 * PEN_MARGIN);
    rect area = place_words(job, &page);
    place_board(job, &page, area, oblong);
    close_up(&page, area);
    return page;
}

static float smallest_words(const page_layout *page) {
    float smallest = page->listed.count ? 0 : INFINITY;
    for (int square = 1; square <= page->grid.squares; square++) {
        smallest = page->flows[square].count ? fminf(smallest, page->flows[square].size) : smallest;
    }
    return smallest;
}

static bool is_better(const page_layout *tried, const page_layout *best, float margin) {
    if (tried->listed.count != best->listed.count) {
        return tried->listed.count < best->listed.count;
    }
    float words = smallest_words(best);
    return words > 0 && words < COMFORTABLE_WORDS * best->scale
               ? smallest_words(tried) > margin * words
               : tried->unit > UPRIGHT_BONUS * best->unit;
}

bool page_lay_out(const print_order *order, const snl_watcher *watcher, page_layout *made) {
    routes *jumps = routes_create_watched(order->design, watcher);
    if (!jumps) {
        return false;
    }
    page_job job = {order, art_font(order->look), jumps,
                    design_label_count(order->design) + order->design->picture_count, watcher};
    *made = lay_out(&job, false, false);
    for (int way = 1; way < 4 && watch_carry_on(watcher, 1); way++) {
        bool oblong = way >= 2;
        bool sideways = way % 2;
        if (way == 2 && smallest_words(made) >= COMFORTABLE_WORDS * made->scale) {
            break;
        }
        page_layout tried = lay_out(&job, sideways, oblong);
        // Upright and oblong fills the page, so it wins unless it is plainly worse.
        bool better = is_better(&tried, made, sideways ? 1.03f : 0.9f);
        page_layout_free(better ? made : &tried);
        *made = better ? tried : *made;
    }
    routes_destroy(jumps);
    if (!watch_carry_on(watcher, 1)) {
        page_layout_free(made);
        return false;
    }
    return true;
}

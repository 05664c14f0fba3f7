// The table that shows how a list was read, and the presses that correct it.
#include "testing.h"

#include "alloc.h"
#include "disk.h"
#include "hands.h"
#include "list_import.h"
#include "question_sets.h"
#include "scratch.h"
#include "workshop/editor.h"

// A line for each question: "text =right ~wrong".
static phrase described(const question_list *list) {
    phrase all = {""};
    for (size_t i = 0; i < question_list_count(list); i++) {
        const question *each = question_list_at(list, i);
        all = phrase_of("%s%s", all.text, each->text);
        for (int j = 0; j < each->answer_count; j++) {
            all = phrase_of("%s =%s", all.text, each->answers[j]);
        }
        for (int j = 0; j < each->wrong_count; j++) {
            all = phrase_of("%s ~%s", all.text, each->wrong[j]);
        }
        all = phrase_of("%s\n", all.text);
    }
    return all;
}

// Presses Use these. The list is to be released.
static question_list *use(rig *game) {
    hand_click(game, ID("use"));
    rig_finish_task(game);
    assert_screen(game, "setup");
    board_design *plain = design_empty("Plain", 5, 4);
    question_set set;
    require(question_set_in_use(plain, &set, &(problem){0}));
    design_destroy(plain);
    hand_click(game, ID("back"));
    return set.questions;
}

static void assert_gives(rig *game, const char *expected) {
    question_list *list = use(game);
    assert_string_equal(described(list).text, expected);
    question_list_release(list);
}

typedef struct corrected_list {
    const char *text;
    widget_id presses[3]; // before Use these
    const char *expected;
} corrected_list;

static void try_each(rig *game, const corrected_list *lists, size_t count) {
    rig_start(game, "--mute");
    for (const corrected_list *each = lists; each < lists + count; each++) {
        hand_paste(game, each->text);
        for (size_t i = 0; i < COUNT_OF(each->presses) && each->presses[i].name; i++) {
            if (!i && strcmp(each->presses[i].name, "reading") == 0 &&
                rig_offers(game, ID("use"))) {
                fail_msg("nobody was asked about:\n%s", each->text);
            }
            hand_click(game, each->presses[i]);
        }
        assert_gives(game, each->expected);
    }
}

static void a_list_that_reads_two_ways_waits_to_be_told_which(void **state) {
    const char *sums = "Question\tOption 1\tOption 2\tOption 3\tAnswer\n"
                       "8 ÷ 4\t2\t3\t1\t2\n9 ÷ 3\t3\t1\t2\t3\n";
    const corrected_list lists[] = {
        {sums, {{"reading", 0}}, "8 ÷ 4 =3 ~2 ~1\n9 ÷ 3 =2 ~3 ~1\n"},
        {sums, {{"reading", 1}}, "8 ÷ 4 =2 ~3 ~1\n9 ÷ 3 =3 ~1 ~2\n"},
        {"Question\tOption 1\tOption 2\tAnswer\n___ pear\tan\ta\ta\n___ fig\tthe\ta\ta\n",
         {{"reading", 1}},
         "___ pear =a ~an\n___ fig =a ~the\n"},
        {"Question\tA\tB\tC\tCorrect\n0,6 × 2\t2,2\t1,2\t3\t1,2\n1,3 + 1\t2,3\t4\t1,4\t2,3\n",
         {{"reading", 1}},
         "0,6 × 2 =1,2 ~2,2 ~3\n1,3 + 1 =2,3 ~4 ~1,4\n"},
        {"2 x 8 = 16\n5 x 5 = 25\n", {{"reading", 0}}, "2 x 8 =16\n5 x 5 =25\n"},
        {"2 x 8 = 16\n5 x 5 = 25\n", {{"reading", 1}}, "2 x 8 = 16\n5 x 5 = 25\n"},
        {"red – rot\nblue – blau\n", {{"reading", 0}}, "red =rot\nblue =blau\n"},
        {"1. Who purrs? (Cats)\n2. Who hoots? (Owls)\n",
         {{"reading", 0}},
         "Who purrs? =Cats\nWho hoots? =Owls\n"},
        {"Who purrs?\nCats\nWho hoots?\nOwls\n",
         {{"reading", 0}},
         "Who purrs? =Cats\nWho hoots? =Owls\n"},
        {"Who purrs?|owl|cat|B\nWho hoots?|owl|cat|A\n",
         {{"reading", 0}},
         "Who purrs? =cat ~owl\nWho hoots? =owl ~cat\n"},
    };
    try_each(*state, lists, COUNT_OF(lists));
}

static void each_correction_takes_a_press_or_two(void **state) {
    const char *cards = "sol\tsun\nluna\tmoon\nmar\tsea\n";
    const char *headed = "word,sound,meaning\n山,やま,hill\n川,かわ,river\n";
    const corrected_list lists[] = {
        {cards, {{0}}, "sol =sun\nluna =moon\nmar =sea\n"},
        {cards, {{"swap", 0}}, "sun =sol\nmoon =luna\nsea =mar\n"},
        {cards, {{"heading", 0}}, "luna =moon\nmar =sea\n"},
        {cards, {{"drop", 1}}, "sol =sun\nmar =sea\n"},
        {cards, {{"drop", 1}, {"drop", 2}, {"drop", 1}}, "sol =sun\nluna =moon\n"},
        {cards, {{"separator", 0}, {"option", LAYOUT_LINES}}, "sol sun\nluna moon\nmar sea\n"},
        {headed, {{0}}, "山 =hill\n川 =river\n"},
        {headed, {{"heading", 0}}, "word =meaning\n山 =hill\n川 =river\n"},
        {headed, {{"role", 1}, {"option", COLUMN_ANSWER}}, "山 =やま\n川 =かわ\n"},
        {"question,options,answer\nWho purrs?,owl|cat,cat\nWho hoots?,owl|bee,owl\n",
         {{0}},
         "Who purrs? =cat ~owl\nWho hoots? =owl ~bee\n"},
        {"question,option_1,option_2,answer\nUp?,sky,sea,0\nWet?,sky,sea,1\n",
         {{0}},
         "Up? =sky ~sea\nWet? =sea ~sky\n"},
        {"Question,A,B,Correct number\n1 + 1,2,1,2\n",
         {{"key", 0}, {"option", KEYED_BY_TEXT}},
         "1 + 1 =2 ~1\n"},
    };
    try_each(*state, lists, COUNT_OF(lists));
}

static void a_workbook_offers_its_sheets(void **state) {
    rig *game = *state;
    rig_start(game, "--questions", TEST_DATA "/two-sheets.xlsx");
    assert_false(rig_offers(game, ID("use")));
    hand_click(game, ID_AT("reading", 0));
    assert_gives(game, "Who purrs? =Cats\nWho hoots? =Owls\n");
    rig_drop(game, TEST_DATA "/two-sheets.xlsx");
    hand_click(game, ID("sheet"));
    hand_click(game, ID_AT("option", 1));
    assert_gives(game, "2 + 2 =4\n3 + 3 =6\n");
}

static void a_fault_among_five_thousand_rows_is_found_and_costs_one(void **state) {
    rig *game = *state;
    rig_start(game, "--mute");
    buffer text = {0};
    buffer_add(&text, "Question\tA\tB\tCorrect letter\n");
    for (int i = 1; i <= QUESTION_LIST_MOST; i++) {
        buffer_printf(&text, "Is %d odd?\tyes\tno\t%s\n", i, i == 4321 ? "Z" : i % 2 ? "A" : "B");
    }
    hand_paste(game, text.bytes);
    assert_screen(game, "wait"); // so that no frame waits for the reading
    hand_click(game, ID("cancel"));
    assert_false(rig_offers(game, ID("use")));
    hand_paste(game, text.bytes);
    buffer_free(&text);
    rig_finish_task(game);
    hand_click(game, ID("faults"));
    rig_wait(game, 0.1);
    rig_draw(game);
    const widget *row = rig_widget(game, ID_AT("drop", 4321));
    require(row && row->visible.h > 0);
    assert_true(game->gui->widgets.count < 50);
    question_list *list = use(game);
    assert_int_equal(question_list_count(list), QUESTION_LIST_MOST - 1);
    question_list_release(list);
}

static void a_set_outlasts_the_pictures_beside_its_list(void **state) {
    rig *game = *state;
    rig_start(game, "--mute");
    require(disk_make_folders("shapes", &(problem){0}));
    scratch_write("shapes/disc.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'>"
                                     "<circle cx='1' cy='1' r='1'/></svg>");
    scratch_write("list.csv", "Question,Answer,Picture,Explanation,Type\n"
                              "What is it?,disc,shapes/disc.svg,It is round.,typed\n"
                              "And this?,box,gone.png,,\n");
    const char *const dropped[] = {"shapes", "list.csv"};
    for (size_t i = 0; i < COUNT_OF(dropped); i++) {
        rig_drop(game, dropped[i]);
        question_list *list = use(game);
        require(question_list_count(list) == 1);
        const question *kept = question_list_at(list, 0);
        assert_string_equal(kept->answers[0], "disc");
        assert_int_equal(disk_kind_of(path_join(folders_user("pictures").text, kept->picture).text),
                         DISK_FILE);
        assert_true(!i || (kept->manner == ANSWER_TYPED && kept->explanation));
        question_list_release(list);
    }
}

// Pastes into Add words, presses, and gives the labels of the board as it is then played.
static phrase labels_after(rig *game, const char *text, const widget_id *presses) {
    rig_start(game, "--mute");
    board_design *design = design_empty("Words", 5, 4);
    editor_open(game->shell, design, board_draft_begin(design, NULL), 2);
    rig_wait(game, 1);
    hand_click(game, ID("words"));
    hand_paste(game, text);
    for (; presses->name; presses++) {
        hand_click(game, *presses);
    }
    rig_draw(game);
    hand_click(game, ID("play"));
    const board_design *played = match_design(rig_match(game));
    assert_null(played->questions);
    phrase all = {""};
    for (int square = 1; square <= design_squares(played); square++) {
        const char *label = design_label(played, square);
        all = label ? phrase_of("%s%s|", all.text, label) : all;
    }
    return all;
}

static void add_words_takes_plain_lists_at_once_and_shows_the_rest(void **state) {
    const char *cards = "sol\tsun\nluna\tmoon\n";
    const corrected_list lists[] = {
        {"hop\nskip\njump\n", {{"done", 0}}, "hop|skip|jump|"},
        {"1.\thop\r\n2.\tskip\r\n3.\tjump high\r\n", {{"done", 0}}, "hop|skip|jump high|"},
        {"•\thop\r\n•\tskip\r\n", {{"done", 0}}, "hop|skip|"},
        {"hop\tskip\tjump\n", {{"done", 0}}, "hop|skip|jump|"},
        {cards, {{"words", 0}}, "sol|luna|"},
        {cards, {{"swap", 0}, {"words", 0}}, "sun|moon|"},
        {cards, {{"every cell", 0}, {"words", 0}}, "sol|sun|luna|moon|"},
        {"2 x 8 = 16\n5 x 5 = 25\n", {{"reading", 1}, {"words", 0}}, "2 x 8 = 16|5 x 5 = 25|"},
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        assert_string_equal(labels_after(*state, lists[i].text, lists[i].presses).text,
                            lists[i].expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_list_that_reads_two_ways_waits_to_be_told_which),
        rig_test(each_correction_takes_a_press_or_two),
        rig_test(a_workbook_offers_its_sheets),
        rig_test(a_fault_among_five_thousand_rows_is_found_and_costs_one),
        rig_test(a_set_outlasts_the_pictures_beside_its_list),
        rig_test(add_words_takes_plain_lists_at_once_and_shows_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

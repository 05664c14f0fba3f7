// Each form of list that is text, as people type it and as programs save it.
#include "outcome.h"

static void lines_lose_their_bullets_and_nothing_else(void **state) {
    (void)state;
    assert_reads("1) One?\n(2) Two?\n3.\tThree?", "One?|Two?|Three?");
    assert_reads("- One?\n- Two?", "One?|Two?");
    assert_reads("- 4 + 6\n5 + 1", "- 4 + 6|5 + 1");
    assert_reads("2.5 + 1\n-3 + 4\n10 - 3\n● ● ●", "2.5 + 1|-3 + 4|10 - 3|● ● ●");
    assert_reads("If it rains, what then?\nWhere, and why?",
                 "If it rains, what then?|Where, and why?");
    assert_reads("What is 1,000 + 1?\nHalve 2,500.", "What is 1,000 + 1?|Halve 2,500.");
    assert_reads("\"Cat\" in French\n\"One, two\"", "\"Cat\" in French|One, two");
    assert_reads("Why?\nHow?\n,,\nWho?\nWhen?", "Why?|How?|Who?|When?");
    assert_reads("Questions\nWhy?\nHow?", "Why?|How?");
    assert_reads("Is {1, 2} a set?\nIs {} one?\nIs {t}?", "Is {1, 2} a set?|Is {} one?|Is {t}?");
}

static void two_columns_need_no_header(void **state) {
    (void)state;
    assert_reads("12 × 12\t144\r\n7 × 5\t35\r\n", "12 × 12=144|7 × 5=35");
    assert_reads("7 × 5,35\n6 × 2,12", "7 × 5=35|6 × 2=12");
    assert_reads("Half of 5;2,5\nHalf of 3;1,5", "Half of 5=2,5|Half of 3=1,5");
    assert_reads("Why?, Because\nWhen?, Now", "Why?=Because|When?=Now");
    assert_reads("\t5\tcinco\n\t2\tdos", "5=cinco|2=dos");
    assert_reads("1.\tdog\tperro\n2.\tcat\tgato", "dog=perro|cat=gato");
    assert_reads("hot,cold\nfront,back", "hot=cold|front=back");
    assert_reads("sep=|\na|b", "a=b");
    assert_notes("Week 3\nup\tdown\nin\tout", "up=down|in=out", "\"Week 3\" was taken for a title");
    assert_reads("Term\tDefinition\nup\tdown", "up=down");
    assert_notes("caf\xE9\tcoffee", "café=coffee", "Windows-1252");
    assert_refused("a\tb\tc\nd\te\tf", "it is not clear what each column holds");
    assert_notes("Q,A\nyes,si\nHi, you,hola", "yes=si",
                 "list:3: note: \"hola\" is one cell too many");
    assert_notes("a\tb\nd\te\n\tc", "a=b|d=e",
                 "list:3: note: there is an answer here, but no question");
}

static void what_reads_two_ways_is_not_guessed(void **state) {
    (void)state;
    assert_refused("dog, perro\ncat, gato", "list:1: this could be read in more than one way");
    assert_refused("a,b;c\nd,e;f", "more than one way");
    assert_reads("Question\ndog, perro\ncat, gato", "dog, perro|cat, gato");
    assert_reads("Pregunta\ndog, perro\ncat, gato", "dog, perro|cat, gato");
    assert_reads("Question,Answer\ndog, perro", "dog=perro");
    assert_reads("Question;Answer\na,b;c", "a,b=c");
    assert_refused("Question,A,B,C,Correct\n1+1,2,3,4,2\n3+4,6,7,8,7\n1+2,5,6,8,1",
                   "list:2: the right answers could");
}

static void a_header_says_which_choice_is_right(void **state) {
    (void)state;
    assert_reads("Question,A,B,C,Answer\nUp?,x,y,z,b\nOn?,x,,z,\"A, C\"", "Up?=y~x~z|On?=x=z");
    assert_reads("Correct\tQuestion\tOption 1\tOption 2\nRome\tItaly\tOslo\tRome",
                 "Italy=Rome~Oslo");
    assert_reads("Question #,Question,Answer 1,Answer 2,Correct\n1,Up?,x,y,2\n2,,,,", "Up?=y~x");
    assert_notes("Question,Answer 1,Answer 2\nUp?,x,y", "Up?=x~y", "the first choice was taken");
    assert_refused("Question,Answer 1,Answer 2\nUp?,x,*y", "not clear what each column");
    assert_notes("Question,Answer,Topic\nUp?,x,y", "Up?=x", "\"Topic\" was passed over");
    assert_reads("Question,Answer 2（optional）,Answer 1,Correct\nUp?,y,x,1", "Up?=x~y");
    assert_reads("```\n| Question | Answer |\n|---|---|\n| Up, on? | x |\n```", "Up, on?=x");
    assert_refused("Question,A,B,Winner\nUp?,x,y,B", "Question,Option,Option,Correct letter");
    assert_notes("Question,A,B,Correct\nUp?,x,y,3\nOn?,x,y,1", "On?=x~y",
                 "list:2: note: the right answer, \"3\", is none");
    assert_refused("Question,A,B,Correct\nUp?,x,y,", "no right answer");
}

static void anki_is_obeyed(void **state) {
    (void)state;
    assert_reads("#separator:Pipe\n#html:false\n#guid column:1\nid|<b>|&amp;", "<b>=&amp;");
    assert_reads("#html:true\n<div>10<sup>2</sup></div><div>a<b &eacute;&#x3C0;&pi;</div>\t&times;",
                 "10²\na<b éππ=×");
    assert_notes("#html:true\n{{c1::a}}\t\n<img src=\"a\">\tb\nc\td", "c=d",
                 "2 rows were left out for faults: lines 2, 3");
    assert_refused("#separator:dash\na-b", "list:1:");
}

static void aiken_needs_its_answer_lines(void **state) {
    (void)state;
    assert_reads("A. Lincoln was\na) tall\nb) short\nAnswer: a\n", "A. Lincoln was=tall~short");
    assert_notes("Up?\nA) x\nB) y\nOn?\nA) x\nB) y\nANSWER: A", "On?=x~y",
                 "list:1: note: no choice is marked");
    assert_refused("Up?\nA) x\nB) y\nANSWER: C", "list:1: the answer is none of the choices");
}

static void gift_keeps_what_can_be_played(void **state) {
    (void)state;
    assert_reads("$CATEGORY: a\n\n[html]<p>Up\\: {~%100%x =y#good ~%-100%z####why}", "Up:=x=y~z");
    assert_reads("Pi {#3.14:0.01}\n\nLow {#1..5}\n\nNo {FALSE#a#b}",
                 "Pi=3.14 ± 0.01|Low=3 ± 2|No=False~True");
    assert_notes("Tell {}\n\nPair {=a -> b =c -> d}\n\nUp {T}", "Up=True~False",
                 "2 questions were left out, since their kinds cannot be played: lines 1, 3");
    assert_refused("Up {T}\nOn {F}", "list:1: this question has a second opening brace");
    assert_refused("Up {=a", "no closing brace");
}

static void lines_may_have_keys(void **state) {
    (void)state;
    assert_reads("Q1: 3 + _ = 5\nA1: 2\n\nQ2: Up?\nA2: x\nWrong: y", "3 + _ = 5=2|Up?=x~y");
    assert_reads("1. Up?\nAnswer: x", "Up?=x");
}

static outcome repeated(const char *start, const char *piece, int times) {
    buffer bytes = {0};
    buffer_add(&bytes, start);
    for (int i = 0; i < times; i++) {
        buffer_add(&bytes, piece);
    }
    return outcome_of_bytes(bytes);
}

static void each_limit_is_exact_and_stated(void **state) {
    (void)state;
    const char *const pieces[] = {"Up?\n", "a\tb\n", "Up {T}\n\n", "Up\nA) x\nB) y\nANSWER: A\n",
                                  "Q: a\nA: b\n"};
    for (size_t i = 0; i < sizeof pieces / sizeof *pieces; i++) {
        assert_int_equal(repeated("", pieces[i], 5000).count, 5000);
        assert_contains(repeated("", pieces[i], 5001).said.text, "5,000 questions");
        assert_contains(repeated("", pieces[i], 9000).said.text, "5,000 questions");
    }
    assert_int_equal(repeated("a\t", "é", 500).count, 1);
    assert_contains(repeated("a\t", "é", 501).said.text, "500 characters");
    assert_contains(repeated("a\n", "é", 1 << 20).said.text, "list:2: this line is far past");
    assert_reads("Up {=a~b~c~d~e~f}", "Up=a~b~c~d~e~f");
    assert_notes("Up {=a~b~c~d~e~f~g}\n\nOn {=a}", "On=a", "6 choices");
    assert_contains(repeated("a", "                ", 1 << 20).said.text, "16 MiB");
    assert_refused("\n \n", "no questions");
    assert_refused("{\\rtf1 Up?}", "this kind of document");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_lose_their_bullets_and_nothing_else),
        cmocka_unit_test(two_columns_need_no_header),
        cmocka_unit_test(what_reads_two_ways_is_not_guessed),
        cmocka_unit_test(a_header_says_which_choice_is_right),
        cmocka_unit_test(anki_is_obeyed),
        cmocka_unit_test(aiken_needs_its_answer_lines),
        cmocka_unit_test(gift_keeps_what_can_be_played),
        cmocka_unit_test(lines_may_have_keys),
        cmocka_unit_test(each_limit_is_exact_and_stated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

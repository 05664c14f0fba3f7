// Lists as teachers type them, in many languages.
#include "alloc.h"
#include "list_import.h"
#include "outcome.h"

typedef struct typed {
    const char *list, *questions;
} typed;

static const typed PLAIN[] = {
    {"Тест по природоведению\n1. Какая планета ближе всех к Солнцу?\nа) Венера\nб) Меркурий\nв) "
     "Марс\nОтвет: б\n2. Сколько ног у паука?\nа) 6\nб) 8\nв) 10\nОтвет: б) 8",
     "Какая планета ближе всех к Солнцу?=Меркурий~Венера~Марс|Сколько ног у паука?=8~6~10"},
    {"1. Какая планета?\nА) Венера\nБ) Меркурий\nВ) Марс\n2. Сколько ног?\nА) 6\nБ) 4\nВ) "
     "8\nОтветы: 1-Б, 2-В",
     "Какая планета?=Меркурий~Венера~Марс|Сколько ног?=8~6~4"},
    {"١- ما عاصمة مصر؟\nأ) القاهرة\nب) الرياض\nج) بغداد\nالإجابة: أ\n\n٢- كم عدد أيام الأسبوع؟\nأ) "
     "خمسة\nب) ستة\nج) سبعة\nالإجابة الصحيحة: ج",
     "ما عاصمة مصر؟=القاهرة~الرياض~بغداد|كم عدد أيام الأسبوع؟=سبعة~خمسة~ستة"},
    {"1、中国的首都是哪里？\nA. 上海  B. 北京  C. 广州\n答案：B\n2、一年有几个月？（C）\nA．10 "
     "B．11 C．12",
     "中国的首都是哪里？=北京~上海~广州|一年有几个月？=12~10~11"},
    {"1. भारत की राजधानी क्या है?\n(क) मुंबई\n(ख) दिल्ली\n(ग) कोलकाता\nउत्तर: (ख)\n2. सप्ताह में कितने "
     "दिन?\n(क) सात\n(ख) छह\nउत्तर - क",
     "भारत की राजधानी क्या है?=दिल्ली~मुंबई~कोलकाता|सप्ताह में कितने दिन?=सात~छह"},
    {"1. Ποια είναι η πρωτεύουσα;\nα) Αθήνα\nβ) Σπάρτη\nΣωστή απάντηση: α\n2. Πόσο κάνει 2+2;\nα) "
     "3\nβ) 4\nΣωστή απάντηση: β",
     "Ποια είναι η πρωτεύουσα;=Αθήνα~Σπάρτη|Πόσο κάνει 2+2;=4~3"},
    {"12 - 5\n9 - 3\n20 - 11", "12 - 5|9 - 3|20 - 11"},
    {"10:30\thalf past ten\n7:15\tquarter past seven",
     "10:30=half past ten|7:15=quarter past seven"},
    {"| Kelime | Anlam |\n|:--|:--|\n| köpek | dog |\n| kedi | cat |", "köpek=dog|kedi=cat"},
    {"Here is your quiz:\n\n| # | Question | A | B | C | Answer |\n|---|---|---|---|---|---|\n| 1 "
     "| 2+2? | 3 | 4 | 5 | B |\n| 2 | Sky? | blue | red | green | A |",
     "2+2?=4~3~5|Sky?=blue~red~green"},
    {"Question 1: What is H2O?\na. Water (correct)\nb. Salt\nQuestion 2: What is NaCl?\na. "
     "Water\nb. Salt ✓",
     "What is H2O?=Water~Salt|What is NaCl?=Salt~Water"},
    {"1. Capital of France?\n2. Capital of Spain?\n3. 7 x 8?\n\nAnswers\n1. Paris\n2. Madrid\n3. "
     "56",
     "Capital of France?=Paris|Capital of Spain?=Madrid|7 x 8?=56"},
    {"1. 한국의 수도는?\n① 부산 ② 서울 ③ 대구\n정답: ②\n2. 2+2는?\n① 4 ② 5 ③ 6\n정답: ①",
     "한국의 수도는?=서울~부산~대구|2+2는?=4~5~6"},
    {"1. Which is big?\n1) mouse\n2) elephant\nAnswer: 2\n2. Which is small?\n1) mouse\n2) "
     "elephant\nAnswer: 1",
     "Which is big?=elephant~mouse|Which is small?=mouse~elephant"},
    {"1. Which is big?\nmouse\nelephant\nAnswer: elephant\n2. Which is red?\ntomato\nsky\nAnswer: "
     "A",
     "Which is big?=elephant~mouse|Which is red?=tomato~sky"},
    {"P: ¿Capital de España?\nR: Madrid\nP: ¿Capital de Perú?\nR: Lima",
     "¿Capital de España?=Madrid|¿Capital de Perú?=Lima"},
    {"1. Which is big? a) mouse b) elephant c) ant Answer: b\n2. Which is red? a) tomato b) sky c) "
     "grass Answer: a",
     "Which is big?=elephant~mouse~ant|Which is red?=tomato~sky~grass"},
    {"Which is big?\n- mouse\n- **elephant**\n\nWhich is red?\n- **tomato**\n- sky",
     "Which is big?=elephant~mouse|Which is red?=tomato~sky"},
    {"1. Capital of France?\tParis\n2. Capital of Spain?\tMadrid",
     "Capital of France?=Paris|Capital of Spain?=Madrid"},
    {"1. Which are fruits?\na) apple\nb) leek\nc) pear\nAnswer: a and c\n2. ¿Cuáles?\na) x\nb) "
     "y\nc) z\nRespuesta: a y c",
     "Which are fruits?=apple=pear~leek|¿Cuáles?=x=z~y"},
    {"1. Q one?\ni. x\nii. y\nAnswer: ii\n2. Q two?\ni. v\nii. w\nAnswer: i",
     "Q one?=y~x|Q two?=v~w"},
    {"Вопрос;Вариант А;Вариант Б;Вариант В;Ответ\n2+2;3;4;5;Б\n3+3;5;7;6;В", "2+2=4~3~5|3+3=6~5~7"},
    {"### Question 1\nWhat is the capital of France?\n\nA. Rome\nB. Paris\n\n**Answer: B**\n\n### "
     "Question 2\nWhat is 2+2?\n\nA. 4\nB. 5\n\n**Answer: A**",
     "What is the capital of France?=Paris~Rome|What is 2+2?=4~5"},
    {"1. Wer?\n☐ ich\n☒ du\n2. Was?\n☒ das\n☐ dies", "Wer?=du~ich|Was?=das~dies"},
    {"Вопрос 1. Сколько?\n+ пять\n- шесть\nВопрос 2. Кто?\n- я\n+ ты",
     "Сколько?=пять~шесть|Кто?=ты~я"},
    {"1. Which?\nI. hot\nII. cold\na) I only\nb) both\nPoints: 2\nAnswer: b",
     "Which?\nI. hot\nII. cold=both~I only"},
};

static const typed DOUBTFUL[] = {
    {"1. Up?\na) x\nb) y\n2. On?\na) v\nb) w\nAnswers: b, a", "Up?=y~x|On?=v~w"},
    {"1. Up?\n2. On?\nAnswers: the sky, a mat", "Up?=the sky|On?=a mat"},
    {"der Hund - the dog\ndie E-Mail - the e-mail\ngut gelaunt - in a good mood, cheerful",
     "der Hund=the dog|die E-Mail=the e-mail|gut gelaunt=in a good mood, cheerful"},
    {"12 - 5 = 7\n9 - 3 = 6", "12 - 5=7|9 - 3=6"},
    {"10:30 - half past ten\n7:15 - quarter past seven",
     "10:30=half past ten|7:15=quarter past seven"},
    {"Pytanie;Odp A;Odp B;Odp C;Poprawna\nStolica Polski?;Kraków;Warszawa;Łódź;B\nIle nóg ma "
     "kot?;2;3;4;C",
     "Stolica Polski?=Warszawa~Kraków~Łódź|Ile nóg ma kot?=4~2~3"},
    {"Vraagstelling\tOplossing\nHoofdstad van Nederland?\tAmsterdam\nHoeveel is 2+2?\t4",
     "Hoofdstad van Nederland?=Amsterdam|Hoeveel is 2+2?=4"},
    {"1. Capital of France?\n2. Capital of Spain?\n\nMegoldások\n1. Paris\n2. Madrid",
     "Capital of France?=Paris|Capital of Spain?=Madrid"},
    {"The sun is a star. True\nWhales are fish. False",
     "The sun is a star.=True|Whales are fish.=False"},
    {"apple 苹果\nbanana 香蕉", "apple=苹果|banana=香蕉"},
    {"3 × 2,5\n4 × 1,5", "3 × 2,5|4 × 1,5"},
    {"1\tuno\n2\tdos", "1=uno|2=dos"},
    {"1. Capital of France?\nParis\n2. Capital of Spain?\nMadrid",
     "Capital of France?=Paris|Capital of Spain?=Madrid"},
    {"Capital of France? Answer: Paris\nCapital of Spain? Answer: Madrid",
     "Capital of France?=Paris|Capital of Spain?=Madrid"},
    {"Question,Correct answer,Option 2,Option 3,Option 4\n1+1,2,3,5,6\n2+1,3,4,5,6",
     "1+1=2~3~5~6|2+1=3~4~5~6"},
    {"1. 2+2=?\nA)3 B)4 C)5\nJavob: B\n2. 3+3=?\nA)6 B)4 C)5\nJavob: A", "2+2=?=4~3~5|3+3=?=6~4~5"},
    {"der Hund, die Hunde – dog\ndie Katze, die Katzen – cat",
     "der Hund, die Hunde=dog|die Katze, die Katzen=cat"},
    {"to go,went - идти\nto see,saw - видеть", "to go,went=идти|to see,saw=видеть"},
    {"Name a colour,a fruit and a pet.\nSay hello,then wave.",
     "Name a colour,a fruit and a pet.|Say hello,then wave."},
    {"犬　いぬ\n猫　ねこ", "犬=いぬ|猫=ねこ"},
};

static void what_is_plain_needs_no_help(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(PLAIN); i++) {
        assert_string_equal(outcome_of(PLAIN[i].list).questions.text, PLAIN[i].questions);
    }
}

static void what_is_doubtful_is_among_the_readings_offered(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(DOUBTFUL); i++) {
        buffer bytes = {0};
        problem why;
        buffer_add(&bytes, DOUBTFUL[i].list);
        list_import *import = list_import_open(NULL, &bytes, &why);
        require(import);
        phrase offered = {"\n"};
        for (int j = 0; j < import->candidate_count; j++) {
            offered = phrase_of("%s%s\n", offered.text,
                                outcome_text(import->candidates[j].questions).text);
        }
        assert_contains(offered.text, phrase_of("\n%s\n", DOUBTFUL[i].questions).text);
        list_import_close(import);
        buffer_free(&bytes);
    }
}

static void what_only_looks_like_a_key_is_not_taken_for_one(void **state) {
    (void)state;
    assert_refused("1. Up?\na) x\nb) y\nLevel: a\n2. On?\na) v\nb) w\nLevel: b",
                   "could be answers");
    assert_refused("1. Up?\nА) x\nБ) y\nВ) z\nОтвет: B", "none of the choices");
    assert_refused("1. Up?\n*a) x\nb) y\nAnswer: b", "not the one that the answer gives");
    assert_refused("1. Up?\na) an\nb) a\nAnswer: a", "a choice's letter or the choice itself");
    assert_refused("Frage;Antwort", "no questions");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_plain_needs_no_help),
        cmocka_unit_test(what_is_doubtful_is_among_the_readings_offered),
        cmocka_unit_test(what_only_looks_like_a_key_is_not_taken_for_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

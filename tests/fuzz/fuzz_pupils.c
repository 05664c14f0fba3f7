// Pupils' requests in a class. A line that starts with T is the teacher's: a letter for what is
// done, and one for whom.
#include "alloc.h"
#include "class_round.h"
#include "requests.h"
#include "save_file.h"

enum { TEAMS = 2 };

static void teach(room *guests, int deed, int whom) {
    runner *game = guests->view.game;
    int pupils = room_class(guests)->pupil_count;
    if (deed == 'g') {
        class_start(game);
        class_reveal(game);
        class_go_on(game);
    } else if (deed == 's') {
        class_settle(game);
    } else if (deed == 'j') {
        class_judge(game, whom % TEAMS, whom & 2);
    } else if (deed == 'l' && guests->guest_count) {
        secret token = guests->guests[whom % guests->guest_count].token;
        room_let_in(guests, &token, pupils && whom & 4 ? whom % pupils : NO_PUPIL);
    } else if ((deed == 'm' || deed == 'r') && pupils) {
        room_change_pupil(guests, (class_event){deed == 'm' ? CLASS_MOVED : CLASS_REMOVED,
                                                .pupil = whom % pupils, .team = whom / 4 % TEAMS});
    } else {
        runner_advance(game, whom / 16.0);
    }
}

static int count_others_answers(const room *guests, int own) {
    const classroom *lesson = room_class(guests);
    int count = 0;
    for (size_t round = 0; round < lesson->question_count; round++) {
        for (int who = 0; who < lesson->pupil_count; who++) {
            count += who != own && classroom_answer_of(&lesson->questions[round], who, 0);
        }
    }
    return count;
}

static void take_line(room *guests, const char *line, size_t length) {
    if (line[0] == 'T') {
        teach(guests, line[1], length > 2 ? (unsigned char)line[2] : 0);
    } else {
        const guest *sender = requests_sender(guests, line);
        int own = sender && !sender->asks_in ? sender->pupil : NO_PUPIL;
        int before = count_others_answers(guests, own);
        requests_send(guests, line, length);
        fuzzing_expect(count_others_answers(guests, own) == before, "nobody answers for another");
    }
    room_follow(guests, guests->view, guests->now + 0.1);
}

static runner *start_lesson(void) {
    static const question ASKED[] = {
        {.text = "Chosen",
         .answers = {"yes"},
         .wrong = {"no"},
         .answer_count = 1,
         .wrong_count = 1},
        {.text = "Typed", .answers = {"7"}, .answer_count = 1, .manner = ANSWER_TYPED},
        {.text = "Judged"}};
    board_design *design = design_create("Small", snl_board_create(30, NULL, 0, NULL));
    design->rules.ask = SNL_ASK_EVERY;
    design->questions = question_list_create();
    for (size_t i = 0; i < COUNT_OF(ASKED); i++) {
        question_list_add(design->questions, &ASKED[i]);
    }
    lineup teams = lineup_of_people(TEAMS);
    problem why;
    match *played = match_create(design, &teams, &(match_die){.seed = 1}, &why);
    match_occasion occasion = {0};
    match_occasion_for_class(&occasion, "4B");
    match_set_occasion(played, &occasion);
    runner *game = runner_create(played, odds_cache_create(design, &why), (autosave_place){0});
    runner_set_speed(game, SPEED_INSTANT);
    design_destroy(design);
    return game;
}

static void check_save(const match *played) {
    buffer first = {0};
    buffer second = {0};
    save_file_write(played, &first);
    match *again = save_file_parse("lesson.game", &first, &(problem){0});
    fuzzing_expect(again, "a written lesson can be read");
    save_file_write(again, &second);
    fuzzing_expect_same(&first, &second);
    match_destroy(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static theme world;
    buffer bytes = fuzzing_input(data, size);
    runner *game = start_lesson();
    room *guests = room_create(&(guest_link){secret_create(), LINK_LOOPBACK, LINK_LOOPBACK, 1, ""});
    room_follow(guests, (room_view){.game = game, .world = &world}, 0);
    requests_take_lines(guests, &bytes, take_line);
    check_save(game->match);
    requests_check_invitation(guests);
    runner_destroy(game);
    buffer_free(&bytes);
    return 0;
}

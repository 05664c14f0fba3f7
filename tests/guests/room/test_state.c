// What pages are told, and when.
#include "alloc.h"
#include "languages.h"
#include "party.h"
#include "scene.h"
#include "testing.h"

#define assert_sees(who, path, json) assert_string_equal(party_sees(all, who, path).text, json)

static snl_rules picking_and_asking(void) {
    snl_rules rules = snl_rules_default();
    rules.dice = SNL_DICE_PICK;
    rules.ask = SNL_ASK_JUMPS;
    return rules;
}

static void assert_move_ends_where_the_engine_says(gathering *all) {
    int beats = all->game->director.move.count;
    if (beats && !all->game->director.unanswered) {
        const int *squares = match_game(all->game->match)->squares;
        assert_sees(NULL, phrase_of("move/beats/%d/squares", beats - 1).text,
                    phrase_of("[%d,%d,%d]", squares[0], squares[1], squares[2]).text);
    }
}

static void guests_play_whole_games_from_the_state_alone(void **state) {
    (void)state;
    int questions = 0;
    for (uint64_t seed = 0; seed < 3; seed++) {
        gathering *all = party_create(picking_and_asking(), seed, LEVEL_WITHIN_20);
        room_open_seat(all->room, PLAYER_YELLOW, true);
        secret guests[3];
        for (int i = 0; i < 3; i++) {
            guests[i] = party_join(all, "{\"name\":\"Sam\"}");
        }
        for (int i = 0; strcmp(party_sees(all, NULL, "phase").text, "\"over\"") != 0; i++) {
            require(i < 5000);
            const secret *who = &guests[strtol(party_sees(all, NULL, "turn").text, NULL, 10)];
            phrase action = party_sees(all, who, "you/may/0");
            action.text[strlen(action.text) - 1] = '\0';
            if (strcmp(action.text + 1, "answer") == 0) {
                questions++;
                assert_contains(
                    party_sees(all, who, "question").text,
                    "\"answer\":null,\"answer_picture\":null,\"spelling\":false,\"chosen\":null,"
                    "\"right\":null,\"typed\":null,\"explanation\":null,"
                    "\"right_choices\":null}");
            }
            uint32_t ticket = (uint32_t)strtod(party_sees(all, who, "ticket").text, NULL);
            assert_true(party_act(all, who, action.text + 1, ticket, i % 2));
            assert_move_ends_where_the_engine_says(all);
            party_settle(all);
        }
        assert_sees(NULL, "podium/0/seat",
                    phrase_of("%d", match_game(all->game->match)->ranking[0]).text);
        assert_sees(NULL, "podium/2/finished", "false");
        party_destroy(all);
    }
    assert_true(questions > 5);
}

static void a_nudge_is_one_more_pick_and_the_first_is_still_the_plain_move(void **state) {
    (void)state;
    snl_rules rules = snl_rules_default();
    rules.nudges = 2;
    gathering *all = party_create(rules, 1, LEVEL_BOARD);
    secret ann = party_join(all, "{\"name\":\"Ann\"}");
    int face = match_next_dice(all->game->match).faces[0];
    assert_true(party_act(all, &ann, "roll", all->game->ticket, 0));
    party_settle(all);
    assert_sees(NULL, "picks/0/nudge", "0");
    assert_sees(NULL, "picks/0/easiest", "true");
    assert_sees(NULL, "picks/1/face", phrase_of("%d", face).text);
    assert_sees(NULL, "picks/1/landed", phrase_of("%d", face + 1).text);
    assert_false(party_act(all, &ann, "pick", all->game->ticket, 3));
    assert_true(party_act(all, &ann, "pick", all->game->ticket, 1));
    assert_sees(NULL, "move/beats/1/kind", "\"nudge\"");
    party_settle(all);
    assert_sees(NULL, "seats/0/nudges", "1");
    party_destroy(all);
}

static void a_move_is_sent_as_the_window_poses_it_and_is_small(void **state) {
    (void)state;
    gathering *all = party_create(snl_rules_default(), 1, LEVEL_BOARD);
    size_t largest = 0;
    while (runner_submit(all->game, runner_command(all->game, SEAT_ROLLS))) {
        party_wait(all, 0);
        assert_int_equal(party_ask(all, "state", NULL, NULL), WEB_OK);
        largest = all->room->state.length > largest ? all->room->state.length : largest;
        const timeline *move = &all->game->director.move;
        cJSON *beats = cJSON_GetObjectItem(cJSON_GetObjectItem(all->last.body, "move"), "beats");
        playfield field = scene_playfield(all->game);
        for (int i = 0; i < move->count; i++) {
            cJSON *tracks = cJSON_GetObjectItem(cJSON_GetArrayItem(beats, i), "poses");
            cJSON *track = cJSON_GetArrayItem(tracks, move->report.player);
            int count = cJSON_GetArraySize(track);
            assert_true(count > 1 || move->beats[i].from == move->beats[i].to);
            int sample = count / 3;
            float t = count > 1 ? (float)sample / (float)(count - 1) : 0.5f;
            pose poses[SNL_MAX_PLAYERS];
            poses_during(&field, move, move->beats[i].start + t * move->beats[i].seconds, poses);
            pose shown = poses[move->report.player];
            const float parts[] = {shown.foot.x, shown.foot.y, shown.height, shown.lift};
            for (int part = 0; part < (int)COUNT_OF(parts); part++) {
                cJSON *sent = cJSON_GetArrayItem(cJSON_GetArrayItem(track, sample), part);
                assert_true(fabs((sent ? sent->valuedouble : 0) - parts[part]) < 0.6);
            }
        }
        party_settle(all);
    }
    assert_sees(NULL, "phase", "\"over\"");
    assert_in_range(largest, 1, 16 << 10);
    party_destroy(all);
}

static void nothing_that_is_sent_depends_on_the_seed_before_a_throw(void **state) {
    (void)state;
    const char *const paths[] = {"state", "scene"};
    for (size_t path = 0; path < COUNT_OF(paths); path++) {
        cJSON *seen[2];
        gathering *all = party_create(picking_and_asking(), 1, LEVEL_WITHIN_20);
        gathering *other = party_create(picking_and_asking(), 2, LEVEL_WITHIN_20);
        for (int i = 0; i < 2; i++) {
            assert_int_equal(party_ask(all, paths[path], NULL, NULL), WEB_OK);
            seen[i] = cJSON_Duplicate(all->last.body, true);
            cJSON_DeleteItemFromObject(seen[i], "version");
            cJSON_DeleteItemFromObject(seen[i], "ticket");
            runner *swapped = all->game;
            all->game = other->game;
            other->game = swapped;
            party_wait(all, 0);
        }
        assert_true(cJSON_Compare(seen[0], seen[1], true));
        cJSON_Delete(seen[0]);
        cJSON_Delete(seen[1]);
        party_destroy(all);
        party_destroy(other);
    }
}

static void a_poll_waits_for_news_or_for_its_time(void **state) {
    (void)state;
    gathering *all = party_create(snl_rules_default(), 1, LEVEL_BOARD);
    secret ann = party_join(all, "{\"name\":\"Ann\"}");
    visit first = {0};
    visit second = {0};
    assert_int_equal(party_poll(all, &first, &ann), 0);
    party_wait(all, 9);
    assert_int_equal(first.status, 0);
    assert_true(all->room->guests[0].connected);
    party_wait(all, 1);
    assert_int_equal(first.status, WEB_NOTHING_NEW);

    assert_int_equal(party_poll(all, &first, &ann), 0);
    assert_int_equal(party_poll(all, &second, &ann), 0);
    assert_int_equal(first.status, WEB_OPEN_ELSEWHERE);
    assert_true(runner_submit(all->game, runner_command(all->game, SEAT_ROLLS))); // by the host
    party_wait(all, 0);
    assert_string_equal(json_get_text(second.body, "phase"), "moving");

    assert_int_equal(party_poll(all, &first, &ann), 0);
    party_destroy(all);
    assert_int_equal(first.status, WEB_ENDED);
    party_forget(&first);
    party_forget(&second);
}

static void the_hundred_and_first_is_refused_but_never_a_guest_who_has_joined(void **state) {
    (void)state;
    gathering *all = party_create(snl_rules_default(), 1, LEVEL_BOARD);
    secret ann = party_join(all, "{\"name\":\"Ann\"}");
    visit *visits = alloc_zeroed(ROOM_MOST_GUESTS + 1, sizeof *visits);
    for (int i = 0; i < ROOM_MOST_GUESTS; i++) {
        assert_int_equal(party_poll(all, &visits[i], NULL), 0);
    }
    visit *extra = &visits[ROOM_MOST_GUESTS];
    assert_int_equal(party_poll(all, extra, NULL), WEB_UNAVAILABLE);
    assert_contains(json_get_text(extra->body, "error"), "100");
    assert_int_equal(party_poll(all, extra, &ann), 0);

    for (int i = 1; i < ROOM_MOST_GUESTS; i++) {
        party_join(all, "{\"name\":\"Watcher\",\"seat\":-1}");
    }
    assert_int_equal(party_ask(all, "join", NULL, "{\"name\":\"Late\"}"), WEB_UNAVAILABLE);
    party_wait(all, 60);
    party_join(all, "{\"name\":\"Late\"}"); // in the place of a watcher who has gone
    assert_sees(&ann, "you/seat", "0");
    party_destroy(all);
    for (int i = 0; i <= ROOM_MOST_GUESTS; i++) {
        party_forget(&visits[i]);
    }
    free(visits);
}

static void each_guest_reads_their_own_language(void **state) {
    (void)state;
    gathering *all = party_create(snl_rules_default(), 1, (question_level)0);
    assert_int_equal(party_ask(all, "state", NULL, NULL), WEB_OK);
    uint32_t version = all->room->version;
    for (int i = 0; languages_listed(i); i++) {
        const language *wanted = languages_listed(i);
        phrase header = phrase_of("tlh, %.2s;q=0.8, en;q=0.1", wanted->code);
        visit asking = {0};
        party_prepare(all, &asking, "state", "", NULL);
        asking.asked.languages = header.text;
        assert_int_equal(party_send(all, &asking), WEB_OK);
        assert_ptr_equal(language_current(), &language_english);
        assert_string_equal(cJSON_GetObjectItem(asking.body, "language")->valuestring,
                            wanted->code);
        assert_int_equal(cJSON_IsTrue(cJSON_GetObjectItem(asking.body, "rtl")),
                         wanted->right_to_left);
        const char *join = catalogue_find(&wanted->sentences, NULL, "Join", 0);
        assert_string_equal(
            cJSON_GetObjectItem(cJSON_GetObjectItem(asking.body, "words"), "join")->valuestring,
            i ? join : "Join");
        party_forget(&asking);
    }
    assert_int_equal(all->room->version, version); // another language is no news
    party_destroy(all);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(guests_play_whole_games_from_the_state_alone),
        cmocka_unit_test(a_nudge_is_one_more_pick_and_the_first_is_still_the_plain_move),
        cmocka_unit_test(a_move_is_sent_as_the_window_poses_it_and_is_small),
        cmocka_unit_test(nothing_that_is_sent_depends_on_the_seed_before_a_throw),
        cmocka_unit_test(each_guest_reads_their_own_language),
        cmocka_unit_test(a_poll_waits_for_news_or_for_its_time),
        cmocka_unit_test(the_hundred_and_first_is_refused_but_never_a_guest_who_has_joined),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

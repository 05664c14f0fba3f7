// Joining, teams, watchers, and what the host can do about them.
#include "disk.h"
#include "party.h"
#include "room.h"
#include "scratch.h"
#include "testing.h"

#include <sys/stat.h>

#define assert_sees(who, path, json) assert_string_equal(party_sees(all, who, path).text, json)

static int enter(void **state) {
    *state = party_create(snl_rules_default(), 1, LEVEL_BOARD);
    return 0;
}

static int leave(void **state) {
    party_destroy(*state);
    return 0;
}

static void guests_fill_the_open_seats_and_then_watch(void **state) {
    gathering *all = *state;
    secret ann = party_join(all, "{\"name\":\" Ann \",\"character\":4}");
    assert_true(room_has_empty_seat(all->room));
    secret bo = party_join(all, "{\"name\":\"Bo\"}");
    secret cy = party_join(all, "{\"name\":\"Cy\"}");
    assert_false(room_has_empty_seat(all->room));
    assert_sees(&ann, "you", "{\"name\":\"Ann\",\"seat\":0,\"may\":[\"roll\"]}");
    assert_sees(&bo, "you", "{\"name\":\"Bo\",\"seat\":1,\"may\":[]}");
    assert_sees(&cy, "you", "{\"name\":\"Cy\",\"seat\":-1,\"may\":[]}");
    assert_sees(NULL, "you", "null");
    assert_sees(NULL, "seats/0/character", "4");
    assert_sees(NULL, "headline", "\"Ann’s turn\"");
    assert_sees(NULL, "watchers", "1");
    assert_int_equal(party_ask(all, "join", NULL, "{\"name\":\"Di\",\"seat\":2}"), WEB_FORBIDDEN);
    assert_int_equal(party_ask(all, "join", NULL, "{\"name\":\"Di\",\"seat\":5}"), WEB_FORBIDDEN);
}

static void only_the_first_press_of_the_team_whose_turn_it_is_counts(void **state) {
    gathering *all = *state;
    secret ann = party_join(all, "{\"name\":\"Ann\"}");
    secret mate = party_join(all, "{\"name\":\"Mate\",\"seat\":0}");
    secret bo = party_join(all, "{\"name\":\"Bo\"}");
    secret watcher = party_join(all, "{\"name\":\"Cy\"}");
    uint32_t ticket = all->game->ticket;
    assert_false(party_act(all, &bo, "roll", ticket, 0));
    assert_false(party_act(all, &watcher, "roll", ticket, 0));
    assert_false(party_act(all, &ann, "roll", ticket - 1, 0));
    assert_false(party_act(all, &ann, "pick", ticket, 0));
    runner_set_watched(all->game, false);
    assert_sees(&ann, "you/may", "[]");
    assert_false(party_act(all, &ann, "roll", ticket, 0));
    runner_set_watched(all->game, true);
    assert_true(party_act(all, &mate, "roll", ticket, 0));
    assert_false(party_act(all, &ann, "roll", ticket, 0));
    party_settle(all);
    assert_false(party_act(all, &mate, "roll", ticket, 0));
    assert_false(party_act(all, &bo, "roll", ticket, 0));
    assert_int_equal(match_throw_count(all->game->match), 1);
    assert_sees(NULL, "seats/0/name", "\"Ann\"");
}

static void names_stay_text_or_are_refused(void **state) {
    gathering *all = *state;
    party_join(all, "{\"name\":\"<b>%s\\\"Zoë\\\"</b>\"}");
    assert_sees(NULL, "seats/0/name", "\"<b>%s\\\"Zoë\\\"</b>\"");
    party_join(all, "{\"name\":\"ёёёёёёёёёёёёёёёёёёёёёёёё\"}");
    party_join(all, "{\"name\":\"\\u3000👩\\u200d🚀\\u2003\"}");
    assert_string_equal(all->room->guests[2].name, "👩\u200d🚀");
    const char *const bad[] = {"",
                               " \\u00a0",
                               "a\\nb",
                               "\\u202eAnn",
                               "\xff",
                               "\\ud800",
                               "abcdefghijklmnopqrstuvwxy",
                               "\\u200b",
                               "\\u3164\\u115f",
                               "\\uffa0",
                               "\\u2800",
                               "\\u0301\\u0301",
                               "\\u2003\\u3000",
                               "\\u2060 \\ufe0f",
                               "\\u00ad",
                               "\\udb40\\udc41"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        char message[80];
        snprintf(message, sizeof message, "{\"name\":\"%s\"}", bad[i]);
        assert_int_equal(party_ask(all, "join", NULL, message), WEB_BAD_MESSAGE);
    }
    assert_int_equal(all->room->guest_count, 3);
}

static void a_guest_who_drops_out_is_away_and_keeps_the_seat(void **state) {
    gathering *all = *state;
    secret ann = party_join(all, "{\"name\":\"Ann\"}");
    party_wait(all, room_next_duty(all->room) - all->now);
    assert_sees(NULL, "seats/0/guests", "[{\"name\":\"Ann\",\"connected\":false}]");
    assert_true(isinf(room_next_duty(all->room)));
    party_wait(all, 3600);
    assert_sees(&ann, "you/may", "[\"roll\"]");
    assert_sees(NULL, "seats/0/guests/0/connected", "true");
}

static void the_host_can_remove_a_guest_or_lend_the_seat_to_the_computer(void **state) {
    gathering *all = *state;
    secret rude = party_join(all, "{\"name\":\"Rude\"}");
    secret mate = party_join(all, "{\"name\":\"Mate\",\"seat\":0}");
    room_remove(all->room, 0);
    assert_sees(&rude, "you", "null");
    assert_int_equal(party_ask(all, "act", rude.text, "{}"), WEB_FORBIDDEN);
    assert_sees(NULL, "seats/0/name", "\"Mate\"");
    room_set_computer(all->room, 0, true);
    assert_false(party_act(all, &mate, "roll", all->game->ticket, 0));
    room_set_computer(all->room, 0, false);
    assert_sees(&mate, "you/may", "[\"roll\"]");
    room_open_seat(all->room, PLAYER_RED, false);
    assert_sees(&mate, "you/seat", "-1");
    assert_sees(NULL, "seats/0/name", "\"Red\"");
}

static void a_seat_is_kept_through_set_up(void **state) {
    gathering *all = *state;
    lineup planned = lineup_of_people(2);
    all->planned = &planned;
    party_wait(all, 0);
    secret ann = party_join(all, "{\"name\":\"Ann\",\"seat\":1}");
    assert_string_equal(planned.seats[1].name, "Ann");
    assert_sees(&ann, "phase", "\"lobby\"");
    planned.seats[1].color = PLAYER_GREEN;
    party_wait(all, 0);
    assert_sees(&ann, "you/seat", "1");
    assert_sees(&ann, "seats/1/open", "true");
    planned = lineup_of_people(1);
    party_wait(all, 0);
    assert_sees(&ann, "you/seat", "-1");
}

static void name_seat(gathering *all, int player, const char *name) {
    seat named = match_seat_to_edit(all->game->match, player);
    utf8_copy(named.name, sizeof named.name, name);
    runner_edit_seat(all->game, player, &named);
    party_wait(all, 0);
}

static void a_seat_that_the_host_named_keeps_its_name(void **state) {
    gathering *all = *state;
    name_seat(all, 0, "Owls");
    secret ann = party_join(all, "{\"name\":\"Ann\"}");
    secret bo = party_join(all, "{\"name\":\"Bo\"}");
    assert_sees(NULL, "seats/0/name", "\"Owls\"");
    assert_sees(NULL, "seats/0/named", "true");
    assert_sees(NULL, "seats/1/named", "false");
    name_seat(all, 1, "Bats");
    party_ask(all, "join", bo.text, "{\"name\":\"Bob\"}");
    party_ask(all, "leave", ann.text, "{}");
    assert_sees(NULL, "seats/0/name", "\"Owls\"");
    assert_sees(NULL, "seats/1/name", "\"Bats\"");
    name_seat(all, 1, "");
    assert_sees(NULL, "seats/1/name", "\"Bob\"");
}

static void finish_game(gathering *all) {
    runner_set_speed(all->game, SPEED_INSTANT);
    while (!match_game(all->game->match)->over) {
        require(runner_submit(all->game, runner_command(all->game, SEAT_ROLLS)));
        party_settle(all);
    }
}

static void what_changes_at_the_podium_waits_until_there_is_play(void **state) {
    gathering *all = *state;
    secret ann = party_join(all, "{\"name\":\"Ann\"}");
    secret bo = party_join(all, "{\"name\":\"Bo\"}");
    finish_game(all);
    party_ask(all, "leave", ann.text, "{}");
    party_join(all, "{\"name\":\"Cy\",\"character\":5}");
    party_ask(all, "join", bo.text, "{\"name\":\"Bob\"}");
    room_set_computer(all->room, 2, true);
    party_wait(all, 1);
    assert_sees(NULL, "seats/0/name", "\"Ann\"");
    assert_sees(NULL, "seats/0/character", "0");
    assert_sees(NULL, "seats/1/name", "\"Bo\"");
    assert_sees(NULL, "seats/2/computer", "false");
    runner_play_on(all->game);
    party_wait(all, 0);
    require(match_game(all->game->match)->ranking[0] == 0);
    assert_sees(NULL, "seats/0/name", "\"Ann\""); // the win is still hers
    assert_sees(NULL, "seats/1/name", "\"Bob\"");
    assert_sees(NULL, "seats/2/computer", "true");
    lineup next = *match_lineup(all->game->match);
    room_bring_guests(all->room, &next);
    assert_string_equal(next.seats[0].name, "Cy");
    assert_int_equal(next.seats[0].character, 5);
}

static void guests_bring_their_seats_to_a_set_up_and_back(void **state) {
    gathering *all = *state;
    secret ann = party_join(all, "{\"name\":\"Ann\",\"character\":3}");
    secret bo = party_join(all, "{\"name\":\"Bo\"}");
    lineup last = {1, {{"Dad", PLAYER_RED, .computer = true}}};
    for (int i = 1; i < SNL_MAX_PLAYERS; i++) {
        last.seats[i] = seat_of_color((player_color)(SNL_MAX_PLAYERS - i));
    }
    all->planned = &last;
    party_wait(all, 0);
    assert_int_equal(last.count, 2);
    assert_sees(&ann, "you/seat", "0");
    assert_sees(&bo, "you/seat", "1");
    assert_sees(NULL, "seats/0/name", "\"Ann\"");
    assert_sees(NULL, "seats/0/character", "3");
    assert_sees(NULL, "seats/0/computer", "false");
    assert_sees(NULL, "seats/1/name", "\"Bo\"");

    last.seats[0].color = PLAYER_YELLOW;
    party_wait(all, 0);
    party_ask(all, "join", ann.text, "{\"name\":\"Annie\"}");
    all->planned = NULL; // the host thinks better of it
    party_wait(all, 0);
    assert_sees(&ann, "you/seat", "0");
    assert_sees(NULL, "seats/0/name", "\"Annie\"");
    assert_sees(NULL, "seats/2/name", "\"Yellow\"");
    assert_sees(NULL, "seats/2/open", "false");
}

static void no_character_is_taken_twice(void **state) {
    gathering *all = *state;
    party_join(all, "{\"name\":\"Ann\",\"character\":1}"); // the free seat's
    assert_int_equal(party_ask(all, "join", NULL, "{\"name\":\"Bo\",\"character\":1}"),
                     WEB_BAD_MESSAGE);
    assert_int_equal(all->room->guest_count, 1);
    secret bo = party_join(all, "{\"name\":\"Bo\"}");
    assert_sees(NULL, "seats/0/character", "1");
    assert_sees(NULL, "seats/1/character", "0");
    assert_int_equal(party_ask(all, "join", bo.text, "{\"name\":\"Bo\",\"character\":0}"), WEB_OK);
}

static int ask_in_german(gathering *all, const char *path, const char *token, const char *body) {
    party_prepare(all, &all->last, path, token, body);
    all->last.asked.languages = "de";
    return party_send(all, &all->last);
}

static void a_guests_language_is_only_in_what_they_are_told(void **state) {
    gathering *all = *state;
    party_join(all, "{\"name\":\"Sam\"}");
    assert_int_equal(ask_in_german(all, "join", NULL, "{\"name\":\"Sam\"}"), WEB_OK);
    assert_string_equal(seat_name(&match_lineup(all->game->match)->seats[1]), "Sam (Blue)");
    const char *const refused[] = {"[]", "{}", "{\"name\":\"abcdefghijklmnopqrstuvwxy\"}"};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++) {
        party_ask(all, "join", NULL, refused[i]);
        phrase english = phrase_of("%s", json_get_text(all->last.body, "error"));
        assert_int_equal(ask_in_german(all, "join", NULL, refused[i]), WEB_BAD_MESSAGE);
        assert_string_not_equal(json_get_text(all->last.body, "error"), english.text);
    }
}

static void guests_who_have_gone_make_way_in_a_full_room(void **state) {
    gathering *all = *state;
    secret first = party_join(all, "{\"name\":\"Ann\"}");
    for (int i = 1; i < ROOM_MOST_GUESTS; i++) {
        party_join(all, "{\"name\":\"Mate\",\"seat\":0}");
    }
    assert_int_equal(party_ask(all, "join", NULL, "{\"name\":\"Late\"}"), WEB_UNAVAILABLE);
    party_wait(all, 60);
    secret late = party_join(all, "{\"name\":\"Late\"}");
    assert_sees(&late, "you/seat", "1");
    assert_sees(&first, "you/seat", "0");
}

static unsigned kept_mode(void) {
    struct stat facts;
    require(stat(folders_user("invitation.json").text, &facts) == 0);
    return facts.st_mode & 0777;
}

static void only_its_owner_can_read_an_invitation(void **state) {
    (void)state;
    umask(0);
    room *made = room_create(&(guest_link){secret_create(), LINK_LOOPBACK, "", 1, ""});
    assert_true(invitation_keep(made, &(problem){0}));
    assert_int_equal(kept_mode(), 0600);
    room_destroy(made);
}

static void an_invitation_reads_back_whole_or_not_at_all(void **state) {
    gathering *all = *state;
    secret ann = party_join(all, "{\"name\":\"Ann\",\"seat\":1}");
    buffer text;
    invitation_write(all->room, &text);
    for (size_t length = 0; length < text.length; length++) {
        buffer cut = {0};
        buffer_add_bytes(&cut, text.bytes, length);
        assert_null(invitation_parse(&cut));
        buffer_free(&cut);
    }
    room_destroy(all->room);
    all->room = invitation_parse(&text);
    buffer_free(&text);
    require(all->room);
    memcpy(all->room->link.address, "192.168.1.20", sizeof "192.168.1.20");
    party_wait(all, 0);
    assert_false(all->room->guests[0].connected);
    assert_sees(&ann, "you/seat", "1");
    assert_sees(&ann, "seats/0/open", "true");
    party_ask(all, "leave", ann.text, "{}");
    assert_sees(NULL, "seats/1/name", "\"Blue\"");
}

static void a_kept_invitation_still_opens(void **state) {
    (void)state;
    char *text = testing_read_file(TEST_DATA "/format-2/invitation.json");
    room *kept = invitation_parse(&(buffer){text, strlen(text), 0});
    require(kept);
    assert_string_equal(link_text(&kept->link).text,
                        "https://games.example.org/0123456789abcdefghjkmnpqrs/");
    assert_string_equal(kept->guests[0].name, "Zoë");
    assert_int_equal(kept->guests[0].color, PLAYER_BLUE);
    room_destroy(kept);
    free(text);
}

#define party_test(test) cmocka_unit_test_setup_teardown(test, enter, leave)

int main(void) {
    const struct CMUnitTest tests[] = {
        party_test(guests_fill_the_open_seats_and_then_watch),
        party_test(only_the_first_press_of_the_team_whose_turn_it_is_counts),
        party_test(names_stay_text_or_are_refused),
        party_test(a_guest_who_drops_out_is_away_and_keeps_the_seat),
        party_test(the_host_can_remove_a_guest_or_lend_the_seat_to_the_computer),
        party_test(a_seat_is_kept_through_set_up),
        party_test(a_seat_that_the_host_named_keeps_its_name),
        party_test(what_changes_at_the_podium_waits_until_there_is_play),
        party_test(guests_bring_their_seats_to_a_set_up_and_back),
        party_test(no_character_is_taken_twice),
        party_test(a_guests_language_is_only_in_what_they_are_told),
        party_test(guests_who_have_gone_make_way_in_a_full_room),
        scratch_test(only_its_owner_can_read_an_invitation),
        party_test(an_invitation_reads_back_whole_or_not_at_all),
        cmocka_unit_test(a_kept_invitation_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

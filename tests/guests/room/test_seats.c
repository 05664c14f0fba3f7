// Joining, teams, watchers, and what the host can do about them.
#include "invitation.h"
#include "party.h"
#include "testing.h"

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
    const char *const bad[] = {
        "", " \\u00a0", "a\\nb", "\\u202eAnn", "\xff", "\\ud800", "abcdefghijklmnopqrstuvwxy"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        char message[80];
        snprintf(message, sizeof message, "{\"name\":\"%s\"}", bad[i]);
        assert_int_equal(party_ask(all, "join", NULL, message), WEB_BAD_MESSAGE);
    }
    assert_int_equal(all->room->guest_count, 2);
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
        party_test(an_invitation_reads_back_whole_or_not_at_all),
        cmocka_unit_test(a_kept_invitation_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

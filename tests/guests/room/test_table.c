// The room follows a game whose players come and go.
#include "party.h"
#include "table_changes.h"
#include "testing.h"

static void a_newcomer_is_not_taken_for_whoever_last_had_their_colour(void **state) {
    (void)state;
    gathering *all = party_create(snl_rules_default(), 1, LEVEL_BOARD);
    seat newcomer = {.name = "Di", .color = PLAYER_PURPLE};
    assert_true(runner_join(all->game, &newcomer));
    assert_true(runner_change(all->game, (snl_change){SNL_CHANGE_LEAVE, .player = 3}));
    party_wait(all, 0.1);
    assert_string_equal(party_sees(all, NULL, "seats/3/left").text, "true");
    runner_undo(all->game);
    runner_undo(all->game);
    party_wait(all, 0.1);
    newcomer = (seat){.name = "Ed", .color = PLAYER_PURPLE};
    assert_true(runner_join(all->game, &newcomer));
    party_wait(all, 0.1);
    assert_string_equal(party_sees(all, NULL, "seats/3/name").text, "\"Ed\"");
    party_destroy(all);
}

static void a_guest_who_left_is_not_brought_to_the_rematch(void **state) {
    (void)state;
    gathering *all = party_create(snl_rules_default(), 1, LEVEL_BOARD);
    party_join(all, "{\"name\":\"Ann\",\"seat\":0}");
    assert_true(runner_change(all->game, (snl_change){SNL_CHANGE_LEAVE, .player = 0}));
    party_wait(all, 0.1);
    assert_string_equal(party_sees(all, NULL, "seats/0/open").text, "false");
    lineup next = table_staying(all->game->match);
    room_bring_guests(all->room, &next);
    assert_int_equal(next.count, 2);
    party_destroy(all);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_newcomer_is_not_taken_for_whoever_last_had_their_colour),
        cmocka_unit_test(a_guest_who_left_is_not_brought_to_the_rematch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Inviting from the screens, and the real server behind them, on 127.0.0.1.
#include "alloc.h"
#include "guests.h"
#include "hands.h"
#include "loopback.h"
#include "scene.h"
#include "testing.h"

#include <unistd.h>

static loopback address_of(const rig *game) {
    loopback server;
    require(game->shell->guests);
    assert_string_equal(game->shell->guests->room->link.listen, "127.0.0.1");
    require(loopback_read_link(link_text(&game->shell->guests->room->link).text, &server));
    return server;
}

static loopback invite_in_a_game(rig *game) {
    rig_start(game, "--players", "2", "--port", "0", "--listen", "127.0.0.1");
    hand_click(game, ID("menu"));
    assert_null(game->shell->guests);
    hand_click(game, ID("invite"));
    assert_screen(game, "invite");
    return address_of(game);
}

static loopback_answer ask(rig *game, const char *path, const char *body) {
    loopback server = address_of(game);
    int line = loopback_connect(&server);
    require(line >= 0);
    loopback_send(line, &server, path, NULL, body);
    for (int tries = 0; !loopback_has_news(line, 10); tries++) {
        require(tries < 6000);
        guests_serve(game->shell);
    }
    loopback_answer answer = loopback_read(line);
    close(line);
    return answer;
}

static int status_of(rig *game, const char *path, const char *body) {
    loopback_answer answer = ask(game, path, body);
    free(answer.head);
    return answer.status;
}

static void a_seat_is_offered_in_set_up_and_kept_in_the_game(void **state) {
    rig *game = *state;
    rig_start(game, "--port", "0", "--listen", "127.0.0.1");
    hand_click(game, ID("play"));
    hand_click(game, ID_AT("more", 1));
    hand_click(game, ID("invite"));
    hand_click(game, ID("done"));
    hand_click(game, ID("start"));
    assert_screen(game, "invite"); // until the guest comes
    assert_int_equal(status_of(game, "join", "{\"name\":\"Ann\"}"), WEB_OK);
    rig_wait(game, 0.1);
    assert_screen(game, "play");
    assert_string_equal(match_lineup(rig_match(game))->seats[1].name, "Ann");

    loopback server = address_of(game);
    hand_click(game, ID("menu"));
    hand_click(game, ID("invite"));
    hand_click(game, ID_AT("holder", 5));
    assert_true(match_lineup(rig_match(game))->seats[1].computer);
    hand_click(game, ID_AT("remove guest", 0));
    assert_int_equal(game->shell->guests->room->guest_count, 0);
    hand_click(game, ID("done"));
    hand_click(game, ID("leave"));
    assert_int_equal(loopback_connect(&server), -1);
}

static void a_guest_comes_along_on_the_journey(void **state) {
    rig *game = *state;
    rig_start(game, "--port", "0", "--listen", "127.0.0.1");
    hand_click(game, ID("journey"));
    hand_click(game, ID_AT("stage", 0));
    hand_click(game, ID("party"));
    hand_click(game, ID_AT("more", 1));
    hand_click(game, ID("invite"));
    assert_screen(game, "invite");
    assert_int_equal(status_of(game, "join", "{\"name\":\"Ann\"}"), WEB_OK);
    hand_click(game, ID("done"));
    hand_click(game, ID("done"));
    for (int visit = 0; visit < 2; visit++) {
        hand_click(game, ID("start"));
        assert_screen(game, "play");
        const room *guests = guests_room(game->shell);
        require(guests);
        assert_ptr_equal(guests->view.game, game->shell->game);
        assert_int_equal(room_team_size(guests, 1), 1);
        assert_string_equal(match_lineup(rig_match(game))->seats[1].name, "Ann");
        hand_click(game, ID("menu"));
        hand_click(game, ID("leave"));
        assert_screen(game, "map");
        hand_click(game, ID_AT("stage", 0));
    }
    loopback server = address_of(game);
    hand_key(game, SDLK_ESCAPE, 0);
    hand_click(game, ID("back"));
    assert_screen(game, "title");
    assert_int_equal(loopback_connect(&server), -1);
}

static void stopping_lets_the_guests_go_and_closes_the_port(void **state) {
    rig *game = *state;
    loopback server = invite_in_a_game(game);
    const room *guests = guests_room(game->shell);
    int line = loopback_connect(&server);
    loopback_send(line, &server, phrase_of("state?after=%u", guests->version).text, NULL, NULL);
    for (int tries = 0; guests->poll_count == 0; tries++) {
        require(tries < 6000 && !loopback_has_news(line, 10));
        guests_serve(game->shell);
    }
    hand_click(game, ID("stop"));
    assert_true(loopback_has_news(line, 5000));
    close(line);
    assert_int_equal(loopback_connect(&server), -1);
    hand_click(game, ID("invite"));
    assert_string_not_equal(address_of(game).folder, server.folder);
}

static void only_the_pages_files_and_the_scenes_pictures_are_served(void **state) {
    rig *game = *state;
    invite_in_a_game(game);
    uint64_t id = scene_id(&guests_room(game->shell)->view);
    for (scene_subject subject = SCENE_BACKDROP; subject <= SCENE_DIE; subject++) {
        loopback_answer picture =
            ask(game, scene_picture_name(id, (scene_picture){subject, PLAYER_BLUE, 3}).text, NULL);
        assert_int_equal(picture.status, WEB_OK);
        assert_contains(picture.head, "default-src 'self'");
        assert_memory_equal(picture.body, "\x89PNG", 4);
        free(picture.head);
    }
    const char *const others[] = {"../icon.png", "../themes/jungle/cup.svg",
                                  "..%2fthemes%2fjungle%2fcup.svg", "absent.js", "art/0/board.png"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_int_equal(status_of(game, others[i], NULL), WEB_NOT_FOUND);
    }
    char large[WEB_MOST_BODY_BYTES + 2] = "";
    memset(large, ' ', sizeof large - 1);
    assert_int_equal(status_of(game, "join", large), WEB_TOO_LARGE);
}

static void silent_clients_are_limited_and_never_reach_the_window(void **state) {
    enum { MOST = 100 };
    rig *game = *state;
    loopback server = invite_in_a_game(game);
    int lines[MOST + 1];
    for (int i = 0; i <= MOST; i++) {
        lines[i] = loopback_connect(&server);
        require(lines[i] >= 0);
    }
    assert_true(loopback_has_news(lines[MOST], 5000)); // it was closed
    assert_false(loopback_has_news(lines[MOST - 1], 0));
    assert_true(isinf(guests_idle_seconds(game->shell)));
    for (int i = 0; i <= MOST; i++) {
        close(lines[i]);
    }
}

static void a_port_in_use_gets_a_plain_message(void **state) {
    rig *game = *state;
    loopback server = invite_in_a_game(game);
    problem why;
    hosting_options same = {.has_port = true, .port = server.port};
    assert_null(hosting_start(&same, NULL, game->shell->pool, &why));
    assert_contains(why.reason, phrase_of("port %d is in use", server.port).text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_seat_is_offered_in_set_up_and_kept_in_the_game),
        rig_test(a_guest_comes_along_on_the_journey),
        rig_test(stopping_lets_the_guests_go_and_closes_the_port),
        rig_test(only_the_pages_files_and_the_scenes_pictures_are_served),
        rig_test(silent_clients_are_limited_and_never_reach_the_window),
        rig_test(a_port_in_use_gets_a_plain_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

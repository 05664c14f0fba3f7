// Inviting from the screens, and the real server behind them, on 127.0.0.1.
#include "alloc.h"
#include "disk.h"
#include "face.h"
#include "hands.h"
#include "hosting.h"
#include "loopback.h"
#include "people.h"
#include "scene.h"
#include "tasks.h"
#include "testing.h"

#include <sys/resource.h>
#include <sys/stat.h>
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

static loopback_answer answer_on(rig *game, int line) {
    for (int tries = 0; !loopback_has_news(line, 10); tries++) {
        require(tries < 6000);
        guests_serve(game->shell);
        tasks_run(0.01); // as a frame would, or with no threads no picture is drawn
    }
    loopback_answer answer = loopback_read(line);
    close(line);
    return answer;
}

static loopback_answer ask(rig *game, const char *path, const char *body) {
    loopback server = address_of(game);
    int line = loopback_connect(&server);
    require(line >= 0);
    loopback_send(line, &server, path, NULL, body);
    return answer_on(game, line);
}

static int begin_poll(rig *game) {
    loopback server = address_of(game);
    const room *guests = guests_room(game->shell);
    int line = loopback_connect(&server);
    loopback_send(line, &server, phrase_of("state?after=%u", guests->version).text, NULL, NULL);
    for (int tries = 0; guests->poll_count == 0; tries++) {
        require(tries < 6000 && !loopback_has_news(line, 10));
        guests_serve(game->shell);
    }
    return line;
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
    rig_draw(game);
    assert_int_equal(status_of(game, "join", "{\"name\":\"Ann\"}"), WEB_OK);
    assert_true(guests_idle_seconds(game->shell) == 0); // or it would sleep on the invitation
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
    hand_click(game, ID("done"));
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
    int line = begin_poll(game);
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
        loopback_answer sent = ask(
            game, scene_picture_name(id, (scene_picture){subject, PLAYER_BLUE, .number = 3}).text,
            NULL);
        bool exists = subject != SCENE_SQUARE; // this board's squares have no pictures
        assert_int_equal(sent.status, exists ? WEB_OK : WEB_NOT_FOUND);
        assert_contains(sent.head, "default-src 'self'");
        assert_memory_equal(sent.body, exists ? "\x89PNG" : "{\"er", 4);
        free(sent.head);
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

static phrase piece_address(rig *game, player_color which) {
    return scene_picture_name(scene_id(&guests_room(game->shell)->view),
                              (scene_picture){SCENE_CHARACTER, which, .number = 0});
}

static uint64_t piece_sent(rig *game, player_color which) {
    loopback_answer sent = ask(game, piece_address(game, which).text, NULL);
    assert_int_equal(sent.status, WEB_OK);
    uint64_t hash = hash_bytes(HASH_START, sent.body, sent.length);
    free(sent.head);
    return hash;
}

static void give_face(rig *game, const seat *who) {
    image *photo = face_photo_load(TEST_DATA "/photos/plain.jpg", &(problem){0});
    require(photo);
    image *face = face_cut(photo, face_usual_crop(photo), FACE_SIDE);
    buffer bytes = {0};
    face_write(face, &bytes);
    require(people_keep_face(who, &bytes, &(problem){0}));
    buffer_free(&bytes);
    image_release(face);
    image_release(photo);
    ui_forget_faces(game->gui);
    rig_draw(game);
}

static void invite_again(rig *game) {
    hand_click(game, ID("stop"));
    hand_click(game, ID("invite"));
}

static void a_face_is_sent_only_while_the_host_chooses_to(void **state) {
    rig *game = *state;
    rig_start(game, "--players", "Mia,Sam", "--port", "0", "--listen", "127.0.0.1");
    hand_click(game, ID("menu"));
    hand_click(game, ID("invite"));
    assert_null(rig_widget(game, ID_AT("show face", 0)));
    uint64_t red = piece_sent(game, PLAYER_RED);
    uint64_t blue = piece_sent(game, PLAYER_BLUE);
    give_face(game, &(seat){.name = "Mia"});
    give_face(game, &(seat){.name = "Sam"});
    invite_again(game); // so that the pictures are drawn afresh
    assert_int_equal(piece_sent(game, PLAYER_RED), red);

    hand_click(game, ID_AT("show face", 0));
    assert_int_not_equal(piece_sent(game, PLAYER_RED), red);
    assert_int_equal(piece_sent(game, PLAYER_BLUE), blue);
    assert_false(guests_see_face(game->shell, &(seat){.name = "Sam", .color = PLAYER_RED}));
    phrase with_face = piece_address(game, PLAYER_RED);
    hand_click(game, ID_AT("show face", 0));
    assert_int_equal(status_of(game, with_face.text, NULL), WEB_NOT_FOUND);
    assert_int_equal(piece_sent(game, PLAYER_RED), red);

    hand_click(game, ID_AT("show face", 0));
    invite_again(game);
    assert_int_equal(piece_sent(game, PLAYER_RED), red);
}

static void connect_all(const loopback *server, int *lines, int count) {
    for (int i = 0; i < count; i++) {
        lines[i] = loopback_connect(server);
        require(lines[i] >= 0);
    }
}

static void a_class_of_slow_phones_all_get_in(void **state) {
    enum { LINES = 30 * 6 };
    rig *game = *state;
    loopback server = invite_in_a_game(game);
    int lines[LINES];
    connect_all(&server, lines, LINES);
    assert_int_equal(status_of(game, "state", NULL), WEB_OK);
    for (int i = 0; i < LINES; i++) {
        loopback_send(lines[i], &server, i % 6 ? "" : "join", NULL,
                      i % 6 ? NULL : "{\"name\":\"Pupil\"}");
    }
    for (int i = 0; i < LINES; i++) {
        loopback_answer answer = answer_on(game, lines[i]);
        assert_int_equal(answer.status, WEB_OK);
        free(answer.head);
    }
    assert_int_equal(guests_room(game->shell)->guest_count, 30);
}

static void past_the_limit_the_longest_silent_gives_way(void **state) {
    enum { LINES = 700 };
    rig *game = *state;
    struct rlimit files; // both ends of each line are in this process
    require(getrlimit(RLIMIT_NOFILE, &files) == 0);
    files.rlim_cur = (rlim_t)3 * LINES;
    require(setrlimit(RLIMIT_NOFILE, &files) == 0);
    loopback server = invite_in_a_game(game);
    int waiting = begin_poll(game);
    int lines[LINES];
    connect_all(&server, lines, LINES);
    assert_true(loopback_has_news(lines[0], 5000)); // it was closed
    assert_false(loopback_has_news(lines[LINES - 1], 0));
    assert_false(web_server_has_request(game->shell->guests->server));
    assert_int_equal(status_of(game, "join", "{\"name\":\"Ann\"}"), WEB_OK);
    loopback_answer news = answer_on(game, waiting);
    assert_int_equal(news.status, WEB_OK);
    free(news.head);
    for (int i = 0; i < LINES; i++) {
        close(lines[i]);
    }
}

static phrase join_blue(rig *game, const char *name) {
    loopback_answer answer =
        ask(game, "join", phrase_of("{\"name\":\"%s\",\"seat\":1}", name).text);
    assert_int_equal(answer.status, WEB_OK);
    phrase token = phrase_of("%.*s", SECRET_LETTERS, answer.body + strlen("{\"token\":\""));
    free(answer.head);
    return token;
}

static phrase seat_grandma(rig *game) {
    invite_in_a_game(game);
    hand_click(game, ID_AT("holder", 4));
    phrase token = join_blue(game, "Grandma");
    hand_click(game, ID("done"));
    hand_click(game, ID("resume"));
    return token;
}

static const char *name_in_game(const rig *game, int player) {
    return match_lineup(rig_match(game))->seats[player].name;
}

static void a_newcomer_at_the_podium_plays_in_the_rematch(void **state) {
    rig *game = *state;
    phrase token = seat_grandma(game);
    runner *playing = game->shell->game;
    while (!match_game(playing->match)->over) {
        require(runner_submit(playing, runner_command(playing, SEAT_ROLLS)));
        rig_finish_move(game);
    }
    rig_wait(game, 3);
    assert_screen(game, "results");
    loopback server = address_of(game);
    int line = loopback_connect(&server);
    loopback_send(line, &server, "leave", token.text, "{}");
    free(answer_on(game, line).head);
    join_blue(game, "Tom");
    rig_wait(game, 3);
    assert_string_equal(name_in_game(game, 1), "Grandma");
    hand_click(game, ID("rematch"));
    assert_string_equal(name_in_game(game, 0), "Tom");
    assert_screen(game, "play");
}

static void a_guest_keeps_their_name_and_seat_in_a_new_game(void **state) {
    rig *game = *state;
    seat_grandma(game);
    lineup *last = &game->shell->settings.last.players;
    *last = lineup_of_people(1);
    utf8_copy(last->seats[1].name, SEAT_NAME_BYTES, "Bob");
    hand_click(game, ID("menu"));
    hand_click(game, ID("new"));
    hand_click(game, ID("start"));
    assert_string_equal(name_in_game(game, 1), "Grandma");
    assert_int_equal(room_team_size(guests_room(game->shell), 1), 1);
    assert_string_equal(last->seats[1].name, ""); // or tomorrow's guest would be Grandma too
}

static void the_window_shows_that_the_awaited_guest_has_gone(void **state) {
    rig *game = *state;
    seat_grandma(game);
    rig_wait(game, 5);
    assert_null(guests_absence(game->shell));
    hand_key(game, SDLK_SPACE, 0);
    rig_finish_move(game);
    assert_non_null(guests_absence(game->shell));
    rig_rest(game);
    room *guests = guests_room(game->shell);
    guests->guests[0].heard_at = guests->now;
    guests_serve(game->shell);
    assert_null(guests_absence(game->shell));
    assert_true(app_draw(game->app));
}

static void advice_is_the_one_frame_of_waiting_for_nobody(void **state) {
    rig *game = *state;
    for (int visits = 0; visits < 2; visits++) {
        invite_in_a_game(game);
        if (visits) {
            assert_int_equal(status_of(game, "", NULL), WEB_OK);
        }
        rig_wait(game, 10);
        rig_draw(game);
        assert_true(app_idle_seconds(game->app) > 10);
        int frames = 0;
        for (int i = 0; i < 20; i++) {
            rig_wait(game, 5);
            frames += app_draw(game->app);
        }
        assert_int_equal(frames, !visits);
        assert_true(isinf(app_idle_seconds(game->app)));
    }
}

static void a_port_in_use_gets_a_plain_message(void **state) {
    rig *game = *state;
    loopback server = invite_in_a_game(game);
    problem why;
    shell second = {.pool = game->shell->pool,
                    .run.hosting = {.has_port = true, .port = server.port}};
    assert_false(guests_invite(&second, &why));
    assert_contains(why.reason, phrase_of("port %d is in use", server.port).text);
}

static void an_invitation_that_was_left_open_to_all_is_made_private(void **state) {
    rig *game = *state;
    rig_start(game, "--players", "2");
    file_path kept = folders_user("invitation.json");
    require(disk_write(kept.text, "{}", 2, &(problem){0}) && chmod(kept.text, 0644) == 0);
    assert_true(guests_begin(game->shell, false, &(problem){0}));
    struct stat facts;
    require(stat(kept.text, &facts) == 0);
    assert_int_equal(facts.st_mode & 0777, 0600);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_seat_is_offered_in_set_up_and_kept_in_the_game),
        rig_test(a_guest_comes_along_on_the_journey),
        rig_test(stopping_lets_the_guests_go_and_closes_the_port),
        rig_test(a_face_is_sent_only_while_the_host_chooses_to),
        rig_test(only_the_pages_files_and_the_scenes_pictures_are_served),
        rig_test(a_class_of_slow_phones_all_get_in),
        rig_test(past_the_limit_the_longest_silent_gives_way),
        rig_test(a_newcomer_at_the_podium_plays_in_the_rematch),
        rig_test(a_guest_keeps_their_name_and_seat_in_a_new_game),
        rig_test(the_window_shows_that_the_awaited_guest_has_gone),
        rig_test(advice_is_the_one_frame_of_waiting_for_nobody),
        rig_test(an_invitation_that_was_left_open_to_all_is_made_private),
        rig_test(a_port_in_use_gets_a_plain_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

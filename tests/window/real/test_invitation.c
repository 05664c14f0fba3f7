// --host in the real window, on 127.0.0.1: the printed link, its QR code, and a crash.
#include "loopback.h"
#include "phrase.h"
#include "terminal.h"
#include "testing.h"
#include "window.h"

#include <unistd.h>

// Returns the link, to be freed.
static char *host(window *game, const char *size, loopback *server) {
    const char *program = WINDOW_PROGRAM;
    window_start_as_given(game,
                          (const char *[]){"/bin/sh", "-c", "exec \"$@\" >link", "sh", program,
                                           "--size", size, "--host", "--listen", "127.0.0.1",
                                           "--port", "0", "--players", "guest,Bo", NULL});
    char *link = testing_read_file("link");
    require(loopback_read_link(link, server));
    return link;
}

static phrase ask(const loopback *server, const char *path, const char *token, const char *body) {
    int line = loopback_connect(server);
    require(line >= 0);
    loopback_send(line, server, path, token, body);
    loopback_answer answer = loopback_read(line);
    assert_int_equal(answer.status, 200);
    phrase start = phrase_of("%s", answer.body);
    free(answer.head);
    close(line);
    return start;
}

static void the_code_on_the_screen_is_the_printed_link(void **state) {
    window *game = *state;
    const char *const sizes[] = {"640x480", "1280x800"};
    for (int i = 0; i < 2; i++) {
        loopback server;
        char *link = host(game, sizes[i], &server);
        window_wait_for_screen(game, "invite");
        const char *look = "import -window root shot.png && "
                           // Its readers of bar codes now and then complain of a random QR code.
                           "zbarimg --nodbus --quiet --raw -Sdisable -Sqr.enable shot.png";
        terminal_expect(terminal_run_with((terminal_setup){.program = "/bin/sh"},
                                          (const char *[]){"-c", look, NULL}),
                        0, link);
        free(link);
        window_quit(game);
    }
}

static void continue_offers_the_same_invitation_only_after_a_crash(void **state) {
    window *game = *state;
    loopback server;
    free(host(game, "800x600", &server));
    phrase reply = ask(&server, "join", NULL, "{\"name\":\"Ann\"}");
    phrase token = phrase_of("%.26s", reply.text + strlen("{\"token\":\""));
    window_wait_for_screen(game, "play");
    window_kill(game);

    window_start(game, NULL);
    assert_int_equal(loopback_connect(&server), -1);
    window_click(game, "continue");
    window_wait_for_screen(game, "invite");
    assert_contains(ask(&server, "state", token.text, NULL).text, "{\"name\":\"Ann\",\"seat\":0");
    window_wait_for_screen(game, "play");
    assert_contains(ask(&server, "state", token.text, NULL).text, "\"may\":[\"roll\"]");
    window_quit(game);

    window_start(game, "--continue");
    window_wait_for_screen(game, "play");
    assert_int_equal(loopback_connect(&server), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        window_test(the_code_on_the_screen_is_the_printed_link),
        window_test(continue_offers_the_same_invitation_only_after_a_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The link, and the requests that are let in by it. The addresses are made up: there is no socket.
#include "alloc.h"
#include "party.h"
#include "testing.h"

static int status_from(gathering *all, const char *host, const char *origin) {
    party_prepare(all, &all->last, "state", NULL, NULL);
    all->last.asked.host = host;
    all->last.asked.origin = origin;
    return party_send(all, &all->last);
}

static int status_of(gathering *all, const char *before, const char *key, const char *after) {
    party_prepare(all, &all->last, "", NULL, NULL);
    all->last.path = phrase_of("%s%s%s", before, key, after);
    return party_send(all, &all->last);
}

static void only_the_games_own_host_and_origin_get_in(void **state) {
    (void)state;
    gathering *all = party_create(snl_rules_default(), 1, LEVEL_BOARD);
    assert_int_equal(status_from(all, PARTY_HOST, ""), WEB_OK);
    assert_int_equal(status_from(all, "LOCALHOST:8765", "http://localhost:8765"), WEB_OK);
    const char *const others[] = {"",  "other.example:8765",  "192.168.1.20",  "192.168.1.20:87650",
                                  "/", PARTY_HOST ".example", PARTY_HOST "/x", "games.example.org"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_int_equal(status_from(all, others[i], ""), WEB_FORBIDDEN);
        assert_int_equal(status_from(all, PARTY_HOST, phrase_of("http://%s", others[i]).text),
                         WEB_FORBIDDEN);
    }
    assert_int_equal(status_from(all, PARTY_HOST, "null"), WEB_FORBIDDEN);

    assert_true(link_read_public_url("HTTPS://Games.Example.org:443/Fun/",
                                     all->room->link.public_url, &(problem){0}));
    const char *key = all->room->link.key.text;
    assert_string_equal(link_text(&all->room->link).text,
                        phrase_of("https://games.example.org/Fun/%s/", key).text);
    assert_int_equal(status_from(all, "games.example.org", "https://games.example.org"), WEB_OK);
    assert_int_equal(status_from(all, "127.0.0.1:8765", "https://games.example.org"), WEB_OK);
    assert_int_equal(status_from(all, PARTY_HOST, "http://games.example.org"), WEB_FORBIDDEN);
    assert_int_equal(status_of(all, "/Fun/", key, "/state"), WEB_OK);
    assert_int_equal(status_of(all, "/", key, "/state"), WEB_OK);
    party_destroy(all);
}

static void nothing_is_served_without_the_secret(void **state) {
    (void)state;
    gathering *all = party_create(snl_rules_default(), 1, LEVEL_BOARD);
    const char *key = all->room->link.key.text;
    assert_int_equal(status_of(all, "/", "", ""), WEB_NOT_FOUND);
    assert_int_equal(status_of(all, "/", "", "state"), WEB_NOT_FOUND);
    assert_int_equal(status_of(all, "/", secret_create().text, "/state"), WEB_NOT_FOUND);
    assert_int_equal(status_of(all, "/", key, "x/state"), WEB_NOT_FOUND);
    assert_int_equal(status_of(all, "/", key, ""), WEB_MOVED);
    assert_int_equal(status_of(all, "/", key, "/"), 0);
    assert_string_equal(all->last.file, "index.html");
    party_destroy(all);
}

static void a_message_must_be_small_and_exact(void **state) {
    (void)state;
    gathering *all = party_create(snl_rules_default(), 1, LEVEL_BOARD);
    secret ann = party_join(all, "{\"name\":\"Ann\"}");
    const char *const bad[] = {"",
                               "[]",
                               "{} {}",
                               "{\"action\":\"roll\"}",
                               "{\"action\":\"judge\",\"ticket\":1}",
                               "{\"action\":\"roll\",\"ticket\":1.5}",
                               "{\"action\":\"roll\",\"ticket\":1e99}",
                               "{\"action\":\"pick\",\"ticket\":1,\"choice\":-1}"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(party_ask(all, "act", ann.text, bad[i]), WEB_BAD_MESSAGE);
    }
    for (size_t extra = 0; extra < 2; extra++) {
        party_prepare(all, &all->last, "join", NULL, "{\"name\":\"Bo\"}");
        while (all->last.asked.body.length < WEB_MOST_BODY_BYTES + extra) {
            buffer_add(&all->last.asked.body, " ");
        }
        assert_int_equal(party_send(all, &all->last), extra ? WEB_TOO_LARGE : WEB_OK);
    }
    party_prepare(all, &all->last, "join", NULL, "{\"name\":\"Cy\"}");
    all->last.asked.content_type = "text/plain";
    assert_int_equal(party_send(all, &all->last), WEB_BAD_MESSAGE);
    party_destroy(all);
}

static void a_public_url_that_is_not_one_is_refused(void **state) {
    (void)state;
    const char *const bad[] = {"",
                               "example.org",
                               "ftp://example.org",
                               "https://",
                               "https:///x",
                               "http://:80",
                               "https://a b",
                               "https://a@example.org",
                               "https://example.org/?a"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        char url[LINK_URL_BYTES];
        problem why;
        assert_false(link_read_public_url(bad[i], url, &why));
        assert_contains(why.reason, "--public-url");
    }
}

static void the_address_is_the_one_that_a_phone_can_reach(void **state) {
    (void)state;
    const network_interface all[] = {
        {"lo", {127, 0, 0, 1}, true, false},       {"docker0", {172, 17, 0, 1}, true, false},
        {"eth1", {192, 168, 7, 2}, false, false},  {"eth0", {169, 254, 3, 4}, true, false},
        {"wg0", {10, 8, 0, 2}, true, true},        {"eth2", {203, 0, 113, 9}, true, false},
        {"wlan0", {192, 168, 1, 20}, true, false}, {"wlan1", {10, 0, 0, 5}, true, false}};
    const char *const best[] = {
        "", "", "", "169.254.3.4", "10.8.0.2", "203.0.113.9", "192.168.1.20", "192.168.1.20"};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        char address[LINK_ADDRESS_BYTES] = "";
        assert_int_equal(link_choose_address(all, i + 1, address), *best[i] != '\0');
        assert_string_equal(address, best[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_games_own_host_and_origin_get_in),
        cmocka_unit_test(nothing_is_served_without_the_secret),
        cmocka_unit_test(a_message_must_be_small_and_exact),
        cmocka_unit_test(a_public_url_that_is_not_one_is_refused),
        cmocka_unit_test(the_address_is_the_one_that_a_phone_can_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

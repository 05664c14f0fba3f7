// The file chooser, with scripts in the place of the desktop's programs.
#include "file_chooser.h"
#include "scratch.h"
#include "testing.h"

#include <SDL.h>
#include <signal.h>
#include <sys/stat.h>

// The scratch folder is the whole path, so there is no chooser but the one that a test writes.
static void install(void **scratch, const char *name, const char *script) {
    require(setenv("PATH", *scratch, 1) == 0 && SDL_Init(SDL_INIT_EVENTS) == 0);
    scratch_write(name, script);
    require(chmod(name, 0700) == 0);
}

static chooser_state choose(file_path *chosen, problem *why) {
    file_chooser *chooser = file_chooser_open("Open");
    SDL_Event wake;
    require(SDL_WaitEventTimeout(&wake, 60000));
    chooser_state state = file_chooser_collect(&chooser, chosen, why);
    assert_null(chooser);
    return state;
}

static void whichever_program_there_is_gives_the_path(void **state) {
    file_path chosen;
    problem why;
    install(state, "other", "");
    assert_int_equal(choose(&chosen, &why), CHOOSER_FAILED);
    assert_contains(why.reason, "zenity");
    install(state, "kdialog", "#!/bin/sh\necho '/my sums é.csv'\n");
    assert_int_equal(choose(&chosen, &why), CHOOSER_CHOSE);
    assert_string_equal(chosen.text, "/my sums é.csv");
    install(state, "zenity", "#!/bin/sh\nexit 1\n");
    assert_int_equal(choose(&chosen, &why), CHOOSER_CANCELLED);
}

static void several_files_can_be_chosen(void **state) {
    install(state, "zenity",
            "#!/bin/sh\n[ \"$4\" = --multiple ] && echo \"/a|b.png${5#*=}/c.png\"\n");
    file_chooser *chooser = file_chooser_open_many("Open");
    SDL_Event wake;
    require(SDL_WaitEventTimeout(&wake, 60000));
    disk_listing chosen = {0};
    assert_int_equal(file_chooser_collect_many(&chooser, &chosen, &(problem){0}), CHOOSER_CHOSE);
    require(chosen.count == 2);
    assert_string_equal(chosen.names[0], "/a|b.png");
    assert_string_equal(chosen.names[1], "/c.png");
    disk_listing_free(&chosen);
}

static void it_does_not_block_and_closes_when_abandoned(void **state) {
    install(state, "zenity", "#!/bin/sh\necho $$ >id\n: >ready\nexec /bin/sleep 60\n");
    file_chooser *chooser = file_chooser_open("Open");
    for (int i = 0; i < 2000 && stat("ready", &(struct stat){0}) != 0; i++) {
        SDL_Delay(5);
    }
    char *id = testing_read_file("id");
    pid_t process = (pid_t)strtol(id, NULL, 10);
    free(id);
    file_path chosen;
    problem why;
    assert_int_equal(file_chooser_collect(&chooser, &chosen, &why), CHOOSER_OPEN);
    file_chooser_abandon(&chooser);
    for (int i = 0; i < 2000 && kill(process, 0) == 0; i++) {
        SDL_Delay(5);
    }
    assert_int_not_equal(kill(process, 0), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(whichever_program_there_is_gives_the_path),
        scratch_test(several_files_can_be_chosen),
        scratch_test(it_does_not_block_and_closes_when_abandoned),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}

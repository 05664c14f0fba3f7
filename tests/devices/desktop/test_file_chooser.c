// The file chooser, with scripts in the place of the desktop's programs.
#include "file_chooser.h"
#include "scratch.h"
#include "tasks.h"
#include "testing.h"

#include <SDL.h>
#include <sys/stat.h>

// The scratch folder is the whole path, so there is no chooser but the one that a test writes.
static void install(void **scratch, const char *name, const char *script) {
    require(setenv("PATH", *scratch, 1) == 0 && SDL_Init(SDL_INIT_EVENTS) == 0);
    scratch_write(name, script);
    require(chmod(name, 0700) == 0);
}

static void await_answer(void) {
    while (tasks_run(INFINITY) < INFINITY) {
    }
    require(SDL_WaitEventTimeout(&(SDL_Event){0}, 60000));
}

static chooser_state choose(file_path *chosen, problem *why) {
    file_chooser *chooser = file_chooser_open("Open");
    await_answer();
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
    await_answer();
    disk_listing chosen = {0};
    assert_int_equal(file_chooser_collect_many(&chooser, &chosen, &(problem){0}), CHOOSER_CHOSE);
    require(chosen.count == 2);
    assert_string_equal(chosen.names[0], "/a|b.png");
    assert_string_equal(chosen.names[1], "/c.png");
    disk_listing_free(&chosen);
}

// The dialog holds a pipe open for as long as it lives, and says so only if it is left to end.
static void it_does_not_block_and_closes_when_abandoned(void **state) {
    install(state, "zenity",
            "#!/bin/sh\nexec 3>alive\n/bin/sleep 60 3>&- >&- 2>&- &\n"
            "trap 'kill $!; exit' TERM\necho >&3\nwait\necho >&3\n");
    require(mkfifo("alive", 0600) == 0);
    file_chooser *chooser = file_chooser_open("Open");
    tasks_run(0);
    FILE *alive = fopen("alive", "r");
    require(alive && fgetc(alive) == '\n');
    file_path chosen;
    problem why;
    assert_int_equal(file_chooser_collect(&chooser, &chosen, &why), CHOOSER_OPEN);
    file_chooser_abandon(&chooser);
    assert_int_equal(fgetc(alive), EOF);
    fclose(alive);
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

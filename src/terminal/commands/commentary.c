
#include "command.h"
#include "narration.h"

// A terminal shows no characters, so there a nameless computer goes by its colour like anybody.
static lineup without_characters(lineup players) {
    for (int i = 0; i < players.count; i++) {
        players.seats[i].computer = false;
    }
    lineup_tell_apart(&players);
    return players;
}

commentary commentary_begin(const board_design *design, const lineup *players, bool json) {
    if (!json) {
        int goal = snl_board_goal(design->board);
        if (goal == design_squares(design)) {
            command_say(tr_plural("%s, %d square", "%s, %d squares", goal), design_name(design),
                        goal);
        } else {
            command_say(tr_plural("%s, %d square, won on %d", "%s, %d squares, won on %d",
                                  design_squares(design)),
                        design_name(design), design_squares(design), goal);
        }
        putchar('\n');
    }
    return (commentary){design, without_characters(*players), json, jump_words_default()};
}

// The first sentence of a throw says who threw, and the others go under it.
static void say_sentence(void *sentences, const char *sentence) {
    command_say("%s%s", (*(int *)sentences)++ ? "    " : "", sentence);
}

bool commentary_throw(const commentary *of, const snl_game *game, const snl_report *report) {
    if (of->json) {
        return transcript_write_throw(stdout, game, report);
    }
    int sentences = 0;
    narrate_report(game, &of->players, &of->words, report, say_sentence, &sentences);
    const char *label = design_label(of->design, report->landed);
    if (label) {
        say_sentence(&sentences, phrase_of(tr("Square %d says: %s"), report->landed, label).text);
    }
    return !ferror(stdout);
}

void commentary_change(const commentary *of, const snl_game *after, const log_entry *change) {
    if (!of->json) {
        command_say("%s", narrate_change(after, &of->players, change).text);
    }
}

void commentary_end(const commentary *of, const snl_game *game) {
    if (of->json) {
        transcript_write_closing(stdout, game);
        return;
    }
    const seat *seats = of->players.seats;
    putchar('\n');
    if (game->over) {
        command_say(tr("The game is over, in round %d"), game->round);
    } else {
        command_say(tr("The game is not over: %s throws next"), seat_name(&seats[game->turn]));
    }
    for (const int *player = game->ranking; player < game->ranking + game->ranked; player++) {
        command_say("    %s: %s", narrate_place(snl_game_place(game, *player)),
                    seat_name(&seats[*player]));
    }
    for (int player = 0; player < game->players; player++) {
        const char *name = seat_name(&seats[player]);
        int square = game->squares[player];
        if (snl_game_is_playing(game, player)) {
            command_say("    %s", square ? phrase_of(tr("%s is on %d"), name, square).text
                                         : phrase_of(tr("%s is at the start"), name).text);
        }
    }
}

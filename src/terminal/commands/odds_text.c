#include "odds_text.h"

#include "alloc.h"
#include "command.h"
#include "duration.h"
#include "rule_words.h"
#include "value.h"
#include "wording.h"

#include <math.h>

static void heading(const char *text) {
    command_say("%s", "");
    command_say("%s", text);
}

static void row(const char *label, phrase value) {
    // Wider for a language whose longest label needs it.
    const char *labels[] = {tr("19 games in 20 within"), tr("19 in 20 within"),
                            tr("Half finish within"), tr("At the very least")};
    int column = 24;
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        column = wording_columns(labels[i]) + 2 > column ? wording_columns(labels[i]) + 2 : column;
    }
    command_say("  %s%*s%s", label, wording_padding(label, column), "", value.text);
}

static phrase turns_phrase(int turns) {
    return phrase_of(tr_plural("%s turn", "%s turns", turns), wording_grouped(turns).text);
}

static phrase mean_phrase(double mean) {
    return wording_decimal(mean < 1e6 ? phrase_of("%.1f", mean) : phrase_of("%.3g", mean));
}

static phrase length_phrase(int rounds, double minutes) {
    phrase time =
        minutes < 1.5 ? phrase_of("%s", tr("about a minute"))
        : minutes < 120
            ? phrase_of(tr_plural("about %.0f minute", "about %.0f minutes", llrint(minutes)),
                        minutes)
            : phrase_of(tr_plural("about %.0f hour", "about %.0f hours", llrint(minutes / 60)),
                        minutes / 60);
    return phrase_of(tr_plural("%s round, %s", "%s rounds, %s", rounds),
                     wording_grouped(rounds).text, time.text);
}

static void print_length(const snl_odds *odds, const snl_forecast *forecast, party who) {
    heading(tr("How long a game takes"));
    if (!snl_forecast_figures(forecast)->p95_turns) {
        command_say("  %s", tr("Too long to follow: more than 1 piece in 20 is still playing after "
                               "100,000 turns."));
        return;
    }
    if (!snl_forecast_rounds(forecast, 0.5)) {
        command_say("  %s", tr("Perhaps for ever: the pieces kept bumping each other back, and a "
                               "game gave up after 10,000,000 throws."));
        return;
    }
    duration minutes = duration_of(odds, forecast, who, NULL);
    row(tr("Typically"), length_phrase(snl_forecast_rounds(forecast, 0.5), minutes.typical));
    row(tr("19 games in 20 within"),
        length_phrase(snl_forecast_rounds(forecast, 0.95), minutes.at_most));
    command_say(tr("  A round is one turn each. Minutes allow %.0f seconds for a throw."),
                duration_seconds_per_throw(who.pace));
}

// 1, 2 or 5 times a power of ten.
static int bin_width(int rounds, int most_bins) {
    int width = 1;
    for (int step = 0; rounds > width * most_bins; step++) {
        width = step % 3 == 1 ? width / 2 * 5 : width * 2;
    }
    return width;
}

static double share_of_bin(const snl_forecast *forecast, int before, int width) {
    return snl_forecast_over_by(forecast, before + width) - snl_forecast_over_by(forecast, before);
}

static void print_bar(phrase rounds, double share, double largest) {
    static const char bar[] = "########################################";
    int length = (int)lround(fmin(share / largest, 1) * (double)(sizeof bar - 1));
    command_say(" %*s%s %s%%%s%.*s", wording_padding(rounds.text, 16), "", rounds.text,
                wording_decimal(phrase_of("%5.1f", fmax(0, 100 * share))).text, length ? " " : "",
                length, bar);
}

static void print_histogram(const snl_forecast *forecast) {
    enum { MOST_BINS = 18 };
    int longest = snl_forecast_rounds(forecast, 0.98);
    if (!longest) {
        return;
    }
    int shortest = snl_forecast_rounds(forecast, 0.0005);
    int width = bin_width(longest - shortest + 1, MOST_BINS);
    int first = (shortest - 1) / width * width;
    double largest = 0;
    for (int before = first; before < longest; before += width) {
        largest = fmax(largest, share_of_bin(forecast, before, width));
    }
    heading(tr("Games by their number of rounds"));
    int before = first;
    for (; before < longest; before += width) {
        print_bar(width == 1 ? phrase_of("%d", before + 1)
                             : phrase_of(tr("%d to %d"), before + 1, before + width),
                  share_of_bin(forecast, before, width), largest);
    }
    print_bar(phrase_of(tr("over %d"), before), 1 - snl_forecast_over_by(forecast, before),
              largest);
}

static void print_chances(const lineup *players, const snl_figures *figures) {
    if (players->count == 1 || isnan(figures->win_chance[0])) {
        return;
    }
    heading(tr("Who wins"));
    for (int player = 0; player < players->count; player++) {
        command_say("  %s%%  %s",
                    wording_decimal(phrase_of("%5.1f", 100 * figures->win_chance[player])).text,
                    seat_name(&players->seats[player]));
    }
    double edge = 100 * (figures->win_chance[0] - 1.0 / players->count);
    command_say(edge >= 0 ? tr("  Going first wins %s more games in 100 than an even share.")
                          : tr("  Going first wins %s fewer games in 100 than an even share."),
                mean_phrase(fabs(edge)).text);
}

static void print_lone_piece(const snl_figures *figures) {
    heading(tr("One piece on its own"));
    row(tr("On average"), isinf(figures->expected_turns)
                              ? phrase_of("%s", tr("more turns than can be counted"))
                              : phrase_of(tr_in("a mean, such as 39.2", "%s turns"),
                                          mean_phrase(figures->expected_turns).text));
    if (figures->fewest_turns) {
        row(tr("At the very least"), turns_phrase(figures->fewest_turns));
    }
    if (figures->p95_turns) {
        row(tr("Half finish within"), turns_phrase(figures->median_turns));
        row(tr("19 in 20 within"), turns_phrase(figures->p95_turns));
    }
}

static phrase name_of(const influence *item) {
    snl_jump jump = item->jump;
    if (item->special.kind) {
        return phrase_of(tr("%d: %s"), jump.from, special_name(item->special).text);
    }
    return phrase_of(jump.to > jump.from ? tr("Ladder %d to %d") : tr("Snake %d to %d"), jump.from,
                     jump.to);
}

static void print_jumps(const board_design *design, const snl_odds *odds, snl_watcher *watcher) {
    influence_list list = influence_rank(design, odds, watcher);
    if (list.count > 0) {
        heading(snl_board_plan_of(design->board).special_count
                    ? tr("The snakes, ladders and special squares that matter most to one piece")
                    : tr("The snakes and ladders that matter most to one piece"));
    }
    for (const influence *item = list.items; item < list.items + list.count; item++) {
        phrase name = name_of(item);
        row(name.text, phrase_of(item->turns > 0 ? tr("adds %s turns; taken %s times a game")
                                                 : tr("saves %s turns; taken %s times a game"),
                                 mean_phrase(fabs(item->turns)).text,
                                 wording_decimal(phrase_of("%.2g", item->uses)).text));
    }
}

void odds_text_print(const board_design *design, const lineup *players, const snl_odds *odds,
                     const snl_forecast *forecast, snl_watcher *watcher) {
    const snl_figures *figures = snl_forecast_figures(forecast);
    int squares = design_squares(design);
    command_say(
        tr_plural("%s: %s, %d player", "%s: %s, %d players", players->count), design_name(design),
        phrase_of(tr_plural("%d square", "%d squares", squares), squares).text, players->count);
    command_say("%s", figures->simulated
                          ? tr("Pieces can bump each other, so the figures for a whole game are "
                               "simulated. The rest are exact.")
                          : tr("These odds are exact."));
    print_length(odds, forecast, party_of(players, PACE_FAMILY));
    print_histogram(forecast);
    print_chances(players, figures);
    print_lone_piece(figures);
    print_jumps(design, odds, watcher);
}

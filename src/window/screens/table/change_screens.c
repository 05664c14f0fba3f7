// Changes at the table: somebody leaves, somebody gets a head start, or the game is to end soon.
#include "table.h"

#include "table_changes.h"

enum { MOST_TILE = 170 }; // in design units

void changes_return_to_game(shell *app) {
    while (!shell_top(app)->kind->shows_game) {
        shell_pop(app);
    }
}

static bool may_leave(const snl_game *game, int player) {
    snl_game trial = *game;
    return snl_game_change(&trial, (snl_change){SNL_CHANGE_LEAVE, .player = player});
}

// Those who pass, into `players`. Returns how many.
static int find_players(const snl_game *game, bool (*passes)(const snl_game *game, int player),
                        int players[SNL_MAX_PLAYERS]) {
    int count = 0;
    for (int player = 0; player < game->players; player++) {
        players[count] = player;
        count += passes(game, player);
    }
    return count;
}

// Returns who was pressed, or -1.
static int show_players(shell *app, rect area, bool (*passes)(const snl_game *game, int player),
                        int chosen) {
    ui *gui = app->gui;
    int players[SNL_MAX_PLAYERS];
    int count = find_players(match_game(app->game->match), passes, players);
    area =
        rect_around(rect_center(area), fminf(area.w, (float)count * ui_px(gui, MOST_TILE)), area.h);
    int pressed = -1;
    for (int i = 0; i < count; i++) {
        const seat *sitter = &match_lineup(app->game->match)->seats[players[i]];
        rect spot = ui_cell(gui, area, count, 1, i, ui_px(gui, 8));
        tile box = ui_tile(gui, ID_AT("player", players[i]), spot, players[i] == chosen, 0);
        spot = rect_inset(spot, ui_px(gui, 7));
        ui_label(gui, rect_cut_bottom(&spot, ui_text_px(gui, 24), 0), seat_name(sitter),
                 (text_style){TEXT_SMALL, box.text, ALIGN_CENTER});
        ui_character(gui, rect_fit(spot, 1), sitter,
                     players[i] == chosen ? MOOD_GLAD : MOOD_WAITING);
        pressed = box.state.clicked ? players[i] : pressed;
    }
    return pressed;
}

static void draw_note(ui *gui, rect *body, const char *text) {
    ui_paragraph(gui, rect_cut_bottom(body, ui_text_px(gui, 44), ui_px(gui, GAP)), text,
                 (text_style){TEXT_SMALL, gui->palette->panel_dim, ALIGN_CENTER});
}

static void show_leaving(void *unused, shell *app) {
    (void)unused;
    sheet box = screen_dialog(app, tr("Who is leaving?"), 720, 350);
    draw_note(app->gui, &box.body, tr("The others play on. Undo brings them back."));
    int player = show_players(app, box.body, may_leave, -1);
    if (player >= 0) {
        runner_change(app->game, (snl_change){SNL_CHANGE_LEAVE, .player = player});
        changes_return_to_game(app);
    }
}

static void leaving_open(shell *app) {
    static const screen_kind LEAVING = {.name = "leaving", .dialog = true, .show = show_leaving};
    shell_push(app, &LEAVING, 1);
}

typedef struct even_starts {
    board_design *design;
    snl_game game;
    int squares[SNL_MAX_PLAYERS];
} even_starts;

static void work_out(void *data, snl_watcher *watcher) {
    even_starts *sum = data;
    snl_odds *odds =
        snl_odds_create_watched(sum->design->board, &sum->design->rules, watcher, NULL);
    for (int player = 0; player < sum->game.players; player++) {
        sum->squares[player] = odds && table_may_start_ahead(&sum->game, player)
                                   ? table_even_start(odds, &sum->game, player)
                                   : sum->game.squares[player];
    }
    snl_odds_destroy(odds);
}

static void discard(void *data) {
    design_destroy(((even_starts *)data)->design);
    free(data);
}

typedef struct head_start_screen {
    int player;
    int square;
    bool chosen; // by hand; until then it is the one that is suggested
    job *working;
    even_starts *even; // NULL while a worker has it
} head_start_screen;

// Everybody on the way from the start to the flag, with the chosen one in front.
static void draw_track(const head_start_screen *form, ui *gui, rect area, const match *played) {
    const snl_game *game = match_game(played);
    float side = area.h;
    ui_icon(gui, rect_center(ui_cut_trailing(gui, &area, 0.5f * side, 0)), 0.5f * side, ICON_FLAG,
            gui->palette->panel_text);
    for (int i = 1; i <= game->players; i++) {
        int player = (form->player + i) % game->players;
        bool own = player == form->player;
        float share = fminf((float)(own ? form->square : game->squares[player]) /
                                (float)snl_board_goal(game->board),
                            1);
        float size = own ? side : 0.6f * side;
        rect spot = {area.x + share * (area.w - side) + (side - size) / 2, area.y + side - size,
                     size, size};
        if (!game->left[player]) {
            ui_character(gui, ui_directed(gui, spot, area), &match_lineup(played)->seats[player],
                         own ? MOOD_GLAD : MOOD_WAITING);
        }
    }
}

static void show_square(head_start_screen *form, ui *gui, rect area, const match *played) {
    float gap = ui_px(gui, GAP);
    int first = match_game_after(played, 0).squares[0];
    int last = snl_board_goal(match_game(played)->board) - 1;
    rect row = rect_cut_bottom(&area, ui_text_px(gui, CONTROL_HEIGHT), gap);
    rect slider = rect_cut_bottom(&area, ui_px(gui, 38), 0);
    draw_track(form, gui, area, played);
    ui_cut_leading(gui, &slider, 0.35f * area.h, 0);
    ui_cut_trailing(gui, &slider, 0.85f * area.h, 0);
    form->chosen |= ui_slider(gui, ID("track"), slider, &form->square, last, 1);
    ui_describe(gui, tr("Head start"), NULL);
    form->square = clampi(form->square, first, last);
    phrase place = form->square ? phrase_of(tr("Square %d"), form->square)
                                : phrase_of("%s", tr("At the start"));
    form->chosen |= ui_stepper(gui, "square", ui_cell(gui, row, 2, 1, 0, gap), place.text,
                               &form->square, first, last);
    int even = form->even ? form->even->squares[form->player] : -1;
    button suggest = {tr("Even chances"), even == form->square ? ICON_CHECK : ICON_SPARKLE,
                      even == form->square ? BUTTON_CHOSEN : BUTTON_PLAIN,
                      .flags = form->even ? 0 : WIDGET_DISABLED};
    form->chosen &= !ui_button(gui, ID("even"), ui_cell(gui, row, 2, 1, 1, gap), suggest);
}

static void show_head_start(void *state, shell *app) {
    head_start_screen *form = state;
    ui *gui = app->gui;
    const match *played = app->game->match;
    form->even = form->working ? job_collect(&form->working) : form->even;
    if (!form->chosen) {
        form->square = form->even ? form->even->squares[form->player]
                                  : match_game(played)->squares[form->player];
    }
    sheet box = screen_dialog(app, tr("Head start"), 720, 540);
    float gap = ui_px(gui, GAP);
    rect done = rect_cut_bottom(&box.body, ui_px(gui, 60), gap);
    int pressed = show_players(app, rect_cut_top(&box.body, ui_px(gui, 120), gap),
                               table_may_start_ahead, form->player);
    if (pressed >= 0) {
        form->player = pressed;
        form->chosen = false;
    }
    progress_draw_bar(gui, rect_cut_top(&box.body, 0, 0), form->working);
    show_square(form, gui, box.body, played);
    if (!screen_accept(app, ID("done"), done, tr("Done"), form->even || form->chosen)) {
        return;
    }
    if (form->square == match_game(played)->squares[form->player] ||
        runner_change(app->game, (snl_change){SNL_CHANGE_HEAD_START, form->player, form->square})) {
        changes_return_to_game(app);
    } else {
        shell_tell(app, tr("A piece could never get home from that square"));
    }
}

static void end_head_start(void *state) {
    head_start_screen *form = state;
    job_abandon(&form->working, discard);
    if (form->even) {
        discard(form->even);
    }
}

static void head_start_open(shell *app) {
    static const screen_kind HEAD_START = {
        .name = "head start", .dialog = true, .show = show_head_start, .end = end_head_start};
    head_start_screen *form = shell_push(app, &HEAD_START, sizeof *form);
    even_starts *sum = alloc_zeroed(1, sizeof *sum);
    sum->design = design_copy(match_design(app->game->match));
    sum->game = *match_game(app->game->match);
    sum->game.board = sum->design->board;
    int players[SNL_MAX_PLAYERS];
    int count = find_players(&sum->game, table_may_start_ahead, players);
    form->player = count > 0 ? players[count - 1] : 0; // whoever came last
    form->working = job_start(app->pool, JOB_OTHER, work_out, sum);
}

static void show_finishing(void *unused, shell *app) {
    (void)unused;
    static const struct {
        int minutes;
        float daylight;
    } WAYS[] = {{0, 0.22f}, {5, 0.6f}, {10, 1}};
    enum { COUNT = COUNT_OF(WAYS) };
    ui *gui = app->gui;
    const match *played = app->game->match;
    bool is_set = table_has_sunset(played);
    sheet box = screen_dialog(app, tr("Finish soon"), 720, is_set ? 430 : 370);
    float gap = ui_px(gui, GAP);
    rect cancel =
        is_set ? rect_cut_bottom(&box.body, ui_text_px(gui, CONTROL_HEIGHT), gap) : (rect){0};
    draw_note(gui, &box.body, tr("Everybody finishes the round, and the nearest to home wins."));
    bool changed = false;
    for (int i = 0; i < COUNT; i++) {
        int minutes = WAYS[i].minutes;
        rect spot = ui_cell(gui, box.body, COUNT, 1, i, gap);
        tile face = ui_tile(gui, ID_AT("minutes", minutes), spot, false, 0);
        spot = rect_inset(spot, ui_px(gui, 8));
        phrase text = minutes
                          ? phrase_of(tr_plural("In %d minute", "In %d minutes", minutes), minutes)
                          : phrase_of("%s", tr("After this round"));
        ui_paragraph(gui, rect_cut_bottom(&spot, ui_text_px(gui, 48), 0), text.text,
                     (text_style){TEXT_BODY, face.text, ALIGN_CENTER});
        sunset_draw(gui, spot, WAYS[i].daylight);
        snl_change last = {SNL_CHANGE_LAST_ROUND, .number = match_game(played)->round};
        changed |= face.state.clicked && (minutes ? runner_limit_time(app->game, 60 * minutes)
                                                  : runner_change(app->game, last));
    }
    if (is_set && ui_button(gui, ID("no limit"), cancel,
                            (button){.text = tr("Play to the end"), .icon = ICON_FLAG})) {
        changed = runner_limit_time(app->game, 0);
    }
    if (changed) {
        changes_return_to_game(app);
    }
}

static void finishing_open(shell *app) {
    static const screen_kind FINISHING = {
        .name = "finishing", .dialog = true, .show = show_finishing};
    shell_push(app, &FINISHING, 1);
}

void changes_show_row(shell *app, rect area) {
    ui *gui = app->gui;
    const match *played = app->game->match;
    const snl_game *game = match_game(played);
    int players[SNL_MAX_PLAYERS];
    const struct {
        const char *id, *text;
        icon sign; // none for the sunset
        bool allowed;
        void (*open)(shell *app);
    } items[] = {
        {"join", tr("Add a player"), ICON_PLUS,
         match_can_change(played, (snl_change){.kind = SNL_CHANGE_JOIN}), join_open},
        {"head start", tr("Head start"), ICON_LADDER,
         find_players(game, table_may_start_ahead, players) > 0, head_start_open},
        {"go", tr("Let one leave"), ICON_MINUS, find_players(game, may_leave, players) > 0,
         leaving_open},
        {"soon", tr("Finish soon"), ICON_NONE,
         match_can_change(played, (snl_change){.kind = SNL_CHANGE_LAST_ROUND}), finishing_open},
    };
    for (int i = 0; i < (int)COUNT_OF(items); i++) {
        rect spot = ui_cell(gui, area, COUNT_OF(items), 1, i, ui_px(gui, 8));
        tile box =
            ui_tile(gui, ID(items[i].id), spot, false, items[i].allowed ? 0 : WIDGET_DISABLED);
        spot = rect_inset(spot, ui_px(gui, 6));
        rect picture = rect_cut_top(&spot, ui_px(gui, 32), 0);
        ui_paragraph(gui, spot, items[i].text, (text_style){TEXT_SMALL, box.text, ALIGN_CENTER});
        if (items[i].sign) {
            ui_icon(gui, rect_center(picture), 0.85f * picture.h, items[i].sign, box.text);
        } else {
            sunset_draw(gui, rect_fit(picture, 1.8f), DAYLIGHT_LAST_ROUND);
        }
        if (box.state.clicked) {
            items[i].open(app);
        }
    }
}

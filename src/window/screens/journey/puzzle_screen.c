// A puzzle: the table's board, with the coming throws beside it, and Undo and Hint.
#include "album/album_screens.h"
#include "journey_state.h"
#include "system.h"
#include "table/turn_controls.h"

// So that the tap which got home does not start the next.
static const double CHEER_SECONDS = 1.2;

typedef struct puzzle_screen {
    const match *match;
    puzzle_throws throws;
    int stage; // on the map below; -1 with no map
    table table;
    turn_controls controls;
    bool hinting;
    puzzle_hint hint;
    double solved_at; // 0 until then
    album_reading reading;
    sticker_set fresh;
} puzzle_screen;

phrase puzzle_task(const puzzle_throws *throws) {
    return phrase_of(tr_plural("Get home in %d throw", "Get home in %d throws", throws->count),
                     throws->count);
}

void puzzle_draw_throws(ui *gui, rect area, const puzzle_throws *throws, int sides, int used,
                        float lifted) {
    int cells = throws->count + 1;
    int columns = 1;
    float side = 0;
    for (int across = cells; across > 1; across--) {
        int down = (cells + across - 1) / across;
        float fits = fminf(fminf(area.w / (float)across, area.h / (float)down), ui_px(gui, 116));
        columns = fits > 1.1f * side ? across : columns;
        side = fits > 1.1f * side ? floorf(fits) : side;
    }
    int rows = (cells + columns - 1) / columns;
    area = rect_around(rect_center(area), side * (float)columns, side * (float)rows);
    const palette *inks = gui->palette;
    for (int i = 0; i < throws->count; i++) {
        rect die = rect_inset(ui_cell(gui, area, columns, rows, i, 0), 0.12f * side);
        if (i == used) {
            die = rect_moved(die, 0, -0.16f * side * lifted);
            canvas_box(gui->canvas, rect_inset(die, -0.09f * side), 0.25f * side, inks->button);
        }
        image *face = ui_die_face_image(gui, throws->faces[i], sides, die.w);
        canvas_image(gui->canvas, face, transform_at(roundf(die.x), roundf(die.y)),
                     color_fade(color_hex(0xFFFFFF), i < used ? 0.22f : 1));
        if (i >= used) {
            ui_note(gui, WORDS_TEXT, die, phrase_of("%d", throws->faces[i]).text);
        }
    }
    int size = (int)fmaxf(0.8f * side, 2);
    uint64_t key = hash_number(hash_text(HASH_START, "home"), size);
    ui_centered(gui, ui_cell(gui, area, columns, rows, throws->count, 0),
                UI_CACHED(gui, key, art_emblem(gui->look, EMBLEM_GOAL, size)));
}

typedef struct fresh_puzzle {
    seat solver;
    match_occasion occasion;
    uint64_t seed;
    board_design *design;
    puzzle_throws throws;
} fresh_puzzle;

static void make_fresh(void *data, snl_watcher *watcher) {
    fresh_puzzle *made = data;
    made->design = puzzle_make(made->occasion.puzzle, made->seed, &made->throws, watcher);
}

static void start_fresh(void *data, shell *app) {
    fresh_puzzle *made = data;
    problem why;
    if (!launch_puzzle(app, made->design, &made->solver, &made->throws, made->occasion, &why)) {
        shell_report(app, &why);
    }
}

static void discard_fresh(void *data) {
    design_destroy(((fresh_puzzle *)data)->design);
    free(data);
}

void puzzle_start_another(shell *app, const seat *solver, match_occasion like) {
    fresh_puzzle *made = alloc_zeroed(1, sizeof *made);
    *made = (fresh_puzzle){.solver = *solver, .occasion = like, .seed = system_entropy()};
    made->occasion.fresh = true;
    wait_open(app,
              (slow_task){tr("Making a puzzle"), make_fresh, start_fresh, discard_fresh, made});
}

static const seat *solver_of(const puzzle_screen *posed) {
    return &match_lineup(posed->match)->seats[0];
}

static void go_back_to(puzzle_screen *posed, size_t throws) {
    runner_seek(posed->table.runner, throws);
    posed->controls = (turn_controls){0};
}

// The throw is known already, so where there is a choice its squares light up unasked.
static void offer_choice(const puzzle_screen *posed) {
    runner *game = posed->table.runner;
    if (runner_awaits(game, SEAT_ROLLS) &&
        snl_game_choices(match_game(posed->match), match_next_dice(posed->match),
                         (snl_choice[SNL_MAX_CHOICES]){{0}}) > 1) {
        runner_submit(game, runner_command(game, SEAT_ROLLS));
    }
}

// From where no way leads home, it first takes back what has to be.
static void give_hint(puzzle_screen *posed, shell *app) {
    posed->hint = puzzle_hint_for(posed->match);
    posed->hinting = true;
    if (posed->hint.throws < match_throw_count(posed->match)) {
        go_back_to(posed, posed->hint.throws);
    }
    sound_play(app->sounds, SOUND_TWINKLE, 0);
}

static void draw_hint(puzzle_screen *posed, ui *gui) {
    posed->hinting &= posed->hint.throws == match_throw_count(posed->match);
    if (!posed->hinting || !posed->hint.square || posed->table.director->phase == PHASE_MOVING) {
        return;
    }
    rect square = playfield_square(&posed->table.field, posed->hint.square);
    float bob = gui->calm ? 0 : ui_ambience(gui) * fabsf(sinf(4 * (float)gui->now));
    board_mark_square(gui, rect_inset(square, -0.04f * square.w), color_hex(0xFFDF3A));
    ui_star(gui, (point){square.x + square.w / 2, square.y + (0.1f - 0.16f * bob) * square.h},
            0.62f * square.w, 0, 0.62f * square.w);
    ui_note(gui, WORDS_TEXT, square, phrase_of(tr("Next is %d"), posed->hint.square).text);
}

static bool is_stuck(const puzzle_screen *posed) {
    return posed->table.director->phase == PHASE_READY && match_is_out_of_throws(posed->match);
}

static void show_header(const puzzle_screen *posed, shell *app) {
    ui *gui = app->gui;
    rect row = posed->table.layout.header;
    ui_panel(gui, row);
    row = rect_inset(row, ui_px(gui, 7));
    if (ui_icon_button(gui, ID("back"), ui_cut_leading(gui, &row, row.h, ui_px(gui, GAP)),
                       (button){.text = tr("Back"), .icon = ICON_BACK}) ||
        ui_key(gui, KEY_ESCAPE) || ui_key(gui, KEY_MENU)) {
        shell_leave_game(app);
        return;
    }
    bool muted = shell_is_muted(app);
    if (ui_icon_button(gui, ID("mute"), ui_cut_trailing(gui, &row, row.h, ui_px(gui, GAP)),
                       (button){.text = muted ? tr("Sound on") : tr("Mute"),
                                .icon = muted ? ICON_MUTED : ICON_SOUND})) {
        shell_toggle_mute(app);
    }
    const journey_state *taken = map_journey(app);
    phrase name = taken && !match_occasion_of(posed->match)->fresh
                      ? journey_stage_name(journey_state_shown(taken), posed->stage)
                      : phrase_of("%s", design_name(match_design(posed->match)));
    ui_note(gui, WORDS_TITLE, row, name.text);
    ui_label(gui, row, name.text,
             (text_style){TEXT_LARGE + 2, gui->palette->panel_text, ALIGN_LEADING});
}

// The solver with their nudges; or once it is solved, with any new stickers.
static void draw_solver(puzzle_screen *posed, ui *gui, rect row) {
    table *laid = &posed->table;
    laid->layout.cards[0] = row; // where a token flies to
    laid->portrait = rect_fit(ui_cut_leading(gui, &row, row.h, ui_px(gui, 6)), 1);
    mood feeling = feelings_of(laid->director, 0);
    portrait_draw(gui, laid->portrait, solver_of(posed),
                  feeling == MOOD_WAITING || is_stuck(posed) ? MOOD_TURN : feeling);
    int shown = 0;
    for (sticker which = 0; which < STICKER_COUNT; which++) {
        if (posed->fresh & STICKER_BIT(which)) {
            sticker_draw(gui, rect_fit(ui_cell(gui, row, 2, 1, shown++, 0), 1), which, 1, 0);
        }
    }
    int held = director_shown_game(laid->director).nudges[0];
    for (int i = 0; i < SNL_MAX_NUDGES && !shown; i++) {
        rect slot = rect_fit(ui_cell(gui, row, SNL_MAX_NUDGES, 1, i, ui_px(gui, 6)), 1);
        if (i < held) {
            ui_nudge_token(gui, rect_center(slot), slot.w, 0, 0, slot.w);
        } else {
            canvas_disc(gui->canvas, rect_center(slot), 0.12f * slot.w,
                        color_fade(gui->palette->panel_text, 0.2f));
        }
    }
}

static void draw_throws(const puzzle_screen *posed, ui *gui, rect area) {
    const director *showing = posed->table.director;
    phrase words = posed->solved_at > 0 ? phrase_of("%s", tr("Well played!"))
                   : is_stuck(posed)    ? phrase_of("%s", tr("Not quite. There is another way!"))
                                        : puzzle_task(&posed->throws);
    ui_paragraph(gui, rect_cut_top(&area, ui_text_px(gui, 52), 0), words.text,
                 (text_style){TEXT_LARGE - 2, gui->palette->panel_text, ALIGN_CENTER});
    float lifted =
        gui->calm || showing->phase != PHASE_THROWING ? 0 : sinf(PI * director_tumble(showing));
    puzzle_draw_throws(gui, area, &posed->throws, match_game(posed->match)->rules.sides,
                       (int)director_shown_throws(showing), lifted);
}

static void show_help(puzzle_screen *posed, shell *app, rect row) {
    ui *gui = app->gui;
    float gap = ui_px(gui, 8);
    size_t throws = match_throw_count(posed->match);
    // A solved puzzle is in the album before the piece gets there.
    bool open = !match_game(posed->match)->over;
    button undo = {tr("Undo"), ICON_UNDO, .flags = open && throws ? 0 : WIDGET_DISABLED};
    if (ui_button(gui, ID("undo"), ui_cell(gui, row, 2, 1, 0, gap), undo) ||
        (ui_key(gui, KEY_UNDO) && !undo.flags)) {
        go_back_to(posed, throws - 1);
    }
    button hint = {tr("Hint"), ICON_BULB, .flags = open ? 0 : WIDGET_DISABLED};
    if (ui_button(gui, ID("hint"), ui_cell(gui, row, 2, 1, 1, gap), hint) ||
        (ui_key(gui, 'h') && open)) {
        give_hint(posed, app);
    }
}

// The puzzle that follows on the road, unless the journey's end has just been reached; or -1.
static int following_puzzle(const puzzle_screen *posed, journey_state *taken) {
    if (!taken) {
        return -1;
    }
    journey_state_read_progress(taken);
    const journey *way = journey_state_shown(taken);
    int next = posed->stage + 1;
    return taken->arrivals <= taken->arrivals_before && next < way->count &&
                   way->stages[next].throws.count
               ? next
               : -1;
}

static void show_solved(puzzle_screen *posed, shell *app, rect lesser) {
    ui *gui = app->gui;
    const match_occasion *occasion = match_occasion_of(posed->match);
    int flags = gui->now < posed->solved_at + CHEER_SECONDS ? WIDGET_DISABLED : 0;
    if (flags) {
        ui_wake_at(gui, posed->solved_at + CHEER_SECONDS);
    }
    rect chief = posed->table.actions;
    button another = {tr_in("puzzle", "Another"), ICON_SPARKLE, .flags = flags};
    button onward = {occasion->fresh ? tr("To the map") : tr_in("puzzle", "Next"), ICON_NEXT,
                     .flags = flags};
    button *obvious = occasion->fresh ? &another : &onward;
    obvious->kind = BUTTON_PRIMARY;
    obvious->flags |= WIDGET_DEFAULT;
    if (ui_button(gui, ID("fresh"), occasion->fresh ? chief : lesser, another)) {
        puzzle_start_another(app, solver_of(posed), *occasion);
    }
    if (ui_button(gui, ID("next"), occasion->fresh ? lesser : chief, onward)) {
        int next = occasion->fresh ? -1 : following_puzzle(posed, map_journey(app));
        if (next >= 0) {
            journey_state_solve(map_journey(app), app, next, solver_of(posed));
        } else {
            shell_leave_game(app);
        }
    }
}

// It takes all the room of the table's card and tray. Returns the row for the lesser buttons.
static rect draw_panel(puzzle_screen *posed, ui *gui) {
    table *laid = &posed->table;
    rect card = laid->layout.cards[0];
    rect tray = laid->layout.tray;
    rect panel = {fminf(card.x, tray.x), fminf(card.y, tray.y), 0, 0};
    panel.w = fmaxf(card.x + card.w, tray.x + tray.w) - panel.x;
    panel.h = tray.y + tray.h - panel.y;
    ui_panel(gui, panel);
    panel = rect_inset(panel, ui_px(gui, 14));
    float gap = ui_px(gui, 10);
    bool wide = panel.w > 1.2f * panel.h;
    rect throws = wide ? ui_cut_leading(gui, &panel, roundf(0.55f * panel.w), 2 * gap) : panel;
    laid->actions = rect_cut_bottom(&panel, ui_px(gui, 68), gap);
    laid->dice = rect_around(rect_center(laid->actions), 0, 0); // the row of throws stands for it
    rect lesser = rect_cut_bottom(&panel, ui_px(gui, 58), gap);
    draw_solver(posed, gui, rect_cut_top(&panel, fminf(panel.h, ui_px(gui, 104)), gap));
    draw_throws(posed, gui, wide ? throws : panel);
    return lesser;
}

static void notice_solving(puzzle_screen *posed, shell *app) {
    if (posed->table.director->phase == PHASE_OVER && posed->solved_at == 0) {
        posed->solved_at = app->gui->now;
        posed->reading = album_reading_start(app->pool);
    }
    if (album_reading_collect(&posed->reading)) {
        posed->fresh = album_news_of(posed->reading.book, album_id_of(posed->match)).stickers[0];
    }
}

static void show(void *state, shell *app) {
    puzzle_screen *posed = state;
    ui *gui = app->gui;
    table *laid = &posed->table;
    notice_solving(posed, app);
    table_draw_board(laid, app);
    rect lesser = draw_panel(posed, gui);
    if (laid->director->phase == PHASE_OVER) {
        show_solved(posed, app, lesser);
    } else {
        show_help(posed, app, lesser);
    }
    if (is_stuck(posed)) {
        if (ui_button(
                gui, ID("again"), laid->actions,
                (button){tr("Try again"), ICON_REPEAT, BUTTON_PRIMARY, .flags = WIDGET_DEFAULT})) {
            go_back_to(posed, 0);
        }
    } else if (laid->director->phase != PHASE_OVER) {
        offer_choice(posed);
        turn_controls_show(&posed->controls, laid, gui);
    }
    show_header(posed, app);
    table_draw_pieces(laid, gui);
    turn_controls_show_targets(&posed->controls, laid, gui);
    draw_hint(posed, gui);
}

static const table *table_of(const void *state) {
    return &((const puzzle_screen *)state)->table;
}

static void end(void *state) {
    puzzle_screen *spent = state;
    album_reading_end(&spent->reading);
    table_close(&spent->table);
}

void puzzle_open(shell *app) {
    static const screen_kind PUZZLE = {
        .name = "puzzle", .shows_game = true, .show = show, .table = table_of, .end = end};
    const journey_state *taken = map_journey(app);
    puzzle_screen *posed = shell_push(app, &PUZZLE, sizeof *posed);
    posed->match = app->game->match;
    posed->throws = puzzle_throws_of(posed->match);
    posed->stage = taken ? journey_find_stage(journey_state_shown(taken),
                                              match_occasion_of(posed->match)->stage)
                         : -1;
    table_open(&posed->table, app, app->game);
}

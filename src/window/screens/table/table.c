#include "table.h"

#include "caption.h"
#include "director.h"
#include "guests.h"
#include "table_changes.h"

// For a card with no room for a sentence.
static phrase briefly(const snl_game *game, int player) {
    if (game->left[player]) {
        return narrate_whereabouts(game, player);
    }
    int place = snl_game_place(game, player);
    return place                   ? phrase_of("%s", narrate_place(place))
           : game->squares[player] ? phrase_of("%d", game->squares[player])
                                   : phrase_of("%s", tr_in("where a piece stands", "Start"));
}

// A game that is not over is never called certain.
static int percent_of(double chance) {
    return clampi((int)lround(chance * 100), 1, 99);
}

// Takes its room from the trailing end of `words`.
static void draw_chance(ui *gui, rect *words, double chance, color piece_ink, color ink) {
    bool roomy = words->w > ui_text_px(gui, 230);
    rect area = ui_cut_trailing(gui, words, ui_text_px(gui, roomy ? 90 : 38), ui_px(gui, 8));
    float bar = ui_px(gui, 8);
    rect lower = rect_cut_bottom(&area, area.h * 0.42f, 0);
    ui_label(gui, area, phrase_of(roomy ? tr("%d%% to win") : tr("%d%%"), percent_of(chance)).text,
             (text_style){TEXT_SMALL - 1, ink, ALIGN_TRAILING});
    ui_meter(gui, rect_around(rect_center(lower), lower.w, bar), (float)chance, piece_ink,
             color_fade(ink, 0.25f));
}

static void draw_narrate_whereabouts(ui *gui, rect area, const snl_game *game, int player,
                                     text_style style) {
    phrase text = narrate_whereabouts(game, player);
    bool fits = ui_label_width(gui, text.text, style.size) <= area.w;
    ui_label(gui, area, fits ? text.text : briefly(game, player).text, style);
}

static void draw_card(ui *gui, rect area, const seat *sitter, const snl_game *game, int player,
                      const double *chance) {
    bool active = game->over ? snl_game_place(game, player) == 1 : player == game->turn;
    const palette *inks = gui->palette;
    color own = ui_piece_color(gui, sitter->color);
    float radius = fminf(ui_px(gui, 18), area.h * 0.3f);
    if (active) {
        float line = ui_px(gui, 4);
        canvas_box(gui->canvas, rect_inset(area, -line), radius + line, own);
        canvas_box(gui->canvas, area, radius, inks->card);
    } else {
        ui_cover(gui, rect_inset(area, ui_px(gui, 5)));
        canvas_outline(gui->canvas, area, radius, ui_px(gui, 8), ui_solid_panel(gui));
        canvas_outline(gui->canvas, area, radius, ui_px(gui, 2),
                       color_mix(own, ui_solid_panel(gui), 0.55f));
    }
    color text = active ? inks->card_text : inks->panel_text;
    color dim = active ? inks->card_dim : inks->panel_dim;

    bool narrow = area.w < ui_px(gui, 260);
    float tokens = nudges_view_draw_held(gui, area, game, player, dim);
    ui_cut_trailing(gui, &area, tokens + ui_px(gui, narrow ? 8 : 14), 0);
    rect portrait = ui_cut_leading(gui, &area, fminf(area.h, 0.32f * area.w), 0);
    portrait = rect_inset(rect_fit(portrait, 1), 0.07f * portrait.w);
    ui_character(gui, portrait, sitter,
                 snl_game_place(game, player) == 1               ? MOOD_WINNING
                 : game->must_miss[player] || game->left[player] ? MOOD_ASLEEP
                                                                 : MOOD_WAITING);
    if (game->must_miss[player]) {
        pieces_view_draw_missed_turn(gui, rect_cell(portrait, 2, 2, 1, 0));
    }
    rect words =
        rect_around(rect_center(area), area.w, fminf(area.h - ui_px(gui, 4), ui_text_px(gui, 52)));
    if (chance && !narrow) {
        draw_chance(gui, &words, *chance, own, dim);
    }
    float per_size = gui->unit * gui->text_zoom;
    float size = fminf(TEXT_LARGE - (narrow ? 6 : 2), words.h * 0.47f / per_size);
    // Two lines could not grow on a low card, so larger text has one.
    bool one_line = gui->text_zoom > 1 && size < TEXT_BODY - 2 && !narrow;
    rect name = one_line ? ui_cut_leading(gui, &words, 0.62f * words.w, ui_px(gui, 4))
                         : rect_cut_top(&words, words.h * 0.56f, 0);
    size = one_line ? TEXT_BODY : size;
    ui_label(gui, name, seat_name(sitter), (text_style){size, text, ALIGN_LEADING});
    if (chance && narrow) {
        text_style style = {size * 0.74f, dim, ALIGN_TRAILING};
        ui_cut_trailing(
            gui, &words,
            ui_label(gui, words, phrase_of(tr("%d%%"), percent_of(*chance)).text, style),
            ui_px(gui, 4));
    }
    if (sitter->computer) {
        float side = 0.85f * size * per_size;
        ui_icon(gui, rect_center(ui_cut_leading(gui, &words, side, side / 4)), side, ICON_COMPUTER,
                dim);
    }
    draw_narrate_whereabouts(gui, words, game, player,
                             (text_style){size * (one_line ? 0.85f : 0.74f), dim,
                                          one_line ? ALIGN_TRAILING : ALIGN_LEADING});
}

// `chances` may be NULL.
static void player_cards_draw(ui *gui, const rect *areas, const lineup *players,
                              const snl_game *shown, const double *chances) {
    for (int i = 0; i < players->count; i++) {
        bool racing = chances && !shown->left[i] && shown->ranked == 0;
        draw_card(gui, areas[i], &players->seats[i], shown, i, racing ? &chances[i] : NULL);
    }
}

enum { HEADER_BUTTON = 46, HEADER_BUTTON_GAP = 6 };
static const float PAD_FADE_SECONDS = 0.5f;

static void on_cue(void *context, cue which, int step) {
    static const sound_name SOUNDS[] = {
        [CUE_THROW] = SOUND_THROW,
        [CUE_HOP] = SOUND_HOP,
        [CUE_RUNG] = SOUND_RUNG,
        [CUE_GULP] = SOUND_GULP,
        [CUE_SNAKE] = SOUND_SNAKE,
        [CUE_POP] = SOUND_POP,
        [CUE_NO_MOVE] = SOUND_NO_MOVE,
        [CUE_BUMP] = SOUND_BUMP,
        [CUE_WIN] = SOUND_WIN,
        [CUE_FORWARD] = SOUND_FORWARD,
        [CUE_BACK] = SOUND_BACK,
        [CUE_MISS_TURN] = SOUND_MISS_TURN,
        [CUE_THROW_AGAIN] = SOUND_THROW_AGAIN,
        [CUE_BACK_TO_START] = SOUND_BACK_TO_START,
        [CUE_SNORE] = SOUND_SNORE,
        [CUE_NUDGE] = SOUND_BOING,
        [CUE_TOKEN] = SOUND_TWINKLE,
    };
    table *of = context;
    if (snakes_view_sounds(of->app->gui, which)) {
        sound_play(of->app->sounds, SOUNDS[which], step);
    }
    if (which == CUE_WIN) {
        of->cheered_at = of->app->gui->now;
        of->cheered_player = of->director->move.report.player;
    }
}

void table_open(table *of, shell *app, runner *shown) {
    *of = (table){.app = app, .runner = shown, .director = &shown->director, .pad_used_at = -1};
    runner_listen(shown, on_cue, of);
}

void table_close(table *spent) {
    runner_listen(spent->runner, NULL, NULL);
    live_chances_end(&spent->chances);
    landing_view_end(&spent->landing);
}

// The pad fades away while nobody is on it, or on the way back to it.
static void draw_pad(table *of, ui *gui, gallery *pictures) {
    const lineup *players = match_lineup(of->director->match);
    const snl_game *game = match_game(of->director->match);
    snl_game shown = director_shown_game(of->director);
    const beat *playing = director_beat(of->director);
    bool returning = playing && (playing->kind == BEAT_BUMP || playing->kind == BEAT_RETURN);
    for (int i = 0; i < players->count; i++) {
        if (!shown.left[i] && (shown.squares[i] == 0 || (returning && game->squares[i] == 0))) {
            of->pad_used_at = gui->now;
        }
    }
    float opacity =
        of->pad_used_at < 0 ? 0 : 1 - (float)(gui->now - of->pad_used_at) / PAD_FADE_SECONDS;
    if (opacity <= 0) {
        return;
    }
    if (opacity < 1) {
        ui_keep_moving(gui);
    }
    gallery_start(pictures, gui, ID("start"), of->layout.pad, opacity);
    ui_label(
        gui, rect_inset(of->layout.pad_title, ui_px(gui, 5)), tr("START"),
        (text_style){TEXT_SMALL - 1, color_fade(gui->palette->card_text, opacity), ALIGN_CENTER});
    pose spots[SNL_MAX_PLAYERS];
    poses_at_rest(&of->field, (const int[SNL_MAX_PLAYERS]){0}, players->count, spots);
    for (int i = 0; i < players->count; i++) {
        rect spot = rect_around((point){spots[i].foot.x, spots[i].foot.y - 0.1f * spots[i].height},
                                0.8f * spots[i].height, 0.32f * spots[i].height);
        ui_oval(gui, spot,
                color_fade(ui_piece_color(gui, players->seats[i].color),
                           shown.left[i] ? 0 : 0.35f * opacity));
    }
}

void table_draw_board(table *of, shell *app) {
    ui *gui = app->gui;
    const board_design *design = of->runner->drawn;
    if (table_has_sunset(of->director->match)) {
        snl_game shown = director_shown_game(of->director);
        sunset_draw_dusk(gui, table_daylight(of->director->match, &shown));
    }
    bool has_pad = match_game_after(of->director->match, 0).squares[0] == 0;
    of->layout = play_layout_for(gui->window, gui->unit, grid_of(design),
                                 match_lineup(of->director->match)->count, has_pad);
    if (!app->settings.show_chances) {
        play_layout_drop_recent(&of->layout, match_lineup(of->director->match)->count);
    }
    if (gui->right_to_left) {
        play_layout_mirror(&of->layout, gui->window);
    }
    of->field = (playfield){of->layout.board, of->layout.pad_room, of->runner->jumps, gui->calm,
                            ui_px(gui, 38)};
    of->layout.board = of->field.board = board_view_aim(&of->board, gui, &of->field, of->director);
    board_view_draw(&of->board, app, design, &of->field, of->director);
    if (has_pad) {
        draw_pad(of, gui, app->pictures);
    }
}

rect table_header_button(const table *of, const ui *gui, int index) {
    rect header = of->layout.header;
    float side = ui_px(gui, HEADER_BUTTON);
    ui_cut_trailing(gui, &header, (float)index * (side + ui_px(gui, HEADER_BUTTON_GAP)), 0);
    return (rect){ui_cut_trailing(gui, &header, side, 0).x,
                  roundf(header.y + (header.h - side) / 2), side, side};
}

static void draw_sunset(const table *of, ui *gui, rect area, const snl_game *shown) {
    const match *played = of->director->match;
    phrase text = table_is_last_round(played, shown) ? phrase_of("%s", tr("Last round"))
                                                     : phrase_of(tr("Round %d"), shown->round);
    area = (rect){area.x, area.y - ui_px(gui, 4), area.w, area.h + ui_px(gui, 4)};
    // In steps, so that the picture is still between them.
    rect ground = sunset_draw(gui, area, ceilf(100 * table_daylight(played, shown) - 0.01f) / 100);
    float size = fminf(TEXT_SMALL, 0.8f * ground.h / (gui->unit * gui->text_zoom));
    if (ui_label_width(gui, text.text, size) <= ground.w) { // the picture can do without
        ui_label(gui, ground, text.text, (text_style){size, color_hex(0xFFFFFF), ALIGN_CENTER});
    }
    if (of->runner->odds && !runner_is_paused(of->runner) && !shown->over &&
        match_seconds_left(played) > 0) {
        ui_wake_at(gui, gui->now + 1);
    }
}

static void draw_header(const table *of, ui *gui, int buttons, const snl_game *shown) {
    // Across the top of a tall window, or mirrored, it meets the backdrop's scenery.
    bool on_panel = of->layout.header.w > gui->window.w / 2 || gui->right_to_left;
    if (on_panel) {
        canvas_box(gui->canvas, rect_inset(of->layout.header, -ui_px(gui, 4)), ui_px(gui, 20),
                   ui_solid_panel(gui));
    }
    rect words = of->layout.header;
    float gap = ui_px(gui, HEADER_BUTTON_GAP);
    ui_cut_leading(gui, &words, ui_px(gui, on_panel ? 12 : 4), 0);
    ui_cut_trailing(gui, &words, (float)buttons * (ui_px(gui, HEADER_BUTTON) + gap) - gap,
                    ui_px(gui, 8));
    if (table_has_sunset(of->director->match)) {
        draw_sunset(of, gui, words, shown);
        return;
    }
    ui_label(gui, rect_cut_top(&words, words.h * 0.6f, 0),
             design_name(match_design(of->director->match)),
             (text_style){TEXT_LARGE + 2, gui->palette->panel_text, ALIGN_LEADING});
    ui_label(gui, words, phrase_of(tr("Round %d"), shown->round).text,
             (text_style){TEXT_SMALL, gui->palette->panel_dim, ALIGN_LEADING});
}

static void draw_portrait(const table *of, ui *gui, int player) {
    const seat *mover = &match_lineup(of->director->match)->seats[player];
    mood feeling = feelings_of(of->director, player);
    portrait_draw(gui, of->portrait, mover, feeling == MOOD_WAITING ? MOOD_TURN : feeling);
}

// Beside the dice, unless the faces of a real die need all of that room.
static void place_portrait(table *of, const ui *gui, rect *words) {
    bool crowded =
        match_has_real_die(of->director->match, director_shown_game(of->director).turn) ||
        !of->runner->odds;
    rect *from = crowded ? words : &of->dice;
    float share = crowded                                                       ? 0.3f
                  : match_game(of->director->match)->rules.dice != SNL_DICE_ONE ? 0.4f
                                                                                : 0.52f;
    of->portrait = rect_fit(ui_cut_leading(gui, from, roundf(from->w * share), 0), 1);
}

static void draw_tray(table *of, ui *gui, int player) {
    rect tray = of->layout.tray;
    ui_panel(gui, tray);

    float roominess = clampf((tray.h / gui->unit - 220) / 150, 0, 1);
    tray = rect_inset(tray, ui_px(gui, mixf(12, 18, roominess)));
    rect lines = rect_cut_top(&tray, ui_text_px(gui, mixf(75, 93, roominess)), 0);
    of->actions = rect_cut_bottom(&tray, ui_px(gui, mixf(52, 68, roominess)), ui_px(gui, 8));
    of->dice = tray;
    place_portrait(of, gui, &lines);
    draw_portrait(of, gui, player);
    caption words = caption_of(of->director, &art_theme(gui->look)->words);
    ui_paragraph(gui, rect_cut_top(&lines, roundf(0.46f * lines.h), 0), words.headline.text,
                 (text_style){roundf(mixf(TEXT_LARGE, TEXT_TITLE - 2, roominess)),
                              gui->palette->panel_text, ALIGN_CENTER});
    const char *absence = of->runner == of->app->game ? guests_absence(of->app) : NULL;
    ui_paragraph(gui, lines, absence ? absence : words.detail.text,
                 (text_style){words.counting ? TEXT_LARGE + 2 : TEXT_SMALL + 2,
                              absence ? gui->palette->panel_text : gui->palette->panel_dim,
                              ALIGN_CENTER});
}

void table_draw_panel(table *of, shell *app, int header_buttons) {
    ui *gui = app->gui;
    const match *played = of->director->match;
    const lineup *players = match_lineup(played);
    snl_game shown = director_shown_game(of->director);
    bool wants_chances = app->settings.show_chances && table_count_staying(&shown) > 1 &&
                         !table_has_sunset(played); // which the odds take no account of
    // A small child need not watch their chance fall.
    for (int i = 0; i < players->count; i++) {
        wants_chances &= !players->seats[i].counting || players->seats[i].computer;
    }
    draw_header(of, gui, header_buttons, &shown);
    player_cards_draw(gui, of->layout.cards, players, &shown,
                      wants_chances ? live_chances_update(&of->chances, app->pool, of->director)
                                    : NULL);
    if (wants_chances) {
        rect header = of->layout.header;
        progress_draw_bar(gui, rect_cut_bottom(&header, 0, 0), of->chances.working);
    }
    if (of->layout.recent.h > 0) {
        ui_panel(gui, of->layout.recent);
        rect lines = rect_inset(of->layout.recent, ui_px(gui, 10));
        ui_cut_leading(gui, &lines, ui_px(gui, 8), 0);
        throw_list_recent(gui, lines, played, director_shown_throws(of->director));
    }
    draw_tray(of, gui, shown.over ? shown.ranking[0] : shown.turn);
}

void table_draw_pieces(table *of, ui *gui) {
    pieces_view_draw(gui, &of->board, &of->field, of->director);
    if (!of->app->child_lock) {
        board_view_show_buttons(&of->board, gui);
    }
    table_draw_thrown_dice(of, gui);
    landing_view_draw(&of->landing, of->app, &of->layout.board, of->director);
    pieces_view_draw_signs(gui, &of->field, of->director);
    nudges_view_draw_flying(gui, &of->field, of->director, of->layout.cards);
    if (of->cheered_at > 0) {
        float seconds = (float)(gui->now - of->cheered_at);
        const seat *finisher = &match_lineup(of->director->match)->seats[of->cheered_player];
        const snl_game *game = match_game(of->director->match);
        bool alone = true; // the rosette has room for one
        for (int other = 0; other < game->players; other++) {
            alone &= other == of->cheered_player ||
                     snl_game_place(game, other) != snl_game_place(game, of->cheered_player);
        }
        celebration_draw(gui, board_place_frame(&of->layout.board), finisher,
                         alone ? snl_game_place(game, of->cheered_player) : 0, game->over, seconds);
    }
}

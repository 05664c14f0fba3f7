// A class's question on the projector. It shows how many have answered, and never who.
#include "class_round.h"
#include "guests/invite.h"
#include "question_screens.h"
#include "table/turn_controls.h"
#include "typed_answer.h"

enum { MARGIN = 20, HEADER_HEIGHT = 96, BUTTON_ROW_HEIGHT = 72, TEAMS_HEIGHT = 110 };

typedef struct class_screen {
    runner *game;
    question_state shown;
    size_t number; // of its question
    landing_view picture, answer_picture, choice_pictures[QUESTION_CHOICES];
    typed_answer dictation;
    unlock_button padlock;
} class_screen;

static bool is_spoken(const open_question *asked) {
    return !asked->posed.choice_count && !asked->posed.marked_by;
}

static void draw_count(ui *gui, rect area, const char *text, float share) {
    const palette *inks = gui->palette;
    ui_meter(gui, rect_cut_bottom(&area, ui_px(gui, 18), ui_px(gui, 4)), share, inks->button,
             color_fade(inks->panel_text, 0.16f));
    ui_paragraph(gui, area, text,
                 (text_style){58 / gui->text_zoom, inks->panel_text, ALIGN_CENTER});
}

static void show_header(class_screen *asking, shell *app, rect area) {
    ui *gui = app->gui;
    runner *game = asking->game;
    const open_question *asked = &game->question;
    const class_question *logged = class_shown_question(game);
    float gap = ui_px(gui, 2 * MARGIN);
    rect menu = rect_fit(ui_cut_trailing(gui, &area, ui_px(gui, CONTROL_HEIGHT + 6), gap / 2), 1);
    if (app->child_lock) {
        child_lock_show(&asking->padlock, app, menu);
    } else if (ui_icon_button(gui, ID("menu"), menu,
                              (button){.text = tr("Menu"), .icon = ICON_MENU}) ||
               ui_key(gui, KEY_MENU) || ui_key(gui, KEY_ESCAPE)) {
        pause_open(app, game->match, director_shown_throws(&game->director));
    }
    rect corner = ui_cut_leading(gui, &area, roundf(0.24f * area.w), gap);
    lobby_show_button(app, rect_cut_bottom(&corner, ui_px(gui, CONTROL_HEIGHT - 4), 0));
    ui_paragraph(gui, corner, phrase_of(tr("Question %d"), (int)asking->number).text,
                 (text_style){42 / gui->text_zoom, gui->palette->panel_text, ALIGN_LEADING});
    int answered = (int)logged->answer_count;
    int right = 0;
    for (int i = 0; i < answered; i++) {
        right += logged->answers[i].right;
    }
    if (is_spoken(asked)) {
        ui_paragraph(gui, area, logged->settled ? "" : tr("Each team answers aloud"),
                     (text_style){50 / gui->text_zoom, gui->palette->panel_text, ALIGN_CENTER});
    } else if (logged->settled) {
        draw_count(gui, area, phrase_of(tr("Right: %d of %d"), right, answered).text,
                   answered ? (float)right / (float)answered : 0);
    } else {
        float left = open_question_time_left(asked);
        rect timer = ui_cut_trailing(gui, &area, ui_px(gui, 150), gap);
        float side = ui_px(gui, 52);
        ui_icon(gui, rect_center(ui_cut_leading(gui, &timer, side, ui_px(gui, 6))), side,
                ICON_CLOCK, gui->palette->panel_text);
        draw_count(gui, timer, phrase_of("%d", (int)ceilf(left * (float)asked->time_limit)).text,
                   left);
        int all = answered + game->awaited_pupils;
        draw_count(gui, area, phrase_of(tr("Answered: %d of %d"), answered, all).text,
                   all ? (float)answered / (float)all : 0);
    }
}

// While the question is open, a press turns the teacher's word on that team round.
static void show_team(runner *game, ui *gui, rect area, int team) {
    const class_question *logged = class_shown_question(game);
    const seat *sitter = &match_lineup(game->match)->seats[team];
    const class_answer *judged = classroom_answer_of(logged, NO_PUPIL, team);
    bool right = logged->settled ? logged->team_right[team] : judged && judged->right;
    bool is_playing = snl_game_is_playing(match_game(game->match), team) && !sitter->computer;
    float radius = ui_px(gui, CONTROL_RADIUS);
    widget_state state = {0};
    if (!logged->settled && is_playing) {
        state = ui_widget(gui, ID_AT("team", team), area, 0);
        ui_describe(gui, seat_name(sitter),
                    right ? tr_in("an answer", "Right") : tr_in("an answer", "Wrong"));
        if (state.clicked || ui_key(gui, '1' + team)) {
            class_judge(game, team, !right);
            ui_keep_moving(gui);
        }
    }
    canvas_box(gui->canvas, area, radius, gui->palette->card);
    canvas_outline(gui->canvas, area, radius, ui_px(gui, 6), ui_piece_color(gui, sitter->color));
    ui_focus_ring(gui, state, area, radius);
    area = rect_inset(area, ui_px(gui, 9));
    ui_label(gui, rect_cut_bottom(&area, roundf(0.36f * area.h), 0), seat_name(sitter),
             (text_style){30 / gui->text_zoom, gui->palette->card_text, ALIGN_CENTER});
    area = rect_fit(area, 2.1f);
    ui_character(gui, ui_cut_leading(gui, &area, area.h, 0.1f * area.h), sitter,
                 right ? MOOD_GLAD : MOOD_WAITING);
    if (is_playing && (logged->settled || judged)) {
        question_verdict_draw_still(gui, area, right);
    } else if (is_playing) {
        canvas_outline(gui->canvas, rect_inset(area, 0.1f * area.h), area.h, ui_px(gui, 4),
                       gui->palette->card_dim);
    }
}

static void show_teams(runner *game, ui *gui, rect area) {
    int count = match_lineup(game->match)->count;
    for (int team = 0; team < count; team++) {
        show_team(game, gui, ui_cell(gui, area, count, 1, team, ui_px(gui, GAP)), team);
    }
}

// Whoever was left unticked did not have it.
static void finish_judging(runner *game) {
    for (int team = 0; team < match_lineup(game->match)->count; team++) {
        if (snl_game_is_playing(match_game(game->match), team) &&
            !match_lineup(game->match)->seats[team].computer &&
            !classroom_answer_of(class_shown_question(game), NO_PUPIL, team)) {
            class_judge(game, team, false);
        }
    }
    class_settle(game);
}

typedef void teacher_order(runner *game);

// Only Go on ever has the focus unasked, so no key that was meant for it can close a question.
static teacher_order *show_buttons(const open_question *asked, ui *gui, rect row) {
    float gap = ui_px(gui, MARGIN);
    float size = (gui->window.h > gui->window.w ? 22.0f : 32.0f) / gui->text_zoom;
    if (asked->state == QUESTION_SETTLED) {
        button face = {tr("Go on"), ICON_NEXT, BUTTON_PRIMARY, WIDGET_DEFAULT, size};
        return ui_button(gui, ID("go on"), ui_cell(gui, row, 3, 1, 1, gap), face) ? class_go_on
                                                                                  : NULL;
    }
    // The gap is where Go on will be, so that a second click does not pass over the answer.
    rect first = ui_cell(gui, row, 3, 1, 0, gap);
    rect last = ui_cell(gui, row, 3, 1, 2, gap);
    teacher_order *order = NULL;
    if (!is_spoken(asked)) {
        button more = {tr("More time"), ICON_CLOCK, .text_size = size};
        order = ui_button(gui, ID("more time"), first, more) || ui_key(gui, 't')
                    ? class_give_more_time
                    : NULL;
    } else if (asked->state == QUESTION_THINKING) {
        button reveal = {tr("Show the answer"), .text_size = size};
        order = ui_button(gui, ID("reveal"), first, reveal) ? class_reveal : NULL;
    }
    button close = {is_spoken(asked) ? tr("Done") : tr("Close the question"), ICON_CHECK,
                    .text_size = size};
    if (ui_button(gui, ID("close"), last, close) || ui_key(gui, 'c')) {
        order = is_spoken(asked) ? finish_judging : class_settle;
    }
    return order;
}

static void show_question(class_screen *asking, shell *app, rect area) {
    ui *gui = app->gui;
    runner *game = asking->game;
    const class_question *logged = class_shown_question(game);
    open_question asked = game->question;
    const posed_question *posed = &asked.posed;
    float gap = ui_px(gui, GAP);
    point picture_size = {gui->window.w / 2, gui->window.h * 0.7f};
    asked.right = true; // so that the answer is in green
    if (posed->choice_count) {
        int counts[QUESTION_CHOICES] = {0};
        for (size_t i = 0; i < logged->answer_count; i++) {
            counts[clampi(logged->answers[i].choice, 0, QUESTION_CHOICES - 1)]++;
        }
        float share = fmaxf(question_choices_share(gui, posed), logged->settled ? 0.56f : 0);
        question_choices_draw(asking->choice_pictures, app,
                              rect_cut_bottom(&area, roundf(area.h * share), gap), &asked,
                              logged->settled ? counts : NULL);
    } else if (posed->answer && open_question_is_revealed(&asked)) {
        rect answer = rect_cut_bottom(&area, roundf(area.h * 0.42f), gap);
        if (posed->answer_picture) {
            question_picture_draw(
                &asking->answer_picture, app,
                ui_cut_leading(gui, &answer, answer.w / (*posed->answer ? 2 : 1), gap),
                posed->answer_picture, picture_size);
        }
        if (*posed->answer) {
            question_card_draw_answer(gui, answer, &asked);
        }
    } else if (posed->spoken_word &&
               typed_answer_show_dictation(&asking->dictation, app, &area, &asked)) {
        class_repeat_word(game);
    }
    if (logged->settled && posed->explanation) {
        question_card_draw_explanation(gui, ui_cut_trailing(gui, &area, roundf(0.5f * area.w), gap),
                                       posed->explanation);
    }
    if (posed->picture) {
        float width = fminf(1.4f * area.h, 0.45f * area.w);
        question_picture_draw(&asking->picture, app, ui_cut_leading(gui, &area, roundf(width), gap),
                              posed->picture, picture_size);
    }
    question_card_show(gui, area, posed, &match_lineup(game->match)->seats[0]);
}

static bool is_over(const class_screen *asking) {
    return !asking->game->question.state ||
           match_class(asking->game->match)->question_count != asking->number;
}

static void show(void *state, shell *app) {
    class_screen *asking = state;
    runner *game = asking->game;
    ui *gui = app->gui;
    const open_question *asked = &game->question;
    canvas_box(gui->canvas, gui->window, 0, ui_solid_panel(gui));
    if (is_over(asking)) {
        return;
    }
    if (asking->shown != asked->state && !gui->covered) {
        asking->shown = asked->state;
        gui->focus = (widget_id){0};
        if (asked->state == QUESTION_SETTLED) {
            sound_play(app->sounds, SOUND_CHIME, 0);
        }
    }
    float gap = ui_px(gui, GAP);
    rect space = rect_inset(gui->window, ui_px(gui, MARGIN));
    rect header = rect_cut_top(&space, ui_px(gui, HEADER_HEIGHT), ui_px(gui, MARGIN));
    teacher_order *order =
        show_buttons(asked, gui, rect_cut_bottom(&space, ui_px(gui, BUTTON_ROW_HEIGHT), gap));
    if (asked->state == QUESTION_SETTLED || is_spoken(asked)) {
        show_teams(game, gui, rect_cut_bottom(&space, ui_px(gui, TEAMS_HEIGHT), gap));
    }
    show_question(asking, app, space);
    show_header(asking, app, header);
    if (order) {
        order(game);
        ui_keep_moving(gui);
    }
    if (is_over(asking)) {
        shell_pop(app);
    }
}

static void advance(void *state, shell *app, double seconds) {
    (void)seconds;
    if (is_over(state)) {
        shell_pop(app);
    }
}

static void end(void *state) {
    class_screen *spent = state;
    landing_view_end(&spent->picture);
    landing_view_end(&spent->answer_picture);
    for (int i = 0; i < QUESTION_CHOICES; i++) {
        landing_view_end(&spent->choice_pictures[i]);
    }
    typed_answer_end(&spent->dictation);
}

void class_question_open(shell *app) {
    static const screen_kind CLASS_QUESTION = {
        .name = "class question", .shows_game = true, .show = show, .advance = advance, .end = end};
    class_screen *asking = shell_push(app, &CLASS_QUESTION, sizeof *asking);
    asking->game = app->game;
    asking->number = match_class(app->game->match)->question_count;
}

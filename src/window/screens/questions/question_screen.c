// The question that is up, over the whole window. All that it knows is the runner's.
#include "guests.h"
#include "question_screens.h"
#include "table/turn_controls.h"

enum { MARGIN = 20, HEADER_HEIGHT = 116, BUTTON_HEIGHT = 96 };

// Each state has its own buttons, and must not inherit the focus of the last.
typedef struct question_screen {
    runner *game;
    question_state shown;
    double shown_since;
    landing_view landing;
    unlock_button padlock;
} question_screen;

static void draw_timer(ui *gui, rect area, const open_question *asked) {
    const palette *inks = gui->palette;
    float left = open_question_time_left(asked);
    ui_meter(gui, rect_cut_bottom(&area, ui_px(gui, 14), 0), left, inks->button,
             color_fade(inks->panel_text, 0.16f));
    ui_label(gui, area, phrase_of("%d", (int)ceilf(left * (float)asked->time_limit)).text,
             (text_style){68 / gui->text_zoom, inks->panel_text, ALIGN_CENTER});
}

static void draw_asker(shell *app, rect area, const open_question *asked, const seat *asker) {
    ui *gui = app->gui;
    color ink = gui->palette->panel_text;
    mood feeling = asked->state != QUESTION_SETTLED ? MOOD_TURN
                   : asked->right                   ? MOOD_GLAD
                                                    : MOOD_ALARMED;
    rect portrait = ui_cut_leading(gui, &area, area.h, ui_px(gui, 18));
    canvas_box(gui->canvas, portrait, ui_px(gui, 26), gui->palette->card);
    canvas_outline(gui->canvas, portrait, ui_px(gui, 26), ui_px(gui, 6),
                   ui_piece_color(gui, asker->color));
    ui_character(gui, rect_inset(portrait, ui_px(gui, 9)), asker, feeling);
    ui_paragraph(gui, rect_cut_top(&area, roundf(area.h * 0.58f), 0), seat_name(asker),
                 (text_style){54, ink, ALIGN_LEADING});
    const char *absence = guests_absence(app);
    ui_paragraph(gui, area, absence ? absence : open_question_remark(asked).text,
                 (text_style){36, ink, ALIGN_LEADING});
}

static void show_header(shell *app, runner *game, unlock_button *padlock, rect area) {
    ui *gui = app->gui;
    const open_question *asked = &game->question;
    float gap = ui_px(gui, MARGIN);
    rect menu = rect_fit(ui_cut_trailing(gui, &area, ui_px(gui, CONTROL_HEIGHT + 6), gap), 1);
    if (app->child_lock) {
        child_lock_show(padlock, app, menu);
    } else if (ui_icon_button(gui, ID("menu"), menu,
                              (button){.text = tr("Menu"), .icon = ICON_MENU}) ||
               ui_key(gui, KEY_MENU) || ui_key(gui, KEY_ESCAPE)) {
        pause_open(app, game->match, director_shown_throws(&game->director));
    }
    if (asked->time_limit && asked->state != QUESTION_SETTLED && open_question_is_timed(asked)) {
        draw_timer(gui, ui_cut_trailing(gui, &area, ui_px(gui, 130), gap), asked);
    }
    draw_asker(app, area, asked, &match_lineup(game->match)->seats[asked->seat]);
}

// The command that was given, if `given`.
typedef struct response {
    bool given;
    seat_action action;
    int choice;
} response;

static bool main_button(ui *gui, const char *id, rect area, const char *text, icon sign) {
    area = rect_around(rect_center(area), fminf(area.w, ui_px(gui, 620)), area.h);
    return ui_button(gui, ID(id), area,
                     (button){text, sign, BUTTON_PRIMARY, WIDGET_DEFAULT, 44 / gui->text_zoom});
}

static response show_buttons(ui *gui, rect area, question_state now) {
    if (now == QUESTION_THINKING) {
        return (response){main_button(gui, "reveal", area, tr("Show the answer"), ICON_NONE),
                          SEAT_REVEALS, 0};
    }
    if (now == QUESTION_SETTLED) {
        return (response){main_button(gui, "go on", area, tr("Go on"), ICON_NEXT), SEAT_GOES_ON, 0};
    }
    // The gap is where the last button was, so that a second click on that judges nothing.
    float gap = area.w * 0.2f;
    button face = {tr_in("an answer", "Right"), ICON_CHECK, BUTTON_PRIMARY, 0, 44 / gui->text_zoom};
    bool right =
        ui_button(gui, ID("right"), ui_cell(gui, area, 2, 1, 0, gap), face) || ui_key(gui, 'y');
    face = (button){tr_in("an answer", "Wrong"), ICON_CLOSE, BUTTON_PRIMARY, 0, face.text_size};
    bool wrong =
        ui_button(gui, ID("wrong"), ui_cell(gui, area, 2, 1, 1, gap), face) || ui_key(gui, 'n');
    return (response){right || wrong, SEAT_JUDGES, right};
}

// The screen covers the board, and the question may well be about the picture on its square.
static void draw_picture(question_screen *asking, shell *app, rect *from) {
    ui *gui = app->gui;
    const runner *game = asking->game;
    float pad = ui_px(gui, 14);
    // Of one size in every state, so that it is drawn once.
    image *picture = landing_view_picture(&asking->landing, app, match_design(game->match),
                                          game->question.landing,
                                          (point){gui->window.w / 2, gui->window.h * 0.7f});
    if (!picture) {
        return;
    }
    float aspect = (float)picture->width / (float)picture->height;
    rect card =
        from->h > 0.8f * from->w
            ? rect_cut_top(from, roundf(0.55f * from->h), pad)
            : ui_cut_leading(gui, from, roundf(fminf(from->h * aspect, 0.45f * from->w)), pad);
    canvas_box(gui->canvas, card, ui_px(gui, 26), gui->palette->card);
    canvas_sprite(gui->canvas, picture,
                  transform_onto(picture, rect_fit(rect_inset(card, pad), aspect)));
}

static response show_body(question_screen *asking, shell *app, rect area) {
    ui *gui = app->gui;
    const open_question *asked = &asking->game->question;
    const posed_question *posed = &asked->posed;
    float gap = ui_px(gui, MARGIN);
    bool settled = asked->state == QUESTION_SETTLED;
    response made = {0};
    // The choices stay where they are when they are settled, and the card makes the room.
    if (posed->choice_count) {
        rect choices =
            rect_cut_bottom(&area, roundf(area.h * question_choices_share(gui, posed)), gap);
        int picked = question_choices_show(gui, choices, asked);
        made = (response){picked != NO_CHOICE, SEAT_ANSWERS, picked};
    }
    if (!posed->choice_count || settled) {
        made = show_buttons(
            gui, rect_cut_bottom(&area, ui_px(gui, posed->choice_count ? 76 : BUTTON_HEIGHT), gap),
            asked->state);
    }
    if (!posed->choice_count && posed->answer && asked->state != QUESTION_THINKING) {
        question_card_draw_answer(gui, rect_cut_bottom(&area, roundf(area.h * 0.42f), gap), asked);
    }
    if (settled) {
        question_verdict_draw(gui, ui_cut_trailing(gui, &area, fminf(area.h, 0.3f * area.w), gap),
                              asked->right, (float)(gui->now - asking->shown_since));
    }
    draw_picture(asking, app, &area);
    question_card_show(gui, area, posed, &match_lineup(asking->game->match)->seats[asked->seat]);
    return made;
}

static void show(void *state, shell *app) {
    question_screen *asking = state;
    runner *game = asking->game;
    ui *gui = app->gui;
    const open_question *asked = &game->question;
    canvas_box(gui->canvas, gui->window, 0, ui_solid_panel(gui));
    if (!asked->state) { // an undo has taken it away
        return;
    }
    if (asking->shown != asked->state && !gui->covered) {
        asking->shown = asked->state;
        asking->shown_since = gui->now;
        gui->focus = (widget_id){0};
        // Here, since a guest or the clock may have settled it.
        if (asked->state == QUESTION_SETTLED) {
            sound_play(app->sounds, asked->right ? SOUND_CHIME : SOUND_NO_MOVE, 0);
        }
    }
    rect space = rect_inset(gui->window, ui_px(gui, MARGIN));
    rect header = rect_cut_top(&space, ui_px(gui, HEADER_HEIGHT), ui_px(gui, MARGIN));
    response made = show_body(asking, app, space);
    show_header(app, game, &asking->padlock, header);
    if (made.given) {
        seat_command command = runner_command(game, made.action);
        command.choice = made.choice;
        runner_submit(game, command);
        ui_keep_moving(gui);
    }
    if (!asked->state) {
        shell_pop(app);
    }
}

static void advance(void *state, shell *app, double seconds) {
    (void)seconds;
    if (!((question_screen *)state)->game->question.state) {
        shell_pop(app);
    }
}

static void end(void *state) {
    landing_view_end(&((question_screen *)state)->landing);
}

void question_open(shell *app) {
    static const screen_kind QUESTION = {
        .name = "question", .shows_game = true, .show = show, .advance = advance, .end = end};
    question_screen *asking = shell_push(app, &QUESTION, sizeof *asking);
    asking->game = app->game;
}

// The question that is up, over the whole window. All that it knows is the runner's.
#include "guests.h"
#include "question_screens.h"
#include "table/turn_controls.h"
#include "typed_answer.h"

#include <string.h>

enum { MARGIN = 20, FRAME = 6, HEADER_HEIGHT = 116, BUTTON_HEIGHT = 96 };

// Each state has its own buttons, and must not inherit the focus of the last.
typedef struct question_screen {
    runner *game;
    question_state shown;
    double shown_since;
    bool shown_right;
    int shown_ruled_out;
    landing_view picture, answer_picture, choice_pictures[QUESTION_CHOICES];
    typed_answer typing;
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
    const char *text;
} response;

static bool main_button(ui *gui, const char *id, rect area, const char *text, icon sign) {
    area = rect_around(rect_center(area), fminf(area.w, ui_px(gui, 620)), area.h);
    return ui_button(gui, ID(id), area,
                     (button){text, sign, BUTTON_PRIMARY, WIDGET_DEFAULT, 44 / gui->text_zoom});
}

static response show_buttons(ui *gui, rect area, question_state now) {
    if (now == QUESTION_THINKING) {
        return (response){main_button(gui, "reveal", area, tr("Show the answer"), ICON_NONE),
                          .action = SEAT_REVEALS};
    }
    if (now == QUESTION_SETTLED) {
        return (response){main_button(gui, "go on", area, tr("Go on"), ICON_NEXT),
                          .action = SEAT_GOES_ON};
    }
    // The gap is where the last button was, so that a second click on that judges nothing.
    float gap = area.w * 0.2f;
    button face = {tr_in("an answer", "Right"), ICON_CHECK, BUTTON_PRIMARY, 0, 44 / gui->text_zoom};
    bool right =
        ui_button(gui, ID("right"), ui_cell(gui, area, 2, 1, 0, gap), face) || ui_key(gui, 'y');
    face = (button){tr_in("an answer", "Wrong"), ICON_CLOSE, BUTTON_PRIMARY, 0, face.text_size};
    bool wrong =
        ui_button(gui, ID("wrong"), ui_cell(gui, area, 2, 1, 1, gap), face) || ui_key(gui, 'n');
    return (response){right || wrong, SEAT_JUDGES, .choice = right};
}

// Of one size in every state, so that it is drawn once.
static point picture_size(const ui *gui) {
    return (point){gui->window.w / 2, gui->window.h * 0.7f};
}

// The screen covers the board, and a question with no picture of its own may well be about the one
// on its square.
static void draw_picture(question_screen *asking, shell *app, rect *from) {
    ui *gui = app->gui;
    const open_question *asked = &asking->game->question;
    const char *own = asked->posed.picture;
    const char *which =
        own ? own : design_picture(match_design(asking->game->match), asked->landing);
    image *picture = landing_view_picture(&asking->picture, app, which, picture_size(gui));
    if (!picture && !own) {
        return;
    }
    float pad = ui_px(gui, 14);
    float aspect = picture ? (float)picture->width / (float)picture->height : 1;
    rect card =
        from->h > 0.8f * from->w
            ? rect_cut_top(from, roundf((own ? 0.68f : 0.55f) * from->h), pad)
            : ui_cut_leading(gui, from, roundf(fminf(from->h * aspect, 0.45f * from->w)), pad);
    question_picture_draw(&asking->picture, app, card, which, picture_size(gui));
}

static response show_typing(question_screen *asking, shell *app, rect *from) {
    const open_question *asked = &asking->game->question;
    const char *text = typed_answer_show_entry(&asking->typing, app, from);
    bool repeats =
        asked->posed.spoken_word && typed_answer_show_dictation(&asking->typing, app, from, asked);
    return (response){text || repeats, text ? SEAT_ANSWERS : SEAT_REPEATS, .text = text};
}

// Beside Go on, and out of a child's reach under the lock.
static bool show_overruling(const question_screen *asking, shell *app, rect *row) {
    ui *gui = app->gui;
    if (app->child_lock || !runner_awaits(asking->game, SEAT_OVERRULES)) {
        return false;
    }
    bool right = asking->game->question.right;
    return ui_button(
        gui, ID("overrule"), ui_cut_trailing(gui, row, roundf(0.36f * row->w), ui_px(gui, MARGIN)),
        (button){right ? tr("Count it as wrong") : tr("Count it as right"), .icon = ICON_PENCIL});
}

static void draw_answer(question_screen *asking, shell *app, rect area) {
    ui *gui = app->gui;
    const open_question *asked = &asking->game->question;
    const posed_question *posed = &asked->posed;
    float gap = ui_px(gui, MARGIN);
    if (asked->typed && *asked->typed && strcmp(asked->typed, posed->answer) != 0) {
        question_card_draw_typed(gui, ui_cut_leading(gui, &area, roundf(0.42f * area.w), gap),
                                 asked);
    }
    if (posed->answer_picture) {
        float width = *posed->answer ? fminf(1.4f * area.h, area.w / 2) : area.w;
        question_picture_draw(&asking->answer_picture, app, ui_cut_leading(gui, &area, width, gap),
                              posed->answer_picture, picture_size(gui));
    }
    if (*posed->answer) {
        question_card_draw_answer(gui, area, asked);
    }
}

static void draw_verdict(const question_screen *asking, ui *gui, rect *from) {
    const open_question *asked = &asking->game->question;
    float gap = ui_px(gui, MARGIN);
    const char *explanation = asked->posed.explanation;
    if (explanation) {
        rect card = from->w > 3 * from->h ? ui_cut_trailing(gui, from, roundf(0.42f * from->w), gap)
                                          : rect_cut_bottom(from, roundf(0.45f * from->h), gap);
        question_card_draw_explanation(gui, card, explanation);
    }
    float most = (explanation ? 0.2f : 0.3f) * from->w;
    question_verdict_draw(gui, ui_cut_trailing(gui, from, fminf(from->h, most), gap), asked->right,
                          (float)(gui->now - asking->shown_since));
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
        int picked = question_choices_show(asking->choice_pictures, app, choices, asked);
        made = (response){picked != NO_CHOICE, SEAT_ANSWERS, .choice = picked};
    }
    if (asked->state == QUESTION_TYPING) {
        made = show_typing(asking, app, &area);
    } else if (!posed->choice_count || settled) {
        rect row =
            rect_cut_bottom(&area, ui_px(gui, posed->choice_count ? 76 : BUTTON_HEIGHT), gap);
        bool overrules = show_overruling(asking, app, &row);
        made = show_buttons(gui, row, asked->state);
        made = overrules ? (response){true, .action = SEAT_OVERRULES} : made;
    }
    if (!posed->choice_count && posed->answer && open_question_is_revealed(asked)) {
        draw_answer(
            asking, app,
            rect_cut_bottom(&area, roundf(area.h * (settled && posed->explanation ? 0.32f : 0.42f)),
                            gap));
    }
    if (settled) {
        draw_verdict(asking, gui, &area);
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
    canvas_box(gui->canvas, gui->window, 0, gui->palette->background);
    ui_panel(gui, rect_inset(gui->window, ui_px(gui, 4)));
    if (!asked->state) { // an undo has taken it away
        return;
    }
    if ((asking->shown != asked->state || asking->shown_right != asked->right) && !gui->covered) {
        asking->shown_right = asked->right;
        asking->shown = asked->state;
        asking->shown_since = gui->now;
        gui->focus = (widget_id){0};
        // Here, since a guest or the clock may have settled it.
        if (asked->state == QUESTION_SETTLED) {
            sound_play(app->sounds, asked->right ? SOUND_CHIME : SOUND_NO_MOVE, 0);
        }
    }
    if (asking->shown_ruled_out != asked->ruled_out && !gui->covered) {
        asking->shown_ruled_out = asked->ruled_out;
        gui->focus = (widget_id){0};
        sound_play(app->sounds, SOUND_HINT, 0);
    }
    if (asked->state == QUESTION_TYPING) {
        line_entry_follow(&asking->typing.entry, app);
    }
    rect space = rect_inset(gui->window, ui_px(gui, MARGIN + FRAME));
    rect header = rect_cut_top(&space, ui_px(gui, HEADER_HEIGHT), ui_px(gui, MARGIN));
    response made = show_body(asking, app, space);
    show_header(app, game, &asking->padlock, header);
    if (made.given) {
        seat_command command = runner_command(game, made.action);
        command.choice = made.choice;
        command.text = made.text;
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
    question_screen *spent = state;
    landing_view_end(&spent->picture);
    landing_view_end(&spent->answer_picture);
    for (int i = 0; i < QUESTION_CHOICES; i++) {
        landing_view_end(&spent->choice_pictures[i]);
    }
    typed_answer_end(&spent->typing);
}

void question_open(shell *app) {
    static const screen_kind QUESTION = {
        .name = "question", .shows_game = true, .show = show, .advance = advance, .end = end};
    static const screen_kind TYPED = {.name = "question",
                                      .typing = true,
                                      .shows_game = true,
                                      .show = show,
                                      .advance = advance,
                                      .end = end};
    question_screen *asking =
        shell_push(app, app->game->question.posed.marked_by ? &TYPED : &QUESTION, sizeof *asking);
    asking->typing.entry.line = text_edit_of("", QUESTION_LETTERS);
    asking->game = app->game;
    shell_hush(app); // it would lie over the name of whoever is asked
}

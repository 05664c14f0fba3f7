// How a pupil did, and the file for their teacher.
#include "disk.h"
#include "homework.h"
#include "homework_screens.h"
#include "marks.h"
#include "questions/question_screens.h"

typedef struct hand_in_screen {
    const match *played;
    int asked, right;
    file_path saved; // empty until it has been
} hand_in_screen;

static void save(hand_in_screen *work, shell *app) {
    buffer text = {0};
    problem why;
    file_path folder = folders_user("to-send");
    file_path path = path_join(folder.text, homework_file_name(work->played).text);
    if (homework_write(work->played, time(NULL), &text, &why) &&
        disk_make_folders(folder.text, &why) &&
        disk_write(path.text, text.bytes, text.length, &why)) {
        work->saved = path;
        sending_offer_file(app, path.text);
    } else {
        shell_report(app, &why);
    }
    buffer_free(&text);
}

static void draw_score(const hand_in_screen *work, ui *gui, rect area) {
    color ink = gui->palette->panel_text;
    const seat *who = marks_lone_person(work->played);
    float gap = ui_px(gui, GAP);
    ui_meter(gui, rect_cut_bottom(&area, ui_px(gui, 18), gap),
             work->asked ? (float)work->right / (float)work->asked : 0, RIGHT_ANSWER_GREEN,
             color_fade(ink, 0.14f));
    phrase score = phrase_of(tr_plural("%d right out of %d", "%d right out of %d", work->right),
                             work->right, work->asked);
    ui_label(gui, rect_cut_bottom(&area, ui_text_px(gui, 56), 0),
             work->asked ? score.text : tr("No question came up this time"),
             (text_style){TEXT_TITLE, ink, ALIGN_CENTER});
    ui_label(gui, rect_cut_bottom(&area, ui_text_px(gui, 40), gap), seat_name(who),
             (text_style){TEXT_LARGE, ink, ALIGN_CENTER});
    ui_character(gui, rect_fit(area, 1), who, MOOD_WINNING);
}

static void show(void *state, shell *app) {
    hand_in_screen *work = state;
    ui *gui = app->gui;
    float gap = ui_px(gui, GAP);
    bool saved = work->saved.text[0];
    sheet page = screen_page(app, design_name(match_design(work->played)), 760, 740);
    if (ui_button(gui, ID("answers"), rect_cut_bottom(&page.body, ui_px(gui, CONTROL_HEIGHT), gap),
                  (button){.text = tr("Answers"), .icon = ICON_LIST})) {
        answers_open(app, work->played);
    }
    if (ui_button(gui, ID("hand in"), rect_cut_bottom(&page.body, ui_px(gui, 84), gap),
                  (button){tr("Save the file to hand in"), saved ? ICON_CHECK : ICON_SAVE,
                           saved ? BUTTON_PLAIN : BUTTON_PRIMARY, .flags = WIDGET_DEFAULT})) {
        save(work, app);
    }
    ui_paragraph(gui, rect_cut_bottom(&page.body, ui_text_px(gui, 60), gap),
                 saved ? phrase_of(tr("Give %s to your teacher."), path_name(work->saved.text)).text
                       : tr("Your teacher sees this only when you hand in the file."),
                 (text_style){TEXT_BODY, gui->palette->panel_text, ALIGN_CENTER});
    draw_score(work, gui, page.body);
}

bool hand_in_is_due(const shell *app, const match *played) {
    const snl_game *game = match_game(played);
    return pupil_is_beneath(app) && game->over && game->rules.ask != SNL_ASK_OFF &&
           marks_lone_person(played);
}

void hand_in_open(shell *app, const match *played) {
    static const screen_kind HAND_IN = {.name = "score", .show = show};
    hand_in_screen *work = shell_push(app, &HAND_IN, sizeof *work);
    work->played = played;
    size_t count;
    answer_mark *marks = marks_of(played, &count);
    for (size_t i = 0; i < count; i++) {
        work->asked++;
        work->right += marks[i].right;
    }
    free(marks);
}

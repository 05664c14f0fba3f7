#include "question_screens.h"

#include "fractions.h"
#include "table/board_views.h"

#include <string.h>

enum { CARD_RADIUS = 26, SHORT_LETTERS = 5 };
static const color WHITE = {255, 255, 255, 255};

// A paragraph shrinks only to fit its height, and would sooner break a long word than shrink.
// Something as short as a sum counts as one word.
static float size_for_words(ui *gui, const char *text, float size, float width) {
    enum { PROBE_SIZE = 20, LONGEST_WORD_BYTES = 40, SUM_LETTERS = 9 };
    const char *breaks = utf8_length(text) <= SUM_LETTERS ? "\n" : " \n";
    for (const char *word = text; *(word += strspn(word, breaks));) {
        size_t length = strcspn(word, breaks);
        if (length <= LONGEST_WORD_BYTES) { // a longer one is in a script without spaces
            float probed =
                ui_label_width(gui, phrase_of("%.*s", (int)length, word).text, PROBE_SIZE);
            size = fminf(size, 0.94f * PROBE_SIZE * width / fmaxf(probed, 1));
        }
        word += length;
    }
    return size;
}

static void draw_words(ui *gui, rect area, const char *text, float size, color ink) {
    buffer stacked = fractions_stacked(text);
    ui_paragraph(gui, area, stacked.bytes,
                 (text_style){size_for_words(gui, stacked.bytes, size, area.w), ink, ALIGN_CENTER});
    buffer_free(&stacked);
}

void question_picture_draw(landing_view *view, shell *app, rect area, const char *which,
                           point size) {
    ui *gui = app->gui;
    float side = fminf(area.w, area.h);
    image *picture = landing_view_picture(view, app, which, size);
    canvas_box(gui->canvas, area, fminf(ui_px(gui, CARD_RADIUS), 0.12f * side), gui->palette->card);
    if (picture) {
        rect inside = rect_inset(area, fminf(ui_px(gui, 14), 0.06f * side));
        canvas_sprite(gui->canvas, picture,
                      transform_onto(picture, rect_fit(inside, (float)picture->width /
                                                                   (float)picture->height)));
    } else {
        ui_icon(gui, rect_center(area), 0.3f * side, ICON_PICTURE, gui->palette->card_dim);
    }
}

// In rows of five, as on a ten frame.
static void draw_pictures(ui *gui, rect area, int count, const seat *asker) {
    enum { ROW = 5 };
    int columns = count < ROW ? count : ROW;
    int rows = (count + ROW - 1) / ROW;
    float side = floorf(fminf(area.w / ROW, area.h / (float)rows));
    rect all = rect_around(rect_center(area), side * (float)columns, side * (float)rows);
    for (int i = 0; i < count; i++) {
        ui_character(gui, rect_inset(ui_cell(gui, all, columns, rows, i, 0), 0.05f * side), asker,
                     MOOD_WAITING);
    }
}

void question_card_show(ui *gui, rect area, const posed_question *posed, const seat *asker) {
    float radius = ui_px(gui, CARD_RADIUS);
    color ink = gui->palette->card_text;
    // The focus begins here, so that a key meant for the die cannot answer.
    ui_focus_ring(gui, ui_widget(gui, ID("question"), area, WIDGET_SILENT | WIDGET_DEFAULT), area,
                  radius);
    ui_describe(gui, posed->text, tr_in("spoken after a control's name", "question"));
    canvas_box(gui->canvas, area, radius, gui->palette->card);
    area = rect_inset(area, ui_px(gui, 22));
    if (posed->pictures) {
        draw_words(gui, rect_cut_top(&area, roundf(area.h * 0.2f), 0), posed->text, 64, ink);
        draw_pictures(gui, area, posed->pictures, asker);
    } else {
        draw_words(gui, area, posed->text, utf8_length(posed->text) <= 12 ? 190 : 96, ink);
    }
}

void question_verdict_draw(ui *gui, rect area, bool right, float seconds) {
    enum { STARS = 7 };
    static const float MOVING_SECONDS = 0.8f;
    float t = gui->calm ? 1 : fminf(seconds / MOVING_SECONDS, 1);
    if (t < 1) {
        ui_keep_moving(gui);
    }
    float radius = 0.36f * fminf(area.w, area.h);
    point center = rect_center(area);
    if (right) {
        float spread = radius * 1.2f * (1 - (1 - t) * (1 - t));
        for (int i = 0; i < STARS; i++) {
            float angle = 2 * PI * (float)i / STARS + t;
            ui_star(gui, point_add(center, point_scale((point){cosf(angle), sinf(angle)}, spread)),
                    0.45f * radius, angle, 0.45f * radius);
        }
        center.y -= 0.5f * radius * (1 - t) * fabsf(sinf(2 * PI * t));
    } else {
        center.x += 0.35f * radius * (1 - t) * sinf(6 * PI * t);
    }
    question_verdict_draw_still(gui, rect_around(center, 1.9f * radius, 1.9f * radius), right);
}

// Round or square, for an eye that cannot tell green from red.
void question_verdict_draw_still(ui *gui, rect area, bool right) {
    rect sign = rect_fit(area, 1);
    point center = rect_center(sign);
    float radius = sign.w / 1.9f;
    float corner = right ? radius : 0.25f * radius;
    canvas_box(gui->canvas, sign, corner, right ? RIGHT_ANSWER_GREEN : WRONG_ANSWER_RED);
    canvas_outline(gui->canvas, sign, corner, 0.06f * radius, WHITE);
    ui_icon(gui, center, 1.3f * radius, right ? ICON_CHECK : ICON_CLOSE, WHITE);
}

void question_card_draw_answer(ui *gui, rect area, const open_question *asked) {
    const palette *inks = gui->palette;
    float radius = ui_px(gui, CARD_RADIUS);
    canvas_box(gui->canvas, area, radius, asked->right ? RIGHT_ANSWER_GREEN : inks->card);
    canvas_outline(gui->canvas, area, radius, ui_px(gui, 8), asked->right ? WHITE : inks->button);
    draw_words(gui, rect_inset(area, ui_px(gui, 12)), asked->posed.answer, 110,
               asked->right ? WHITE : inks->card_text);
}

void question_card_draw_typed(ui *gui, rect area, const open_question *asked) {
    const palette *inks = gui->palette;
    canvas_box(gui->canvas, area, ui_px(gui, CARD_RADIUS), color_fade(inks->panel_text, 0.08f));
    area = rect_inset(area, ui_px(gui, 12));
    ui_label(gui, rect_cut_top(&area, roundf(0.25f * area.h), 0), tr("You typed"),
             (text_style){TEXT_BODY, inks->panel_dim, ALIGN_CENTER});
    draw_words(gui, area, asked->typed, 80, inks->panel_text);
}

void question_card_draw_explanation(ui *gui, rect area, const char *text) {
    const palette *inks = gui->palette;
    canvas_box(gui->canvas, area, ui_px(gui, CARD_RADIUS), color_fade(inks->panel_text, 0.12f));
    area = rect_inset(area, ui_px(gui, 12));
    float side = ui_px(gui, 40);
    ui_icon(gui, rect_center(ui_cut_leading(gui, &area, side, side / 4)), side, ICON_INFO,
            inks->panel_text);
    draw_words(gui, area, text, 38, inks->panel_text);
}

static bool has_pictured_choices(const posed_question *posed) {
    bool any = false;
    for (int i = 0; i < posed->choice_count; i++) {
        any = any || posed->choice_pictures[i];
    }
    return any;
}

static size_t longest_choice(const posed_question *posed) {
    size_t longest = 0;
    for (int i = 0; i < posed->choice_count; i++) {
        size_t letters = utf8_length(posed->choices[i]);
        longest = letters > longest ? letters : longest;
    }
    return longest;
}

static int columns_for(const ui *gui, const posed_question *posed) {
    bool tall = gui->window.h > gui->window.w;
    if (longest_choice(posed) > SHORT_LETTERS && !has_pictured_choices(posed)) {
        return tall ? 1 : 2;
    }
    return posed->choice_count > 4 ? 3 : posed->choice_count == 4 && tall ? 2 : posed->choice_count;
}

static int rows_for(const ui *gui, const posed_question *posed) {
    int columns = columns_for(gui, posed);
    return (posed->choice_count + columns - 1) / columns;
}

float question_choices_share(const ui *gui, const posed_question *posed) {
    int rows = rows_for(gui, posed);
    if (has_pictured_choices(posed)) {
        return posed->picture ? 0.5f : 0.62f;
    }
    return rows == 1 && longest_choice(posed) < 24  ? 0.34f
           : rows > 2 || longest_choice(posed) > 40 ? 0.62f
                                                    : 0.5f;
}

typedef struct choice_look {
    color fill, ink, rim;
    icon sign; // in place of its letter
} choice_look;

static choice_look look_of(const palette *inks, const open_question *asked, int index,
                           widget_state state) {
    bool tried = index + 1 == asked->ruled_out;
    if (asked->state != QUESTION_SETTLED && !tried) {
        float light = state.held ? 0 : state.hovered ? 0.36f : 0.16f;
        return (choice_look){color_mix(inks->button, WHITE, light), .ink = inks->button_text};
    }
    if (asked->posed.right[index]) {
        return asked->right ? (choice_look){RIGHT_ANSWER_GREEN, WHITE, WHITE, ICON_CHECK}
                            : (choice_look){inks->card, inks->card_text, inks->button, ICON_HAND};
    }
    return (choice_look){color_fade(inks->panel_text, 0.08f), inks->panel_dim,
                         .sign = tried || index == asked->chosen ? ICON_CLOSE : ICON_NONE};
}

static void draw_badge(ui *gui, rect area, int index, choice_look look) {
    point center = rect_center(area);
    bool crossed = look.sign == ICON_CLOSE;
    canvas_disc(gui->canvas, center, area.w / 2,
                crossed ? WRONG_ANSWER_RED : color_fade(look.ink, 0.16f));
    if (look.sign) {
        ui_icon(gui, center, area.w * 0.7f, look.sign, crossed ? WHITE : look.ink);
    } else {
        ui_label(gui, area, phrase_of("%c", 'A' + index).text,
                 (text_style){TEXT_TITLE / gui->text_zoom, look.ink, ALIGN_CENTER});
    }
}

// The picture has all the room that its letter and its words can spare.
static void draw_pictured_choice(landing_view *view, shell *app, rect area,
                                 const open_question *asked, int index, choice_look look) {
    ui *gui = app->gui;
    const char *words = asked->posed.choices[index];
    float side = fminf(ui_px(gui, 52), area.h / 2);
    rect caption = area.w > 2 * area.h
                       ? ui_cut_leading(gui, &area, *words ? area.w / 2 : side, ui_px(gui, 8))
                       : rect_cut_bottom(&area, side, ui_px(gui, 8));
    rect badge = *words ? ui_cut_leading(gui, &caption, side, ui_px(gui, 8)) : caption;
    draw_badge(gui, rect_around(rect_center(badge), side, side), index, look);
    draw_words(gui, caption, words, 40, look.ink);
    question_picture_draw(view, app, area, asked->posed.choice_pictures[index],
                          (point){area.w, area.h});
}

static void draw_worded_choice(ui *gui, rect area, const open_question *asked, int index,
                               choice_look look) {
    float side = fminf(ui_px(gui, 52), area.h);
    bool brief = longest_choice(&asked->posed) <= SHORT_LETTERS;
    rect badge = brief && area.w < 1.6f * area.h ? rect_cut_top(&area, side, -side / 2) : area;
    rect *from = badge.h < area.h ? &badge : &area;
    draw_badge(gui, rect_fit(ui_cut_leading(gui, from, side, ui_px(gui, 8)), 1), index, look);
    draw_words(gui, area, asked->posed.choices[index], brief ? 110 : 60, look.ink);
}

static void draw_choice(landing_view *view, shell *app, rect area, const open_question *asked,
                        int index, widget_state state) {
    ui *gui = app->gui;
    float radius = ui_px(gui, CARD_RADIUS);
    choice_look look = look_of(gui->palette, asked, index, state);
    canvas_box(gui->canvas, area, radius, look.fill);
    canvas_outline(gui->canvas, area, radius, ui_px(gui, 8), look.rim);
    ui_focus_ring(gui, state, area, radius);
    area = rect_inset(area, ui_px(gui, 12));
    if (asked->posed.choice_pictures[index]) {
        draw_pictured_choice(view, app, area, asked, index, look);
    } else {
        draw_worded_choice(gui, area, asked, index, look);
    }
}

static bool show_choice(landing_view *view, shell *app, rect area, const open_question *asked,
                        int index) {
    ui *gui = app->gui;
    bool shut = asked->state == QUESTION_SETTLED || index + 1 == asked->ruled_out;
    widget_state state = shut ? (widget_state){0} : ui_widget(gui, ID_AT("choice", index), area, 0);
    draw_choice(view, app, area, asked, index, state);
    return state.clicked || (!shut && ui_key(gui, 'a' + index));
}

// A last row that is not full stands in the middle.
static rect choice_area(ui *gui, rect area, const posed_question *posed, int index) {
    int columns = columns_for(gui, posed);
    int rows = rows_for(gui, posed);
    float gap = ui_px(gui, 16);
    rect cell = ui_cell(gui, area, columns, rows, index, gap);
    int missing = index / columns == rows - 1 ? columns * rows - posed->choice_count : 0;
    float shift = roundf((float)missing * (cell.w + gap) / 2);
    return rect_moved(cell, gui->right_to_left ? -shift : shift, 0);
}

int question_choices_show(landing_view *views, shell *app, rect area, const open_question *asked) {
    ui *gui = app->gui;
    int picked = NO_CHOICE;
    for (int i = 0; i < asked->posed.choice_count; i++) {
        picked = show_choice(&views[i], app, choice_area(gui, area, &asked->posed, i), asked, i)
                     ? i
                     : picked;
    }
    return picked;
}

// Beside a wide choice, and under any other.
static void draw_tally(ui *gui, rect *from, int count, int all) {
    const palette *inks = gui->palette;
    float gap = ui_px(gui, 8);
    bool beside = from->w > 3 * from->h;
    rect area = beside ? ui_cut_trailing(gui, from, roundf(0.22f * from->w), gap)
                       : rect_cut_bottom(from, roundf(0.27f * from->h), gap / 2);
    rect number = beside ? rect_cut_top(&area, roundf(0.7f * area.h), 0)
                         : ui_cut_leading(gui, &area, 1.5f * area.h, gap);
    ui_paragraph(gui, number, phrase_of("%d", count).text,
                 (text_style){54 / gui->text_zoom, inks->panel_text, ALIGN_CENTER});
    ui_meter(gui, rect_around(rect_center(area), area.w, fminf(area.h, ui_px(gui, 26))),
             all ? (float)count / (float)all : 0, inks->button,
             color_fade(inks->panel_text, 0.16f));
}

void question_choices_draw(landing_view *views, shell *app, rect area, const open_question *asked,
                           const int *counts) {
    ui *gui = app->gui;
    const posed_question *posed = &asked->posed;
    int all = 0;
    for (int i = 0; counts && i < posed->choice_count; i++) {
        all += counts[i];
    }
    for (int i = 0; i < posed->choice_count; i++) {
        rect cell = choice_area(gui, area, posed, i);
        if (counts) {
            draw_tally(gui, &cell, counts[i], all);
        }
        draw_choice(&views[i], app, cell, asked, i, (widget_state){0});
    }
}

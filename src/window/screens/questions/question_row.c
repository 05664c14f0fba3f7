// One question as a row, in the tables that list them.
#include "question_screens.h"
#include "utf8.h"

float question_row_height(const ui *gui) {
    return ui_text_px(gui, 64);
}

phrase question_row_line(const char *text) {
    phrase line = phrase_of("%s", text);
    utf8_make_printable(line.text);
    return line;
}

phrase question_row_join(const char *const *texts, int count) {
    phrase joined = phrase_of("%s", "");
    for (int i = 0; i < count; i++) {
        joined =
            phrase_of("%s%s%s", joined.text, i ? "  |  " : "", question_row_line(texts[i]).text);
    }
    return joined;
}

static void draw_choices(ui *gui, rect *area, const char *const *texts, int count, icon mark,
                         color ink) {
    float side = ui_text_px(gui, 17);
    phrase joined = question_row_join(texts, count);
    if (count && area->w > 4 * side) {
        ui_icon(gui, rect_center(ui_cut_leading(gui, area, side, side / 3)), side, mark, ink);
        float used =
            ui_label(gui, *area, joined.text, (text_style){TEXT_SMALL + 1, ink, ALIGN_LEADING});
        ui_cut_leading(gui, area, used, side);
    }
}

static void draw_sign(ui *gui, rect *area, bool is_due, icon sign, color ink) {
    if (is_due) {
        float side = ui_text_px(gui, 22);
        ui_icon(gui, rect_center(ui_cut_trailing(gui, area, side, side / 3)), side, sign, ink);
    }
}

void question_row_draw(ui *gui, rect area, size_t index, const question *shown, color ink,
                       color dim) {
    area = rect_inset(area, ui_px(gui, 5));
    ui_label(gui, ui_cut_leading(gui, &area, ui_text_px(gui, 46), ui_px(gui, 6)),
             phrase_of("%zu", index + 1).text, (text_style){TEXT_SMALL, dim, ALIGN_CENTER});
    ui_cut_trailing(gui, &area, ui_px(gui, 8), 0);
    question counted = *shown;
    bool is_typed = question_is_typed(shown);
    draw_sign(gui, &area, shown->explanation, ICON_INFO, dim);
    draw_sign(gui, &area, is_typed, shown->manner == ANSWER_SPELLED ? ICON_SOUND : ICON_KEYBOARD,
              dim);
    draw_sign(gui, &area, question_pictures(&counted, (const char **[QUESTION_PICTURES]){0}),
              ICON_PICTURE, dim);
    rect top = shown->answer_count ? rect_cut_top(&area, roundf(area.h * 0.54f), 0) : area;
    ui_label(
        gui, top,
        question_row_line(*shown->text || !shown->picture ? shown->text : tr("What is this?")).text,
        (text_style){TEXT_BODY, ink, ALIGN_LEADING});
    draw_choices(gui, &area, shown->answers, shown->answer_count, ICON_CHECK, ink);
    draw_choices(gui, &area, shown->wrong, shown->wrong_count, ICON_CLOSE, dim);
}

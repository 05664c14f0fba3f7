#include "typed_answer.h"

#include "screens.h"

// The voice's thread sends no events.
static const double LOOK_SECONDS = 0.1;

// While Voice is on, the game's own announcer says the word. Returns whether anything can.
static bool dictate(typed_answer *typing, shell *app, const open_question *asked) {
    if (speech_is_on(app)) {
        ui_wake_at(app->gui, app->gui->now + 5 * LOOK_SECONDS);
        return !speech_advice(app);
    }
    typing->speaker = typing->speaker ? typing->speaker : voice_open(language_current()->code);
    voice_status status = voice_status_of(typing->speaker);
    if (status == VOICE_STARTING) {
        ui_wake_at(app->gui, app->gui->now + LOOK_SECONDS);
    } else if (status == VOICE_READY && typing->sayings <= asked->repeats) {
        typing->sayings = asked->repeats + 1;
        voice_say(typing->speaker, asked->posed.spoken_word);
    }
    return status == VOICE_STARTING || status == VOICE_READY;
}

// With no voice, a person is the voice.
static void show_for_reader(typed_answer *typing, ui *gui, rect area, const char *word) {
    float gap = ui_px(gui, GAP);
    rect words = rect_cut_top(&area, area.h - ui_text_px(gui, CONTROL_HEIGHT) - gap, gap);
    ui_paragraph(gui, words,
                 typing->shows_word ? word
                                    : tr("This computer has no voice. Look away while somebody "
                                         "else reads the word to you."),
                 (text_style){typing->shows_word ? TEXT_TITLE : TEXT_BODY, gui->palette->panel_text,
                              ALIGN_CENTER});
    if (ui_button(
            gui, ID("show word"), area,
            (button){typing->shows_word ? tr("Hide the word") : tr("Show the word to the reader"),
                     .icon = ICON_BOOK})) {
        typing->shows_word = !typing->shows_word;
        gui->focus = (widget_id){0};
    }
}

bool typed_answer_show_dictation(typed_answer *typing, shell *app, rect *from,
                                 const open_question *asked) {
    ui *gui = app->gui;
    float gap = ui_px(gui, GAP);
    if (!dictate(typing, app, asked)) {
        show_for_reader(typing, gui,
                        rect_cut_bottom(from, fminf(ui_text_px(gui, 130), 0.6f * from->h), gap),
                        asked->posed.spoken_word);
        return false;
    }
    return ui_button(gui, ID("say again"), rect_cut_bottom(from, ui_px(gui, 76), gap),
                     (button){tr("Say it again"), ICON_SOUND, .text_size = TEXT_TITLE});
}

const char *typed_answer_show_entry(typed_answer *typing, shell *app, rect *from) {
    ui *gui = app->gui;
    line_entry *entry = &typing->entry;
    float gap = ui_px(gui, 20);
    float field = ui_px(gui, 84);
    float height = field + gap + line_entry_keys_height(entry, gui);
    rect area = from->w > 1.2f * from->h
                    ? ui_cut_trailing(gui, from, roundf(0.54f * from->w), gap)
                    : rect_cut_bottom(from, fminf(height, 0.6f * from->h), gap);
    area =
        rect_around(rect_center(area), area.w, fminf(area.h, (entry->drawn ? 1.3f : 1) * height));
    rect line = rect_cut_top(&area, field, gap);
    // So that nobody is stuck, though a second press of the die's key gives no empty answer.
    bool passes = ui_button(gui, ID("pass"), ui_cut_trailing(gui, &line, 0.24f * line.w, gap / 2),
                            (button){.text = tr("I don’t know")});
    text_field_draw(gui, line, &entry->line, &entry->word, tr("Type your answer"));
    bool is_empty = !*entry->line.text && !*entry->word.text.text;
    bool done =
        ui_button(gui, ID("done"), line_entry_show_keys(entry, app, area),
                  (button){tr("Done"), ICON_CHECK, BUTTON_PRIMARY, .flags = WIDGET_DEFAULT});
    return passes ? "" : done && !is_empty ? line_entry_finish(entry, app) : NULL;
}

void typed_answer_end(typed_answer *spent) {
    if (spent->speaker) {
        voice_close(spent->speaker);
    }
}

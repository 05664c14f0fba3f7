#include "level_form.h"

enum { TABLE_COUNT = LAST_TIMES_TABLE - FIRST_TIMES_TABLE + 1 };

static rect rows_of_buttons(ui *gui, scroll *rows, int lines, float gap) {
    return scroll_row(gui, rows, (float)lines * (ui_text_px(gui, CONTROL_HEIGHT - 4) + gap) - gap);
}

static void show_tables(ui *gui, scroll *rows, seat *sitter, int player) {
    float gap = ui_px(gui, 6);
    rect all =
        scroll_setting(gui, rows, tr("Which tables?"), tr("With none picked, all are asked."), 680);
    for (int i = 0; i < TABLE_COUNT; i++) {
        unsigned bit = 1U << (FIRST_TIMES_TABLE + i);
        phrase text = phrase_of("%d", FIRST_TIMES_TABLE + i);
        if (ui_button(gui, ID_AT("times table", player * TABLE_COUNT + i),
                      ui_cell(gui, all, TABLE_COUNT, 1, i, gap),
                      (button){.text = text.text,
                               .kind = sitter->tables & bit ? BUTTON_CHOSEN : BUTTON_PLAIN})) {
            sitter->tables ^= bit;
        }
    }
}

bool level_form_show(ui *gui, scroll *rows, seat *sitter, int player, const char *board_words) {
    const char *names[LEVEL_COUNT] = {board_words,     tr("Counting"),   tr("+ − to 10"),
                                      tr("+ − to 20"), tr("+ − to 100"), tr("Times tables")};
    float gap = ui_px(gui, 8);
    int lines = rows->rest.w > ui_text_px(gui, 900) ? 1 : 2;
    rect all = rows_of_buttons(gui, rows, lines, gap);
    bool clicked = false;
    for (question_level level = 0; level < LEVEL_COUNT; level++) {
        button face = {.text = names[level],
                       .kind = sitter->level == level ? BUTTON_CHOSEN : BUTTON_PLAIN};
        if (ui_button(gui, ID_AT("level", player * LEVEL_COUNT + (int)level),
                      ui_cell(gui, all, LEVEL_COUNT / lines, lines, (int)level, gap), face)) {
            sitter->level = level;
            clicked = true;
        }
    }
    unsigned tables = sitter->tables;
    if (sitter->level == LEVEL_TIMES_TABLES) {
        show_tables(gui, rows, sitter, player);
    }
    return clicked || sitter->tables != tables;
}

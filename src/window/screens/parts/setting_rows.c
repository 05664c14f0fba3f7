// Settings that are offered on more than one screen.
#include "built_in.h"
#include "parts.h"
#include "shell.h"

bool opponent_choice_show(ui *gui, rect area, seat *opponent) {
    const char *ways[SKILL_COUNT] = {tr_in("a computer player", "Careless"),
                                     tr_in("a computer player", "Sensible"),
                                     tr_in("a computer player", "Perfect")};
    float side = ui_px(gui, 28);
    ui_icon(gui, rect_center(ui_cut_leading(gui, &area, side, ui_px(gui, 8))), side, ICON_COMPUTER,
            gui->palette->panel_dim);
    int chosen = SKILL_CARELESS - (int)opponent->skill; // the easiest comes first
    bool changed = ui_choice(gui, "opponent", area, ways, SKILL_COUNT, &chosen);
    opponent->skill = (skill)(SKILL_CARELESS - chosen);
    return changed;
}

bool opponent_row_show(ui *gui, scroll *rows, seat *opponent) {
    rect area = scroll_setting(gui, rows, tr("When there is a choice"),
                               tr("How well it picks and nudges. The dice stay fair."), 520);
    return opponent_choice_show(gui, area, opponent);
}

enum { CHOICE_WIDTH = 420 }; // in design units

bool pace_row_show(shell *app, scroll *rows, table_pace *pace) {
    static const table_pace PACES[] = {PACE_QUICK, PACE_FAMILY, PACE_TALKING};
    const char *names[] = {tr_in("pace", "Quick"), tr_in("pace", "Family"),
                           tr_in("pace", "Talking")};
    int chosen = 0;
    for (int i = 0; i < (int)COUNT_OF(PACES); i++) {
        chosen = PACES[i] == *pace ? i : chosen;
    }
    rect area = scroll_setting(app->gui, rows, tr("Your pace"), tr("For working out the minutes."),
                               CHOICE_WIDTH);
    bool changed = ui_choice(app->gui, "pace", area, names, (int)COUNT_OF(names), &chosen);
    if (changed) {
        *pace = app->settings.pace = PACES[chosen];
        shell_keep_settings(app);
    }
    return changed;
}

lineup pace_usual_players(const settings *chosen, int players) {
    lineup usual =
        players <= chosen->last.players.count ? chosen->last.players : lineup_of_people(players);
    usual.count = players;
    return usual;
}

party pace_usual_party(const settings *chosen, int players) {
    lineup usual = pace_usual_players(chosen, players);
    return party_of(&usual, chosen->pace);
}

void voice_row_show(shell *app, scroll *rows) {
    const char *advice = speech_advice(app);
    bool on = speech_is_on(app);
    if (scroll_switch(app->gui, rows, ID("voice"), tr("Voice"),
                      advice ? advice : tr("Reads the game and its buttons aloud."), &on)) {
        speech_toggle(app);
    }
}

enum { TABLE_COUNT = LAST_TIMES_TABLE - FIRST_TIMES_TABLE + 1 };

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

static bool show_sums(ui *gui, scroll *rows, seat *sitter, int player) {
    enum { OFFERED = 3 };
    static const sum_choice choices[][OFFERED] = {
        {SUMS_ADDING, SUMS_TAKING, SUMS_USUAL},
        {SUMS_USUAL, SUMS_DIVIDING, SUMS_TIMES_AND_DIVIDING}};
    bool of_tables = sitter->level == LEVEL_TIMES_TABLES;
    const char *names[OFFERED] = {of_tables ? tr_in("sums", "Multiply") : tr_in("sums", "Add"),
                                  of_tables ? tr_in("sums", "Divide") : tr_in("sums", "Take away"),
                                  tr_in("sums", "Both")};
    rect all = scroll_setting(gui, rows, tr("Which sums?"), NULL, 680);
    bool clicked = false;
    for (int i = 0; i < OFFERED; i++) {
        sum_choice sums = choices[of_tables][i];
        button face = {.text = names[i],
                       .kind = built_in_sums(sitter) == sums ? BUTTON_CHOSEN : BUTTON_PLAIN};
        if (ui_button(gui, ID_AT("sums", player * SUMS_COUNT + (int)sums),
                      ui_cell(gui, all, OFFERED, 1, i, ui_px(gui, 6)), face)) {
            sitter->sums = sums;
            clicked = true;
        }
    }
    return clicked;
}

const char *level_name(question_level level) {
    const char *names[LEVEL_COUNT] = {
        "", tr("Counting"), tr("+ − to 10"), tr("+ − to 20"), tr("+ − to 100"), tr("Times tables")};
    return names[level];
}

bool level_form_show(ui *gui, scroll *rows, seat *sitter, int player, const char *board_words) {
    float gap = ui_px(gui, 8);
    int lines = rows->rest.w > ui_text_px(gui, 900) ? 1 : 2;
    rect all =
        scroll_row(gui, rows, (float)lines * (ui_text_px(gui, CONTROL_HEIGHT - 4) + gap) - gap);
    bool clicked = false;
    for (question_level level = 0; level < LEVEL_COUNT; level++) {
        button face = {.text = level == LEVEL_BOARD ? board_words : level_name(level),
                       .kind = sitter->level == level ? BUTTON_CHOSEN : BUTTON_PLAIN};
        if (ui_button(gui, ID_AT("level", player * LEVEL_COUNT + (int)level),
                      ui_cell(gui, all, LEVEL_COUNT / lines, lines, (int)level, gap), face)) {
            sitter->level = level;
            clicked = true;
        }
    }
    if (sitter->level >= LEVEL_WITHIN_10) {
        clicked |= show_sums(gui, rows, sitter, player);
    }
    unsigned tables = sitter->tables;
    if (sitter->level == LEVEL_TIMES_TABLES) {
        show_tables(gui, rows, sitter, player);
    }
    return clicked || sitter->tables != tables;
}

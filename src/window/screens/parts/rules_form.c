#include "parts.h"
#include "rule_words.h"

enum { CHOICE_WIDTH = 500, STEPPER_WIDTH = 220 };

typedef struct preset {
    const char *name;
    const char *about;
    snl_rules rules;
} preset;

// The last has a picture, and a row to itself.
enum { PRESET_NUDGES = 6, PRESET_COUNT };

static void list_presets(preset presets[PRESET_COUNT]) {
    snl_rules usual = snl_rules_default();
    presets[0] = (preset){tr("Classic"), tr("One die, exact finish"), usual};
    presets[1] = (preset){tr("Quick"), tr("No exact finish needed"), usual};
    presets[1].rules.overshoot = SNL_OVERSHOOT_WIN;
    presets[1].rules.again = true;
    presets[2] = (preset){tr("Sixes"), tr("Six to start, six again"), usual};
    presets[2].rules.start = SNL_START_SIX;
    presets[2].rules.again = true;
    presets[2].rules.triple = SNL_TRIPLE_SKIP;
    presets[3] = (preset){tr("Two dice"), tr("Add them; doubles again"), usual};
    presets[3].rules.dice = SNL_DICE_TWO;
    presets[3].rules.again = true;
    presets[4] = (preset){tr("Pick a die"), tr("Throw two, choose one"), usual};
    presets[4].rules.dice = SNL_DICE_PICK;
    presets[5] = (preset){tr("Everyone finishes"), tr("Play until all are home"), usual};
    presets[5].rules.finish = SNL_FINISH_EVERYONE;
    presets[PRESET_NUDGES] =
        (preset){tr("Nudges"), tr("Spend one to move a square more or fewer."), usual};
    presets[PRESET_NUDGES].rules.nudges = 2;
}

// A throw that lands on a snake, between the two squares that a nudge would reach.
static void draw_nudging(ui *gui, rect area) {
    static const icon ON_SQUARES[] = {ICON_NONE, ICON_SNAKE, ICON_LADDER};
    ui_character(gui, rect_cell(area, 4, 1, 0, 0), &(seat){0}, MOOD_TURN);
    for (int way = -1; way <= 1; way++) {
        rect square = rect_inset(rect_fit(rect_cell(area, 4, 1, way + 2, 0), 1), ui_px(gui, 2));
        float radius = 0.16f * square.w;
        canvas_box(gui->canvas, square, radius, gui->palette->card);
        canvas_outline(gui->canvas, square, radius, ui_px(gui, 3),
                       way ? NUDGE_COLOR : gui->palette->card_dim);
        ui_icon(gui, rect_center(square), 0.7f * square.w, ON_SQUARES[way + 1],
                gui->palette->card_text);
        if (way) {
            float size = 0.5f * square.w;
            point corner = {square.x + 0.85f * square.w, square.y + 0.85f * square.h};
            ui_nudge_token(gui, way > 0 ? corner : rect_center(square), size, way, 0, size);
        }
    }
}

static void show_presets(ui *gui, scroll *rows, snl_rules *rules) {
    preset presets[PRESET_COUNT];
    list_presets(presets);
    for (int i = 0; i < PRESET_COUNT; i++) { // a lesson goes with any of them
        presets[i].rules.ask = rules->ask;
        presets[i].rules.right = rules->right;
    }
    float gap = ui_px(gui, GAP);
    int columns = rows->rest.w > ui_text_px(gui, 600) ? 3 : 2;
    int lines = PRESET_NUDGES / columns + 1;
    rect all = scroll_row(gui, rows, (float)lines * (ui_text_px(gui, 68) + gap) - gap);
    for (int i = 0; i < PRESET_COUNT; i++) {
        bool pictured = i == PRESET_NUDGES;
        rect area = pictured ? ui_cell(gui, all, 1, lines, lines - 1, gap)
                             : ui_cell(gui, all, columns, lines, i, gap);
        tile box = ui_tile(gui, ID_AT("preset", i), area, rules_same(rules, &presets[i].rules), 0);
        area = rect_inset(area, ui_px(gui, 8));
        if (pictured) {
            area = rect_around(rect_center(area), fminf(area.w, ui_text_px(gui, 660)), area.h);
            draw_nudging(gui, ui_cut_leading(gui, &area, fminf(4 * area.h, 0.35f * area.w), gap));
        }
        ui_label(gui, rect_cut_top(&area, area.h * 0.56f, 0), presets[i].name,
                 (text_style){TEXT_BODY + 2, box.text, ALIGN_CENTER});
        ui_label(gui, area, presets[i].about, (text_style){TEXT_SMALL, box.dim, ALIGN_CENTER});
        *rules = box.state.clicked ? presets[i].rules : *rules;
    }
}

void rules_form_show_rule(ui *gui, scroll *rows, snl_rules *rules, house_rule rule) {
    rule_words words = rule_words_of(rule, rules, NULL);
    // Set-up has a button whose id is "start".
    const char *id = rule == RULE_START ? "starting" : rule_names[rule];
    int value = rule_get(rules, rule);
    if (!rule_values(rule)) {
        ui_stepper(gui, id,
                   scroll_setting(gui, rows, words.title,
                                  words.about.text[0] ? words.about.text : NULL, STEPPER_WIDTH),
                   phrase_of("%d", value).text, &value, rule_least(rule), rule_most(rule));
    } else if (rule_is_switch(rule)) {
        bool on = value;
        scroll_switch(gui, rows, ID(id), words.title, words.about.text, &on);
        value = on;
    } else {
        const char *labels[RULE_MOST_VALUES];
        int count = 0;
        for (; count < RULE_MOST_VALUES && rule_values(rule)[count]; count++) {
            labels[count] = words.labels[count].text;
        }
        ui_choice(gui, id, scroll_setting(gui, rows, words.title, words.about.text, CHOICE_WIDTH),
                  labels, count, &value);
    }
    rule_set(rules, rule, value);
}

bool rules_form_show(ui *gui, scroll *rows, snl_rules *rules) {
    snl_rules before = *rules;
    show_presets(gui, rows, rules);
    scroll_heading(gui, rows, tr("Or choose each rule"));
    for (int place = 0; place < RULE_COUNT; place++) {
        if (rules_in_form[place] != RULE_RIGHT || rules->ask != SNL_ASK_OFF) {
            rules_form_show_rule(gui, rows, rules, rules_in_form[place]);
        }
    }
    return !rules_same(&before, rules);
}

#include "rules_form.h"

#include "rule_table.h"

enum { CHOICE_WIDTH = 500, MOST_OPTIONS = 4 };

typedef struct preset {
    const char *name;
    const char *about;
    snl_rules rules;
} preset;

enum { PRESET_COUNT = 6 };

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
    presets[5] = (preset){tr("Everyone finishes"), tr("Play on for places"), usual};
    presets[5].rules.finish = SNL_FINISH_ALL;
}

bool rules_form_same(const snl_rules *first, const snl_rules *second) {
    for (house_rule rule = 0; rule < RULE_COUNT; rule++) {
        if (rule_get(first, rule) != rule_get(second, rule)) {
            return false;
        }
    }
    return true;
}

static void show_presets(ui *gui, scroll *rows, snl_rules *rules) {
    preset presets[PRESET_COUNT];
    list_presets(presets);
    float gap = ui_px(gui, GAP);
    int columns = rows->rest.w > ui_text_px(gui, 600) ? 3 : 2;
    int lines = PRESET_COUNT / columns;
    rect all = scroll_row(gui, rows, (float)lines * (ui_text_px(gui, 68) + gap) - gap);
    for (int i = 0; i < PRESET_COUNT; i++) {
        rect area = ui_cell(gui, all, columns, lines, i, gap);
        tile box =
            ui_tile(gui, ID_AT("preset", i), area, rules_form_same(rules, &presets[i].rules), 0);
        area = rect_inset(area, ui_px(gui, 8));
        ui_label(gui, rect_cut_top(&area, area.h * 0.56f, 0), presets[i].name,
                 (text_style){TEXT_BODY + 2, box.text, ALIGN_CENTER});
        ui_label(gui, area, presets[i].about, (text_style){TEXT_SMALL, box.dim, ALIGN_CENTER});
        *rules = box.state.clicked ? presets[i].rules : *rules;
    }
}

typedef struct rule_option {
    const char *name;
    const char *about;
} rule_option;

static void show_choice(ui *gui, scroll *rows, snl_rules *rules, house_rule rule, const char *title,
                        const rule_option *options) {
    const char *names[MOST_OPTIONS];
    int count = 0;
    for (; count < MOST_OPTIONS && options[count].name; count++) {
        names[count] = options[count].name;
    }
    // Set-up has a button whose id is "start".
    const char *id = rule == RULE_START ? "starting" : rule_names[rule];
    int value = rule_get(rules, rule);
    if (ui_choice(gui, id, scroll_setting(gui, rows, title, options[value].about, CHOICE_WIDTH),
                  names, count, &value)) {
        rule_set(rules, rule, value);
    }
}

static void show_dice_rules(ui *gui, scroll *rows, snl_rules *rules) {
    show_choice(
        gui, rows, rules, RULE_DICE, tr("Dice"),
        (rule_option[MOST_OPTIONS]){{tr("One die"), tr("Move by what it shows.")},
                                    {tr("Two, added"), tr("Move by both together.")},
                                    {tr("Two, pick one"), tr("Choose which of them to move by.")}});
    rect sides = scroll_setting(gui, rows, tr("Sides on a die"), NULL, 220);
    ui_stepper(gui, "sides", sides, phrase_of("%d", rules->sides).text, &rules->sides,
               SNL_MIN_SIDES, SNL_MAX_SIDES);

    phrase bonus = rules->dice == SNL_DICE_ONE
                       ? phrase_of(tr("Throwing %d earns another throw."), rules->sides)
                       : phrase_of("%s", tr("Doubles earn another throw."));
    scroll_switch(gui, rows, ID("again"), tr("Throw again"), bonus.text, &rules->again);
    show_choice(
        gui, rows, rules, RULE_TRIPLE,
        rules->again ? tr("Three of those in a row") : tr("Three in a row, if that is on"),
        (rule_option[MOST_OPTIONS]){{tr("Fine"), tr("The third counts as usual.")},
                                    {tr("Skip it"), tr("The third does not count.")},
                                    {tr("Lose turn"), tr("Go back to where the turn began.")},
                                    {tr("Restart"), tr("Go all the way back to the start.")}});
}

static void show_board_rules(ui *gui, scroll *rows, snl_rules *rules) {
    phrase top = phrase_of(tr("Throw %d first"), rules->sides);
    phrase top_about = phrase_of(tr("Wait off the board until a die shows %d."), rules->sides);
    show_choice(
        gui, rows, rules, RULE_START, tr("Starting"),
        (rule_option[MOST_OPTIONS]){{tr("Off the board"), tr("The first hop is on to square 1.")},
                                    {tr("On square 1"), tr("Everybody begins on the board.")},
                                    {top.text, top_about.text}});
    show_choice(
        gui, rows, rules, RULE_OVERSHOOT, tr("A throw past the last square"),
        (rule_option[MOST_OPTIONS]){{tr("Stay put"), tr("Only an exact throw finishes.")},
                                    {tr("Bounce back"), tr("Count the rest of it backwards.")},
                                    {tr("Finish"), tr("Any throw that is big enough finishes.")}});
    scroll_switch(gui, rows, ID("chain"), tr("Chains"),
                  tr("A snake or ladder that ends where another begins goes on."), &rules->chain);
    scroll_switch(gui, rows, ID("bump"), tr("Bumping"),
                  tr("Landing on somebody sends them back to the start."), &rules->bump);
    show_choice(gui, rows, rules, RULE_FINISH, tr("The game ends"),
                (rule_option[MOST_OPTIONS]){
                    {tr("With the winner"), tr("The first piece home ends it.")},
                    {tr("With every place"), tr("The others play on for second, third…")}});
}

bool rules_form_show(ui *gui, scroll *rows, snl_rules *rules) {
    snl_rules before = *rules;
    show_presets(gui, rows, rules);
    scroll_heading(gui, rows, tr("Or choose each rule"));
    show_dice_rules(gui, rows, rules);
    show_board_rules(gui, rows, rules);
    return !rules_form_same(&before, rules);
}

// A class's set-up. Each choice is one press, so that the code is up within six of the title.
#include "class_board.h"
#include "invite.h"
#include "questions/question_screens.h"
#include "system.h"

enum { LEAST_TEAMS = 2, USUAL_TEAMS = 4, TEAM_CHOICES = SNL_MAX_PLAYERS - LEAST_TEAMS + 1 };
enum { SECONDS_STEP = 5, USUAL_SECONDS = 30 };
static const int MINUTES[] = {10, 15, 20, 30, 45};
enum { USUAL_MINUTES = 2 }; // its place there

// What is asked is a set, or else a level of the sums that are built in.
typedef struct class_plan {
    question_set set;
    question_level level;
    int teams, minutes, seconds;
    phrase name;
} class_plan;

typedef struct class_setup {
    class_plan plan;
    question_shelf shelf;
    scroll sets, rows;
} class_setup;

typedef struct class_order {
    class_plan plan;
    board_design *design;
    problem why;
} class_order;

static void make_board(void *data, snl_watcher *watcher) {
    class_order *order = data;
    order->design = class_board_create(order->plan.teams, order->plan.minutes, system_entropy(),
                                       watcher, &order->why);
}

static void discard_order(void *data) {
    class_order *spent = data;
    question_set_release(&spent->plan.set);
    design_destroy(spent->design);
    free(spent);
}

static void begin_lesson(void *data, shell *app) {
    class_order *order = data;
    const class_plan *plan = &order->plan;
    lineup teams = lineup_of_people(plan->teams);
    for (int team = 0; team < teams.count; team++) {
        teams.seats[team].level = plan->level;
        teams.seats[team].answer_seconds = plan->seconds;
    }
    match_occasion occasion = {.seconds = 60 * plan->minutes};
    match_occasion_for_class(&occasion, plan->name.text);
    if (order->design) {
        design_set_questions(order->design, plan->set.questions);
        // The markbook calls a lesson by its board's name.
        utf8_copy(order->design->name, sizeof order->design->name,
                  plan->set.questions ? plan->set.name.text : level_name(plan->level));
    }
    if (!order->design ||
        !launch_occasion(app, order->design, &teams, false, occasion, &order->why)) {
        shell_report(app, &order->why);
    }
}

static void choose(class_plan *plan, const question_set *set, question_level level) {
    question_set_release(&plan->set);
    plan->set = question_set_share(set);
    plan->level = level;
}

// A list that cannot be kept is still asked.
static void take_list(void *state, shell *app, const question_set *given) {
    class_setup *form = state;
    problem why;
    choose(&form->plan, given, LEVEL_BOARD);
    if (!given->id.text[0] && !question_set_add(&form->plan.set, &why)) {
        shell_report(app, &why);
    }
    question_shelf_free(&form->shelf);
    form->shelf = question_shelf_read();
    form->sets.offset = 0;
}

static void take_name(void *state, shell *app, const char *name) {
    (void)app;
    ((class_setup *)state)->plan.name = phrase_of("%s", name);
}

static bool show_set(ui *gui, scroll *rows, widget_id id, const char *name, int count,
                     bool chosen) {
    rect row = scroll_row(gui, rows, ui_text_px(gui, CONTROL_HEIGHT));
    tile face = ui_tile(gui, id, row, chosen, 0);
    if (scroll_shows(rows, row)) {
        rect words = rect_around(rect_center(row), row.w - ui_px(gui, 32), row.h);
        if (count) {
            ui_label(gui, ui_cut_trailing(gui, &words, 0.32f * words.w, ui_px(gui, 8)),
                     phrase_of(tr_plural("%d question", "%d questions", count), count).text,
                     (text_style){TEXT_SMALL, face.dim, ALIGN_TRAILING});
        }
        ui_label(gui, words, name, (text_style){TEXT_BODY, face.text, ALIGN_LEADING});
    }
    return face.state.clicked;
}

static void show_sets(class_setup *form, shell *app, scroll *rows) {
    ui *gui = app->gui;
    class_plan *plan = &form->plan;
    float gap = ui_px(gui, 8);
    scroll_heading(gui, rows, tr("Questions"));
    rect ways = scroll_row(gui, rows, ui_text_px(gui, CONTROL_HEIGHT));
    if (ui_button(gui, ID("paste"), ui_cell(gui, ways, 2, 1, 0, gap),
                  (button){.text = tr("Paste"), .icon = ICON_LIST})) {
        list_preview_open_clipboard(app, take_list, form);
    }
    if (ui_button(gui, ID("open"), ui_cell(gui, ways, 2, 1, 1, gap),
                  (button){.text = tr("Open…"), .icon = ICON_FOLDER})) {
        list_preview_open_chooser(app, take_list, form);
    }
    for (size_t i = 0; i < form->shelf.count; i++) {
        const question_set *set = &form->shelf.sets[i];
        if (set->questions && show_set(gui, rows, ID_AT("set", (int)i), set->name.text,
                                       (int)question_list_count(set->questions),
                                       strcmp(set->id.text, plan->set.id.text) == 0)) {
            choose(plan, set, LEVEL_BOARD);
        }
    }
    for (question_level level = LEVEL_TIMES_TABLES; level > LEVEL_BOARD; level--) {
        if (show_set(gui, rows, ID_AT("level", (int)level), level_name(level), 0,
                     plan->level == level)) {
            choose(plan, &(question_set){0}, level);
        }
    }
}

static rect titled_row(ui *gui, scroll *rows, const char *title) {
    scroll_heading(gui, rows, title);
    return scroll_row(gui, rows, ui_text_px(gui, CONTROL_HEIGHT));
}

static void show_numbers(ui *gui, const char *name, rect row, const int *numbers, int count,
                         int *chosen) {
    for (int i = 0; i < count; i++) {
        phrase text = phrase_of("%d", numbers[i]);
        if (ui_button(gui, ID_AT(name, numbers[i]), ui_cell(gui, row, count, 1, i, ui_px(gui, 8)),
                      (button){text.text,
                               .kind = numbers[i] == *chosen ? BUTTON_CHOSEN : BUTTON_PLAIN})) {
            *chosen = numbers[i];
        }
    }
}

static void show_lesson(class_setup *form, shell *app) {
    static const int TEAMS[TEAM_CHOICES] = {2, 3, 4, 5, 6};
    ui *gui = app->gui;
    class_plan *plan = &form->plan;
    scroll *rows = &form->rows;
    show_numbers(gui, "teams", titled_row(gui, rows, tr("Teams")), TEAMS, TEAM_CHOICES,
                 &plan->teams);
    show_numbers(gui, "minutes", titled_row(gui, rows, tr("Minutes")), MINUTES,
                 (int)COUNT_OF(MINUTES), &plan->minutes);
    int steps = plan->seconds / SECONDS_STEP;
    phrase time =
        steps ? phrase_of(tr_plural("%d second", "%d seconds", plan->seconds), plan->seconds)
              : phrase_of("%s", tr("No timer"));
    ui_stepper(gui, "timer", titled_row(gui, rows, tr("Time to answer")), time.text, &steps, 0,
               MOST_ANSWER_SECONDS / SECONDS_STEP);
    plan->seconds = steps * SECONDS_STEP;
    if (ui_field(gui, ID("class name"), titled_row(gui, rows, tr("Name of the class")),
                 plan->name.text, tr("For the markbook"))) {
        prompt_open(app, (prompt){.title = tr("Name of the class"),
                                  .text = plan->name.text,
                                  .most_letters = CLASS_NAME_LETTERS,
                                  .done = take_name,
                                  .context = form});
    }
}

static void show(void *state, shell *app) {
    class_setup *form = state;
    ui *gui = app->gui;
    bool tall = gui->window.h > gui->window.w;
    sheet page = screen_page(app, tr("Class"), 1120, tall ? 1200 : 720);
    rect footer = rect_cut_bottom(&page.body, ui_px(gui, 60), ui_px(gui, GAP));
    float gap = ui_px(gui, 24);
    scroll_begin(gui, &form->sets,
                 tall ? rect_cut_top(&page.body, 0.45f * page.body.h, gap)
                      : ui_cut_leading(gui, &page.body, 0.52f * page.body.w, gap),
                 false);
    show_sets(form, app, &form->sets);
    scroll_end(gui, &form->sets);
    scroll_begin(gui, &form->rows, page.body, false);
    show_lesson(form, app);
    scroll_end(gui, &form->rows);
    if (ui_button(
            gui, ID("show code"), ui_cut_trailing(gui, &footer, page.body.w, 0),
            (button){tr("Show the code"), ICON_PLAY, BUTTON_PRIMARY, .flags = WIDGET_DEFAULT})) {
        class_order *order = alloc_zeroed(1, sizeof *order);
        order->plan = form->plan;
        order->plan.set = question_set_share(&form->plan.set);
        wait_open(app, (slow_task){tr("Getting the game ready"), make_board, begin_lesson,
                                   discard_order, order});
    }
    list_preview_follow(app, take_list, form);
}

static void end(void *state) {
    class_setup *spent = state;
    question_set_release(&spent->plan.set);
    question_shelf_free(&spent->shelf);
}

void class_setup_open(shell *app) {
    static const screen_kind SETUP = {.name = "class set-up", .show = show, .end = end};
    class_setup *form = shell_push(app, &SETUP, sizeof *form);
    form->shelf = question_shelf_read();
    shell_report_notes(app, &form->shelf.unread);
    form->plan = (class_plan){.level = LEVEL_TIMES_TABLES,
                              .teams = USUAL_TEAMS,
                              .minutes = MINUTES[USUAL_MINUTES],
                              .seconds = USUAL_SECONDS};
    for (size_t i = form->shelf.count; i-- > 0;) {
        if (form->shelf.sets[i].questions) {
            choose(&form->plan, &form->shelf.sets[i], LEVEL_BOARD);
        }
    }
}

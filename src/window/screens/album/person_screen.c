#include "album_screens.h"

typedef struct person_screen {
    album *book;
    people known;
    seat who;
    bool removed;
    album_figures figures;
    sticker_set fresh;
    sticker first; // to have the focus
    sticker told;  // the one whose words are shown
    double pressed_at;
    game_rows games;
    scroll rows;
} person_screen;

static void read_people(person_screen *page) {
    people_free(&page->known);
    page->known = people_read();
    const seat *remembered = people_find(&page->known, page->who.person);
    page->who = remembered ? *remembered : page->who;
}

static void rename_person(void *context, shell *app, const char *name) {
    person_screen *page = context;
    problem why;
    if (people_rename(&page->who, name, &app->settings.last.players, &why)) {
        shell_keep_settings(app);
    } else {
        shell_report(app, &why);
    }
    ui_forget_faces(app->gui);
    read_people(page);
}

static void remove_person(void *context, shell *app) {
    person_screen *page = context;
    problem why;
    page->removed = people_remove(page->who.person, &app->settings.last.players, &why);
    ui_forget_faces(app->gui);
    if (page->removed) {
        shell_keep_settings(app);
    } else {
        shell_report(app, &why);
    }
}

static void show_changes(person_screen *page, shell *app, rect header) {
    ui *gui = app->gui;
    float gap = ui_px(gui, 8);
    if (people_find(&page->known, page->who.person) &&
        ui_icon_button(gui, ID("remove"), ui_cut_trailing(gui, &header, header.h, gap),
                       (button){.text = tr("Remove"), .icon = ICON_TRASH})) {
        phrase text = phrase_of(
            tr("%s will no longer be offered, or have a page in the album. The games stay."),
            page->who.name);
        confirmation_open(app, (confirmation){tr("Remove this player?"), text.text, tr("Remove"),
                                              remove_person, page});
    }
    const char *words = page->who.name[0] ? tr("Rename") : tr("Give a name");
    if (ui_icon_button(gui, ID("rename"), ui_cut_trailing(gui, &header, header.h, gap),
                       (button){.text = words, .icon = ICON_PENCIL})) {
        prompt_open(app, (prompt){.title = words,
                                  .text = page->who.name,
                                  .most_letters = SEAT_NAME_LETTERS,
                                  .done = rename_person,
                                  .context = page});
    }
}

static void draw_figures(const person_screen *page, ui *gui, rect row) {
    const palette *inks = gui->palette;
    float gap = ui_px(gui, GAP);
    portrait_draw(gui, ui_cut_leading(gui, &row, row.h, gap), &page->who, MOOD_GLAD);
    int games = page->figures.games;
    int wins = page->figures.wins;
    int stickers = stickers_count(page->figures.stickers);
    const icon signs[] = {ICON_DIE, ICON_TROPHY, ICON_SPARKLE};
    const phrase texts[] = {phrase_of(tr_plural("%d game", "%d games", games), games),
                            phrase_of(tr_plural("%d win", "%d wins", wins), wins),
                            phrase_of(tr_plural("%d sticker", "%d stickers", stickers), stickers)};
    for (int i = 0; i < (int)COUNT_OF(texts); i++) {
        rect cell = ui_cell(gui, row, (int)COUNT_OF(texts), 1, i, gap);
        canvas_box(gui->canvas, cell, ui_px(gui, CONTROL_RADIUS),
                   color_fade(inks->panel_text, 0.08f));
        cell = rect_inset(cell, ui_px(gui, 8));
        rect sign = rect_cut_top(&cell, 0.52f * cell.h, 0);
        ui_icon(gui, rect_center(sign), 0.9f * sign.h, signs[i], inks->panel_text);
        ui_label(gui, cell, texts[i].text,
                 (text_style){TEXT_BODY + 2, inks->panel_text, ALIGN_CENTER});
    }
}

static void draw_new_mark(ui *gui, rect cell) {
    const char *word = tr_in("sticker", "New");
    rect top = rect_cut_top(&cell, ui_text_px(gui, 24), 0);
    rect mark =
        ui_cut_trailing(gui, &top, ui_label_width(gui, word, TEXT_SMALL - 1) + top.h * 0.7f, 0);
    canvas_box(gui->canvas, mark, mark.h / 2, gui->palette->button);
    ui_label(gui, mark, word,
             (text_style){TEXT_SMALL - 1, gui->palette->button_text, ALIGN_CENTER});
}

static void show_sticker(person_screen *page, ui *gui, rect cell, sticker which) {
    static const float WIGGLE_SECONDS = 0.6f;
    widget_state state = ui_widget(gui, ID_AT("sticker", (int)which), cell,
                                   which == page->first ? WIDGET_DEFAULT : 0);
    ui_note(gui, WORDS_TEXT, cell, sticker_title(which));
    ui_note(gui, WORDS_TEXT, cell, sticker_hint(which));
    ui_describe(gui, NULL,
                page->figures.stickers & STICKER_BIT(which)
                    ? tr_in("spoken after a control's name", "sticker, earned")
                    : tr_in("spoken after a control's name", "sticker, not earned yet"));
    if (page->told != which &&
        (state.clicked || state.ringed || (state.hovered && !gui->keyboard))) {
        page->told = which;
        ui_keep_moving(gui); // the last one may be drawn already
    }
    page->pressed_at = state.clicked ? gui->now : page->pressed_at;
    if (!scroll_shows(&page->rows, cell)) {
        return;
    }
    float radius = ui_px(gui, 18);
    if (page->told == which) {
        canvas_box(gui->canvas, cell, radius, color_fade(gui->palette->panel_text, 0.14f));
    }
    ui_focus_ring(gui, state, cell, radius);
    float left = 1 - (float)(gui->now - page->pressed_at) / WIGGLE_SECONDS;
    bool wiggles = page->told == which && page->pressed_at > 0 && left > 0 && !gui->calm;
    if (wiggles) {
        ui_keep_moving(gui);
    }
    rect area = rect_inset(rect_fit(cell, 1), ui_px(gui, 2));
    if (page->figures.stickers & STICKER_BIT(which)) {
        sticker_draw(gui, area, which, 1, wiggles ? 0.25f * left * sinf(5 * PI * left) : 0);
    } else {
        sticker_draw_faint(gui, area, which);
    }
    if (page->fresh & STICKER_BIT(which)) {
        draw_new_mark(gui, cell);
    }
}

static void show_stickers(person_screen *page, ui *gui) {
    float gap = ui_px(gui, 4);
    int columns = page->rows.view.w > page->rows.view.h ? 7 : 4;
    float side = floorf(fminf(page->rows.rest.w / (float)columns - gap, ui_px(gui, 150)));
    rect row = {0};
    for (int i = 0; i < STICKER_COUNT; i++) {
        row = i % columns ? row : scroll_row(gui, &page->rows, side);
        show_sticker(page, gui, ui_cell(gui, row, columns, 1, i % columns, gap), (sticker)i);
    }
}

static void draw_words(ui *gui, rect area, sticker told) {
    const palette *inks = gui->palette;
    canvas_box(gui->canvas, area, ui_px(gui, CONTROL_RADIUS), inks->card);
    area = rect_inset(area, ui_px(gui, 6));
    ui_label(gui, rect_cut_top(&area, 0.54f * area.h, 0), sticker_title(told),
             (text_style){TEXT_LARGE - 2, inks->card_text, ALIGN_CENTER});
    ui_paragraph(gui, area, sticker_hint(told),
                 (text_style){TEXT_SMALL + 1, inks->card_dim, ALIGN_CENTER});
}

static void show(void *state, shell *app) {
    person_screen *page = state;
    ui *gui = app->gui;
    sheet box =
        ui_page(gui, seat_name(&page->who), 1060, gui->window.h > gui->window.w ? 1200 : 780);
    if (!gui->covered && (box.leaving || page->removed)) {
        shell_pop(app);
        return;
    }
    show_changes(page, app, box.header);
    rect words = rect_cut_bottom(&box.body, ui_text_px(gui, 70), ui_px(gui, 8));
    scroll_begin(gui, &page->rows, box.body, false);
    draw_figures(page, gui, scroll_row(gui, &page->rows, ui_px(gui, 92)));
    show_stickers(page, gui);
    game_rows_show(&page->games, app, &page->rows, page->book, &page->known);
    scroll_end(gui, &page->rows);
    draw_words(gui, words, page->told);
}

// A game may have been deleted.
static void uncover(void *state, shell *app) {
    (void)app;
    person_screen *page = state;
    page->figures = album_figures_of(page->book, page->games.person);
}

static void end(void *state) {
    people_free(&((person_screen *)state)->known);
}

void person_open(shell *app, album *book, const seat *who, sticker_set fresh) {
    static const screen_kind PERSON = {
        .name = "person", .show = show, .uncover = uncover, .end = end};
    person_screen *page = shell_push(app, &PERSON, sizeof *page);
    *page = (person_screen){.book = book, .who = *who, .fresh = fresh};
    page->games.person = page->who.person = seat_person(who);
    page->figures = album_figures_of(book, page->who.person);
    while (fresh && !(fresh & STICKER_BIT(page->told))) {
        page->told++;
    }
    page->first = page->told;
    read_people(page);
}

// The album: everybody who has played, and the finished games.
#include "album_screens.h"

static void read_album(void *data, snl_watcher *watcher) {
    *(album **)data = album_read(watcher);
}

static void discard(void *data) {
    album_destroy(*(album **)data);
    free(data);
}

album_reading album_reading_start(workers *pool) {
    return (album_reading){
        .working = job_start(pool, JOB_OTHER, read_album, alloc_zeroed(1, sizeof(album *)))};
}

bool album_reading_collect(album_reading *reading) {
    void *data = reading->working ? job_collect(&reading->working) : NULL;
    if (!data) {
        return false;
    }
    reading->book = *(album **)data;
    free(data);
    return true;
}

void album_reading_end(album_reading *reading) {
    job_abandon(&reading->working, discard);
    album_destroy(reading->book);
    reading->book = NULL;
}

typedef struct player_card {
    seat who;
    album_figures figures;
} player_card;

typedef struct album_screen {
    album_reading reading;
    people known;
    player_card *cards;
    size_t card_count, card_capacity;
    game_rows games;
    scroll rows;
} album_screen;

static void add_card(album_screen *view, seat who) {
    for (size_t i = 0; i < view->card_count; i++) {
        if (view->cards[i].who.person == who.person) {
            return;
        }
    }
    view->cards =
        alloc_grow(view->cards, &view->card_capacity, view->card_count + 1, sizeof *view->cards);
    view->cards[view->card_count++] =
        (player_card){who, album_figures_of(view->reading.book, who.person)};
}

// Those who are remembered, and then the colours that were played without a name.
static void gather_cards(album_screen *view) {
    const album *book = view->reading.book;
    people_free(&view->known);
    view->known = people_read();
    view->card_count = 0;
    for (int i = 0; i < view->known.count; i++) {
        add_card(view, view->known.all[i]);
    }
    lineup colors = lineup_of_people(SNL_MAX_PLAYERS);
    people_identify(&view->known, &colors);
    for (int i = 0; i < colors.count; i++) {
        const album_seat *latest = NULL;
        for (size_t game = 0; game < book->count && !latest; game++) {
            latest = album_game_seat(&book->games[game], seat_person(&colors.seats[i]));
        }
        if (latest) {
            seat nameless = album_seat_as_it_was(latest);
            nameless.name[0] = '\0';
            add_card(view, nameless);
        }
    }
}

// As many as there is room for.
static void draw_some_stickers(ui *gui, rect area, sticker_set set) {
    float step = 0.72f * area.h;
    int count = clampi(stickers_count(set), 0, (int)((area.w - area.h) / step) + 1);
    area = rect_around(rect_center(area), area.h + (float)(count - 1) * step, area.h);
    for (int which = STICKER_COUNT; which-- > 0 && count > 0;) {
        if (set & STICKER_BIT(which)) {
            sticker_draw(gui, ui_cut_leading(gui, &area, area.h, step - area.h), (sticker)which, 1,
                         0);
            count--;
        }
    }
}

static void draw_card(ui *gui, rect area, const player_card *card, tile box) {
    area = rect_inset(area, ui_px(gui, 10));
    draw_some_stickers(gui, rect_cut_bottom(&area, ui_px(gui, 48), ui_px(gui, 4)),
                       card->figures.stickers);
    rect line = rect_cut_bottom(&area, ui_text_px(gui, 24), 0);
    int games = card->figures.games;
    int wins = card->figures.wins;
    text_style small = {TEXT_SMALL, box.dim, ALIGN_CENTER};
    ui_label(gui, ui_cell(gui, line, 2, 1, 0, 0),
             phrase_of(tr_plural("%d game", "%d games", games), games).text, small);
    ui_label(gui, ui_cell(gui, line, 2, 1, 1, 0),
             phrase_of(tr_plural("%d win", "%d wins", wins), wins).text, small);
    ui_label(gui, rect_cut_bottom(&area, ui_text_px(gui, 36), 0), seat_name(&card->who),
             (text_style){TEXT_LARGE, box.text, ALIGN_CENTER});
    portrait_draw(gui, area, &card->who, box.state.hovered ? MOOD_GLAD : MOOD_WAITING);
}

static void show_cards(album_screen *view, shell *app) {
    ui *gui = app->gui;
    float gap = ui_px(gui, GAP);
    int count = (int)view->card_count;
    int columns = clampi((int)(view->rows.rest.w / ui_text_px(gui, 190)), 2, 5);
    float width = (view->rows.rest.w + gap) / (float)columns;
    for (int first = 0; first < count; first += columns) {
        int in_row = clampi(count - first, 1, columns);
        rect row = scroll_row(gui, &view->rows, ui_text_px(gui, 256));
        row = rect_around(rect_center(row), (float)in_row * width - gap, row.h);
        for (int i = first; i < first + in_row; i++) {
            rect area = ui_cell(gui, row, in_row, 1, i - first, gap);
            tile box = ui_tile(gui, ID_AT("person", i), area, false, i ? 0 : WIDGET_DEFAULT);
            if (scroll_shows(&view->rows, area)) {
                draw_card(gui, area, &view->cards[i], box);
            }
            if (box.state.clicked) {
                person_open(app, view->reading.book, &view->cards[i].who, 0);
            }
        }
    }
}

static void show_trouble(album_screen *view, ui *gui) {
    const album *book = view->reading.book;
    int count = book->unusable + view->known.unusable;
    if (count > 0) {
        const problem *first = book->unusable ? &book->trouble : &view->known.trouble;
        phrase text =
            phrase_of(tr_plural("%d file cannot be used, and is left out: %s",
                                "%d files cannot be used, and are left out. The first: %s", count),
                      count, problem_describe(first).text);
        scroll_paragraph(gui, &view->rows, text.text, gui->palette->panel_dim);
    }
}

static void draw_welcome(ui *gui, scroll *rows) {
    static const sticker SAMPLES[] = {STICKER_THREE_LADDERS, STICKER_FIRST_GAME,
                                      STICKER_THREE_SNAKES};
    rect row = rect_fit(scroll_row(gui, rows, fminf(0.5f * rows->view.h, ui_px(gui, 220))), 3);
    for (int i = 0; i < 3; i++) {
        sticker_draw(gui, rect_fit(ui_cell(gui, row, 3, 1, i, 0), 1), SAMPLES[i], 1, 0);
    }
    ui_paragraph(gui, scroll_row(gui, rows, ui_text_px(gui, 90)),
                 tr("Every game that you finish is kept here, with the stickers that it brings."),
                 (text_style){TEXT_BODY + 2, gui->palette->panel_text, ALIGN_CENTER});
}

static void show(void *state, shell *app) {
    album_screen *view = state;
    ui *gui = app->gui;
    if (album_reading_collect(&view->reading)) {
        gather_cards(view);
    }
    const album *book = view->reading.book;
    sheet page = screen_page(app, tr("Album"), 1060, gui->window.h > gui->window.w ? 1200 : 780);
    if (ui_button(gui, ID("saves"),
                  ui_cut_trailing(gui, &page.header, fminf(page.header.w, ui_text_px(gui, 220)), 0),
                  (button){tr("Saved games"), ICON_FOLDER, .text_size = TEXT_BODY - 2})) {
        saves_open(app);
    }
    if (!book) {
        if (progress_is_due(view->reading.working)) {
            progress_draw(gui, page.body, tr("Looking through the games"), view->reading.working);
        }
        return;
    }
    scroll_begin(gui, &view->rows, page.body, false);
    show_cards(view, app);
    show_trouble(view, gui);
    if (book->count == 0) {
        draw_welcome(gui, &view->rows);
    }
    game_rows_show(&view->games, app, &view->rows, view->reading.book, &view->known);
    scroll_end(gui, &view->rows);
}

static void uncover(void *state, shell *app) {
    (void)app;
    album_screen *view = state;
    if (view->reading.book) {
        gather_cards(view);
    }
}

static void end(void *state) {
    album_screen *view = state;
    album_reading_end(&view->reading);
    people_free(&view->known);
    free(view->cards);
}

void album_open(shell *app) {
    static const screen_kind ALBUM = {
        .name = "album", .show = show, .uncover = uncover, .end = end};
    album_screen *view = shell_push(app, &ALBUM, sizeof *view);
    view->reading = album_reading_start(app->pool);
}

// The box of things to put on a board: what they look like, and taking them out.
#include "album/album_screens.h"
#include "disk.h"
#include "editor.h"
#include "rule_words.h"
#include "square_picture.h"

enum { COLUMNS = 5, THING_ROWS = 3, PICTURE_COUNT = CHARACTER_COUNT + STICKER_COUNT };
enum { KEPT_HEIGHT = 400 };      // of a character, in pixels
enum { RIM = 14, CARRIED = 64 }; // in design units

static const snl_special SPECIALS[COLUMNS] = {{0, SNL_SPECIAL_THROW_AGAIN, 0},
                                              {0, SNL_SPECIAL_FORWARD, 3},
                                              {0, SNL_SPECIAL_BACK, 3},
                                              {0, SNL_SPECIAL_MISS_TURN, 0},
                                              {0, SNL_SPECIAL_BACK_TO_START, 0}};

snl_special toy_special(toy of) {
    return of.kind == TOY_SPECIAL ? SPECIALS[of.which] : (snl_special){0};
}

static seat sitter_for(toy of) {
    seat sitter = seat_of_color((player_color)of.which);
    sitter.character = of.which;
    return sitter;
}

static sticker sticker_for(toy of) {
    return (sticker)(of.which - CHARACTER_COUNT);
}

static phrase name_of(const ui *gui, toy of) {
    const jump_words *words = &art_theme(gui->look)->words;
    switch (of.kind) {
    case TOY_LADDER: return phrase_of("%s", words->ladder);
    case TOY_SNAKE: return phrase_of("%s", words->snake);
    case TOY_SPECIAL: return special_name(toy_special(of));
    case TOY_WORDS: return phrase_of("%s", tr("Add words"));
    case TOY_PHOTO: return phrase_of("%s", tr("Add pictures"));
    default: break;
    }
    if (of.which >= CHARACTER_COUNT) {
        return phrase_of("%s", sticker_title(sticker_for(of)));
    }
    seat sitter = sitter_for(of);
    return phrase_of("%s", ui_character_name(gui, &sitter));
}

static image *render(const ui *gui, toy of, int side) {
    static const char BLOCKS[] =
        "<svg viewBox='0 0 100 100'><g stroke='#38202c' stroke-width='3.5' stroke-linejoin='round'>"
        "<rect x='28' y='6' width='44' height='44' rx='8' fill='#e8443a'/>"
        "<rect x='4' y='50' width='44' height='44' rx='8' fill='#2b7de0'/>"
        "<rect x='52' y='50' width='44' height='44' rx='8' fill='#2fa24b'/></g>"
        "<path d='M40 40 50 16 60 40M44 33h12M19 60v24h9a6 6 0 0 0 0-13h-9h7a5.5 5.5 0 0 0 0-11Z"
        "M83 64a12 12 0 1 0 0 16' fill='none' stroke='#fff' stroke-width='5' "
        "stroke-linecap='round' stroke-linejoin='round'/></svg>";
    static const char CAMERA[] =
        "<svg viewBox='0 0 100 100'><g stroke='#38202c' stroke-width='3.5' stroke-linejoin='round'>"
        "<path d='M32 30 38 16h24l6 14Z' fill='#ffdf3a'/>"
        "<rect x='5' y='28' width='90' height='58' rx='12' fill='#ff8a2a'/>"
        "<circle cx='50' cy='57' r='21' fill='#fff'/><circle cx='50' cy='57' r='12' "
        "fill='#2b7de0'/>"
        "</g><circle cx='46' cy='53' r='3.5' fill='#fff'/><circle cx='82' cy='40' r='4' "
        "fill='#fff'/></svg>";
    switch (of.kind) {
    case TOY_LADDER: return art_emblem(gui->look, EMBLEM_LADDER, side);
    case TOY_SNAKE: return art_emblem(gui->look, EMBLEM_SNAKE, side);
    case TOY_SPECIAL: return art_sign(gui->look, toy_special(of), side, false);
    case TOY_WORDS: return alloc_check(image_from_svg(BLOCKS, sizeof BLOCKS - 1, side, side));
    default: return alloc_check(image_from_svg(CAMERA, sizeof CAMERA - 1, side, side));
    }
}

static void draw(ui *gui, rect area, toy shown, bool lively) {
    if (shown.kind != TOY_PICTURE) {
        int side = (int)fmaxf(area.h, 2);
        uint64_t key = HASH_VALUE(hash_number(hash_text(HASH_START, "toy"), side), shown);
        ui_centered(gui, area, UI_CACHED(gui, key, render(gui, shown, side)));
    } else if (shown.which < CHARACTER_COUNT) {
        seat sitter = sitter_for(shown);
        ui_character(gui, area, &sitter, lively ? MOOD_GLAD : MOOD_WAITING);
    } else {
        sticker_draw(gui, area, sticker_for(shown), 1, 0);
    }
}

static void show_toy(editor_board *view, shell *app, widget_id id, rect cell, toy shown) {
    ui *gui = app->gui;
    rect area = rect_fit(cell, 1);
    widget_state state = ui_widget(gui, id, area, 0);
    phrase name = name_of(gui, shown);
    ui_describe(gui, name.text, ui_button_role(false));
    if (state.clicked && shown.kind == TOY_WORDS) {
        labeller_ask_for_list(view->labels, app);
    } else if (state.clicked && shown.kind == TOY_PHOTO) {
        picture_intake_ask(view->pictures, 0);
    } else if (state.clicked || (state.held && gui->event.kind == INPUT_PRESS)) {
        editor_board_take(view, gui, shown);
    }
    bool taken = editor_board_has_toy(view) && view->taken.kind == shown.kind &&
                 view->taken.which == shown.which;
    bool lively = taken || state.hovered || state.ringed;
    if (lively) {
        canvas_box(gui->canvas, area, area.h / 4,
                   color_fade(gui->palette->button, taken ? 0.9f : 0.45f));
    }
    if (state.ringed) { // the ring alone is made for panels, and may be as pale as the box
        canvas_outline(gui->canvas, area, area.h / 4, ui_px(gui, 2), gui->palette->card_text);
    }
    ui_focus_ring(gui, state, rect_inset(area, ui_px(gui, 2)), area.h / 4);
    draw(gui, rect_inset(area, ui_px(gui, 4)), shown, lively);
    if (lively && !taken && (shown.kind != TOY_PICTURE || shown.which < CHARACTER_COUNT)) {
        ui_tip(gui, area, name.text);
    }
}

static void show_things(editor_board *view, shell *app, rect area) {
    const ui *gui = app->gui;
    rect specials = rect_cut_bottom(&area, area.h / THING_ROWS, 0);
    rect own = ui_cut_trailing(gui, &area, area.w / COLUMNS, 0);
    show_toy(view, app, ID("ladder"), ui_cell(gui, area, 2, 1, 0, 0), (toy){TOY_LADDER, 0});
    show_toy(view, app, ID("snake"), ui_cell(gui, area, 2, 1, 1, 0), (toy){TOY_SNAKE, 0});
    show_toy(view, app, ID("words"), rect_cell(own, 1, 2, 0, 0), (toy){TOY_WORDS, 0});
    show_toy(view, app, ID("pictures"), rect_cell(own, 1, 2, 1, 0), (toy){TOY_PHOTO, 0});
    for (int i = 0; i < COLUMNS; i++) {
        show_toy(view, app, ID_AT("sign", (int)SPECIALS[i].kind),
                 ui_cell(gui, specials, COLUMNS, 1, i, 0), (toy){TOY_SPECIAL, i});
    }
}

// The last cell turns the page, and the pictures go round.
static void show_pictures(editor_board *view, shell *app, rect area, int rows, int *page) {
    ui *gui = app->gui;
    int count = COLUMNS * rows - 1;
    for (int i = 0; i < count; i++) {
        int which = (*page * count + i) % PICTURE_COUNT;
        show_toy(view, app, ID_AT("picture", which), ui_cell(gui, area, COLUMNS, rows, i, 0),
                 (toy){TOY_PICTURE, which});
    }
    rect last = rect_inset(rect_fit(ui_cell(gui, area, COLUMNS, rows, count, 0), 1), ui_px(gui, 7));
    if (ui_icon_button(gui, ID("other pictures"), last,
                       (button){tr("Other pictures"), ICON_NEXT, .kind = BUTTON_PRIMARY})) {
        *page = (*page + 1) * count < PICTURE_COUNT ? *page + 1 : 0;
    }
}

static image *render_box(const ui *gui, rect area, float rim) {
    image *made = image_create(IMAGE_TRANSLUCENT, (int)(area.w + 4 * rim), (int)(area.h + 4 * rim));
    art_draw_frame(gui->look, made, rect_inset(made->clip, 2 * rim), rim, gui->palette->card);
    return made;
}

void toy_box_show(editor_board *view, shell *app, rect area, int *page) {
    ui *gui = app->gui;
    float rim = ui_px(gui, RIM);
    uint64_t key =
        hash_number(hash_number(hash_text(HASH_START, "toy box"), (int)area.w), (int)area.h);
    ui_centered(gui, area, UI_CACHED(gui, hash_number(key, (int)rim), render_box(gui, area, rim)));
    area = rect_inset(area, 1.3f * rim);
    bool wide = area.w > 1.8f * area.h;
    int rows = wide || area.h > 1.1f * area.w ? 3 : 2;
    float gap = rim / 2;
    rect things =
        wide ? ui_cut_leading(gui, &area, (area.w - gap) / 2, gap)
             : rect_cut_top(&area, (area.h - gap) * THING_ROWS / (float)(THING_ROWS + rows), gap);
    show_things(view, app, things);
    canvas_box(gui->canvas, area, rim, color_fade(gui->palette->card_text, 0.08f));
    show_pictures(view, app, area, rows, page);
}

void toy_draw_carried(const editor_board *view, ui *gui) {
    int square = jump_drag_square(&view->drag);
    bool by_pointer = !gui->keyboard && (gui->hovering || gui->pointer_down);
    // Once the board shows it in place, a second one would only hide that.
    if (!editor_board_has_toy(view) || view->drag.outcome || (!by_pointer && !square)) {
        return;
    }
    point at = by_pointer               ? gui->pointer
               : square == DESIGN_FRAME ? rect_center(board_place_crest(&view->place))
                                        : rect_center(board_place_square(&view->place, square));
    float side = ui_px(gui, CARRIED);
    draw(gui, rect_around(at, side, side), view->taken, true);
}

// The board gets its own copy, so it is the same in another world or on another computer.
static bool keep_picture(const ui *gui, toy of, file_path *name, problem *why) {
    if (of.which >= CHARACTER_COUNT) {
        phrase file = phrase_of("stickers/%s.svg", sticker_key(sticker_for(of)));
        return square_picture_import(folders_shipped(file.text).text, name, why);
    }
    seat sitter = sitter_for(of);
    image *drawn = art_character(gui->look, &sitter, MOOD_GLAD, KEPT_HEIGHT);
    bool kept = square_picture_keep("character", drawn, name, why);
    image_release(drawn);
    return kept;
}

void toy_put(const editor_board *view, shell *app, int square) {
    file_path name;
    problem why;
    if (view->taken.kind == TOY_WORDS) {
        labeller_ask_for_square(view->labels, app, square);
    } else if (view->taken.kind == TOY_PHOTO) {
        picture_intake_ask(view->pictures, square);
    } else if (keep_picture(app->gui, view->taken, &name, &why)) {
        edit_session_change(
            view->session, app,
            design_with_picture(edit_session_design(view->session), square, name.text));
        sound_play(app->sounds, SOUND_POP, 0);
    } else {
        edit_session_refuse(app, &why);
    }
}

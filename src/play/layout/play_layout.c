#include "play_layout.h"

// In design units.
enum { MARGIN = 22, GAP = 10, HEADER = 62, PAD = 72, PAD_TITLE = 30, SPOT = 58 };
enum {
    MOST_CARD = 76,
    LEAST_CARD = 46,
    LEAST_TRAY = 260,
    USUAL_TRAY = 370,
    MOST_TRAY = 460,
    LEAST_RECENT = 84
};

static rect whole(rect area) {
    return (rect){roundf(area.x), roundf(area.y), roundf(area.w), roundf(area.h)};
}

static void stack_panel(play_layout *layout, rect panel, float unit, int players) {
    float gap = GAP * unit;
    layout->header = whole(rect_cut_top(&panel, HEADER * unit, gap));
    float card = clampf((panel.h - (USUAL_TRAY - 30) * unit) / (float)players - gap,
                        LEAST_CARD * unit, MOST_CARD * unit);
    for (int i = 0; i < players; i++) {
        layout->cards[i] = whole(rect_cut_top(&panel, card, gap));
    }
    float spare = panel.h - USUAL_TRAY * unit - gap;
    if (spare >= LEAST_RECENT * unit) {
        layout->recent =
            whole(rect_cut_top(&panel, fmaxf(spare, panel.h - MOST_TRAY * unit - gap), gap));
    }
    layout->tray = whole(panel);
}

// Upright, with its foot level with the board's.
static void put_pad_beside(play_layout *layout, float top_limit, float unit, int players) {
    rect frame = board_place_frame(&layout->board);
    float height = (PAD_TITLE + GAP + SPOT * (float)players) * unit;
    float top = fmaxf(frame.y + frame.h - height, top_limit);
    layout->pad = whole((rect){frame.x - (PAD + GAP) * unit, top, PAD * unit, height});
    layout->pad_room = rect_inset(layout->pad, 5 * unit);
    layout->pad_title = rect_cut_top(&layout->pad_room, PAD_TITLE * unit, 0);
}

static void put_pad_below(play_layout *layout, float left_limit, float right_limit, float unit,
                          int players) {
    rect frame = board_place_frame(&layout->board);
    float width =
        fminf((PAD + 2 * GAP + (SPOT - 10) * (float)players) * unit, right_limit - left_limit);
    float left = fminf(frame.x, right_limit - width);
    layout->pad = whole((rect){left, frame.y + frame.h + GAP * unit, width, (SPOT + GAP) * unit});
    layout->pad_room = rect_inset(layout->pad, 6 * unit);
    layout->pad_title = rect_cut_left(&layout->pad_room, PAD * unit, 0);
}

// The pad is always next to square 1.
typedef enum pad_side { PAD_NONE, PAD_BESIDE, PAD_BELOW } pad_side;

// The panel is on the right.
static play_layout side_by_side(rect window, float unit, grid squares, int players, pad_side side) {
    play_layout layout = {0};
    float margin = MARGIN * unit;
    rect room = rect_inset(window, margin);
    float panel_width = clampf(window.w * 0.28f, 290 * unit, 400 * unit);
    rect board_room = room;
    rect_cut_right(&board_room, panel_width, margin);
    rect_cut_left(&board_room, side == PAD_BESIDE ? (PAD + GAP) * unit : 0, 0);
    rect_cut_bottom(&board_room, side == PAD_BELOW ? (SPOT + 2 * GAP) * unit : 0, 0);
    board_place trial = board_place_fit(squares, board_room);

    // What the board leaves over goes to both sides, so that the panel stays near it.
    float spare = board_room.w - board_place_frame(&trial).w;
    layout.board = board_place_fit(squares, rect_moved(board_room, -spare / 8, 0));
    rect frame = board_place_frame(&layout.board);
    float panel_height = fminf(room.h, 860 * unit);
    float panel_x = frame.x + frame.w + margin + fminf(spare / 4, 2 * margin);
    stack_panel(&layout,
                (rect){panel_x, room.y + (room.h - panel_height) / 2, panel_width, panel_height},
                unit, players);
    if (side == PAD_BESIDE) {
        put_pad_beside(&layout, room.y, unit, players);
    } else if (side == PAD_BELOW) {
        put_pad_below(&layout, room.x, panel_x - margin, unit, players);
    }
    return layout;
}

static void spread_panel(play_layout *layout, rect panel, float unit, int players) {
    float gap = GAP * unit;
    bool one_column = (float)players * (LEAST_CARD + GAP) * unit <= panel.h + gap;
    layout->tray = whole(rect_cut_right(&panel, panel.w * (one_column ? 0.52f : 0.42f), gap));
    int columns = one_column ? 1 : 2;
    int rows = (players + columns - 1) / columns;
    rect cards =
        rect_cut_top(&panel, fminf((float)rows * (MOST_CARD * unit + gap) - gap, panel.h), gap);
    for (int i = 0; i < players; i++) {
        layout->cards[i] = whole(rect_cell(cards, columns, rows, i, gap));
    }
    layout->recent = panel.h >= LEAST_RECENT * unit ? whole(panel) : (rect){0};
}

// The header is above the board; the pad, the cards and the tray are below it.
static play_layout stacked(rect window, float unit, grid squares, int players, bool has_pad) {
    play_layout layout = {0};
    float gap = GAP * unit;
    rect room = rect_inset(window, MARGIN * unit);
    float pad_height = has_pad ? (SPOT + GAP) * unit : 0;
    float around = HEADER * unit + pad_height + 3 * gap;
    board_place trial =
        board_place_fit(squares, (rect){0, 0, room.w, room.h - around - LEAST_TRAY * unit});
    float board_height = board_place_bounds(&trial).h;
    float panel_height = fminf(room.h - around - board_height, MOST_TRAY * unit);
    room = rect_around(rect_center(room), room.w, around + board_height + panel_height);

    layout.header = whole(rect_cut_top(&room, HEADER * unit, gap));
    spread_panel(&layout, rect_cut_bottom(&room, panel_height, gap), unit, players);

    layout.board = trial;
    layout.board.origin.x += roundf(room.x);
    layout.board.origin.y += roundf(room.y - board_place_bounds(&trial).y);
    if (has_pad) {
        put_pad_below(&layout, room.x, room.x + room.w, unit, players);
    }
    return layout;
}

// Only its `x` and `w`.
static rect board_and_pad(const play_layout *layout) {
    rect frame = board_place_frame(&layout->board);
    rect pad = layout->pad.w > 0 ? layout->pad : frame;
    float left = fminf(frame.x, pad.x);
    return (rect){.x = left, .w = fmaxf(frame.x + frame.w, pad.x + pad.w) - left};
}

static void put_pad_on_right(play_layout *layout) {
    rect both = board_and_pad(layout);
    rect frame = board_place_frame(&layout->board);
    layout->board.origin.x += roundf(rect_mirrored(frame, both).x - frame.x);
    layout->pad = rect_mirrored(layout->pad, both);
    layout->pad_title = rect_mirrored(layout->pad_title, both);
    layout->pad_room = rect_mirrored(layout->pad_room, both);
}

play_layout play_layout_for(rect window, float unit, grid squares, int players, bool has_pad) {
    play_layout wide =
        side_by_side(window, unit, squares, players, has_pad ? PAD_BESIDE : PAD_NONE);
    play_layout narrower =
        side_by_side(window, unit, squares, players, has_pad ? PAD_BELOW : PAD_NONE);
    wide = narrower.board.cell > wide.board.cell ? narrower : wide;
    play_layout tall = stacked(window, unit, squares, players, has_pad);
    // The panel is easier to read at the side, so it moves only for a clearly larger board.
    float gain_needed = window.w > 1.2f * window.h ? 1.35f : 1.08f;
    play_layout best = tall.board.cell > gain_needed * wide.board.cell ? tall : wide;
    if (has_pad && squares.starts_right) {
        put_pad_on_right(&best);
    }
    return best;
}

void play_layout_drop_recent(play_layout *layout, int players) {
    static const float MOST_GROWTH = 0.45f;
    rect recent = layout->recent;
    rect first = layout->cards[0];
    rect last = layout->cards[players - 1];
    layout->recent = (rect){0};
    if (!(recent.h > 0) || first.x != last.x) {
        return;
    }
    float gap = recent.y - last.y - last.h;
    float growth = floorf(fminf((recent.h + gap) / (float)players, MOST_GROWTH * first.h));
    for (int i = 0; i < players; i++) {
        layout->cards[i].y += growth * (float)i;
        layout->cards[i].h += growth;
    }
    if (layout->tray.y > recent.y) {
        float top = recent.y + growth * (float)players;
        layout->tray.h += layout->tray.y - top;
        layout->tray.y = top;
    }
}

static void move_board_across(play_layout *layout, rect window) {
    rect both = board_and_pad(layout);
    float shift = roundf(rect_mirrored(both, window).x - both.x);
    layout->board.origin.x += shift;
    layout->pad.x += shift;
    layout->pad_title.x += shift;
    layout->pad_room.x += shift;
}

void play_layout_mirror(play_layout *layout, rect window) {
    bool panel_beside = layout->header.x > rect_center(board_place_frame(&layout->board)).x;
    if (panel_beside) {
        move_board_across(layout, window);
    }
    layout->header = rect_mirrored(layout->header, window);
    for (int i = 0; i < SNL_MAX_PLAYERS; i++) {
        layout->cards[i] = rect_mirrored(layout->cards[i], window);
    }
    layout->recent = rect_mirrored(layout->recent, window);
    layout->tray = rect_mirrored(layout->tray, window);
}

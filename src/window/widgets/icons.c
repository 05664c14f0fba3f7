#include "icons.h"

#include "alloc.h"
#include "hash.h"

#include <string.h>

// SVG paths on a grid of 24, to be stroked.
static const char *const PATHS[ICON_COUNT] = {
    [ICON_BACK] = "M20 12H4M11 5l-7 7 7 7",
    [ICON_BOOK] = "M12 7C10 5 6 4.5 3 5v13c3-.5 7 0 9 2 2-2 6-2.5 9-2V5c-3-.5-7 0-9 2v13",
    [ICON_BULB] = "M9 17.5C9 14 5.5 13 5.5 9a6.5 6.5 0 0 1 13 0C18.5 13 15 14 15 17.5zM10 21.3h4",
    [ICON_CHART] = "M3.5 3.5v17h17M7.5 15l4-5 3.5 3 5-7",
    [ICON_CHECK] = "M4.5 13l5 5L20 6.5",
    [ICON_CLOCK] = "M3 12a9 9 0 0 0 18 0a9 9 0 0 0 -18 0M12 7v5.5l3.5 2",
    [ICON_CLOSE] = "M6 6l12 12M18 6L6 18",
    [ICON_COMPUTER] =
        "M7 8h10q3 0 3 3v6q0 3-3 3H7q-3 0-3-3v-6q0-3 3-3zM12 8V3.5M9 12.5v1.5M15 12.5v1.5",
    [ICON_DIE] = "M7 3h10q4 0 4 4v10q0 4-4 4H7q-4 0-4-4V7q0-4 4-4zM8 8h.2M12 12h.2M16 16h.2",
    [ICON_ERASE] = "M9 5h12v14H9l-6.5-7zM12 9.5l5 5M17 9.5l-5 5",
    [ICON_FLAG] = "M5 21V4c5-3 9 3 15 0v10c-6 3-10-3-15 0",
    [ICON_FLAME] =
        "M12 3c1 4 6.5 6.5 6.5 11.5a6.5 6.5 0 0 1 -13 0C5.5 12 7 10.5 8 9l2 2.5C11 9 11 6 12 3z",
    [ICON_FOLDER] = "M3 6v13h18V8h-9l-2-3H4z",
    [ICON_GRID] = "M4 4h16v16H4zM4 12h16M12 4v16",
    [ICON_HAND] = "M9 14V5a2 2 0 0 1 4 0v5l5 1q2 .5 2 3l-1 7H9l-5-6q1.5-3 5 0",
    [ICON_HOME] = "M3 12l9-8.5 9 8.5M5.5 10.5V20H10v-5h4v5h4.5v-9.5",
    [ICON_INFO] = "M3 12a9 9 0 0 0 18 0a9 9 0 0 0 -18 0M12 11.5v5M12 7.5h.1",
    [ICON_KEYBOARD] = "M2 6h20v13H2zM6.5 10.5h.1M10.2 10.5h.1M13.8 10.5h.1M17.5 10.5h.1M8 15h8",
    [ICON_LADDER] = "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
    [ICON_LIST] = "M9 6h11M9 12h11M9 18h11M4 6h.2M4 12h.2M4 18h.2",
    [ICON_LOCK] = "M5 11h14v10H5zM8 11V7.5a4 4 0 0 1 8 0V11M12 15v2",
    [ICON_MENU] = "M4 6h16M4 12h16M4 18h16",
    [ICON_MINUS] = "M5 12h14",
    [ICON_MUTED] = "M3 9.5v5h3.5L12 19V5L6.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
    [ICON_NEW_LINE] = "M20 5v9H4M9 9l-5 5 5 5",
    [ICON_NEXT] = "M9 5l7 7-7 7",
    [ICON_PASTE] = "M8.5 5H5v16h14V5h-3.5M8.5 3h7v4h-7zM9 12h6M9 16h6",
    [ICON_PAUSE] = "M7.5 5v14h1V5zM15.5 5v14h1V5z",
    [ICON_PENCIL] = "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
    [ICON_PERSON] = "M8 7.5a4 4 0 0 0 8 0a4 4 0 0 0 -8 0M4.5 20.5c1-7.5 14-7.5 15 0",
    [ICON_PICTURE] = "M3 4.5h18v15H3zM3 17l5.5-6 5 5.5 3-3 4.5 4.5M16 8.8h.2",
    [ICON_PLAY] = "M7 4.5v15L19.5 12zM9 8v8l7-4zM11 10.5v3l2-1.5z",
    [ICON_PLUS] = "M5 12h14M12 5v14",
    [ICON_PRINT] = "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13.5h10V21H7z",
    [ICON_REDO] = "M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H14",
    [ICON_REPEAT] = "M20 13a8 8 0 1 1 -2-6.5L20 8.5M20.5 3.5V9H15",
    [ICON_SAVE] = "M12 3v12M7 10.5l5 5 5-5M4 16v5h16v-5",
    [ICON_SETTINGS] = "M3 7h9M18 7h3M3 17h3M12 17h9M18 7a3 3 0 1 0 0 .1M12 17a3 3 0 1 0 0 .1",
    [ICON_SNAKE] = "M15 5.5a2.2 2 0 0 0 4.4 0a2.2 2 0 0 0 -4.4 0C5 4 4 12 11.5 12.5S19 21 5 20",
    [ICON_SOUND] = "M3 9.5v5h3.5L12 19V5L6.5 9.5zM15.5 9.5q2 2.5 0 5M18.5 6.5q4.5 5.5 0 11",
    [ICON_SPARKLE] = "M10 6q1 7 8 8-7 1-8 8-1-7-8-8 7-1 8-8zM19 2.5v5M16.5 5h5",
    [ICON_STEP_BACK] = "M6 5v14M19 5v14l-9-7z",
    [ICON_STEP_ON] = "M18 5v14M5 5v14l9-7z",
    [ICON_STOP] = ("M8.5 14V5M12 11V3M15.5 11V4.5M19 8v7q0 6.5-6 6.5Q8 21.5 6.5 18L4 12.5L8.5 "
                   "16M10.5 14h6v4h-6z"),
    [ICON_TEXT] = "M5 7.5V5h14v2.5M12 5v15M9 20h6",
    [ICON_TRASH] = "M4 7h16M9 7V3.5h6V7M6 7l1 14h10l1-14M12 11.5v5",
    [ICON_TROPHY] =
        "M7 3.5h10V10a5 5 0 0 1 -10 0zM7 6H3q0 6 4.5 6M17 6h4q0 6-4.5 6M12 15v5M8 20.5h8",
    [ICON_UNDO] = "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
    [ICON_UP] = "M5 15l7-7 7 7",
    [ICON_WARNING] = "M12 3.5L2.5 20h19zM12 10v3.5M12 16.7h.1",
};

static image *render(icon which, int size) {
    phrase svg = phrase_of(
        "<svg width='24' height='24'><path d='%s' fill='none' stroke='#000' stroke-width='2.3' "
        "stroke-linecap='round' stroke-linejoin='round'/></svg>",
        PATHS[which]);
    image *drawn = alloc_check(image_from_svg(svg.text, strlen(svg.text), size, size));
    image *mask = image_mask_of(drawn);
    image_release(drawn);
    return mask;
}

static bool follows_reading(icon which) {
    return which == ICON_BACK || which == ICON_NEXT || which == ICON_UNDO || which == ICON_REDO ||
           which == ICON_STEP_BACK || which == ICON_STEP_ON || which == ICON_LIST;
}

void ui_icon(ui *gui, point center, float size, icon which, color ink) {
    if (which == ICON_NONE || size < 2) {
        return;
    }
    uint64_t key = hash_number(hash_number(hash_text(HASH_START, "icon"), which), (int)size);
    image *mask = UI_CACHED(gui, key, render(which, (int)size));
    float half = (float)mask->width / 2;
    transform placed = transform_at(roundf(center.x - half), roundf(center.y - half));
    if (gui->right_to_left && follows_reading(which)) {
        placed.origin.x += (float)mask->width;
        placed.x_axis.x = -1;
    }
    canvas_image(gui->canvas, mask, placed, ink);
}

// The page goes in as a picture, so it looks as the window does, in any script and with no font to
// embed. Words that PDF's own font can spell are laid over it unseen, for searching and reading
// out.
#include "page_pdf.h"

#include "rules_line.h"

#include <hpdf.h>

static const float POINTS_PER_PIXEL = 72.0f / PAGE_DPI;

// Empty when the text has a letter that Latin-1 lacks.
static phrase in_latin1(const char *text) {
    phrase made = {""};
    for (size_t length = 0; *text && length < sizeof made.text - 1; length++) {
        uint32_t letter = utf8_next(&text);
        if (letter > 0xFF) {
            return (phrase){""};
        }
        made.text[length] = (char)(utf8_is_control(letter) || letter == 0xA0 ? ' ' : letter);
    }
    return made;
}

// libharu compresses the picture in one long call, so it is watched through its reading of the
// pixels.
typedef struct watched_reading {
    const snl_watcher *watcher;
    HPDF_Stream_Read_Func read;
    double bytes_read;
} watched_reading;

static HPDF_STATUS read_pixels(HPDF_Stream pixels, HPDF_BYTE *into, HPDF_UINT *size) {
    watched_reading *reading = pixels->error->user_data;
    if (!watch_carry_on(reading->watcher, reading->bytes_read / pixels->size)) {
        *size = 0;
        return HPDF_STREAM_EOF;
    }
    reading->bytes_read += *size;
    return reading->read(pixels, into, size);
}

static void add_picture(HPDF_Doc document, HPDF_Page leaf, const page *sheet,
                        watched_reading *reading) {
    rect area = sheet->area;
    HPDF_Image picture = HPDF_LoadRawImageFromMem(
        document, sheet->bytes, (HPDF_UINT)area.w, (HPDF_UINT)area.h,
        sheet->channels == 1 ? HPDF_CS_DEVICE_GRAY : HPDF_CS_DEVICE_RGB, 8);
    float below = (float)sheet->layout.height - area.y - area.h;
    if (picture) {
        reading->read = picture->stream->read_fn;
        picture->stream->read_fn = read_pixels;
        HPDF_Page_DrawImage(leaf, picture, area.x * POINTS_PER_PIXEL, below * POINTS_PER_PIXEL,
                            area.w * POINTS_PER_PIXEL, area.h * POINTS_PER_PIXEL);
    }
}

static void add_unseen(HPDF_Page leaf, HPDF_Font face, const char *text, rect area) {
    phrase spelt = in_latin1(text);
    if (!spelt.text[0]) {
        return;
    }
    HPDF_Page_SetFontAndSize(leaf, face, 1);
    float width = fmaxf(HPDF_Page_TextWidth(leaf, spelt.text), 1);
    float size = fminf(area.w / width, area.h / 2) * POINTS_PER_PIXEL;
    point middle = point_scale(rect_center(area), POINTS_PER_PIXEL);
    HPDF_Page_SetFontAndSize(leaf, face, size);
    HPDF_Page_TextOut(leaf, middle.x - width * size / 2,
                      HPDF_Page_GetHeight(leaf) - middle.y - size / 3, spelt.text);
}

static void add_words(HPDF_Doc document, HPDF_Page leaf, const page_layout *layout,
                      const board_design *design) {
    HPDF_Font face = HPDF_GetFont(document, "Helvetica", "WinAnsiEncoding");
    if (!face) {
        return;
    }
    HPDF_Page_BeginText(leaf);
    HPDF_Page_SetTextRenderingMode(leaf, HPDF_INVISIBLE);
    add_unseen(leaf, face, design->name, layout->name);
    for (int square = 1; square <= design_squares(design); square++) {
        const char *label = design_label(design, square);
        add_unseen(leaf, face, label ? label : "", board_place_square(&layout->place, square));
    }
    add_unseen(leaf, face, rules_line(design).text, layout->rules);
    HPDF_Page_EndText(leaf);
}

static bool save(HPDF_Doc document, buffer *out) {
    if (HPDF_GetError(document) != HPDF_OK || HPDF_SaveToStream(document) != HPDF_OK) {
        return false;
    }
    for (HPDF_UINT32 left = HPDF_GetStreamSize(document); left > 0;) {
        HPDF_BYTE part[1 << 15];
        HPDF_UINT32 size = left < sizeof part ? left : (HPDF_UINT32)sizeof part;
        HPDF_ReadFromStream(document, part, &size);
        if (size == 0) {
            return false;
        }
        buffer_add_bytes(out, part, size);
        left -= size;
    }
    return true;
}

bool page_to_pdf(const page *sheet, const board_design *design, const snl_watcher *watcher,
                 buffer *out) {
    watched_reading reading = {.watcher = watcher};
    HPDF_Doc document = HPDF_New(NULL, &reading);
    if (!document) {
        return false;
    }
    HPDF_SetCompressionMode(document, HPDF_COMP_ALL);
    HPDF_SetInfoAttr(document, HPDF_INFO_CREATOR, "Snakes & Ladders " PROGRAM_VERSION);
    phrase title = in_latin1(design->name);
    if (title.text[0]) {
        HPDF_SetInfoAttr(document, HPDF_INFO_TITLE, title.text);
    }
    HPDF_Page leaf = HPDF_AddPage(document);
    if (leaf) {
        HPDF_Page_SetWidth(leaf, (float)sheet->layout.width * POINTS_PER_PIXEL);
        HPDF_Page_SetHeight(leaf, (float)sheet->layout.height * POINTS_PER_PIXEL);
        add_picture(document, leaf, sheet, &reading);
        add_words(document, leaf, &sheet->layout, design);
    }
    bool saved = save(document, out);
    HPDF_Free(document);
    return saved;
}

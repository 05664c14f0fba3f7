#include "typeface.h"

#include "alloc.h"

#include <SDL.h>
#include <ft2build.h>
#include <hb.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

struct typeface {
    hb_blob_t *file;
    hb_font_t *shaper;
    SDL_mutex *lock; // FreeType loads each glyph into the face itself
    FT_Library library;
    FT_Face outlines;
};

typeface *typeface_open(hb_blob_t *file, int index) {
    if (!file) {
        return NULL;
    }
    typeface *face = alloc_zeroed(1, sizeof *face);
    face->file = file;
    face->lock = alloc_check(SDL_CreateMutex());

    hb_face_t *tables = hb_face_create(file, (unsigned)index);
    bool shapes = hb_face_get_glyph_count(tables) > 0;
    face->shaper = hb_font_create(tables);
    hb_face_destroy(tables);
    hb_font_set_scale(face->shaper, TYPEFACE_UNITS, TYPEFACE_UNITS);
    hb_font_make_immutable(face->shaper);

    unsigned length = 0;
    const FT_Byte *bytes = (const FT_Byte *)hb_blob_get_data(file, &length);
    if (!shapes || FT_Init_FreeType(&face->library) != 0 ||
        FT_New_Memory_Face(face->library, bytes, (FT_Long)length, index, &face->outlines) != 0 ||
        !FT_IS_SCALABLE(face->outlines) || face->outlines->units_per_EM == 0) {
        typeface_close(face);
        return NULL;
    }
    return face;
}

void typeface_close(typeface *spent) {
    if (spent) {
        FT_Done_FreeType(spent->library);
        hb_font_destroy(spent->shaper);
        hb_blob_destroy(spent->file);
        SDL_DestroyMutex(spent->lock);
        free(spent);
    }
}

bool typeface_has(const typeface *face, uint32_t letter) {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(face->shaper, letter, &glyph);
}

float typeface_capital_height(const typeface *face) {
    hb_codepoint_t glyph = 0;
    hb_glyph_extents_t ink;
    if (hb_font_get_nominal_glyph(face->shaper, 'H', &glyph) &&
        hb_font_get_glyph_extents(face->shaper, glyph, &ink)) {
        return SDL_clamp((float)ink.y_bearing / TYPEFACE_UNITS, 0.4F, 1.0F);
    }
    return 0.7F;
}

hb_font_t *typeface_shaper(const typeface *face) {
    return face->shaper;
}

// Coverage is added, so that joined letters meet without a seam. FreeType counts rows upwards.
static void add_spans(int y, int count, const FT_Span *spans, void *target) {
    const image *mask = target;
    uint8_t *row = (uint8_t *)mask->pixels + (ptrdiff_t)(mask->height - 1 - y) * mask->stride;
    for (const FT_Span *span = spans; span < spans + count; span++) {
        for (int x = span->x; x < span->x + span->len; x++) {
            row[x] = (uint8_t)SDL_min(row[x] + span->coverage, 255);
        }
    }
}

void typeface_draw(typeface *face, uint32_t glyph, point origin, point em, image *mask) {
    // From font units to 64ths of a pixel, as 16.16 fixed point.
    float scale = 64.0F * 65536.0F / (float)face->outlines->units_per_EM;
    FT_Matrix to_pixels = {.xx = (FT_Fixed)(em.x * scale), .yy = (FT_Fixed)(em.y * scale)};
    FT_Raster_Params raster = {.flags =
                                   FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
                               .gray_spans = add_spans,
                               .user = mask};

    SDL_LockMutex(face->lock);
    if (FT_Load_Glyph(face->outlines, glyph, FT_LOAD_NO_SCALE) == 0 &&
        face->outlines->glyph->format == FT_GLYPH_FORMAT_OUTLINE) {
        FT_Outline *outline = &face->outlines->glyph->outline;
        FT_Outline_Transform(outline, &to_pixels);
        FT_Outline_Translate(outline, lroundf(origin.x * 64),
                             lroundf(((float)mask->height - origin.y) * 64));
        // The rasteriser's work goes by the clip box, so that is kept to the glyph.
        FT_BBox ink;
        FT_Outline_Get_CBox(outline, &ink);
        raster.clip_box = (FT_BBox){SDL_max(ink.xMin / 64, 0), SDL_max(ink.yMin / 64, 0),
                                    SDL_min(ink.xMax / 64 + 1, mask->width),
                                    SDL_min(ink.yMax / 64 + 1, mask->height)};
        FT_Outline_Render(face->library, outline, &raster);
    }
    SDL_UnlockMutex(face->lock);
}

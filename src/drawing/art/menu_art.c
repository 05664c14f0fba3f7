#include "menu_art.h"

#include "art_parts.h"

color art_panel_color(const art *look) {
    const palette *inks = &art_theme(look)->palette;
    color panel = inks->panel;
    return color_mix(inks->background, (color){panel.r, panel.g, panel.b, 255},
                     (float)panel.a / 255);
}

color art_panel_backing(const art *look) {
    color text = art_theme(look)->palette.panel_text;
    color black = color_hex(0);
    color white = color_hex(0xFFFFFF);
    return color_contrast(text, black) > color_contrast(text, white) ? black : white;
}

// A theme may have chosen its text and left its buttons to the default.
color art_button_color(const art *look) {
    static const float LEGIBLE = 4.5f;
    const theme *style = art_theme(look);
    color own = style->menus.button;
    return color_contrast(style->palette.panel_text, own) >= LEGIBLE &&
                   color_contrast(style->palette.panel_dim, own) >= LEGIBLE
               ? own
               : color_mix(art_panel_color(look), art_panel_backing(look), 0.25f);
}

static void draw_menu_sprite(const art *look, image *onto, sprite which) {
    const picture *drawn = art_picture(look, which, 0);
    paints colors = art_paints(look, art_panel_color(look), art_panel_backing(look));
    if (drawn) {
        image *made = picture_render(drawn, onto->width, onto->height, &colors);
        image_draw(onto, made, transform_at(0, 0));
        image_release(made);
    }
}

image *art_panel_tile(const art *look, int size) {
    image *tile = image_create(IMAGE_OPAQUE, size, size);
    image_draw_shape(tile,
                     &(shape){.area = rect_inset(tile->clip, -2), .fill = art_panel_color(look)});
    draw_menu_sprite(look, tile, SPRITE_MENU_TEXTURE);
    return tile;
}

image *art_trim(const art *look, int size) {
    image *trim = image_create(IMAGE_TRANSLUCENT, size, size);
    draw_menu_sprite(look, trim, SPRITE_MENU_TRIM);
    return trim;
}

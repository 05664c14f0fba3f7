#include "direction.h"

rect ui_cut_leading(const ui *gui, rect *from, float size, float gap) {
    return (gui->right_to_left ? rect_cut_right : rect_cut_left)(from, size, gap);
}

rect ui_cut_trailing(const ui *gui, rect *from, float size, float gap) {
    return (gui->right_to_left ? rect_cut_left : rect_cut_right)(from, size, gap);
}

rect ui_cell(const ui *gui, rect of, int columns, int rows, int index, float gap) {
    return ui_directed(gui, rect_cell(of, columns, rows, index, gap), of);
}

rect ui_directed(const ui *gui, rect part, rect whole) {
    return gui->right_to_left ? rect_mirrored(part, whole) : part;
}

int ui_forward(const ui *gui) {
    return gui->right_to_left ? -1 : 1;
}

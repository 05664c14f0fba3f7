#include "versions.h"

#include "design_edit.h"

#include <string.h>

static void keep_only(versions *all, int count) {
    while (all->count > count) {
        design_destroy(all->items[--all->count]);
    }
}

void versions_begin(versions *all, board_design *first) {
    *all = (versions){.items = {first}, .count = 1};
}

void versions_add(versions *all, board_design *changed) {
    if (design_hash(changed) == design_hash(versions_current(all))) {
        design_destroy(changed);
        return;
    }
    keep_only(all, all->current + 1);
    if (all->count == MOST_VERSIONS) {
        design_destroy(all->items[0]);
        memmove(all->items, all->items + 1, (size_t)--all->count * sizeof(board_design *));
    }
    all->current = all->count;
    all->items[all->count++] = changed;
}

void versions_amend(versions *all, board_design *changed) {
    versions_step(all, -1);
    keep_only(all, all->current + 1);
    versions_add(all, changed);
}

void versions_end(versions *spent) {
    keep_only(spent, 0);
}

const board_design *versions_current(const versions *all) {
    return all->items[all->current];
}

bool versions_can_step(const versions *all, int way) {
    return all->current + way >= 0 && all->current + way < all->count;
}

void versions_step(versions *all, int way) {
    all->current += versions_can_step(all, way) ? way : 0;
}

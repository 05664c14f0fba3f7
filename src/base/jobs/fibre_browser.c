// The page changes stacks, since WebAssembly cannot do so for itself.
#include "fibre.h"

#include "alloc.h"
#include "page.h"

enum { STACK_BYTES = 2 << 20, STACK_ALIGNMENT = 16, FENCE = 0x5AFE57AC };

struct fibre {
    void (*run)(void *data);
    void *data;
    uint32_t *stack; // its lowest word is the FENCE
};

void fibre_begin(fibre *self);

PAGE_CALLS void fibre_begin(fibre *self) {
    self->run(self->data);
}

bool fibres_exist(void) {
    return true;
}

fibre *fibre_create(void (*run)(void *data), void *data) {
    fibre *made = alloc_zeroed(1, sizeof *made);
    *made = (fibre){run, data, alloc_check(aligned_alloc(STACK_ALIGNMENT, STACK_BYTES))};
    *made->stack = FENCE;
    return made;
}

bool fibre_enter(fibre *entered) {
    bool unfinished = page_await_fibre(entered, (char *)entered->stack + STACK_BYTES);
    if (*entered->stack != FENCE) {
        abort(); // nothing else guards the memory below a stack
    }
    if (!unfinished) {
        free(entered->stack);
        free(entered);
    }
    return unfinished;
}

void fibre_leave(fibre *self) {
    (void)self;
    page_await_turn();
}

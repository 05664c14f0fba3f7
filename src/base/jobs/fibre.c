#include "fibre.h"

#include "alloc.h"

#ifdef __GLIBC__

#include <signal.h>
#include <sys/mman.h>
#include <ucontext.h>

// AddressSanitizer has to be told which stack is in use. Without it, these are NULL.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__attribute__((weak)) void __sanitizer_start_switch_fiber(void **, const void *, size_t);
__attribute__((weak)) void __sanitizer_finish_switch_fiber(void *, const void **, size_t *);
__attribute__((weak)) void __asan_handle_no_return(void);
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

// As much as a thread has. Only the pages that are used take memory.
enum { STACK_BYTES = 8 << 20, FENCE_BYTES = 1 << 16 };

typedef struct side {
    ucontext_t registers;
    const void *stack;
    size_t stack_bytes;
    void *sanitizer_frames;
} side;

struct fibre {
    void (*run)(void *data);
    void *data;
    char *memory;
    side inside, outside;
    bool ended;
};

static fibre *entering; // makecontext cannot pass a pointer

static void arrive(side *at, side *from) {
    if (__sanitizer_finish_switch_fiber) {
        __sanitizer_finish_switch_fiber(at->sanitizer_frames, &from->stack, &from->stack_bytes);
    }
}

// This is swapcontext, which AddressSanitizer would intercept and warn of.
static void cross(side *from, side *to, bool for_good) {
    volatile bool back = false;
    getcontext(&from->registers);
    if (!back) {
        back = true;
        if (__sanitizer_start_switch_fiber) {
            if (for_good) {
                __asan_handle_no_return();
            }
            __sanitizer_start_switch_fiber(for_good ? NULL : &from->sanitizer_frames, to->stack,
                                           to->stack_bytes);
        }
        setcontext(&to->registers);
    }
    arrive(from, to);
}

static void begin(void) {
    fibre *self = entering;
    arrive(&self->inside, &self->outside);
    self->run(self->data);
    self->ended = true;
    cross(&self->inside, &self->outside, true);
}

bool fibres_exist(void) {
    return true;
}

fibre *fibre_create(void (*run)(void *data), void *data) {
    // A task that blocks this for itself, as a thread can, would only put it off until it left.
    signal(SIGPIPE, SIG_IGN);
    char *memory = mmap(NULL, STACK_BYTES, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK, -1, 0);
    alloc_check(memory == MAP_FAILED ? NULL : memory);
    mprotect(memory, FENCE_BYTES, PROT_NONE);
    fibre *volatile made = alloc_zeroed(1, sizeof *made);
    *made = (fibre){run, data, memory, .inside = {.stack = memory, .stack_bytes = STACK_BYTES}};
    getcontext(&made->inside.registers);
    made->inside.registers.uc_stack = (stack_t){.ss_sp = made->memory, .ss_size = STACK_BYTES};
    makecontext(&made->inside.registers, begin, 0);
    return made;
}

bool fibre_enter(fibre *entered) {
    entering = entered;
    cross(&entered->outside, &entered->inside, false);
    if (!entered->ended) {
        return true;
    }
    munmap(entered->memory, STACK_BYTES);
    free(entered);
    return false;
}

void fibre_leave(fibre *self) {
    cross(&self->inside, &self->outside, false);
}

#else // where there are always threads

bool fibres_exist(void) {
    return false;
}

fibre *fibre_create(void (*run)(void *data), void *data) {
    (void)run, (void)data;
    abort();
}

bool fibre_enter(fibre *entered) {
    (void)entered;
    abort();
}

void fibre_leave(fibre *self) {
    (void)self;
    abort();
}

#endif

// A function on a stack of its own, which can be left part-way and entered again. It is all that
// tasks.c needs of a system in order to do without threads.
#ifndef FIBRE_H
#define FIBRE_H

#include <stdbool.h>

typedef struct fibre fibre;

bool fibres_exist(void);
fibre *fibre_create(void (*run)(void *data), void *data);
// Runs it until it leaves. Returns false once it has ended instead, and has been freed.
bool fibre_enter(fibre *entered);
// From inside, back to fibre_enter.
void fibre_leave(fibre *self);

#endif

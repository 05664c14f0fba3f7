// Finding one slim jump's way between the words.
#ifndef ROUTE_GUTTER_H
#define ROUTE_GUTTER_H

#include "route.h"
#include "route_field.h"

// Makes the jump slim, and gives it new ends and a new way between them.
void route_gutter_lay(route *jump, const board_design *design, const route_field *others);
// Adds a jump to `others`; or with `times` of -1, takes it away again.
void route_gutter_mark(route_field *others, const route *jump, float times);

#endif

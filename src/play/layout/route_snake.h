// Finding one snake's curve.
#ifndef ROUTE_SNAKE_H
#define ROUTE_SNAKE_H

#include "route.h"
#include "route_field.h"

// Gives the snake its points and length: a wave from head to tail, bent to stay on the board and
// where the cost is low.
void route_snake_wind(route *snake, point head, point tail, grid within, const route_field *costs);
// Gives any jump the points and length of a smooth curve from the first control to the last.
void route_follow_controls(route *jump, const point *controls, int last);

#endif

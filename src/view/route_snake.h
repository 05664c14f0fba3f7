// Finding one snake's curve.
#ifndef ROUTE_SNAKE_H
#define ROUTE_SNAKE_H

#include "route.h"
#include "route_field.h"

// Gives the snake its points and length: a wave from head to tail, bent to stay on the board and
// where the cost is low.
void route_snake_wind(route *snake, point head, point tail, grid within, const route_field *costs);

#endif

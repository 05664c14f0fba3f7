// Many turns for the price of a few. Late in a long game only some slow patterns are left in the
// cloud, such as pieces that wait for a rare exact throw. A few dozen turns span those (Arnoldi,
// 1951), and the game goes on within that small space for as long as a bound on the error allows.
#ifndef SNL_LEAP_H
#define SNL_LEAP_H

#include "cloud.h"

// About the work of one leap, when a turn takes that much.
double snl_leap_steps(const snl_cloud *cloud, double steps_per_turn);

// Moves the cloud on by up to `most` turns, and fills in a point for each. Returns how many, which
// is 0 when memory runs out.
int snl_leap(snl_cloud *cloud, snl_curve_point *points, int most);

#endif

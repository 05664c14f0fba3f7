// How briskly people play. It changes the minutes that are forecast, and nothing in the game.
#ifndef PACE_H
#define PACE_H

typedef enum table_pace { PACE_FAMILY, PACE_QUICK, PACE_TALKING } table_pace;

#endif

// A board whose odds are too slow to wait for between frames.
#ifndef SLOW_BOARD_H
#define SLOW_BOARD_H

void slow_board_write(const char *path);

#endif

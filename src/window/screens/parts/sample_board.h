// Small boards that are only ever pictures.
#ifndef SAMPLE_BOARD_H
#define SAMPLE_BOARD_H

#include "design.h"

typedef enum sample {
    SAMPLE_TITLE,
    SAMPLE_THEME,
    SAMPLE_PLAIN,
    SAMPLE_LADDER,
    SAMPLE_SNAKE,
    SAMPLE_COUNT
} sample;

board_design *sample_board(sample which);

#endif

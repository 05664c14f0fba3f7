// How a character feels, in the order of the cells of a theme's sheets.
#ifndef MOOD_H
#define MOOD_H

typedef enum mood {
    MOOD_WAITING,
    MOOD_BLINKING,
    MOOD_TURN,
    MOOD_GLAD,
    MOOD_ALARMED,
    MOOD_DIZZY,
    MOOD_ASLEEP, // must miss a turn
    MOOD_WINNING,
    MOOD_COUNT
} mood;

#endif

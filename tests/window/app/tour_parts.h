// The steps that a tour is made of, and its legs, which tour_walk takes in order.
#ifndef TOUR_PARTS_H
#define TOUR_PARTS_H

#include "testing.h"
#include "tour.h"

typedef struct tour {
    rig *game;
    hand hand;
    void (*look)(rig *game);
    bool *seen; // for each of tour_screens
} tour;

void use(tour *walk, widget_id id);
// Uses the widget, which must lead to that screen.
void go(tour *walk, widget_id id, const char *name);
void look_round(tour *walk);
// Goes, and looks round.
void visit(tour *walk, widget_id id, const char *name);
// Rolls, picks or counts.
void act(tour *walk);

// tour_workshop.c
void make_a_board(tour *walk);

// tour_family.c
void set_up_a_game(tour *walk);
void play_a_little(tour *walk);
void load_the_game(tour *walk);
void finish_and_watch_again(tour *walk);
void change_the_table(tour *walk);
void look_through_the_album(tour *walk);
void look_at_the_journey(tour *walk);
void call_off_a_slow_game(tour *walk);

// tour_school.c
void play_a_lesson(tour *walk);
void spell_a_word(tour *walk);
void teach_a_class(tour *walk);
void look_at_the_marks(tour *walk);
void do_homework(tour *walk);

#endif

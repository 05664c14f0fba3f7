// What the screens that let people in share.
#ifndef INVITE_PARTS_H
#define INVITE_PARTS_H

#include "hosting.h"
#include "invite.h"
#include "screens.h"

void invite_draw_qr(ui *gui, rect area, const char *link);
// Adds advice, once nobody has opened the link for a good while since `opened_at`.
void invite_show_what_to_try(ui *gui, scroll *rows, double opened_at, const room *guests);

// As guests_room, but NULL unless the game is a class.
room *class_room(shell *app);
void lobby_open(shell *app);
// Over the lobby.
void pupil_dialog_open(shell *app, int number);
void newcomer_dialog_open(shell *app, const guest *who);
void team_name_prompt_open(shell *app, int team);

#endif

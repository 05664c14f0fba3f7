#include "guests.h"

#include "invitation.h"

static bool start(shell *app, room *earlier, problem *why) {
    app->guests = hosting_start(&app->run.hosting, earlier, app->pool, why);
    return app->guests != NULL;
}

bool guests_invite(shell *app, problem *why) {
    return app->guests || start(app, NULL, why);
}

bool guests_invite_again(shell *app, problem *why) {
    if (app->guests) {
        return true;
    }
    room *earlier = invitation_load();
    return !(earlier || app->run.hosting.at_once) || start(app, earlier, why);
}

void guests_meet_game(shell *app, bool continued) {
    problem why;
    if (!continued && !app->guests) {
        invitation_forget();
    } else if (!guests_invite_again(app, &why)) {
        shell_report(app, &why);
    }
}

void guests_stop(shell *app) {
    hosting_stop(app->guests);
    app->guests = NULL;
    app->run.hosting.at_once = false;
    app->run.hosting.guest_seats = 0;
}

// What lies below a game, as the journey's map does, is not being planned now.
static lineup *planned_lineup(const shell *app) {
    for (size_t i = app->stack.count; i-- > 0 && !app->stack.items[i].kind->table;) {
        if (app->stack.items[i].kind->planned) {
            return app->stack.items[i].kind->planned(app->stack.items[i].state);
        }
    }
    return NULL;
}

static room_view view_of(shell *app) {
    art *look = app->gui->look;
    room_view view = {.game = app->game,
                      .planned = planned_lineup(app),
                      .world = art_theme(look),
                      .calm = app->gui->calm};
    while (view.character_count < CHARACTER_COUNT &&
           art_has_character(look, view.character_count)) {
        view.character_count++;
    }
    return view;
}

void guests_serve(shell *app) {
    if (!app->guests) {
        return;
    }
    room_view view = view_of(app);
    app->run.hosting.at_once &= !view.game;
    problem why;
    if (!view.game && !view.planned && !app->run.hosting.at_once) { // the host has left
        guests_stop(app);
    } else if (!hosting_serve(app->guests, view, app->gui->look, app->gui->now, &why)) {
        shell_report(app, &why);
    }
}

double guests_idle_seconds(const shell *app) {
    if (!app->guests) {
        return INFINITY;
    }
    return app->changed || (app->game && runner_is_busy(app->game))
               ? 0
               : fmax(hosting_next_duty(app->guests) - app->gui->now, 0);
}

void guests_bring(shell *app, lineup *players) {
    if (app->guests) {
        room_bring_guests(guests_room(app), players);
    }
}

void guests_take_back_names(const shell *app, lineup *players) {
    if (app->guests) {
        room_take_back_names(app->guests->room, players);
    }
}

const char *guests_absence(const shell *app) {
    const runner *game = app->game;
    if (!app->guests || !game ||
        !room_is_deserted(app->guests->room, runner_command(game, SEAT_ROLLS).seat)) {
        return NULL;
    }
    return runner_awaits(game, SEAT_ROLLS) || runner_awaits(game, SEAT_PICKS) ||
                   runner_awaits(game, SEAT_ANSWERS) || runner_awaits(game, SEAT_REVEALS)
               ? tr("Not connected. Play this turn here, or choose Guests in the menu.")
               : NULL;
}

room *guests_room(shell *app) {
    if (!app->guests) {
        return NULL;
    }
    room_follow(app->guests->room, view_of(app), app->gui->now);
    return app->guests->room;
}

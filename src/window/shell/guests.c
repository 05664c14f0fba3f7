#include "alloc.h"
#include "hosting.h"
#include "people.h"
#include "shell_parts.h"
#include "value.h"

#include <SDL.h>

// The same each time, so that a firewall or a tunnel can be set up once.
enum { USUAL_PORT = 8765 };
enum { MOST_INTERFACES = 64, MOST_SERVING_MS = 4 };

static const char *in_numbers(const char *address) {
    return strcmp(address, "localhost") == 0 ? LINK_LOOPBACK : address;
}

bool guests_check_options(const hosting_options *given, problem *why) {
    if (given->listen && !network_read_address(in_numbers(given->listen), 0, NULL)) {
        return problem_set(why, NULL, 0,
                           tr("--listen is one of this computer's addresses, such as 192.168.1.20, "
                              "not \"%s\""),
                           value_excerpt(given->listen).text);
    }
    char url[LINK_URL_BYTES];
    return !given->public_url || link_read_public_url(given->public_url, url, why);
}

static bool find_own_address(guest_link *link, problem *why) {
    bool everywhere = strcmp(link->listen, LINK_EVERYWHERE) == 0 || strcmp(link->listen, "::") == 0;
    utf8_copy(link->address, sizeof link->address, everywhere ? LINK_LOOPBACK : link->listen);
    network_interface all[MOST_INTERFACES];
    return !everywhere ||
           link_choose_address(all, network_interfaces(all, MOST_INTERFACES), link->address) ||
           link->public_url[0] ||
           problem_set(why, NULL, 0, "%s",
                       tr("this computer is on no network; connect it to the same Wi-Fi as the "
                          "guests, and invite again"));
}

// What is given now counts for more than what was kept.
static bool plan_link(const hosting_options *given, guest_link *link, problem *why) {
    if (!given->may_use_network || given->listen) {
        utf8_copy(link->listen, sizeof link->listen,
                  given->may_use_network ? in_numbers(given->listen) : LINK_LOOPBACK);
    }
    link->port = given->port ? given->port : link->port;
    return (!given->public_url || link_read_public_url(given->public_url, link->public_url, why)) &&
           find_own_address(link, why);
}

static web_server *listen_for(const hosting_options *given, guest_link *link, problem *why) {
    web_server *server = web_server_start(link, why);
    if (!server && !given->port && link->port) { // any other port will do
        link->port = 0;
        server = web_server_start(link, why);
    }
    return server;
}

static void end(hosting *spent) {
    if (spent->kept) {
        invitation_forget();
    }
    page_files_destroy(spent->files);
    room_destroy(spent->room);
    if (spent->server) {
        web_server_stop(spent->server);
    }
    free(spent);
}

// Takes over `earlier`, a room from before a crash, which may be NULL.
static bool start(shell *app, room *earlier, problem *why) {
    const hosting_options *given = &app->run.hosting;
    hosting *made = alloc_zeroed(1, sizeof *made);
    made->room = earlier ? earlier
                         : room_create(&(guest_link){.key = secret_create(),
                                                     .listen = LINK_EVERYWHERE,
                                                     .port = given->has_port ? 0 : USUAL_PORT});
    made->resumed = earlier != NULL;
    made->files = page_files_create(app->pool);
    for (player_color which = 0; which < PLAYER_COLOR_COUNT; which++) {
        if (given->guest_seats >> which & 1) {
            room_open_seat(made->room, which, true);
        }
    }
    guest_link *link = &made->room->link;
    made->server = plan_link(given, link, why) ? listen_for(given, link, why) : NULL;
    if (!made->server) {
        end(made);
        return false;
    }
    app->guests = made;
    return true;
}

bool guests_invite(shell *app, problem *why) {
    return app->guests || start(app, NULL, why);
}

// With the invitation that a crash cut off, if one did. Without one, `--host` gets a new one, and
// otherwise nothing listens.
static bool invite_again(shell *app, problem *why) {
    if (app->guests) {
        return true;
    }
    room *earlier = invitation_load();
    return !(earlier || app->run.hosting.at_once) || start(app, earlier, why);
}

bool guests_begin(shell *app, bool continued, problem *why) {
    invitation_make_private();
    return !app->run.hosting.at_once || (continued ? invite_again : guests_invite)(app, why);
}

phrase guests_link(const shell *app) {
    return link_text(&app->guests->room->link);
}

void guests_meet_game(shell *app, bool continued) {
    problem why;
    if (!continued && !app->guests) {
        invitation_forget();
    } else if (!invite_again(app, &why)) {
        shell_report(app, &why);
    }
}

void guests_stop(shell *app) {
    if (app->guests) {
        end(app->guests);
    }
    app->guests = NULL;
    app->run.hosting.at_once = false;
    app->run.hosting.guest_seats = 0;
}

// What lies below a game, as the journey's map does, is not being planned now.
static lineup *planned_lineup(const shell *app) {
    for (size_t i = app->own->stack.count; i-- > 0 && !app->own->stack.items[i].kind->table;) {
        if (app->own->stack.items[i].kind->planned) {
            return app->own->stack.items[i].kind->planned(app->own->stack.items[i].state);
        }
    }
    return NULL;
}

bool guests_see_face(const shell *app, const seat *who) {
    return who->name[0] && strcmp(app->guests->faces[who->color].name, who->name) == 0;
}

void guests_show_face(shell *app, const seat *who, bool shown) {
    if (app->guests) {
        shown_face *face = &app->guests->faces[who->color];
        face->file = shown ? people_face_path(who) : (file_path){0};
        utf8_copy(face->name, sizeof face->name, face->file.text[0] ? who->name : "");
    }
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
    const lineup *players =
        view.planned || !view.game ? view.planned : match_lineup(view.game->match);
    for (int i = 0; players && i < players->count; i++) {
        const seat *each = &players->seats[i];
        if (guests_see_face(app, each)) {
            view.faces[each->color] = app->guests->faces[each->color].file.text;
        }
    }
    return view;
}

// Only with a game, since it is Continue that offers it again. It fails once for each change.
static bool keep(hosting *of, problem *why) {
    unsigned changes = of->room->changes + (unsigned)door_wrong_to_keep(&of->room->door);
    if (!of->room->view.game || (of->kept && of->kept_changes == changes)) {
        return true;
    }
    of->kept = true;
    of->kept_changes = changes;
    return invitation_keep(of->room, why);
}

void guests_serve(shell *app) {
    hosting *open = app->guests;
    if (!open) {
        return;
    }
    room_view view = view_of(app);
    app->run.hosting.at_once &= !view.game;
    if (!view.game && !view.planned && !app->run.hosting.at_once) { // the host has left
        guests_stop(app);
        return;
    }
    room_follow(open->room, view, app->gui->now);
    const room_view *seen = &open->room->view;
    page_files_follow(open->files, seen, app->gui->look);
    Uint64 until = SDL_GetTicks64() + MOST_SERVING_MS;
    for (web_request *asked; SDL_GetTicks64() < until && (asked = web_server_take(open->server));) {
        const char *name = room_take(open->room, asked);
        open->served_at = app->gui->now;
        if (name) {
            page_files_serve(open->files, seen, asked, name);
            page_files_follow(open->files, seen, app->gui->look);
        }
    }
    problem why;
    if (!keep(open, &why)) {
        shell_report(app, &why);
    }
    room_send_receipts(open->room);
}

double guests_idle_seconds(const shell *app) {
    if (!app->guests) {
        return INFINITY;
    }
    return app->own->changed || web_server_has_request(app->guests->server) ||
                   app->guests->served_at == app->gui->now ||
                   (app->game && runner_is_busy(app->game))
               ? 0
               : fmax(room_next_duty(app->guests->room) - app->gui->now, 0);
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

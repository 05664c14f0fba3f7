#include "hosting.h"

#include "alloc.h"
#include "invitation.h"
#include "network.h"
#include "value.h"

#include <SDL.h>

// The same each time, so that a firewall or a tunnel can be set up once.
enum { USUAL_PORT = 8765 };
enum { MOST_INTERFACES = 64, MOST_SERVING_MS = 4 };

static const char *in_numbers(const char *address) {
    return strcmp(address, "localhost") == 0 ? LINK_LOOPBACK : address;
}

bool hosting_check_options(const hosting_options *given, problem *why) {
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

hosting *hosting_start(const hosting_options *given, room *earlier, workers *pool, problem *why) {
    hosting *made = alloc_zeroed(1, sizeof *made);
    made->room = earlier ? earlier
                         : room_create(&(guest_link){.key = secret_create(),
                                                     .listen = LINK_EVERYWHERE,
                                                     .port = given->has_port ? 0 : USUAL_PORT});
    made->resumed = earlier != NULL;
    made->files = page_files_create(pool);
    for (player_color which = 0; which < PLAYER_COLOR_COUNT; which++) {
        if (given->guest_seats >> which & 1) {
            room_open_seat(made->room, which, true);
        }
    }
    guest_link *link = &made->room->link;
    made->server = plan_link(given, link, why) ? listen_for(given, link, why) : NULL;
    if (!made->server) {
        hosting_stop(made);
        return NULL;
    }
    qr_code_make(link_text(link).text, &made->code);
    return made;
}

void hosting_stop(hosting *spent) {
    if (!spent) {
        return;
    }
    if (spent->kept) {
        invitation_forget();
    }
    page_files_destroy(spent->files);
    room_destroy(spent->room);
    if (spent->server) {
        web_server_stop(spent->server);
    }
    qr_code_free(&spent->code);
    free(spent);
}

// Only with a game, since it is Continue that offers it again.
static bool keep(hosting *of, problem *why) {
    if (!of->room->view.game || (of->kept && of->kept_changes == of->room->changes)) {
        return true;
    }
    of->kept = true;
    of->kept_changes = of->room->changes;
    return invitation_keep(of->room, why);
}

bool hosting_serve(hosting *of, room_view view, art *look, double now, problem *why) {
    room_follow(of->room, view, now);
    const room_view *seen = &of->room->view;
    page_files_follow(of->files, seen, look);
    Uint64 end = SDL_GetTicks64() + MOST_SERVING_MS;
    for (web_request *asked; SDL_GetTicks64() < end && (asked = web_server_take(of->server));) {
        const char *name = room_take(of->room, asked);
        if (name) {
            page_files_serve(of->files, seen, asked, name);
            page_files_follow(of->files, seen, look);
        }
    }
    return keep(of, why);
}

double hosting_next_duty(const hosting *of) {
    return web_server_has_request(of->server) ? 0 : room_next_duty(of->room);
}

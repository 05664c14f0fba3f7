// HTTP, by libmicrohttpd on a thread of its own. That thread does all the waiting for clients, and
// hands over only whole requests, waking the event loop as it does.
#ifndef WEB_SERVER_H
#define WEB_SERVER_H

#include "guest_link.h"

typedef struct web_server web_server;

// Listens where the link says, and fills in its port if that is 0. NULL on failure.
web_server *web_server_start(guest_link *link, problem *why);
// Every request that was taken must have been answered.
void web_server_stop(web_server *spent);

bool web_server_has_request(web_server *of);
// The oldest, or NULL. Answering it never waits.
web_request *web_server_take(web_server *of);

// This computer's own addresses, which are found without contacting anything.
struct sockaddr_storage;

// Those with an IPv4 address. Returns how many it wrote.
size_t network_interfaces(network_interface *found, size_t most);
// Fails unless the text is an address in numbers. `place` may be NULL.
bool network_read_address(const char *text, int port, struct sockaddr_storage *place);

#endif

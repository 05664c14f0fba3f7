// This computer's own addresses. Nothing here contacts anything.
#ifndef NETWORK_H
#define NETWORK_H

#include "link.h"

struct sockaddr_storage;

// Those with an IPv4 address. Returns how many it wrote.
size_t network_interfaces(network_interface *found, size_t most);
// Fails unless the text is an address in numbers. `place` may be NULL.
bool network_read_address(const char *text, int port, struct sockaddr_storage *place);

#endif

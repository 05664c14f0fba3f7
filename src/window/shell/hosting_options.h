// What the command line says about guests.
#ifndef HOSTING_OPTIONS_H
#define HOSTING_OPTIONS_H

#include <stdbool.h>

typedef struct hosting_options {
    // Only the program's own main sets it. Without it, as in any test, the rest cannot lead off
    // this computer: the game listens on 127.0.0.1.
    bool may_use_network;
    bool at_once;         // --host, until its game has begun
    unsigned guest_seats; // a bit for the colour of each seat that was named "guest"
    bool has_port;
    int port;
    const char *listen, *public_url; // NULL when absent
} hosting_options;

#endif

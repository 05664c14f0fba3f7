// The link that guests are given, and which requests have come by it. Nothing here uses a socket.
#ifndef GUEST_LINK_H
#define GUEST_LINK_H

#include "problem.h"
#include "web_request.h"

#include <stdint.h>

#define LINK_LOOPBACK "127.0.0.1"
#define LINK_EVERYWHERE "0.0.0.0"

enum { SECRET_LETTERS = 26, LINK_ADDRESS_BYTES = 48, LINK_URL_BYTES = 256, LINK_LAST_PORT = 65535 };

// 130 bits that nobody can foretell, in letters and digits that are hard to misread.
typedef struct secret {
    char text[SECRET_LETTERS + 1];
} secret;

secret secret_create(void);
// Fails unless secret_create could have made that text.
bool secret_read(const char *text, secret *read);
// Of the first SECRET_LETTERS of `text`. How long it takes says nothing of where they differ.
bool secret_begins(const secret *of, const char *text);

typedef struct guest_link {
    secret key;
    char listen[LINK_ADDRESS_BYTES];  // where the server listens, which may be LINK_EVERYWHERE
    char address[LINK_ADDRESS_BYTES]; // where others find it
    int port;
    char public_url[LINK_URL_BYTES]; // empty without one
} guest_link;

// Puts a --public-url in the form that browsers send it.
bool link_read_public_url(const char *text, char url[LINK_URL_BYTES], problem *why);
phrase link_text(const guest_link *of);
// Without the secret, and without what a browser would fill in by itself.
phrase link_short_text(const guest_link *of);
// Whether the request's Host is this game's, and its Origin too if it has one.
bool link_is_addressed(const guest_link *of, const web_request *asked);
// What follows the public address's own folder, or the whole path when it does not begin so.
const char *link_past_folder(const guest_link *of, const char *path);
// What follows the secret in the path, or NULL when it has none.
const char *link_rest_of_path(const guest_link *of, const char *path);

typedef struct network_interface {
    char name[64];
    uint8_t address[4];
    bool up;
    bool tunnel; // it has one other end, as a VPN has
} network_interface;

// The address that a phone in the same room is likeliest to reach. Fails when there is no network.
bool link_choose_address(const network_interface *all, size_t count,
                         char address[LINK_ADDRESS_BYTES]);

#endif

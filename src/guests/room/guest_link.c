#include "guest_link.h"

#include "alloc.h"
#include "system.h"
#include "utf8.h"
#include "value.h"

#include <ctype.h>
#include <string.h>

static const char SECRET_ALPHABET[] = "0123456789abcdefghjkmnpqrstvwxyz";

secret secret_create(void) {
    secret made = {""};
    for (int i = 0; i < SECRET_LETTERS; i++) {
        made.text[i] = SECRET_ALPHABET[system_entropy() % strlen(SECRET_ALPHABET)];
    }
    return made;
}

bool secret_read(const char *text, secret *read) {
    utf8_copy(read->text, sizeof read->text, text);
    return strlen(text) == SECRET_LETTERS && strspn(text, SECRET_ALPHABET) == SECRET_LETTERS;
}

bool secret_begins(const secret *of, const char *text) {
    if (strlen(text) < SECRET_LETTERS) {
        return false;
    }
    int difference = 0;
    for (int i = 0; i < SECRET_LETTERS; i++) {
        difference |= of->text[i] ^ text[i];
    }
    return difference == 0;
}

static bool begins(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static phrase lowered(const char *text) {
    phrase small = {""};
    for (size_t i = 0; text[i] && i + 1 < sizeof small.text; i++) {
        small.text[i] = (char)tolower((unsigned char)text[i]);
    }
    return small;
}

// "http://host:port" from an address that begins so, without a port that goes without saying.
static phrase origin_of(const char *url) {
    phrase origin = lowered(url);
    char *host = strstr(origin.text, "://");
    if (host) {
        host += strlen("://");
        host[strcspn(host, "/")] = '\0';
        char *port = strrchr(host, ':');
        if (port && strcmp(port, begins(origin.text, "https:") ? ":443" : ":80") == 0) {
            *port = '\0';
        }
    }
    return origin;
}

static const char *path_in(const char *url) {
    const char *host = strstr(url, "://");
    host = host ? host + strlen("://") : url;
    return host + strcspn(host, "/");
}

bool link_read_public_url(const char *text, char url[LINK_URL_BYTES], problem *why) {
    phrase origin = origin_of(text);
    bool good = (begins(origin.text, "http://") || begins(origin.text, "https://")) &&
                strlen(text) < LINK_URL_BYTES;
    for (const char *at = text; good && *at; at++) {
        good =
            (unsigned char)*at < 0x80 && (isalnum((unsigned char)*at) || strchr("-._~:/[]", *at));
    }
    if (!good || strchr(":", strstr(origin.text, "://")[strlen("://")])) {
        return problem_set(why, NULL, 0,
                           tr("--public-url is an address such as https://games.example.org, not "
                              "\"%s\""),
                           value_excerpt(text).text);
    }
    utf8_copy(url, LINK_URL_BYTES, phrase_of("%s%s", origin.text, path_in(text)).text);
    for (size_t end = strlen(url); url[end - 1] == '/'; end--) {
        url[end - 1] = '\0';
    }
    return true;
}

static phrase own_origin(const char *address, int port) {
    return origin_of((strchr(address, ':') ? phrase_of("http://[%s]:%d", address, port)
                                           : phrase_of("http://%s:%d", address, port))
                         .text);
}

phrase link_text(const guest_link *of) {
    phrase own = own_origin(of->address, of->port);
    return phrase_of("%s/%s/", of->public_url[0] ? of->public_url : own.text, of->key.text);
}

phrase link_short_text(const guest_link *of) {
    phrase own = own_origin(of->address, of->port);
    const char *whole = of->public_url[0] ? of->public_url : own.text;
    return phrase_of("%s", whole + (begins(whole, "http://") ? strlen("http://") : 0));
}

// A tunnel may pass on the public Host, or put its own end's in its place.
static bool is_ours(const guest_link *of, const char *origin) {
    const char *const addresses[] = {of->address, LINK_LOOPBACK, "localhost"};
    phrase plain = origin_of(origin);
    bool ours = of->public_url[0] && strcmp(plain.text, origin_of(of->public_url).text) == 0;
    for (size_t i = 0; i < COUNT_OF(addresses); i++) {
        ours |= strcmp(plain.text, own_origin(addresses[i], of->port).text) == 0;
    }
    return ours && !*path_in(origin);
}

bool link_is_addressed(const guest_link *of, const web_request *asked) {
    return utf8_is_valid(asked->host) &&
           (is_ours(of, phrase_of("http://%s", asked->host).text) ||
            is_ours(of, phrase_of("https://%s", asked->host).text)) &&
           (!*asked->origin || is_ours(of, asked->origin));
}

static const char *after_secret(const guest_link *of, const char *path) {
    return *path == '/' && secret_begins(&of->key, path + 1) ? path + 1 + SECRET_LETTERS : NULL;
}

const char *link_past_folder(const guest_link *of, const char *path) {
    const char *folder = path_in(of->public_url);
    return begins(path, folder) && strchr("/", path[strlen(folder)]) ? path + strlen(folder) : path;
}

// A tunnel may or may not take its own folder off the front.
const char *link_rest_of_path(const guest_link *of, const char *path) {
    const char *rest = after_secret(of, path);
    return rest ? rest : after_secret(of, link_past_folder(of, path));
}

// Virtual machines and containers have networks that end inside this computer.
static bool is_virtual(const network_interface *each) {
    static const char *const NAMES[] = {"docker", "br-", "virbr",  "veth",       "vmnet", "vbox",
                                        "lxc",    "lxd", "vmware", "virtualbox", "podman"};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        found |= begins(lowered(each->name).text, NAMES[i]);
    }
    return found;
}

// 0 for one that nobody else can reach.
static int promise_of(const network_interface *each) {
    const uint8_t *address = each->address;
    if (!each->up || address[0] == 127 || address[0] == 0 || is_virtual(each)) {
        return 0;
    }
    bool self_assigned = address[0] == 169 && address[1] == 254;
    bool local = address[0] == 10 || (address[0] == 172 && address[1] >> 4 == 1) ||
                 (address[0] == 192 && address[1] == 168);
    return self_assigned ? 1 : each->tunnel ? 2 : local ? 4 : 3;
}

bool link_choose_address(const network_interface *all, size_t count,
                         char address[LINK_ADDRESS_BYTES]) {
    int best = 0;
    for (size_t i = 0; i < count; i++) {
        if (promise_of(&all[i]) > best) {
            best = promise_of(&all[i]);
            const uint8_t *found = all[i].address;
            snprintf(address, LINK_ADDRESS_BYTES, "%d.%d.%d.%d", found[0], found[1], found[2],
                     found[3]);
        }
    }
    return best > 0;
}

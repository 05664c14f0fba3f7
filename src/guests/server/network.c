#include "web_server.h"

#include "alloc.h"
#include "utf8.h"

#include <string.h>

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>

#include <iphlpapi.h>
#else
#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#endif

static network_interface interface_of(const char *name, const void *address, bool up, bool tunnel) {
    network_interface made = {.up = up, .tunnel = tunnel};
    utf8_copy(made.name, sizeof made.name, name);
    memcpy(made.address, &((const struct sockaddr_in *)address)->sin_addr, sizeof made.address);
    return made;
}

#ifdef _WIN32
size_t network_interfaces(network_interface *found, size_t most) {
    ULONG size = 1 << 18;
    IP_ADAPTER_ADDRESSES *all = alloc_zeroed(size, 1);
    size_t count = 0;
    bool listed = GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, NULL, all, &size) == 0;
    for (const IP_ADAPTER_ADDRESSES *each = all; listed && each && count < most;
         each = each->Next) {
        // Names mean little here. One with no gateway is a VPN's or a virtual machine's.
        if (each->FirstUnicastAddress) {
            found[count++] =
                interface_of("", each->FirstUnicastAddress->Address.lpSockaddr,
                             each->OperStatus == IfOperStatusUp, !each->FirstGatewayAddress);
        }
    }
    free(all);
    return count;
}
#else
size_t network_interfaces(network_interface *found, size_t most) {
    struct ifaddrs *all;
    if (getifaddrs(&all) != 0) {
        return 0;
    }
    size_t count = 0;
    for (const struct ifaddrs *each = all; each && count < most; each = each->ifa_next) {
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET) {
            found[count++] =
                interface_of(each->ifa_name, each->ifa_addr, each->ifa_flags & IFF_RUNNING,
                             each->ifa_flags & IFF_POINTOPOINT);
        }
    }
    freeifaddrs(all);
    return count;
}
#endif

bool network_read_address(const char *text, int port, struct sockaddr_storage *place) {
    struct sockaddr_in four = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    struct sockaddr_in6 six = {.sin6_family = AF_INET6, .sin6_port = four.sin_port};
    bool is_four = inet_pton(AF_INET, text, &four.sin_addr) == 1;
    if (!is_four && inet_pton(AF_INET6, text, &six.sin6_addr) != 1) {
        return false;
    }
    if (place) {
        memcpy(place, is_four ? (void *)&four : (void *)&six, is_four ? sizeof four : sizeof six);
    }
    return true;
}

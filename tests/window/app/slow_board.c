#include "slow_board.h"

#include "buffer.h"
#include "scratch.h"

void slow_board_write(const char *path) {
    buffer text = {0};
    buffer_add(&text, "[board]\nsquares = 1024\n[rules]\ndice = pick\nsides = 100\nagain = yes\n"
                      "triple = skip\novershoot = bounce\n[jumps]\n");
    for (int head = 100; head < 1000; head += 3) {
        buffer_printf(&text, "%d = %d\n", head, head - 34);
    }
    scratch_write(path, buffer_text(&text));
    buffer_free(&text);
}

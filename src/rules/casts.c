#include "casts.h"

void snl_list_casts(const snl_rules *rules, int dice_count, snl_cast_set *set) {
    short ways[SNL_MOST_CASTS] = {0};
    short keys[SNL_MOST_CASTS];
    int second_faces = dice_count == 2 ? rules->sides : 1;
    int count = 0;
    for (int first = 1; first <= rules->sides; first++) {
        for (int second = 1; second <= second_faces; second++) {
            snl_cast cast = snl_cast_from(rules, (snl_dice){dice_count, {first, second}}, 0);
            int key = cast.steps * 4 + cast.bonus * 2 + cast.top_face;
            if (ways[key]++ == 0) {
                keys[count] = (short)key;
                set->casts[count++] = cast;
            }
        }
    }
    for (int i = 0; i < count; i++) {
        set->chances[i] = (double)ways[keys[i]] / (rules->sides * second_faces);
    }
    set->count = count;
}

#include "casts.h"

static void add(snl_cast_set *set, snl_cast cast, double chance) {
    set->casts[set->count] = cast;
    set->chances[set->count++] = chance;
}

void snl_add_cast(snl_cast_set *set, const snl_rules *rules, snl_cast cast, double chance) {
    if (rules->ask == SNL_ASK_OFF) {
        add(set, cast, chance);
        return;
    }
    int right = snl_right_share(rules);
    add(set, cast, chance * right / 100);
    cast.wrong = true;
    add(set, cast, chance * (100 - right) / 100);
}

static int key_of(snl_cast cast) {
    return cast.steps * 4 + cast.bonus * 2 + cast.enters;
}

void snl_list_casts(const snl_rules *rules, int dice_count, snl_cast_set *set) {
    short ways[(2 * SNL_MAX_SIDES + 1) * 4] = {0}; // by key
    snl_cast found[SNL_MOST_FACE_CASTS];
    int second_faces = dice_count == 2 ? rules->sides : 1;
    int count = 0;
    for (int first = 1; first <= rules->sides; first++) {
        for (int second = 1; second <= second_faces; second++) {
            snl_cast cast = snl_cast_from(rules, (snl_dice){dice_count, {first, second}}, 0);
            if (ways[key_of(cast)]++ == 0) {
                found[count++] = cast;
            }
        }
    }
    set->count = 0;
    for (int i = 0; i < count; i++) {
        snl_add_cast(set, rules, found[i],
                     (double)ways[key_of(found[i])] / (rules->sides * second_faces));
    }
}

#include <snl/rules.h>

snl_rules snl_rules_default(void) {
    return (snl_rules){
        .start = SNL_START_OFF,
        .overshoot = SNL_OVERSHOOT_STAY,
        .chain = true,
        .dice = SNL_DICE_ONE,
        .sides = 6,
        .again = false,
        .triple = SNL_TRIPLE_OFF,
        .bump = false,
        .finish = SNL_FINISH_FIRST,
        .ask = SNL_ASK_OFF,
        .right = SNL_DEFAULT_RIGHT,
    };
}

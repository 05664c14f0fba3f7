#include "cloud.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool snl_cloud_begin(snl_cloud *cloud, const snl_chain *chain) {
    size_t states = (size_t)chain->finish + 1;
    cloud->now = calloc(states, sizeof(double));
    cloud->thrown = calloc(states, sizeof(double));
    cloud->next = calloc(states, sizeof(double));
    for (int state = 0; state < chain->finish; state++) {
        cloud->long_turns |= chain->rows[state].ending > chain->rows[state].first;
    }
    return snl_band_build(&cloud->band, chain) && cloud->now && cloud->thrown && cloud->next;
}

void snl_cloud_free(snl_cloud *cloud) {
    snl_band_free(&cloud->band);
    free(cloud->now);
    free(cloud->thrown);
    free(cloud->next);
}

static bool count(snl_cloud *cloud, double steps) {
    cloud->steps += steps;
    return snl_work_count(cloud->work, steps) && cloud->steps <= cloud->most_steps;
}

// Follows the throws that do not end the turn, from `low` upwards. Returns the lowest state that
// they led back to.
static int sweep_turn(snl_cloud *cloud, int low, double *steps) {
    const snl_chain *chain = cloud->band.chain;
    double *now = cloud->now;
    int back = chain->finish;
    int high = cloud->high;
    for (int state = low; state <= high; state++) {
        const snl_chain_row *row = &chain->rows[state];
        double mass = now[state];
        now[state] = 0;
        cloud->thrown[state] += mass;
        if (fabs(mass) < cloud->dust || fabs(mass) < cloud->echo * fabs(cloud->thrown[state])) {
            continue;
        }
        for (int i = row->first; i < row->ending; i++) {
            int to = chain->to[i];
            now[to] += mass * chain->chance[i];
            high = to > high ? to : high;
            back = to <= state && to < back ? to : back;
        }
        *steps += 1.5 * (row->ending - row->first);
    }
    cloud->high = high;
    *steps += 3.0 * (high - low + 1);
    return back;
}

// A turn can go round a snake for ever, so this sweeps until what comes round is an echo.
static void play_to_last_throw(snl_cloud *cloud) {
    bool going = true;
    for (int low = cloud->low; low <= cloud->high && going;) {
        double steps = 0;
        low = sweep_turn(cloud, low, &steps);
        cloud->low = low < cloud->low ? low : cloud->low;
        going = count(cloud, steps);
    }
    for (int state = cloud->low; !going && state <= cloud->high; state++) {
        cloud->next[state] += cloud->now[state];
        cloud->now[state] = 0;
    }
    double *emptied = cloud->now;
    cloud->now = cloud->thrown;
    cloud->thrown = emptied;
}

snl_curve_point snl_cloud_play_turn(snl_cloud *cloud) {
    const snl_chain *chain = cloud->band.chain;
    if (cloud->long_turns) {
        play_to_last_throw(cloud);
    }
    double *now = cloud->now;
    double *next = cloud->next;
    double steps = snl_band_follow(&cloud->band, now, cloud->low, cloud->high, next);
    memset(now + cloud->low, 0, (size_t)(cloud->high - cloud->low + 1) * sizeof *now);
    snl_curve_point point = {.finishes = next[chain->finish]};
    next[chain->finish] = 0;
    int low = 0;
    int high = chain->finish - 1;
    while (high > 0 && next[high] == 0) {
        high--;
    }
    while (low < high && next[low] == 0) {
        low++;
    }
    for (int state = low; state <= high; state++) {
        next[state] = fabs(next[state]) > cloud->dust ? next[state] : 0;
        point.left += next[state];
    }
    cloud->now = next;
    cloud->next = now;
    cloud->low = low;
    cloud->high = high;
    count(cloud, steps + chain->finish);
    return point;
}

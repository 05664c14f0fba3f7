#include "odds_cache.h"
#include "parts.h"
#include "watch.h"

typedef struct odds_preview_sum {
    board_design *design;
    party who;
    odds_preview_figures figures;
} odds_preview_sum;

static void fill_bars(odds_preview_figures *figures, const snl_forecast *forecast) {
    int rounds = snl_forecast_rounds(forecast, 0.985);
    int per_bar = (rounds + ODDS_PREVIEW_BARS - 1) / ODDS_PREVIEW_BARS;
    for (int i = 0; i < ODDS_PREVIEW_BARS && rounds > 0; i++) {
        double share = snl_forecast_over_by(forecast, (i + 1) * per_bar) -
                       (i ? snl_forecast_over_by(forecast, i * per_bar) : 0);
        figures->bars[i] = isnan(share) ? 0 : (float)share;
    }
    figures->minutes_per_bar = per_bar * figures->minutes.per_round;
}

static void work_out(void *data, snl_watcher *watcher) {
    odds_preview_sum *sum = data;
    odds_preview_figures *figures = &sum->figures;
    figures->known = true;
    odds_cache *cache = launch_fits_window(sum->design, &figures->why)
                            ? odds_cache_create(sum->design, &figures->why)
                            : NULL;
    figures->playable = cache &&
                        odds_cache_work_out(cache, WATCH_PART(watcher, 0, 0.6), &figures->why) &&
                        length_limit_allows(cache, &figures->why);
    if (!figures->playable) {
        odds_cache_destroy(cache);
        return;
    }
    snl_forecast *forecast =
        snl_forecast_create_watched(odds_cache_get(cache), sum->who.players, SNL_EFFORT_QUICK,
                                    WATCH_PART(watcher, 0.6, 0.7), NULL);
    if (forecast) {
        figures->minutes =
            duration_of(odds_cache_get(cache), forecast, sum->who, WATCH_PART(watcher, 0.7, 0.8));
        fill_bars(figures, forecast);
    }
    figures->known = forecast != NULL;
    snl_forecast_destroy(forecast);

    figures->squares = design_squares(sum->design);
    figures->goal = snl_board_goal(sum->design->board);
    figures->traffic = alloc_zeroed((size_t)figures->squares + 1, sizeof *figures->traffic);
    if (!snl_odds_traffic_watched(odds_cache_get(cache), figures->traffic,
                                  WATCH_PART(watcher, 0.8, 1), NULL)) {
        free(figures->traffic);
        figures->traffic = NULL;
    }
    odds_cache_destroy(cache);
}

static void discard(void *data) {
    odds_preview_sum *sum = data;
    if (sum) {
        design_destroy(sum->design);
        free(sum->figures.traffic);
        free(sum);
    }
}

const odds_preview_figures *odds_preview_update(odds_preview *view, workers *pool,
                                                const board_design *design, party who) {
    odds_preview_sum *finished = job_collect(&view->working);
    if (finished) {
        discard(view->latest);
        view->latest = finished;
    }
    uint64_t key = HASH_VALUE(design_hash_game(design), who);
    if (key != view->asked) {
        job_abandon_if_slow(&view->working, discard);
    }
    if (key != view->asked && !view->working) {
        odds_preview_sum *sum = alloc_zeroed(1, sizeof *sum);
        sum->design = design_copy(design);
        sum->who = who;
        view->asked = key;
        view->working = job_start(pool, JOB_OTHER, work_out, sum);
    }
    if (progress_is_due(view->working)) {
        discard(view->latest);
        view->latest = NULL;
    }
    view->shown = view->latest ? view->latest->figures : (odds_preview_figures){.playable = true};
    view->shown.working = view->working;
    return &view->shown;
}

void odds_preview_end(odds_preview *spent) {
    job_abandon(&spent->working, discard);
    discard(spent->latest);
    *spent = (odds_preview){0};
}

static phrase length_in_words(double minutes) {
    enum { HOUR = 60, DAY = 24 * HOUR };
    minutes = fmax(minutes, 1);
    if (minutes < 2 * HOUR) {
        return phrase_of(tr_plural("%.0f minute", "%.0f minutes", llrint(minutes)), minutes);
    }
    return minutes < 2 * DAY
               ? phrase_of(tr_plural("%.0f hour", "%.0f hours", llrint(minutes / HOUR)),
                           minutes / HOUR)
               : phrase_of(tr_plural("%.0f day", "%.0f days", llrint(minutes / DAY)),
                           minutes / DAY);
}

static void draw_length(ui *gui, rect area, const odds_preview_figures *figures, bool in_full) {
    const palette *inks = gui->palette;
    if (!figures->known) {
        if (progress_is_due(figures->working)) {
            progress_draw(gui, area, tr("Working out the odds…"), figures->working);
        }
        return;
    }
    float side = fminf(ui_px(gui, 36), area.h);
    if (!figures->playable) {
        canvas_box(gui->canvas, area, ui_px(gui, 12), inks->card);
        area = rect_inset(area, ui_px(gui, 5));
        ui_icon(gui, rect_center(ui_cut_leading(gui, &area, side * 1.3f, 0)), side * 0.8f,
                ICON_WARNING, inks->danger);
        phrase reason = phrase_of(tr("This cannot be played: %s."), figures->why.reason);
        ui_paragraph(gui, area, reason.text, (text_style){TEXT_SMALL, inks->danger, ALIGN_LEADING});
        return;
    }
    ui_icon(gui, rect_center(ui_cut_leading(gui, &area, side, side / 3)), side, ICON_CLOCK,
            inks->panel_dim);
    bool known = isfinite(figures->minutes.at_most);
    phrase typical = known
                         ? phrase_of(tr("About %s"), length_in_words(figures->minutes.typical).text)
                         : phrase_of("%s", tr("Very long indeed"));
    if (known && !in_full) {
        ui_label(gui, area, typical.text,
                 (text_style){TEXT_LARGE, inks->panel_text, ALIGN_LEADING});
        return;
    }
    phrase worst = known ? phrase_of(tr("19 games in 20 end within %s"),
                                     length_in_words(figures->minutes.at_most).text)
                         : phrase_of("%s", tr("It might never end"));
    area = rect_around(rect_center(area), area.w, fminf(area.h, ui_text_px(gui, 56)));
    bool cramped = ui_label_width(gui, worst.text, TEXT_SMALL) > 1.3f * area.w; // for a second line
    ui_label(gui, rect_cut_top(&area, area.h * (cramped ? 0.45f : 0.56f), 0), typical.text,
             (text_style){TEXT_LARGE, inks->panel_text, ALIGN_LEADING});
    ui_label(gui, area, worst.text, (text_style){TEXT_SMALL, inks->panel_dim, ALIGN_LEADING});
}

void odds_preview_draw(ui *gui, rect area, const odds_preview_figures *figures) {
    draw_length(gui, area, figures, false);
}

void odds_preview_draw_in_full(ui *gui, rect area, const odds_preview_figures *figures) {
    draw_length(gui, area, figures, true);
}

void odds_preview_draw_histogram(ui *gui, rect area, const odds_preview_figures *figures) {
    if (!figures->playable || !(figures->minutes_per_bar > 0)) {
        return;
    }
    text_style scale = {TEXT_SMALL - 3, gui->palette->panel_dim, ALIGN_LEFT};
    rect axis = rect_cut_bottom(&area, ui_text_px(gui, 18), 0);
    ui_label(gui, axis, "0", scale);
    scale.align = ALIGN_RIGHT;
    ui_label(gui, axis, length_in_words(figures->minutes_per_bar * ODDS_PREVIEW_BARS).text, scale);
    float tallest = 1e-6f;
    for (int i = 0; i < ODDS_PREVIEW_BARS; i++) {
        tallest = fmaxf(tallest, figures->bars[i]);
    }
    for (int i = 0; i < ODDS_PREVIEW_BARS; i++) {
        rect column = rect_cell(area, ODDS_PREVIEW_BARS, 1, i, ui_px(gui, 2));
        bool typical = i == (int)(figures->minutes.typical / figures->minutes_per_bar - 1e-6);
        rect bar = rect_cut_bottom(&column,
                                   fmaxf(column.h * figures->bars[i] / tallest, ui_px(gui, 2)), 0);
        canvas_box(gui->canvas, bar, ui_px(gui, 2),
                   typical ? gui->palette->button : color_fade(gui->palette->panel_dim, 0.7f));
    }
}

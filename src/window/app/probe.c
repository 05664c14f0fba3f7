#include "app.h"

#include "alloc.h"
#include "system.h"
#include "tasks.h"

#include <SDL.h>

struct probe {
    file_path path;
    long passes, frames; // chances to draw, and those that showed something new
    long late;           // passes whose work took longer than a sixtieth of a second
    double began;
    double longest_ms; // since the window last changed size
    const screen_kind *shown;
    double change_ms;  // of the pass that first showed that screen
    Uint32 pressed_at; // 0 once the press has been answered
    Uint32 answer_ms;
    long marks;
};

probe *probe_open(void) {
    const char *path = getenv("SNL_PROBE");
    probe *made = path ? alloc_zeroed(1, sizeof *made) : NULL;
    if (made) {
        made->path = path_of("%s", path);
    }
    return made;
}

void probe_begin_pass(probe *watching) {
    if (watching) {
        watching->began = tasks_now();
    }
}

void probe_notice(probe *watching, const SDL_Event *event) {
    if (watching && event->type == SDL_WINDOWEVENT &&
        event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
        watching->longest_ms = 0;
    }
    if (watching && event->type == SDL_MOUSEBUTTONDOWN) {
        watching->pressed_at = event->button.timestamp;
    }
    if (watching && event->type == SDL_MOUSEBUTTONUP && event->button.button == SDL_BUTTON_MIDDLE) {
        watching->marks++;
    }
}

static void count_pass(probe *watching, const screen_kind *top, bool drew) {
    double took = watching->began > 0 ? 1000 * (tasks_now() - watching->began) : 0;
    watching->passes++;
    watching->frames += drew;
    watching->late += took > 1000.0 / 60;
    watching->longest_ms = fmax(watching->longest_ms, took);
    if (top != watching->shown) {
        watching->shown = top;
        watching->change_ms = took;
    }
    if (drew && watching->pressed_at) {
        watching->answer_ms = SDL_GetTicks() - watching->pressed_at;
        watching->pressed_at = 0;
    }
}

static void describe(const probe *watching, const shell *screens, FILE *out) {
    const ui *gui = screens->gui;
    fprintf(out, "screen %s\nframes %ld\ninputs %ld\ndrawing %d\nnotices %d\n",
            shell_top(screens)->kind->name, watching->frames, gui->inputs,
            gallery_is_busy(screens->pictures), screens->notices.count);
    fprintf(out, "marks %ld\nasleep %d\nwidth %.0f\nheight %.0f\n", watching->marks,
            isinf(gui->wake_at) != 0, (double)gui->window.w, (double)gui->window.h);
    fprintf(out, "theme %s\n", art_theme(gui->look)->id);
    for (int i = 0; i < screens->notices.count; i++) {
        fprintf(out, "notice %s\n", screens->notices.items[i].text.text);
    }
    fprintf(out, "passes %ld\nlate %ld\nlongest_ms %.0f\nanswer_ms %u\n", watching->passes,
            watching->late, watching->longest_ms, (unsigned)watching->answer_ms);
    fprintf(out, "change_ms %.0f\nbegan_ms %.0f\n", watching->change_ms, 1000 * watching->began);
    for (size_t i = 0; i < gui->widgets.count; i++) {
        const widget *one = &gui->widgets.items[i];
        fprintf(out, "%s %s/%d: %.0f %.0f %.0f %.0f\n",
                one->flags & WIDGET_DISABLED ? "disabled" : "widget", one->id.name, one->id.index,
                (double)one->visible.x, (double)one->visible.y, (double)one->visible.w,
                (double)one->visible.h);
        if (one->scroller && one->visible.h < one->area.h / 2) {
            fprintf(out, "%s %s/%d\n", one->area.y < one->visible.y ? "above" : "below",
                    one->id.name, one->id.index);
        }
    }
}

void probe_note(probe *watching, const shell *screens, bool drew) {
    if (!watching || shell_is_changing(screens)) {
        return;
    }
    count_pass(watching, shell_top(screens)->kind, drew);
    file_path draft = path_of("%s.new", watching->path.text);
    FILE *out = fopen(draft.text, "w");
    if (out) {
        describe(watching, screens, out);
        fclose(out);
        system_replace(draft.text, watching->path.text);
    }
}

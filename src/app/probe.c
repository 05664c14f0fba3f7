#include "probe.h"

#include "alloc.h"
#include "system.h"

#include <SDL.h>

struct probe {
    file_path path;
    long wakes; // times round the loop
    long frames;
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

void probe_close(probe *spent) {
    free(spent);
}

void probe_see(probe *watching, const SDL_Event *event) {
    if (watching && event->type == SDL_MOUSEBUTTONUP && event->button.button == SDL_BUTTON_MIDDLE) {
        watching->marks++;
    }
}

static void describe(const probe *watching, const shell *screens, FILE *out) {
    const ui *gui = screens->gui;
    fprintf(out, "screen %s\nframes %ld\ninputs %ld\ndrawing %d\nnotices %d\n",
            shell_top(screens)->kind->name, watching->frames, gui->inputs,
            gallery_is_busy(screens->pictures), screens->notices.count);
    fprintf(out, "wakes %ld\nmarks %ld\nasleep %d\nwidth %.0f\nheight %.0f\n", watching->wakes,
            watching->marks, isinf(gui->wake_at) != 0, (double)gui->window.w,
            (double)gui->window.h);
    fprintf(out, "theme %s\n", art_theme(gui->look)->id);
    for (int i = 0; i < screens->notices.count; i++) {
        fprintf(out, "notice %s\n", screens->notices.items[i].text.text);
    }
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
    if (!watching || screens->changed) {
        return;
    }
    watching->wakes++;
    watching->frames += drew;
    file_path draft = path_of("%s.new", watching->path.text);
    FILE *out = fopen(draft.text, "w");
    if (out) {
        describe(watching, screens, out);
        fclose(out);
        system_replace(draft.text, watching->path.text);
    }
}

// The three things that pages can become: a PDF, a PNG each, and a preview.
#include "print.h"

#include "alloc.h"
#include "booklet.h"
#include "codecs.h"
#include "design_edit.h"
#include "disk.h"
#include "page_layout.h"

#include <cairo-pdf.h>

enum { PAGE_DPI = 300 };

typedef struct press_files {
    buffer *list;
    size_t count, capacity;
} press_files;

typedef struct press {
    pen pen; // first, so that its functions can find the rest
    cairo_surface_t *surface;
    press_files *files;
    bool failed;
    int wanted_page; // these three are for a preview
    point pixels;
    image *picture;
} press;

static press press_for(const print_order *order, const snl_watcher *watcher,
                       bool (*open)(pen *, point), void (*close)(pen *)) {
    return (press){.pen = {.order = order,
                           .face = art_font(order->look),
                           .dots = PAGE_DPI / 72.0f,
                           .watcher = watcher,
                           .open = open,
                           .close = close}};
}

static buffer *add_file(press_files *to) {
    to->list = alloc_grow(to->list, &to->capacity, to->count + 1, sizeof *to->list);
    to->list[to->count] = (buffer){0};
    return &to->list[to->count++];
}

static void press_files_free(press_files *spent) {
    for (size_t i = 0; i < spent->count; i++) {
        buffer_free(&spent->list[i]);
    }
    free(spent->list);
}

static bool conclude(const press *job, bool drawn, problem *why) {
    if (!pen_carry_on(&job->pen)) {
        return problem_set(why, NULL, 0, "%s", tr("it was called off"));
    }
    return drawn &&
           (!job->failed ||
            problem_set(why, NULL, 0, "%s", tr("there is not enough memory to print the board")));
}

// Cairo compresses a page's pictures in one call, which only a failure to write can cut short.
static cairo_status_t write_pdf(void *context, const unsigned char *bytes, unsigned length) {
    press *job = context;
    buffer_add_bytes(job->files->list, bytes, length);
    return pen_carry_on(&job->pen) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static bool open_pdf(pen *self, point size) {
    press *job = (press *)self;
    cairo_pdf_surface_set_size(job->surface, size.x, size.y);
    self->cairo = cairo_create(job->surface);
    return true;
}

static void close_pdf(pen *self) {
    if (pen_carry_on(self)) {
        cairo_show_page(self->cairo);
    }
    ((press *)self)->failed |= cairo_status(self->cairo) != CAIRO_STATUS_SUCCESS;
}

// Of the slips, or without `marks` of the booklet.
static bool press_pdf(const print_order *order, const mark_sheet *marks, const snl_watcher *watcher,
                      press_files *out, problem *why) {
    press job = press_for(order, watcher, open_pdf, close_pdf);
    job.files = out;
    add_file(out);
    job.surface = cairo_pdf_surface_create_for_stream(write_pdf, &job, 1, 1);
    cairo_pdf_surface_set_metadata(job.surface, CAIRO_PDF_METADATA_TITLE,
                                   print_title(order->design));
    cairo_pdf_surface_set_metadata(job.surface, CAIRO_PDF_METADATA_CREATOR,
                                   "Snakes & Ladders " PROGRAM_VERSION);
    if (marks) {
        slips_draw(&job.pen, marks);
    }
    bool drawn = marks || booklet_draw(&job.pen, why);
    cairo_surface_finish(job.surface);
    job.failed |= cairo_surface_status(job.surface) != CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(job.surface);
    return conclude(&job, drawn, why);
}

static bool open_pixels(pen *self, point size) {
    press *job = (press *)self;
    job->picture = image_create(IMAGE_OPAQUE, (int)lroundf(size.x * self->dots),
                                (int)lroundf(size.y * self->dots));
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        job->picture->pixels, CAIRO_FORMAT_RGB24, job->picture->width, job->picture->height,
        job->picture->stride);
    self->cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    pen_set_color(self, PEN_WHITE);
    cairo_paint(self->cairo);
    cairo_scale(self->cairo, self->dots, self->dots);
    return true;
}

static void close_pixels(pen *self) {
    cairo_surface_flush(cairo_get_target(self->cairo));
    ((press *)self)->failed |= cairo_status(self->cairo) != CAIRO_STATUS_SUCCESS;
}

static void close_png(pen *self) {
    press *job = (press *)self;
    close_pixels(self);
    job->failed |= !png_pixels_write_page(
        job->picture, PAGE_DPI, self->order->choices.outlines,
        WATCH_PART(self->watcher, self->share_done, self->share_done), add_file(job->files));
    image_release(job->picture);
}

static bool press_png(const print_order *order, const snl_watcher *watcher, press_files *out,
                      problem *why) {
    press job = press_for(order, watcher, open_pixels, close_png);
    job.files = out;
    bool drawn = booklet_draw(&job.pen, why);
    return conclude(&job, drawn, why);
}

static bool open_preview(pen *self, point size) {
    const press *job = (press *)self;
    self->dots = fminf(job->pixels.x / size.x, job->pixels.y / size.y);
    return self->pages == job->wanted_page + 1 && open_pixels(self, size);
}

bool print_preview_page(const print_order *order, int page, point pixels,
                        const snl_watcher *watcher, print_preview *made, problem *why) {
    press job = press_for(order, watcher, open_preview, close_pixels);
    job.wanted_page = page;
    job.pixels = (point){fmaxf(pixels.x, 2), fmaxf(pixels.y, 2)};
    bool drawn = booklet_draw(&job.pen, why);
    drawn = conclude(&job, drawn, why);
    *made = drawn ? (print_preview){job.picture, job.pen.pages} : (print_preview){0};
    if (!drawn) {
        image_release(job.picture);
    }
    return drawn;
}

bool print_check_path(const char *path, problem *why) {
    return path_has_extension(path, ".pdf") || path_has_extension(path, ".png") ||
           problem_set(why, path, 0, "%s",
                       tr("a board is printed as PDF or PNG; end the name with .pdf or .png"));
}

static file_path path_of_page(const char *path, size_t index) {
    phrase name = phrase_of("%s-page-%zu.png", path_stem(path).text, index + 1);
    return path_join(path_folder(path).text, name.text);
}

bool print_design(const print_order *order, const char *path, const snl_watcher *watcher,
                  problem *why) {
    if (!print_check_path(path, why)) {
        return false;
    }
    press_files files = {0};
    bool written = path_has_extension(path, ".pdf") ? press_pdf(order, NULL, watcher, &files, why)
                                                    : press_png(order, watcher, &files, why);
    if (!written) {
        utf8_copy(why->file, sizeof why->file, path);
    }
    for (size_t i = 0; written && i < files.count; i++) {
        written = disk_write(i ? path_of_page(path, i).text : path, files.list[i].bytes,
                             files.list[i].length, why);
    }
    press_files_free(&files);
    return written;
}

bool print_slips(const mark_sheet *marks, const art *look, page_size paper,
                 const snl_watcher *watcher, buffer *out, problem *why) {
    press_files files = {0};
    bool made = press_pdf(&(print_order){marks->design, look, {.paper = paper}}, marks, watcher,
                          &files, why);
    buffer_add_bytes(out, files.list->bytes, files.list->length);
    press_files_free(&files);
    return made;
}

phrase print_note_on_labels(const print_order *order, const snl_watcher *watcher) {
    page_layout layout;
    if (!design_label_count(order->design) || !page_lay_out(order, watcher, &layout)) {
        return (phrase){""};
    }
    int count = (int)layout.listed.count;
    int first = count ? layout.listed.entries[0].number : 0;
    page_layout_free(&layout);
    if (count <= 1) {
        return count ? phrase_of(tr("The words on square %d are too long to print in it, so they "
                                    "go in a numbered list."),
                                 first)
                     : (phrase){""};
    }
    return phrase_of(tr_plural("The words on %d square are too long to print in it, so they go in "
                               "a numbered list.",
                               "The words on %d squares are too long to print in them, so they go "
                               "in a numbered list.",
                               count),
                     count);
}

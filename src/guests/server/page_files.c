#include "page_files.h"

#include "alloc.h"
#include "codecs.h"
#include "disk.h"
#include "face.h"
#include "scene.h"
#include "square_picture.h"

#include <stdio.h>
#include <string.h>

enum { MOST_FILE_BYTES = 16 << 20 };
enum { BACKDROP_PIXELS = 1024, CHARACTER_PIXELS = 224, DIE_PIXELS = 192, SQUARE_PIXELS = 512 };

// One of a scene's pictures as a PNG, drawn on a worker from copies.
typedef struct picture_order {
    scene_picture which;
    art *look;
    board_design *design; // only for the board
    file_path file;       // of a square, a question or a face
    int sides;
    web_content *png; // once it is drawn
} picture_order;

static picture_order *picture_order_create(const room_view *view, art *look, scene_picture which) {
    picture_order *made = alloc_zeroed(1, sizeof *made);
    *made = (picture_order){.which = which, .look = art_retain(look), .sides = scene_sides(view)};
    made->design = which.subject == SCENE_BOARD ? design_copy(view->game->drawn) : NULL;
    const char *file = which.subject == SCENE_SQUARE
                           ? design_picture(view->game->drawn, which.number)
                       : which.subject == SCENE_CHARACTER ? view->faces[which.color]
                                                          : which.file;
    made->file = path_of("%s", file ? file : "");
    return made;
}

static image *draw_moods(const picture_order *order) {
    seat sitter = seat_of_color(order->which.color);
    sitter.character = order->which.number;
    image *face = order->file.text[0] ? face_read(order->file.text) : NULL;
    image *row = image_create(IMAGE_TRANSLUCENT, MOOD_COUNT * CHARACTER_PIXELS, CHARACTER_PIXELS);
    for (int feeling = 0; feeling < MOOD_COUNT; feeling++) {
        image *one =
            art_character_with_face(order->look, &sitter, face, (mood)feeling, CHARACTER_PIXELS);
        rect cell = {(float)(feeling * CHARACTER_PIXELS), 0, CHARACTER_PIXELS, CHARACTER_PIXELS};
        image_clip(row, cell);
        image_draw(row, one, transform_at(roundf(rect_center(cell).x - (float)one->width / 2), 0));
        image_release(one);
    }
    image_release(face);
    return row;
}

static image *draw_backdrop(const picture_order *order) {
    image *drawn = image_create(IMAGE_OPAQUE, BACKDROP_PIXELS, BACKDROP_PIXELS);
    art_draw_backdrop(order->look, drawn);
    return drawn;
}

static image *draw_board(const picture_order *order, const snl_watcher *watcher) {
    point size;
    board_place place = scene_board_place(order->design, &size);
    image *drawn = image_create(IMAGE_TRANSLUCENT, (int)size.x, (int)size.y);
    art_draw_board_watched(order->look, drawn, order->design, &place, BOARD_FULL, watcher);
    return drawn;
}

// One that is missing takes no room on the page.
static image *draw_file(const picture_order *order) {
    image *drawn =
        square_picture_render(order->file.text, (point){SQUARE_PIXELS, SQUARE_PIXELS}, false);
    return drawn ? drawn : image_create(IMAGE_TRANSLUCENT, 1, 1);
}

static void picture_order_draw(void *order, snl_watcher *watcher) {
    picture_order *given = order;
    scene_subject subject = given->which.subject;
    image *drawn = subject == SCENE_BACKDROP ? draw_backdrop(given)
                   : subject == SCENE_BOARD  ? draw_board(given, watcher)
                   : subject == SCENE_SQUARE || subject == SCENE_QUESTION ? draw_file(given)
                   : subject == SCENE_CHARACTER
                       ? draw_moods(given)
                       : art_die_face(given->look, given->which.number, given->sides, DIE_PIXELS);
    given->png = web_content_create("image/png", (buffer){0});
    given->png->lasting = true;
    png_pixels_write(drawn, &given->png->bytes);
    image_release(drawn);
}

static void picture_order_discard(void *order) {
    picture_order *spent = order;
    art_release(spent->look);
    design_destroy(spent->design);
    web_content_release(spent->png);
    free(spent);
}

typedef struct page_file {
    char *name;
    web_content *content; // NULL for a picture that is still to be drawn
    scene_picture picture;
    web_request **waiting;
    size_t waiting_count, waiting_capacity;
} page_file;

struct page_files {
    workers *pool;
    uint64_t scene;
    page_file *files;
    size_t count, capacity;
    job *drawing; // the first that has no content; one at a time leaves the window a core
};

page_files *page_files_create(workers *pool) {
    page_files *made = alloc_zeroed(1, sizeof *made);
    made->pool = pool;
    return made;
}

static void answer_waiting(page_file *file) {
    for (size_t i = 0; i < file->waiting_count; i++) {
        if (file->content) {
            file->waiting[i]->answer(file->waiting[i], WEB_OK, web_content_retain(file->content));
        } else {
            web_refuse_as_unknown(file->waiting[i]);
        }
    }
    file->waiting_count = 0;
}

static void forget_all(page_files *of) {
    job_abandon(&of->drawing, picture_order_discard);
    for (page_file *each = of->files; of->count > 0; each++, of->count--) {
        answer_waiting(each);
        web_content_release(each->content);
        free((void *)each->waiting);
        free(each->name);
        free((void *)each->picture.file);
    }
}

void page_files_destroy(page_files *spent) {
    forget_all(spent);
    free(spent->files);
    free(spent);
}

static page_file *first_undrawn(page_files *of) {
    for (size_t i = 0; i < of->count; i++) {
        if (!of->files[i].content) {
            return &of->files[i];
        }
    }
    return NULL;
}

void page_files_follow(page_files *of, const room_view *view, art *look) {
    if (of->scene != scene_id(view)) {
        forget_all(of);
        of->scene = scene_id(view);
    }
    page_file *next = first_undrawn(of);
    picture_order *drawn = next && of->drawing ? job_collect(&of->drawing) : NULL;
    if (drawn) {
        next->content = web_content_retain(drawn->png);
        picture_order_discard(drawn);
        answer_waiting(next);
        next = first_undrawn(of);
    }
    if (next && !of->drawing) {
        of->drawing = job_start(of->pool, JOB_OTHER, picture_order_draw,
                                picture_order_create(view, look, next->picture));
    }
}

// NULL for all but a plain name of a kind that pages are made of. It cannot lead out of a folder.
static const char *type_of(const char *name) {
    static const char *const TYPES[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".js", "text/javascript; charset=utf-8"},
                                           {".svg", "image/svg+xml"},
                                           {".ttf", "font/ttf"}};
    size_t stem = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    for (size_t i = 0; i < COUNT_OF(TYPES) && stem > 0; i++) {
        if (strcmp(name + stem, TYPES[i][0]) == 0) {
            return TYPES[i][1];
        }
    }
    return NULL;
}

// Adds a file, and in place of each line that imports "./another", that one, unless it has been
// `taken` already. So the page comes in three requests, and there is little for a phone to lose.
static bool add_with_imports(buffer *whole, const char *name, buffer *taken) {
    phrase listed = phrase_of("/%s/", name);
    if (strstr(buffer_text(taken), listed.text)) {
        return true;
    }
    buffer_add(taken, listed.text);
    buffer own = {0};
    bool found = type_of(name) && disk_read(path_join(folders_shipped("guests").text, name).text,
                                            MOST_FILE_BYTES, &own, &(problem){0});
    for (const char *line = buffer_text(&own); found && *line;) {
        size_t length = strcspn(line, "\n");
        length += line[length] == '\n';
        char other[64];
        if (sscanf(line + (*line == '@'), "import%*[^\"\n]\"./%63[^\"]", other) == 1) {
            found = add_with_imports(whole, other, taken);
        } else {
            buffer_add_bytes(whole, line, length);
        }
        line += length;
    }
    buffer_free(&own);
    return found;
}

static web_content *read_shipped(const char *name) {
    buffer bytes = {0};
    buffer taken = {0};
    bool found = strcmp(name, "font.ttf") == 0
                     ? disk_read(folders_shipped("fonts/Andika-Bold.ttf").text, MOST_FILE_BYTES,
                                 &bytes, &(problem){0})
                     : add_with_imports(&bytes, name, &taken);
    buffer_free(&taken);
    if (!found) {
        buffer_free(&bytes);
        return NULL;
    }
    return web_content_create(type_of(name), bytes);
}

// NULL when there is no such thing.
static page_file *find(page_files *of, const room_view *view, const char *name) {
    for (size_t i = 0; i < of->count; i++) {
        if (strcmp(of->files[i].name, name) == 0) {
            return &of->files[i];
        }
    }
    page_file added = {.content = read_shipped(name)};
    if (!added.content && !scene_find_picture(view, name, &added.picture)) {
        return NULL;
    }
    added.name = alloc_text(name);
    added.picture.file = added.picture.file ? alloc_text(added.picture.file) : NULL;
    of->files = alloc_grow(of->files, &of->capacity, of->count + 1, sizeof *of->files);
    of->files[of->count] = added;
    return &of->files[of->count++];
}

void page_files_serve(page_files *of, const room_view *view, web_request *asked, const char *name) {
    page_file *file = find(of, view, name);
    if (!file) {
        web_refuse_as_unknown(asked);
        return;
    }
    file->waiting = (web_request **)alloc_grow((void *)file->waiting, &file->waiting_capacity,
                                               file->waiting_count + 1, sizeof(web_request *));
    file->waiting[file->waiting_count++] = asked;
    if (file->content) {
        answer_waiting(file);
    }
}

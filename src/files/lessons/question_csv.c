#include "question_csv.h"

#include "choice_order.h"
#include "disk.h"
#include "hash.h"
#include "image_check.h"
#include "picture_store.h"

#include <inttypes.h>

// The columns that a list needs. The headings are English, which every language's reader knows.
typedef struct csv_shape {
    int answers, wrong;
    int choices; // in place of those two, when the order of some question's choices counts
    bool has_pictures, has_kinds, has_explanations;
} csv_shape;

typedef struct csv_writer {
    buffer text;
    phrase picture_folder; // beside the file
    bool is_good;
    problem *why;
} csv_writer;

static int larger(int one, int other) {
    return one > other ? one : other;
}

static csv_shape shape_of(const question_list *questions) {
    csv_shape shape = {.answers = 1};
    bool order_counts = false;
    for (size_t i = 0; i < question_list_count(questions); i++) {
        const question *each = question_list_at(questions, i);
        shape.answers = larger(shape.answers, each->answer_count);
        shape.wrong = larger(shape.wrong, each->wrong_count);
        shape.choices = larger(shape.choices, question_choice_count(each));
        shape.has_pictures |= each->picture != NULL;
        shape.has_kinds |= each->manner != ANSWER_PLAIN || each->keeps_order;
        shape.has_explanations |= each->explanation != NULL;
        order_counts |= each->wrong_count && question_keeps_order(each);
    }
    shape.choices = order_counts ? shape.choices : 0;
    return shape;
}

static void add_headings(buffer *out, csv_shape shape) {
    buffer_add(out, "\xEF\xBB\xBF"); // or Excel takes it for its own code page
    buffer_add(out, shape.has_pictures ? "Question,Picture" : "Question");
    for (int i = 0; i < shape.choices; i++) {
        buffer_printf(out, ",Choice %c", 'A' + i);
    }
    for (int i = 0; !shape.choices && i < shape.answers + shape.wrong; i++) {
        buffer_add(out, i < shape.answers ? ",Answer" : ",Wrong answer");
    }
    buffer_printf(out, "%s%s%s\r\n", shape.choices ? ",Correct letter" : "",
                  shape.has_kinds ? ",Type" : "", shape.has_explanations ? ",Explanation" : "");
}

// Returns what the cell calls the copy.
static file_path copy_picture(csv_writer *out, const char *picture) {
    phrase mark = picture_store_is_outside(picture)
                      ? phrase_of("%016" PRIx64 "-", hash_text(HASH_START, picture))
                      : (phrase){""};
    file_path name = path_of("%s/%s%s", out->picture_folder.text, mark.text, path_name(picture));
    file_path copy = path_join(folders_user("to-send").text, name.text);
    buffer bytes = {0};
    out->is_good =
        out->is_good &&
        disk_read(picture_store_path(picture).text, IMAGE_MOST_BYTES, &bytes, out->why) &&
        disk_make_folders(path_folder(copy.text).text, out->why) &&
        disk_write(copy.text, bytes.bytes, bytes.length, out->why);
    buffer_free(&bytes);
    return name;
}

// A picture's name goes on a line of its own, under any words.
static void add_cell(csv_writer *out, const char *text, const char *picture) {
    buffer cell = {0};
    buffer_add(&cell, text ? text : "");
    if (picture) {
        buffer_printf(&cell, "%s%s", cell.length ? "\n" : "", copy_picture(out, picture).text);
    }
    buffer_add(&out->text, ",");
    if (cell.length) {
        buffer_add_exact_csv_cell(&out->text, cell.bytes);
    }
    buffer_free(&cell);
}

static void add_choices_in_order(csv_writer *out, const question *each, int columns) {
    phrase key = {""};
    for (int i = 0; i < columns; i++) {
        question_choice choice =
            i < question_choice_count(each) ? question_choice_at(each, i) : (question_choice){0};
        add_cell(out, choice.text, choice.picture);
        key = choice.right ? phrase_of("%s%s%c", key.text, *key.text ? "," : "", 'A' + i) : key;
    }
    add_cell(out, key.text, NULL);
}

static void add_row(csv_writer *out, const question *each, csv_shape shape) {
    buffer_add_exact_csv_cell(&out->text, each->text);
    if (shape.has_pictures) {
        add_cell(out, NULL, each->picture);
    }
    if (shape.choices) {
        add_choices_in_order(out, each, shape.choices);
    }
    for (int i = 0; !shape.choices && i < shape.answers; i++) {
        bool is_there = i < each->answer_count;
        add_cell(out, is_there ? each->answers[i] : NULL,
                 is_there ? each->answer_pictures[i] : NULL);
    }
    for (int i = 0; !shape.choices && i < shape.wrong; i++) {
        bool is_there = i < each->wrong_count;
        add_cell(out, is_there ? each->wrong[i] : NULL, is_there ? each->wrong_pictures[i] : NULL);
    }
    if (shape.has_kinds) {
        phrase kind = phrase_of("%s%s%s", each->manner ? answer_manner_names[each->manner] : "",
                                each->manner && each->keeps_order ? ", " : "",
                                each->keeps_order ? "in order" : "");
        add_cell(out, kind.text, NULL);
    }
    if (shape.has_explanations) {
        add_cell(out, each->explanation, NULL);
    }
    buffer_add(&out->text, "\r\n");
}

bool question_csv_export(const question_set *set, file_path *written, problem *why) {
    phrase stem = path_safe_name(set->name.text, "questions");
    csv_writer out = {
        .picture_folder = phrase_of("%s-pictures", stem.text), .is_good = true, .why = why};
    csv_shape shape = shape_of(set->questions);
    add_headings(&out.text, shape);
    for (size_t i = 0; i < question_list_count(set->questions); i++) {
        add_row(&out, question_list_at(set->questions, i), shape);
    }
    bool saved = out.is_good && disk_write_new(folders_user("to-send").text, stem.text, ".csv",
                                               out.text.bytes, out.text.length, written, why);
    buffer_free(&out.text);
    return saved;
}

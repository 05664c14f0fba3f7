#include "web_page.h"

#include "board_file.h"
#include "disk.h"
#include "hash.h"
#include "wording.h"

#include <inttypes.h>

// homework.js puts the files that a page carries in this folder, among those that are shipped.
#define CARRIED "homework/"
#define EMPTY_PAGE CARRIED "page.html"
#define BOARD "board" BOARD_BUNDLE_EXTENSION
#define IDENTITY "@HOMEWORK@"

#define MOST_BYTES ((size_t)64 << 20)

bool web_page_is_offered(problem *why) {
    return disk_kind_of(folders_shipped(EMPTY_PAGE).text) == DISK_FILE ||
           problem_set(why, NULL, 0, "%s",
                       tr("this copy of the game cannot make web pages yet; in its folder, run "
                          "./run package web"));
}

const char *web_page_warning(const board_design *design) {
    return design->rules.ask == SNL_ASK_OFF
               ? tr("This board asks no questions, so there will be nothing to hand in.")
               : tr("A determined pupil can find the answers in the page. Use it for practice, "
                    "not for a test.");
}

file_path web_page_own_board(void) {
    file_path board = folders_shipped(CARRIED BOARD);
    return disk_kind_of(board.text) == DISK_FILE ? board : (file_path){""};
}

static void add_base64(buffer *out, const char *bytes, size_t length) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < length; at += 3) {
        uint32_t group = 0;
        for (size_t i = at; i < at + 3; i++) {
            group = group << 8 | (i < length ? (unsigned char)bytes[i] : 0U);
        }
        char digits[] = "====";
        for (size_t i = 0; i < 4 && at + i <= length; i++) {
            digits[i] = DIGITS[group >> (18 - 6 * i) & 63];
        }
        buffer_add(out, digits);
    }
}

// All that people wrote goes in as base64, the names of files too, so none of it can be markup.
static void carry(buffer *out, const char *name, const char *bytes, size_t length) {
    buffer_add(out, "<script type=\"text/plain\" data-file=\"");
    add_base64(out, name, strlen(name));
    buffer_add(out, "\">");
    add_base64(out, bytes, length);
    buffer_add(out, "</script>\n");
}

static bool carry_from_world(buffer *out, const theme *world, const char *folder, const char *name,
                             problem *why) {
    buffer bytes = {0};
    bool good = disk_read(path_join(world->folder, name).text, MOST_BYTES, &bytes, why);
    if (good) {
        carry(out, path_join(folder, name).text, bytes.bytes, bytes.length);
    }
    buffer_free(&bytes);
    return good;
}

// The shipped worlds are in every page. Of a person's own, only the files that it names go.
static bool carry_world(buffer *out, const theme *world, problem *why) {
    if (*disk_below(folders_shipped("themes").text, world->folder).text) {
        carry(out, "world", world->id, strlen(world->id));
        return true;
    }
    file_path folder = path_join("worlds", path_safe_name(world->id, "world").text);
    carry(out, "world", folder.text, strlen(folder.text));
    buffer names = {0};
    bool good = theme_list_files(world, &names, why);
    for (size_t at = 0; good && at < names.length; at += strlen(names.bytes + at) + 1) {
        good = carry_from_world(out, world, folder.text, names.bytes + at, why);
    }
    buffer_free(&names);
    return good;
}

static bool fill(const buffer *empty, const buffer *board, buffer *out, problem *why) {
    const char *gap = strstr(buffer_text(empty), IDENTITY);
    if (!gap) {
        return problem_set(why, folders_shipped(EMPTY_PAGE).text, 0, "%s",
                           tr("this file of the game's is damaged; install the game again"));
    }
    buffer_add_bytes(out, empty->bytes, (size_t)(gap - empty->bytes));
    // The browser keeps each board's games apart by this, whatever the page is called.
    buffer_printf(out, "%016" PRIx64, hash_bytes(HASH_START, board->bytes, board->length));
    buffer_add(out, gap + strlen(IDENTITY));
    carry(out, BOARD, board->bytes, board->length);
    return true;
}

bool web_page_write(const board_design *design, const theme *world, buffer *out, problem *why) {
    if (design_squares(design) > DESIGN_WINDOW_SQUARES) {
        return problem_set(
            why, NULL, 0, tr("the window plays boards of up to 1,024 squares, and this one has %s"),
            wording_grouped(design_squares(design)).text);
    }
    buffer empty = {0};
    buffer board = {0};
    bool good = web_page_is_offered(why) &&
                disk_read(folders_shipped(EMPTY_PAGE).text, MOST_BYTES, &empty, why) &&
                board_bundle_write(design, &board, why) && fill(&empty, &board, out, why) &&
                carry_world(out, world, why);
    if (good) { // by which the page knows that all of it came
        buffer_add(out, "<template id=\"whole\"></template></body></html>\n");
    }
    buffer_free(&board);
    buffer_free(&empty);
    return good;
}

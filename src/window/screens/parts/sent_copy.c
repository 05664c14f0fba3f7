#include "sent_copy.h"

#include "board_bundle.h"
#include "board_shelf.h"

bool sent_copy_unpack(shell *app, const char *path, file_path *unpacked, problem *why) {
    *unpacked = path_of("%s", path);
    if (!board_bundle_is(path)) {
        return true;
    }
    board_design *design = board_bundle_read(path, why);
    bool kept = design && board_receive(design, unpacked, why);
    if (kept) {
        shell_tell(app, phrase_of(tr("“%s” is now with your boards"), design->name).text);
        shell_report_notes(app, &design->notes);
    }
    design_destroy(design);
    return kept;
}

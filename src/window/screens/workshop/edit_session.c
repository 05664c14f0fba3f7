#include "board_file.h"
#include "editor.h"
#include "question_source.h"

static bool write_down(const edit_session *session, problem *why) {
    const board_design *design = edit_session_design(session);
    if (session->draft) {
        return board_draft_keep(session->draft, design, why);
    }
    question_set set = {.questions = design->questions};
    utf8_copy(set.id.text, sizeof set.id.text, path_name(session->file.text));
    utf8_copy(set.name.text, sizeof set.name.text, design->name);
    return question_set_save(&set, why);
}

static void keep(edit_session *session, shell *app) {
    problem why;
    bool kept = write_down(session, &why);
    if (!kept && !session->at_risk) {
        problem_set(&why, why.file, 0,
                    tr("%s. You can go on, but your changes are lost if the window closes"),
                    why.reason);
        shell_report(app, &why);
    }
    session->at_risk = !kept;
}

void edit_session_begin(edit_session *session, shell *app, board_design *design,
                        board_draft *draft) {
    // From here on it is the draft that is played, and not the file.
    session->file = path_of("%s", design->source.path ? design->source.path : "");
    design_set_source(design, NULL);
    versions_begin(&session->versions, design);
    session->draft = draft;
    keep(session, app);
}

void edit_session_begin_set(edit_session *session, const question_set *set) {
    board_design *carrier = design_empty(set->name.text, 5, 4);
    design_set_questions(carrier, set->questions);
    *session = (edit_session){.file = question_set_path(set->id.text)};
    versions_begin(&session->versions, carrier);
}

// A board that is too large already may still be made smaller.
static bool has_room(const edit_session *session, const board_design *changed, problem *why) {
    if (!session->draft) {
        return questions_check_room(changed->questions, why);
    }
    size_t size = board_file_size(changed);
    return board_file_check_size(size, why) ||
           size <= board_file_size(edit_session_design(session));
}

static bool take(edit_session *session, shell *app, board_design *changed,
                 void (*add)(versions *all, board_design *changed)) {
    problem why;
    if (!has_room(session, changed, &why)) {
        design_destroy(changed);
        edit_session_refuse(app, &why);
        return false;
    }
    add(&session->versions, changed);
    keep(session, app);
    return true;
}

bool edit_session_change(edit_session *session, shell *app, board_design *changed) {
    return take(session, app, changed, versions_add);
}

bool edit_session_amend(edit_session *session, shell *app, board_design *changed) {
    return take(session, app, changed, versions_amend);
}

void edit_session_end(edit_session *spent) {
    problem ignored; // it was told when the work was first at risk
    if (spent->at_risk) {
        write_down(spent, &ignored);
    }
    if (spent->draft) {
        board_draft_close(spent->draft);
    }
    versions_end(&spent->versions);
}

const board_design *edit_session_design(const edit_session *session) {
    return versions_current(&session->versions);
}

void edit_session_step(edit_session *session, shell *app, int way) {
    versions_step(&session->versions, way);
    keep(session, app);
}

void edit_session_remove_jump(edit_session *session, shell *app, int from) {
    problem why;
    board_design *changed =
        design_with_jump(edit_session_design(session), from, (snl_jump){0}, &why);
    if (changed) {
        edit_session_change(session, app, changed);
    } else {
        problem_set(&why, NULL, 0, tr("that has to stay, since without it %s"), why.reason);
        edit_session_refuse(app, &why);
    }
}

bool edit_session_try(edit_session *session, shell *app, board_design *changed,
                      const problem *why) {
    if (!changed) {
        edit_session_refuse(app, why);
    }
    return changed && edit_session_change(session, app, changed);
}

bool edit_session_set_special(edit_session *session, shell *app, int removed, snl_special added) {
    problem why;
    return edit_session_try(session, app,
                            design_with_special(edit_session_design(session), removed, added, &why),
                            &why);
}

void edit_session_refuse(shell *app, const problem *why) {
    shell_warn(app, why);
    sound_play(app->sounds, SOUND_NO_MOVE, 0);
}

// The teacher's word on one pupil, one newcomer, or a team's name.
#include "invite_parts.h"

enum { ROW_HEIGHT = 60, TEAM_HEIGHT = 120, MOST_NAMESAKES = 4 };

typedef struct pupil_dialog {
    int number;
} pupil_dialog;

static void rename_pupil(void *state, shell *app, const char *text) {
    room *guests = class_room(app);
    char name[SEAT_NAME_BYTES];
    problem why;
    if (!room_read_name(text, name, &why)) {
        shell_warn(app, &why);
    } else if (guests) {
        room_change_pupil(
            guests, (class_event){CLASS_RENAMED, ((pupil_dialog *)state)->number, .text = name});
        shell_pop(app);
    }
}

// Returns the one that was pressed, or -1.
static int show_teams(ui *gui, rect row, const room *guests, int own) {
    const lineup *teams = room_lineup(guests);
    int pressed = -1;
    for (int team = 0; team < teams->count; team++) {
        rect spot = ui_cell(gui, row, teams->count, 1, team, ui_px(gui, 8));
        tile box = ui_tile(gui, ID_AT("move to", team), spot, team == own,
                           (room_is_open(guests, team) ? 0 : WIDGET_DISABLED) |
                               (team == own ? WIDGET_DEFAULT : 0));
        spot = rect_inset(spot, ui_px(gui, 7));
        ui_label(gui, rect_cut_bottom(&spot, ui_text_px(gui, 28), 0),
                 seat_name(&teams->seats[team]), (text_style){TEXT_BODY, box.text, ALIGN_CENTER});
        ui_character(gui, rect_fit(spot, 1), &teams->seats[team], MOOD_WAITING);
        pressed = box.state.clicked ? team : pressed;
    }
    return pressed;
}

static void show_pupil(void *state, shell *app) {
    int number = ((pupil_dialog *)state)->number;
    ui *gui = app->gui;
    room *guests = class_room(app);
    if (!guests) {
        shell_pop(app);
        return;
    }
    pupil known = room_class(guests)->pupils[number];
    float gap = ui_px(gui, GAP);
    float row = ui_text_px(gui, ROW_HEIGHT);
    float teams = ui_text_px(gui, TEAM_HEIGHT);
    rect body =
        screen_dialog(app, known.distinct_name, 820, ui_sheet_height(gui, teams + 2 * gap + row))
            .body;
    rect buttons = rect_cut_bottom(&body, row, 2 * gap);
    int team = show_teams(gui, body, guests, known.team);
    if (team >= 0) {
        room_change_pupil(guests, (class_event){CLASS_MOVED, number, .team = team});
        shell_pop(app);
    }
    if (ui_button(gui, ID("rename"), ui_cell(gui, buttons, 2, 1, 0, gap),
                  (button){tr("Rename"), .icon = ICON_PENCIL})) {
        prompt_open(app, (prompt){.title = tr("Name"),
                                  .text = known.name,
                                  .most_letters = SEAT_NAME_LETTERS,
                                  .done = rename_pupil,
                                  .context = state});
    }
    if (ui_button(gui, ID("remove"), ui_cell(gui, buttons, 2, 1, 1, gap),
                  (button){tr("Remove"), .icon = ICON_CLOSE})) {
        room_change_pupil(guests, (class_event){CLASS_REMOVED, .pupil = number});
        shell_pop(app);
    }
}

void pupil_dialog_open(shell *app, int number) {
    static const screen_kind PUPIL = {.name = "pupil", .dialog = true, .show = show_pupil};
    ((pupil_dialog *)shell_push(app, &PUPIL, sizeof(pupil_dialog)))->number = number;
}

// The buttons stay as they were when it opened, whoever comes or goes meanwhile.
typedef struct newcomer_dialog {
    guest who;
    int namesakes[MOST_NAMESAKES];
    int namesake_count;
} newcomer_dialog;

static phrase namesake_words(const room *guests, int number) {
    const pupil *known = &room_class(guests)->pupils[number];
    return phrase_of(known->removed ? tr("This is %s, who was removed from %s")
                                    : tr("This is %s, of %s"),
                     known->distinct_name, seat_name(&room_lineup(guests)->seats[known->team]));
}

static void show_newcomer(void *state, shell *app) {
    const newcomer_dialog *asking = state;
    ui *gui = app->gui;
    room *guests = class_room(app);
    if (!guests) {
        shell_pop(app);
        return;
    }
    int rows = asking->namesake_count + 2;
    float gap = ui_px(gui, GAP);
    float height = (float)rows * (ui_text_px(gui, ROW_HEIGHT) + gap) - gap;
    rect body = screen_dialog(app, asking->who.name, 700, ui_sheet_height(gui, height)).body;
    for (int i = 0; i <= asking->namesake_count; i++) {
        int number = i < asking->namesake_count ? asking->namesakes[i] : NO_PUPIL;
        phrase words = number != NO_PUPIL ? namesake_words(guests, number)
                                          : phrase_of("%s", asking->who.pupil != NO_PUPIL
                                                                ? tr("Let back in")
                                                                : tr("Let in as a new pupil"));
        if (ui_button(gui, number == NO_PUPIL ? ID("yes") : ID_AT("same", i),
                      ui_cell(gui, body, 1, rows, i, gap),
                      (button){words.text, .icon = number == NO_PUPIL ? ICON_PLUS : ICON_PERSON})) {
            room_let_in(guests, &asking->who.token, number);
            shell_pop(app);
        }
    }
    if (ui_button(gui, ID("no"), ui_cell(gui, body, 1, rows, rows - 1, gap),
                  (button){tr("Not now"), .icon = ICON_CLOSE})) {
        room_turn_away(guests, &asking->who.token);
        shell_pop(app);
    }
}

void newcomer_dialog_open(shell *app, const guest *who) {
    static const screen_kind NEWCOMER = {.name = "newcomer", .dialog = true, .show = show_newcomer};
    const room *guests = app->guests->room;
    newcomer_dialog *asking = shell_push(app, &NEWCOMER, sizeof *asking);
    asking->who = *who;
    for (int number = 0; number < room_class(guests)->pupil_count; number++) {
        if (asking->namesake_count < MOST_NAMESAKES && room_may_be(guests, who, number)) {
            asking->namesakes[asking->namesake_count++] = number;
        }
    }
}

static void rename_team(void *team, shell *app, const char *text) {
    int index = (int)((const seat *)team - match_lineup(app->game->match)->seats);
    seat edited = match_seat_to_edit(app->game->match, index);
    utf8_copy(edited.name, sizeof edited.name, text);
    runner_edit_seat(app->game, index, &edited);
}

void team_name_prompt_open(shell *app, int team) {
    const seat *sitter = &match_lineup(app->game->match)->seats[team];
    prompt_open(app, (prompt){.title = tr("Name of the team"),
                              .text = sitter->name,
                              .placeholder = seat_usual_name(sitter),
                              .most_letters = SEAT_NAME_LETTERS,
                              .done = rename_team,
                              .context = (void *)sitter});
}

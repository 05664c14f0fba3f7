// The guests of one invitation: who they are, where they sit, and what they may do. They act only
// through runner_submit. It needs no window and no socket; docs/reference/guests.md has the
// protocol.
#ifndef ROOM_H
#define ROOM_H

#include "class_door.h"
#include "runner.h"
#include "theme.h"

enum { ROOM_MOST_GUESTS = 100, ROOM_WATCHING = -1, ROOM_SMALLEST_TEAM = -2 };

typedef struct guest {
    secret token;
    char name[SEAT_NAME_BYTES];
    // Their seat's, or ROOM_WATCHING. A seat keeps its colour when the order of play changes.
    int color;
    int pupil;      // their number in a class's log, or NO_PUPIL
    bool asks_in;   // and waits for the teacher's yes
    bool overruled; // the teacher has moved, renamed or removed them, which they cannot undo
    double heard_at;
    bool connected;
    bool has_news; // of their own, which the version does not tell of
} guest;

// What the room knows of the seat of one colour.
typedef struct guest_place {
    bool open;
    bool held_back;                  // its game is over, so it changes only in the room's copy
    bool left;                       // its piece has been taken off
    bool handed_over;                // since it was last in play
    player_color color_in_game;      // which set-up may have changed
    char lent_name[SEAT_NAME_BYTES]; // the seat's name, if that is a guest's
} guest_place;

// What the guests are looking at. It is borrowed until the next room_follow.
typedef struct room_view {
    runner *game;    // NULL when there is none
    lineup *planned; // the seats in set-up, which then stand in for the game; or NULL
    const theme *world;
    int character_count; // 0 in a world that has none
    bool calm;
    const char *faces[PLAYER_COLOR_COUNT]; // the files of those that the host shows; else NULL
} room_view;

// A request for the state that is held until there is news.
typedef struct room_poll {
    web_request *asked;
    double until;
} room_poll;

// An answer to a pupil's message, which is held until what they did is on the disk.
typedef struct room_receipt {
    web_request *asked;
    struct cJSON *reply;
    uint64_t lesson;
    size_t entries; // of its log, that must be saved first
} room_receipt;

// The fields are for reading.
typedef struct room {
    guest_link link;
    class_door door;                // open only to a class
    guest guests[ROOM_MOST_GUESTS]; // in the order that they came
    int guest_count;
    guest_place places[PLAYER_COLOR_COUNT];
    uint64_t lesson;  // that the pupils' numbers belong to
    unsigned changes; // to the above, which is what outlives a crash
    room_view view;
    lineup seats;            // those in view, with whatever has changed since the game was over
    const runner *last_game; // even behind a set-up; only to compare
    bool visited;            // somebody has opened the link
    double now;
    room_poll polls[ROOM_MOST_GUESTS];
    int poll_count;
    room_receipt *receipts;
    size_t receipt_count, receipts_capacity;
    bool has_lesson;          // one has been in view
    double expects_all_until; // till then, a pupil who is not connected counts as there
    uint32_t version;
    uint64_t news; // a hash of what that version says
    buffer state;  // the part that is the same for everybody, as of now; empty until it is wanted
    const language *state_language;
} room;

room *room_create(const guest_link *link);
// Sends away whoever is waiting.
void room_destroy(room *spent);

// Tells the waiting guests whatever is new. It comes before any other call, whenever what is in
// view may have been replaced.
void room_follow(room *of, room_view view, double now);
// When room_follow next has something to do though nothing has happened, or INFINITY.
double room_next_duty(const room *of);
// Answers the request, now or from a later room_follow, and returns NULL. But if it asks rightly
// for a file or a picture, returns the name and leaves it to the caller.
const char *room_take(room *of, web_request *asked);
// On each frame, after its requests: has what the pupils did saved, and tells those whose is.
void room_send_receipts(room *of);

// NULL unless the game in view is a class.
const classroom *room_class(const room *of);
// Puts a guest in that team, or in ROOM_SMALLEST_TEAM, whether they are new, removed or in another.
bool room_admit(room *of, guest *who, int team);

// The rest of these are only for a class. A `number` is a pupil's.
bool room_pupil_is_there(const room *of, int number);
// The teacher moves, renames or removes a pupil.
void room_change_pupil(room *of, class_event change);
// Those who are there, and wait for the teacher's yes.
bool room_is_asking(const guest *who);
int room_count_asking(const room *of);
// Whether a newcomer has the name of that pupil, who is away or was removed.
bool room_may_be(const room *of, const guest *who, int number);
// As that pupil, whose earlier device then counts no more; or with NO_PUPIL, as themselves.
void room_let_in(room *of, const secret *token, int number);
void room_turn_away(room *of, const secret *token);
// One who is asking, was never removed, and could not be mistaken for another.
bool room_is_plain_case(const room *of, const guest *who);
void room_let_in_plain_cases(room *of);

// Trims the name, or else says what is wrong with it.
bool room_read_name(const char *text, char name[SEAT_NAME_BYTES], problem *why);

// The seats as they are shown. Never NULL, though it may be empty.
const lineup *room_lineup(const room *of);
// The index of their seat, or ROOM_WATCHING.
int room_seat_of(const room *of, const guest *who);
bool room_is_open(const room *of, int player);
// By the host, so that it keeps its name whoever takes it.
bool room_is_named(const room *of, int player);
// It is open, and has nobody who is connected.
bool room_is_deserted(const room *of, int player);
int room_team_size(const room *of, int player);
// Whether a seat that is open has nobody in it; and whether one is deserted.
bool room_has_empty_seat(const room *of);
bool room_has_absent_seat(const room *of);

// Gives the players of a coming game the guests' seats as they now are, adding any that they lack.
void room_bring_guests(const room *of, lineup *players);
// For seats that outlast the invitation, where a guest's name would pass for the host's choice.
void room_take_back_names(const room *of, lineup *players);

// Lets guests take the seat of that colour; or else leaves those in it watching.
void room_open_seat(room *of, player_color which, bool open);
// Their token stops working, and their name leaves their seat.
void room_remove(room *of, int index);
void room_set_computer(room *of, int player, bool computer);

// The link, the guests and their seats as a file, so that an invitation outlives a crash.
void invitation_write(const room *of, buffer *out);
// A room in which nobody is connected yet. NULL for text that does not hold together.
room *invitation_parse(const buffer *text);

// Only its owner can read the file.
bool invitation_keep(const room *of, problem *why);
// NULL when none is kept.
room *invitation_load(void);
// For one that an earlier release left open to all.
void invitation_make_private(void);
void invitation_forget(void);

#endif

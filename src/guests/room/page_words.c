// Every fixed sentence of the page, which has none of its own and so needs no translating.
#include "alloc.h"
#include "room_parts.h"

static const struct {
    const char *key, *english;
} WORDS[] = {
    {"title", TR_LATER("Snakes & Ladders")},
    {"name", TR_LATER("Name")},
    {"join", TR_LATER("Join")},
    {"roll", TR_LATER("Roll")},
    {"last_round", TR_LATER("Last round")},
    {"finish_soon", TR_LATER("Finish soon")},
    {"need_name", TR_LATER("Type what we should call you.")},
    {"character", TR_LATER("Pick your character")},
    {"where", TR_LATER("Where will you play?")},
    {"free_seat", TR_LATER("Free seat")},
    {"team", TR_LATER("Team up with {names}")},
    {"watch", TR_LATER("Just watch")},
    {"take_seat", TR_LATER("Take a seat")},
    {"carry_on", TR_LATER("Carry on as {name}")},
    {"back", TR_LATER("Back")},
    {"leave", TR_LATER("Leave the game")},
    {"change", TR_LATER("Change")},
    {"watching", TR_LATER("You are watching")},
    {"playing", TR_LATER("You are {name}")},
    {"replaced", TR_LATER("The computer is playing for you")},
    {"you", TR_LATER("You")},
    {"players", TR_LATER("Players")},
    {"away", TR_LATER("Not connected")},
    {"start", TR_LATER("START")},
    {"zoom", TR_LATER("Look closer")},
    {"your_turn", TR_LATER("Your turn!")},
    {"die", TR_LATER("The die shows {face}")},
    {"nudge", TR_LATER("A nudge")},
    {"nudge_more", TR_LATER("A nudge: one square more")},
    {"nudge_fewer", TR_LATER("A nudge: one square fewer")},
    {"lobby", TR_LATER("You’re in, {name}!")},
    {"lobby_detail", TR_LATER("The game will begin soon.")},
    {"waiting", TR_LATER("Waiting for the others")},
    {"waiting_detail", TR_LATER("The game will begin soon.")},
    {"paused", TR_LATER("A short break")},
    {"paused_detail", TR_LATER("The game is paused on the big screen.")},
    {"question_for", TR_LATER("A question for {name}")},
    {"reveal", TR_LATER("Show the answer")},
    {"type_answer", TR_LATER("Type your answer")},
    {"done", TR_LATER("Done")},
    {"pass", TR_LATER("I don’t know")},
    {"you_typed", TR_LATER("You typed")},
    {"listen", TR_LATER("Listen for the word at the big screen.")},
    {"say_again", TR_LATER("Say it again")},
    {"go_on", TR_LATER("Go on")},
    {"judging", TR_LATER("Was it right? That is settled on the big screen.")},
    {"right_choice", TR_LATER("Right answer")},
    {"wrong_choice", TR_LATER("Wrong answer")},
    {"time_left", TR_LATER("Time left")},
    {"counter", TR_LATER("A thing to count")},
    {"well_played", TR_LATER("Well played, everyone!")},
    {"see_board", TR_LATER("See the board")},
    {"see_podium", TR_LATER("See the podium")},
    {"lost", TR_LATER("Looking for the game…")},
    {"lost_detail", TR_LATER("This page carries on by itself if the game answers.")},
    {"gone", TR_LATER("The game may have ended")},
    {"gone_detail", TR_LATER("Check your Wi-Fi, or ask the host for a new link.")},
    {"not_sent", TR_LATER("That did not reach the game. Try again.")},
    {"elsewhere", TR_LATER("You are playing in another tab")},
    {"play_here", TR_LATER("Play here")},
    {"removed", TR_LATER("You are no longer in this game")},
    {"removed_detail", TR_LATER("Thanks for playing!")},
    {"come_back", TR_LATER("Come back")},
    {"ended", TR_LATER("Thanks for playing!")},
    {"ended_detail", TR_LATER("This invitation has ended. Ask the host for a new one.")},
};

cJSON *page_words(void) {
    cJSON *words = json_object();
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        json_text(words, WORDS[i].key, tr(WORDS[i].english));
    }
    return words;
}

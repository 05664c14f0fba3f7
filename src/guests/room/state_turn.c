// The parts of the state that come and go: a move, a pick, a question and the podium.
#include "awards.h"
#include "caption.h"
#include "computer.h"
#include "director.h"
#include "room_parts.h"
#include "scene.h"
#include "table_changes.h"

enum { POSES_A_SECOND = 25, FEWEST_POSES = 10, MOST_POSES = 60 };

static const char *beat_name(beat_kind kind) {
    switch (kind) {
    case BEAT_THROW: return "throw";
    case BEAT_HOP: return "hop";
    case BEAT_READ: return "read";
    case BEAT_CLIMB: return "climb";
    case BEAT_HURRAY: return "hurray";
    case BEAT_BITE: return "bite";
    case BEAT_SLIDE: return "slide";
    case BEAT_DAZE: return "daze";
    case BEAT_REFUSE: return "refuse";
    case BEAT_RETURN: return "return";
    case BEAT_BUMP: return "bump";
    case BEAT_CHEER: return "cheer";
    case BEAT_ASK: return "ask";
    case BEAT_ANSWER: return "answer";
    case BEAT_SIGN: return "sign";
    case BEAT_STRIDE: return "stride";
    case BEAT_DOZE: return "doze";
    case BEAT_TWIRL: return "twirl";
    case BEAT_NUDGE: return "nudge";
    case BEAT_TOKEN: return "token";
    case BEAT_PASS: return "pass";
    case BEAT_REST: break;
    }
    return "rest";
}

static const char *step_name(snl_step_kind kind) {
    switch (kind) {
    case SNL_STEP_WALK: return "walk";
    case SNL_STEP_BOUNCE: return "bounce";
    case SNL_STEP_ENTER: return "enter";
    case SNL_STEP_WAIT: return "wait";
    case SNL_STEP_OVERSHOOT: return "overshoot";
    case SNL_STEP_TRIPLE: return "triple";
    case SNL_STEP_RIGHT_ANSWER: return "right_answer";
    case SNL_STEP_WRONG_ANSWER: return "wrong_answer";
    case SNL_STEP_CLIMB: return "climb";
    case SNL_STEP_SLIDE: return "slide";
    case SNL_STEP_SPECIAL: return "special";
    case SNL_STEP_BUMP: return "bump";
    case SNL_STEP_FINISH: return "finish";
    case SNL_STEP_AGAIN: return "again";
    case SNL_STEP_NUDGE: return "nudge";
    case SNL_STEP_NUDGE_GAINED: return "nudge_gained";
    case SNL_STEP_SKIPPED: break;
    }
    return "skipped";
}

static bool is_same_pose(pose one, pose other) {
    return point_distance(one.foot, other.foot) + fabsf(one.height - other.height) +
               fabsf(one.lift - other.lift) + fabsf(one.lean - other.lean) +
               fabsf(one.squash - other.squash) <
           0.01f;
}

// The window's own motion at even steps, so that a page has only to blend one into the next.
static void add_poses(cJSON *list, const runner *game, const beat *each) {
    const timeline *move = &game->director.move;
    playfield field = scene_playfield(game);
    int count = clampi((int)(each->seconds * POSES_A_SECOND), FEWEST_POSES, MOST_POSES);
    float last = nextafterf(each->start + each->seconds, 0); // its very end is the next beat's
    pose poses[MOST_POSES][SNL_MAX_PLAYERS] = {0};
    for (int i = 0; i < count; i++) {
        float time = each->start + each->seconds * (float)i / (float)(count - 1);
        poses_during(&field, move, fminf(time, last), poses[i]);
    }
    for (int player = 0; player < move->before.players; player++) {
        bool still = true;
        for (int i = 1; i < count; i++) {
            still = still && is_same_pose(poses[0][player], poses[i][player]);
        }
        cJSON *track = json_add_list(list, NULL);
        for (int i = 0; i < (still ? 1 : count); i++) {
            scene_add_pose(track, NULL, poses[i][player]);
        }
    }
}

static void add_beat(cJSON *list, const runner *game, const beat *each, const jump_words *words) {
    director then = game->director; // as it will be in the middle of the beat
    then.phase = PHASE_MOVING;
    then.speed = INFINITY;
    then.time = each->start + each->seconds / 2;
    caption said = caption_of(&then, words);
    int players = then.move.before.players;
    int before[SNL_MAX_PLAYERS];
    int after[SNL_MAX_PLAYERS];
    int moods[SNL_MAX_PLAYERS];
    timeline_squares(&game->director.move, each, before, after);
    for (int i = 0; i < players; i++) {
        moods[i] = (int)feelings_during(&then.move, then.time, i);
    }
    cJSON *to = json_add_object(list, NULL);
    json_text(to, "kind", beat_name(each->kind));
    json_text(to, "step", step_name(each->step.kind));
    json_number(to, "player", each->kind == BEAT_PASS ? each->step.player : then.move.before.turn);
    json_number(to, "start", each->start);
    json_number(to, "seconds", each->seconds);
    json_number(to, "from", each->from);
    json_number(to, "to", each->to);
    json_number(to, "nudge", each->kind == BEAT_NUDGE ? each->step.number : 0);
    json_numbers(to, "squares", after, players);
    json_numbers(to, "moods", moods, players);
    add_poses(json_add_list(to, "poses"), game, each);
    json_text(to, "headline", said.headline.text);
    json_text(to, "detail", said.detail.text);
}

cJSON *state_move(const runner *game, const jump_words *words) {
    const director *showing = &game->director;
    if (!showing->move.count) {
        return NULL;
    }
    bool playing = director_is_playing(showing) && !runner_is_paused(game);
    cJSON *move = json_object();
    json_number(move, "id", game->ticket);
    json_number(move, "player", showing->move.before.turn);
    json_numbers(move, "dice", showing->dice.faces, showing->dice.count);
    json_number(move, "elapsed", showing->time);
    json_number(move, "until", playing ? director_hold_time(showing) : showing->time);
    json_number(move, "speed", isinf(showing->speed) ? 1 : showing->speed);
    cJSON *beats = json_add_list(move, "beats");
    for (int i = 0; i < showing->move.count; i++) {
        add_beat(beats, game, &showing->move.beats[i], words);
    }
    return move;
}

cJSON *state_picks(const runner *game, const jump_words *words) {
    if (game->director.phase != PHASE_CHOOSING) {
        return NULL;
    }
    cJSON *picks = cJSON_CreateArray();
    snl_choice choices[SNL_MAX_CHOICES];
    int count = match_choices(game->match, choices);
    int easiest = easiest_pick(game->odds, game->match);
    for (int i = 0; i < count; i++) {
        snl_report hoped = match_preview(game->match, i);
        cJSON *pick = json_add_object(picks, NULL);
        json_number(pick, "face", hoped.dice.faces[choices[i].pick]);
        json_number(pick, "steps", hoped.steps);
        json_flag(pick, "easiest", i == easiest);
        json_number(pick, "nudge", hoped.nudge);
        json_number_if(pick, "landed", hoped.landed != 0, hoped.landed);
        json_number(pick, "to", hoped.to);
        json_text(pick, "says", caption_outcome(game->match, &hoped, words).text);
    }
    return picks;
}

static void add_verdict(cJSON *to, const open_question *asked) {
    bool settled = asked->state == QUESTION_SETTLED;
    if (asked->ruled_out) {
        json_number(to, "ruled_out", asked->ruled_out - 1);
    }
    json_number_if(to, "chosen", settled && asked->chosen != NO_CHOICE, asked->chosen);
    json_add(to, "right",
             settled && asked->seat != WHOLE_CLASS ? cJSON_CreateBool(asked->right) : NULL);
    json_text(to, "typed", settled ? asked->typed : NULL);
    json_text(to, "explanation", settled ? asked->posed.explanation : NULL);
    cJSON *right = json_add(to, "right_choices", settled ? cJSON_CreateArray() : NULL);
    for (int i = 0; settled && i < asked->posed.choice_count; i++) {
        if (asked->posed.right[i]) {
            json_number(right, NULL, i);
        }
    }
}

static void add_picture(cJSON *to, const char *key, uint64_t scene, const char *file) {
    json_text(to, key,
              file ? scene_picture_name(scene, (scene_picture){SCENE_QUESTION, .file = file}).text
                   : NULL);
}

cJSON *state_question(const runner *game, uint64_t scene) {
    static const char *const STATES[] = {[QUESTION_CHOOSING] = "choosing",
                                         [QUESTION_TYPING] = "typing",
                                         [QUESTION_THINKING] = "thinking",
                                         [QUESTION_JUDGING] = "judging",
                                         [QUESTION_SETTLED] = "settled"};
    const open_question *asked = &game->question;
    if (asked->state == QUESTION_NONE) {
        return NULL;
    }
    bool revealed = open_question_is_revealed(asked);
    bool timed = asked->state != QUESTION_SETTLED && open_question_is_timed(asked);
    cJSON *to = json_object();
    json_text(to, "stage", STATES[asked->state]);
    json_text(to, "text", asked->posed.text);
    phrase picture =
        scene_picture_name(scene, (scene_picture){SCENE_SQUARE, .number = asked->landing});
    if (asked->posed.picture) {
        add_picture(to, "picture", scene, asked->posed.picture);
    } else {
        json_text(to, "picture",
                  asked->landing && design_picture(game->drawn, asked->landing) ? picture.text
                                                                                : NULL);
    }
    json_number(to, "pictures", asked->posed.pictures);
    cJSON *choices = json_add_list(to, "choices");
    cJSON *pictures = json_add_list(to, "choice_pictures");
    for (int i = 0; i < asked->posed.choice_count; i++) {
        json_text(choices, NULL, asked->posed.choices[i]);
        add_picture(pictures, NULL, scene, asked->posed.choice_pictures[i]);
    }
    json_text(to, "remark", open_question_remark(asked).text);
    json_number_if(to, "seconds", timed, asked->time_limit);
    json_number_if(to, "seconds_left", timed, (float)asked->time_limit - asked->seconds);
    json_text(to, "answer", revealed ? asked->posed.answer : NULL);
    add_picture(to, "answer_picture", scene, revealed ? asked->posed.answer_picture : NULL);
    json_flag(to, "spelling", asked->posed.spoken_word != NULL);
    add_verdict(to, asked);
    return to;
}

cJSON *state_podium(const runner *game) {
    if (game->director.phase != PHASE_OVER) {
        return NULL;
    }
    const snl_game *ended = match_game(game->match);
    tally sum = tally_of(game->match);
    award awards[SNL_MAX_PLAYERS];
    awards_give(game->match, awards);
    cJSON *podium = cJSON_CreateArray();
    for (int rank = 0; rank < table_count_staying(ended); rank++) {
        int player = sum.standing[rank];
        cJSON *block = json_add_object(podium, NULL);
        json_number(block, "seat", player);
        int place = snl_game_place(ended, player);
        json_number(block, "step", place ? place : rank + 1);
        json_text(block, "place", narrate_place(place ? place : rank + 1));
        json_flag(block, "finished", place != 0);
        json_text(block, "award", award_title(awards[player]));
        json_text(block, "reason", award_reason(awards[player]).text);
    }
    return podium;
}

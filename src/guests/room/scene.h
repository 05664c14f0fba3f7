// What a page draws with: the world's colours, the board's geometry, and the names of pictures.
#ifndef SCENE_H
#define SCENE_H

#include "poses.h"
#include "room.h"

typedef enum scene_subject {
    SCENE_BACKDROP,
    SCENE_BOARD,
    SCENE_CHARACTER,
    SCENE_SQUARE,
    SCENE_DIE,
    SCENE_QUESTION,
} scene_subject;

typedef struct scene_picture {
    scene_subject subject;
    player_color color; // of a character
    int number;         // which character or square, or the face of a die
    const char *file;   // of a question's picture; borrowed
} scene_picture;

// Changes whenever the scene or any of its pictures does.
uint64_t scene_id(const room_view *view);
struct cJSON *scene_describe(const room_view *view);

phrase scene_picture_name(uint64_t id, scene_picture which);
// Fails for any name but those of this scene's pictures, and of the question that is up.
bool scene_find_picture(const room_view *view, const char *name, scene_picture *found);
int scene_sides(const room_view *view);
// Where the board lies on its picture, and that picture's size.
board_place scene_board_place(const board_design *design, point *size);
// What the pieces stand on, in pixels of that picture.
playfield scene_playfield(const runner *game);
// Adds where a piece is and how it is held, as a short list of whole numbers.
void scene_add_pose(struct cJSON *to, const char *key, pose at);

#endif

/* The faces of the rivals, and of the block that stands for a person. */
#pragma once

#include "cabinet/rivals.h"
#include "view/render/canvas.h"

enum mood {
	MOOD_IDLE,
	MOOD_ATTACKING,
	MOOD_HURT,
	MOOD_IN_DANGER,
	MOOD_WON,
	MOOD_KNOCKED_OUT,
	MOOD_COUNT,
};

/* A face is a rival's strength, or one of these. */
#define FACE_OF_PLAYER(player) (RIVAL_COUNT + 1 + (player))
#define FACE_LAST FACE_OF_PLAYER(1)

/* The head alone, in the largest square that the box holds. Keep its size steady. */
void draw_face(struct canvas *canvas, struct box box, int face, enum mood mood);

/* The same in a lit frame. `age` is the ticks since the mood began: a new one jolts the head. */
void draw_portrait(struct canvas *canvas, struct box box, int face, enum mood mood, int age);

/* The colour that goes with a face, for its name and frame. */
uint32_t face_colour(int face);

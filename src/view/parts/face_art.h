/* How each face is built. Places are on a grid of 100 by 100, and colours are RGB. */
#pragma once

#include <stdint.h>

struct spot {
	int16_t x, y, width, height;
};

enum layer_flags {
	LAYER_EDGED = 1,  /* it has a dark outline */
	LAYER_PAIRED = 2, /* its mirror image is on the other side */
};

struct layer {
	struct spot spot;
	const char *path; /* NULL ends a list */
	uint32_t top, bottom;
	unsigned flags;
};

enum eyelid {
	LID_OPEN,
	LID_HEAVY,
	LID_FIERCE,
};

struct face_art {
	uint32_t colour;
	const struct layer *head;
	const struct layer *snout; /* over the mouth; may be NULL */
	struct spot eye, mouth;    /* the eye at the left; a beak leaves the mouth no width */
	uint32_t iris, lid;
	uint32_t glow; /* the eyes and mouth are lights of this colour; or 0 */
	enum eyelid resting_lid;
	const char *resting_mouth;
};

/* See face.h for the numbers. */
const struct face_art *face_art(int face);

extern const char face_oval[];

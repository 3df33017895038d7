/* What the state folder holds, and the best that can be made of it. */
#pragma once

#include "store/image.h"

struct survey {
	enum image_state database, copy; /* the copy is read only when the database is not good */
	char cause[CAUSE_SIZE];          /* what is wrong, if anything */

	/* The database, else its last good copy, else an empty one; with a notice of any damage. */
	struct image *image;
};

/*
 * Changes no file. Fails if there is something that may be good and cannot be used. Either way
 * the caller destroys the image.
 */
bool survey_take(struct survey *survey, const char *folder);

/* Whether no cabinet has run here. */
bool survey_is_new(const struct survey *survey);

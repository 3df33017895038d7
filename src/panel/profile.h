/* A profile says which devices it is for, and what each of their inputs does. */
#pragma once

#include <stddef.h>

#include "base/button.h"
#include "base/input_device.h"
#include "base/problem.h"

#define PROFILE_NAME_MAX 48
#define PROFILE_BINDINGS_MAX 96
#define PROFILE_IDS_MAX 16
#define PROFILE_PATTERNS_MAX 4
#define PROFILE_NEEDS_MAX 16
#define PROFILE_ANY_PRODUCT (-1)

enum input_kind {
	INPUT_KEY,
	INPUT_AXIS_LOW,
	INPUT_AXIS_HIGH,
};

/* Something that is either on or off: a key, or one half of an axis. */
struct input {
	uint16_t kind; /* enum input_kind */
	uint16_t code;
};

struct binding {
	struct input input;
	int control; /* enum control */
};

struct layout {
	int count;
	struct binding bindings[PROFILE_BINDINGS_MAX];
};

struct device_id {
	int vendor, product;
};

struct input_list {
	int count;
	struct input inputs[PROFILE_NEEDS_MAX];
};

enum profile_kind {
	PROFILE_PANEL,
	PROFILE_KEYBOARD, /* takes no player's place */
	PROFILE_IGNORE,
};

struct profile {
	char name[PROFILE_NAME_MAX];
	enum profile_kind kind;
	bool guess; /* the layout may be wrong, so set-up is offered */

	/* A device must pass each of these tests that is given. */
	int id_count, pattern_count;
	struct device_id ids[PROFILE_IDS_MAX];
	char patterns[PROFILE_PATTERNS_MAX][128]; /* for its name */
	char port[128];
	struct input_list has, lacks;

	struct layout layout;
};

/* Reads controls.d/NAME.conf. On false, `problems` has grown and the profile is of no use. */
bool profile_parse(struct profile *profile, const char *name, const char *text, size_t size,
		   struct problems *problems);

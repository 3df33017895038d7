/* Listens to a cabinet on the bench, and notes what it heard and where. */
#pragma once

#include "sound/sound.h"
#include "unit/cabinet/rig.h"

#define EAR_TEST(test) cmocka_unit_test_setup_teardown(test, ear_set_up, rig_tear_down)
#define EAR_TUNES_MAX 32

enum place {
	ON_LEFT,
	IN_MIDDLE,
	ON_RIGHT,
	PLACE_COUNT
};

extern struct ear {
	struct sound sound;
	int64_t left_sum, right_sum; /* of the samples' sizes */
	int counts[JINGLE_COUNT][PLACE_COUNT];
	struct jingle_style last_styles[JINGLE_COUNT];
	int tune_count;
	const struct tune *tunes[EAR_TUNES_MAX]; /* each that began to play, in order */
} ear;

int ear_set_up(void **state);

/* Each follows and renders every tick. Returns the peak. */
int ear_listen(const struct rig *rig);
int ear_run(struct rig *rig, int ticks);
int ear_press(struct rig *rig, const char *control);

/* One tick in which the bot works the controls of each person, followed and not rendered. */
void ear_play_tick(struct rig *rig, struct bot bots[PLAYER_COUNT]);

/* How often it began, in any place. */
int ear_count(enum jingle_id id);

/* A cabinet on the bench, with hands to work it. */
#pragma once

#include "cabinet/shown_wells.h"
#include "unit/unit.h"

#define RIG_TEST(function) cmocka_unit_test_setup_teardown(function, rig_set_up, rig_tear_down)
#define RIG_DATE 20000

struct rig {
	struct cabinet_input input; /* for the next tick; its presses and coins last for that one */
	struct effects seen; /* the cues, requests and changed settings of all ticks so far */
	struct cabinet cabinet;
};

int rig_set_up(void **state);
int rig_tear_down(void **state);

/* Every tick checks that the books balance. */
void rig_run(struct rig *rig, int ticks);
void rig_hold(struct rig *rig, const char *control, bool down);

/* Taps each of the controls, which are separated by spaces, on a tick of its own. */
void rig_press(struct rig *rig, const char *controls);

/* Presses or releases a control at random, and the test switch only rarely. */
void rig_fumble(struct rig *rig, struct random *random);

void rig_set(struct rig *rig, const char *key, const char *value);

/* Returns the ticks that it took. */
int rig_run_to(struct rig *rig, enum screen screen, int limit);

/* Waits out the ladder or the handicaps, if they are showing. */
void rig_pass_meeting(struct rig *rig);

/* In the mode choice, moves to the mode and presses Start. */
void rig_choose(struct rig *rig, int player, const char *mode);

/* Offers only this mode, starts it for player 1, and waits out the count. */
void rig_start(struct rig *rig, const char *mode);

/* Drops pieces until the player's well has fallen, in every round. */
void rig_top_out(struct rig *rig, int player);

struct shown_well rig_well(const struct rig *rig, int player);
const struct score_table *rig_scores(const struct rig *rig, const char *mode);

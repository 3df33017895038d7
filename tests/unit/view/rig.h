/* A real cabinet with bots at its controls, for the contact sheet, the tests and the benchmark. */
#pragma once

#include "cabinet/shown_wells.h"

struct rig {
	struct cabinet cabinet;
	struct cabinet_input input; /* for the next tick; its presses and coins last for that one */
	bool hands_off;             /* the bots leave the controls alone */
	struct bot bots[PLAYER_COUNT];
};

/* In attract, on free play, with some scores and books. Exits when out of memory. */
struct rig *rig_create(void);
void rig_destroy(struct rig *rig);

/* Lets the bots decide their presses. rig_step() then runs the cabinet; rig_run() does both. */
void rig_think(struct rig *rig);
void rig_step(struct rig *rig);
void rig_run(struct rig *rig, int ticks);

void rig_tap(struct rig *rig, int player, enum button button);

/* Hurries attract on to a page, and then runs for so many ticks. */
void rig_turn_to(struct rig *rig, enum attract_page page, int ticks);

/* Presses Start and chooses the mode. */
void rig_choose(struct rig *rig, const char *mode, int players);

/* The same, and stops at the beginning of the ready count. */
void rig_start(struct rig *rig, const char *mode, int players);

/* Runs until `done`, and exits with a message if that takes an hour of the cabinet's time. */
void rig_run_until(struct rig *rig, bool (*done)(const struct cabinet *cabinet));

/* Exits with a message, when a scene cannot be played. */
_Noreturn void rig_fail(const char *what, const char *name);

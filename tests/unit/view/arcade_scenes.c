#include "arcade_scenes.h"

#include <stdlib.h>

#include "cabinet/stage_play.h"

#define SCORE_PER_STAGE 9350

static struct match *match_of(struct rig *rig)
{
	return &rig->cabinet.games.live[0].match;
}

static int number_in(const char *text)
{
	return (int)strtol(text, NULL, 10);
}

/* Wins the stage before, and waits out its tally. */
static void reach_card(struct rig *rig, int number, int players)
{
	struct match *match = match_of(rig);

	rig_start(rig, "arcade", players);
	if (number == 1)
		return;
	rig_run(rig, READY_TICKS);
	match_begin_stages(match, &rig->cabinet.catalog.stages, number - 1);
	match->run.first = 1;
	match->ticks = STAGE_SAFE_TICKS * number / 2;
	match->earlier_rounds[0].score = SCORE_PER_STAGE * number;
	match->earlier_rounds[0].lines = 11 * number;
	game_end(&match->wells[0], END_GOAL);
	rig_run(rig, STAGE_TALLY_TICKS + 1);
}

static void reach_play(struct rig *rig, int number, int players)
{
	reach_card(rig, number, players);
	rig_run(rig, number == 1 ? READY_TICKS : STAGE_CARD_TICKS);
}

void scene_stage_card(struct rig *rig, const char *stage)
{
	reach_card(rig, number_in(stage), 1);
	rig_run(rig, 100);
}

void scene_stage(struct rig *rig, const char *stage)
{
	reach_play(rig, number_in(stage), 1);
	rig_run(rig, 45);
}

void scene_stage_beside(struct rig *rig, const char *stage)
{
	rig->hands_off = true;
	reach_play(rig, number_in(stage), 2);
	rig_run(rig, 45);
}

void scene_coach(struct rig *rig, const char *stage)
{
	rig->hands_off = true;
	scene_stage(rig, stage);
}

/* A first-timer takes Up for a turn. */
void scene_retry(struct rig *rig, const char *stage)
{
	scene_coach(rig, stage);
	while (match_of(rig)->run.retries == 0)
		rig_tap(rig, 0, BUTTON_UP);
	rig_run(rig, 60);
}

void scene_tally(struct rig *rig, const char *stage)
{
	reach_play(rig, number_in(stage), 1);
	while (match_of(rig)->phase == MATCH_PLAYING)
		rig_run(rig, 1);
	rig_run(rig, TALLY_LAST_TICK);
}

void scene_continue(struct rig *rig, const char *stage)
{
	reach_play(rig, number_in(stage), 1);
	rig->hands_off = true;
	rig->cabinet.settings.coins.free_play = false;
	while (rig->cabinet.games.seats[0].phase == SEAT_PLAYING)
		rig_tap(rig, 0, BUTTON_DROP);
	rig_run(rig, 150);
}

void scene_ending(struct rig *rig, const char *second)
{
	reach_play(rig, rig->cabinet.catalog.stages.count, 1);
	game_end(&match_of(rig)->wells[0], END_GOAL);
	rig_run(rig, STAGE_TALLY_TICKS + SECONDS(number_in(second)));
}

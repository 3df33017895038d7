#include "world_scenes.h"

#include <stdlib.h>

static void play_and_rise(struct rig *rig, const char *mode, int worlds, int ticks)
{
	struct game *game = &rig->cabinet.games.live[0].match.wells[0];

	rig_start(rig, mode, 1);
	rig_run(rig, READY_TICKS + SECONDS(1));
	game->level += worlds * presentation_of(&game->rules)->levels_per_world;
	rig_run(rig, ticks);
}

void scene_world(struct rig *rig, const char *number)
{
	play_and_rise(rig, "marathon", (int)strtol(number, NULL, 10), CHANGE_OF_VISTA_TICKS + 2);
}

void scene_change_of_world(struct rig *rig, const char *mode)
{
	play_and_rise(rig, mode, 1, CHANGE_OF_VISTA_TICKS / 2);
}

void paint_wanted_world(struct view *view)
{
	struct world_job *job = view_take_job(view);

	if (!job)
		return;
	view_run_job(job);
	view_finish_job(view);
}

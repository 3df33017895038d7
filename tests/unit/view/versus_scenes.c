#include "versus_scenes.h"

#include <assert.h>
#include <strings.h>

#include "cabinet/rivals.h"
#include "engine/garbage.h"
#include "moments.h"

static bool is_meeting(const struct cabinet *cabinet)
{
	return cabinet->games.live[0].phase == LIVE_MEETING;
}

static bool is_playing(const struct cabinet *cabinet)
{
	return cabinet->games.live[0].phase == LIVE_PLAYING &&
	       cabinet->games.live[0].match.phase == MATCH_PLAYING;
}

static bool offers_rematch(const struct cabinet *cabinet)
{
	return cabinet->games.seats[0].phase == SEAT_REMATCH;
}

static void climb_to(struct rig *rig, const char *rival)
{
	rig_choose(rig, "versus", 1);
	for (int met = 1; strcasecmp(rival_of(met)->name, rival) != 0; met++) {
		assert(met < RIVAL_COUNT);
		rig_run_until(rig, is_playing);
		match_give_up(&rig->cabinet.games.live[0].match, 1);
		rig_run_until(rig, is_meeting);
	}
}

static struct game *play_against(struct rig *rig, const char *rival)
{
	struct game *wells = rig->cabinet.games.live[0].match.wells;

	climb_to(rig, rival);
	rig_run_until(rig, is_playing);
	stack_rows(&wells[1], 9, false);
	rig_run(rig, SECONDS(1));
	return wells;
}

void scene_ladder(struct rig *rig, const char *rival)
{
	climb_to(rig, rival);
	rig_run(rig, SECONDS(2));
}

/* A quad cancels one row, and three are on their way to a meter that already holds two. */
void scene_attack(struct rig *rig, const char *rival)
{
	struct game *wells = play_against(rig, rival);

	moment_set_up(rig, "quad");
	garbage_receive(&wells[0], 1);
	garbage_receive(&wells[1], 2);
	wells[1].garbage.attacks[0].lands_at = 0;
	rig_run(rig, 12);
}

void scene_knock_out(struct rig *rig, const char *rival)
{
	struct game *wells = play_against(rig, rival);

	stack_rows(&wells[1], wells[1].rules.visible_rows + 2, false);
	while (is_playing(&rig->cabinet))
		rig_run(rig, 1);
	rig_run(rig, 26);
}

void scene_handicap(struct rig *rig, const char *mode)
{
	rig_choose(rig, mode, 2);
	rig_run(rig, SECONDS(1));
	rig_tap(rig, 0, BUTTON_DOWN);
	rig_tap(rig, 0, BUTTON_DOWN);
	rig_tap(rig, 1, BUTTON_UP);
	rig_tap(rig, 1, BUTTON_CW);
}

void scene_rematch(struct rig *rig, const char *mode)
{
	rig_start(rig, mode, 1);
	rig->cabinet.settings.coins.free_play = false;
	rig->hands_off = true;
	while (rig->cabinet.games.seats[0].phase == SEAT_PLAYING)
		rig_tap(rig, 0, BUTTON_DROP);
	rig_run_until(rig, offers_rematch);
	rig_run(rig, SECONDS(1));
}

#include "sound/follow_music.h"

#include "sound/deck.h"

/* With attract sound now and then, one loop of the pages in this many is heard. */
#define ATTRACT_LOOPS_PER_SOUND 4
#define SHOWCASE_INTENSITY 4

/* Two thresholds, so that a stack near one does not switch the music back and forth. */
#define DANGER_ON 50
#define DANGER_OFF 20

_Static_assert(TEST_TUNES == TUNE_COUNT - 1, "the sound test offers every tune");

static const enum tune_id world_tunes[] = {
	[WORLD_CITY] = TUNE_NIGHT_SHIFT,  [WORLD_REEF] = TUNE_CORAL_STEPS,
	[WORLD_FOREST] = TUNE_FERNLIGHT,  [WORLD_DUNES] = TUNE_SKYLIGHT,
	[WORLD_CAVERN] = TUNE_DEEP_SEAM,  [WORLD_FOUNDRY] = TUNE_DROP_FORGE,
	[WORLD_STORM] = TUNE_DOWNDRAUGHT, [WORLD_AURORA] = TUNE_POLAR_VEIL,
	[WORLD_VOLCANO] = TUNE_FREE_FALL, [WORLD_ORBIT] = TUNE_HIGH_ORBIT,
};

_Static_assert(ARRAY_LENGTH(world_tunes) == WORLD_COUNT, "every world needs a tune");

static enum tune_id tune_at_level(const struct presentation *look, int level)
{
	enum tune_id tune = look->tune;

	for (int i = 0; i < LATER_TUNES_MAX; i++)
		if (look->later_tunes[i].tune && level >= look->later_tunes[i].level)
			tune = look->later_tunes[i].tune;
	return tune;
}

/* Marathon's worlds pass too quickly for each to have its tune. */
static enum tune_id tune_of(const struct cabinet *cabinet, const struct shown_well *well)
{
	const struct rules *rules = &well->match->rules;
	const struct presentation *look = presentation_of(rules);
	const struct stage *stage = match_stage(well->match);

	if (stage)
		return match_stages_complete(well->match) && well->match->phase != MATCH_TALLY
			       ? TUNE_HOMEWARD
			       : world_tunes[stage->world];
	if (rules->versus)
		return world_tunes[cabinet->journey.world];
	if (tune_get(look->tune)->timbre != TIMBRE_SYNTH)
		return look->tune;
	if (well->game->roll_ticks > 0)
		return TUNE_HOMEWARD;
	if (rules->hands > 1)
		return TUNE_HAND_IN_HAND;
	return rules->goal.cell ? TUNE_DEEP_SEAM : tune_at_level(look, well->game->level);
}

const struct tune *music_of_well(const struct cabinet *cabinet, const struct shown_well *well)
{
	return tune_get(tune_of(cabinet, well));
}

/* From 0 to INTENSITY_MAX. */
static int way_to_goal(const struct game *game)
{
	const struct rules *rules = &game->rules;
	int size = game_goal_size(game), way = 0;

	if (size > 0)
		way = (rules->goal.lines ? game->lines : size - game_goal_rows(game)) *
		      INTENSITY_MAX / size;
	if (rules->goal.ticks)
		way = max_int(way, game->ticks * INTENSITY_MAX / rules->goal.ticks);
	return clamp_int(way, 0, INTENSITY_MAX);
}

/* Stages are short, so each builds only a little, on a base that rises through the set. */
static int stage_intensity(const struct shown_well *well)
{
	const struct match *match = well->match;

	if (match_stages_complete(match))
		return SHOWCASE_INTENSITY;
	return 2 + 4 * match->round / match->run.set.count + way_to_goal(well->game) / 3;
}

/* A race never leaves its level, so its music follows the way to the goal. */
static int intensity_of(const struct shown_well *well)
{
	const struct game *game = well->game;
	const struct rules *rules = &game->rules;
	int intensity = max_int(game->level * INTENSITY_MAX / presentation_of(rules)->peak_level,
				way_to_goal(game));

	if (match_stage(well->match))
		return stage_intensity(well);
	if (game->roll_ticks > 0)
		return SHOWCASE_INTENSITY;
	if (rules->versus)
		intensity += 2 * well->match->round;
	return min_int(intensity, INTENSITY_MAX);
}

bool attract_is_heard(const struct cabinet *cabinet)
{
	int setting = cabinet->settings.sound.attract;

	if (cabinet->asleep || setting == ATTRACT_SOUND_NEVER)
		return false;
	return setting == ATTRACT_SOUND_ALWAYS ||
	       cabinet->attract.loop % ATTRACT_LOOPS_PER_SOUND == 0;
}

/*
 * One tune runs through a loop of the pages. The number of tunes is odd, so that all are heard
 * even if only every fourth loop has sound.
 */
static struct music_request attract_music(const struct cabinet *cabinet)
{
	static const enum tune_id tunes[] = { TUNE_NIGHT_SHIFT, TUNE_CORAL_STEPS, TUNE_FREE_FALL,
					      TUNE_FERNLIGHT,   TUNE_HIGH_ORBIT,  TUNE_SKYLIGHT,
					      TUNE_DROP_FORGE };
	enum tune_id tune = tunes[wrap_int(cabinet->attract.loop, ARRAY_LENGTH(tunes))];

	return (struct music_request){ tune_get(attract_is_heard(cabinet) ? tune : TUNE_NONE),
				       .intensity = SHOWCASE_INTENSITY, .place = PLACE_ATTRACT };
}

/* Whether the well will go on where it stopped, so that its tune should wait for it. */
static bool is_waiting(const struct shown_well *well)
{
	const struct live_match *live = well->live;

	if (well->phase != WELL_READY)
		return well->phase == WELL_PAUSED;
	return match_stage(well->match) ||
	       (live && live->phase == LIVE_READY && live->pause != PAUSE_NONE);
}

/* The ending's tune goes on behind the results. */
static bool is_sounding(const struct shown_well *well)
{
	const struct match *match = well->match;

	if (well->phase == WELL_OVER)
		return match_stages_complete(match);
	return well->phase == WELL_PLAYING ||
	       (well->phase == WELL_READY && match->phase == MATCH_ENDING);
}

/* Of two games, the first chooses the tune, and the more intense decides how it is played. */
static struct music_request game_music(const struct cabinet *cabinet,
				       const struct shown_wells *shown, bool was_in_danger)
{
	struct music_request music = { .paused = true };

	for (int i = shown->count - 1; i >= 0; i--) {
		const struct shown_well *well = &shown->wells[i];
		bool sounding = is_sounding(well);

		if (!sounding && !is_waiting(well))
			continue;
		music.tune = music_of_well(cabinet, well);
		music.place = music.tune == tune_get(TUNE_HOMEWARD) ? PLACE_ENDING
								    : well->match->rules.name;
		music.round = well->match->round;
		music.paused &= !sounding;
		music.intensity = max_int(music.intensity, intensity_of(well));
		if (well->role == WELL_PLAYER && well->game->phase != GAME_OVER)
			music.danger |=
				game_danger(well->game) >= (was_in_danger ? DANGER_OFF : DANGER_ON);
	}
	return music;
}

struct music_request music_wanted(const struct cabinet *cabinet, const struct shown_wells *shown,
				  bool was_in_danger)
{
	if (cabinet->screen == SCREEN_OPERATOR && cabinet->menu.test_tune > 0)
		return (struct music_request){ tune_get(cabinet->menu.test_tune),
					       .intensity = SHOWCASE_INTENSITY };
	if (cabinet->screen == SCREEN_ATTRACT)
		return attract_music(cabinet);
	if (cabinet->screen == SCREEN_SELECT || cabinet->screen == SCREEN_INITIALS)
		return (struct music_request){ tune_get(TUNE_GREEN_ROOM), .place = PLACE_MENU };
	return game_music(cabinet, shown, was_in_danger);
}

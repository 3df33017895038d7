/* Decides from the cabinet's state what is to be heard. */
#include "sound/sound.h"

#include "cabinet/shown_wells.h"

/* With attract sound now and then, one loop of the pages in this many is heard. */
#define ATTRACT_LOOPS_PER_SOUND 4
#define SHOWCASE_INTENSITY 4

/* Two thresholds, so that a stack near one does not switch the music back and forth. */
#define DANGER_ON 50
#define DANGER_OFF 20

#define PLAYER_PAN 45
#define ONLOOKER_LOUDNESS 50
#define SOFT_DROP_TICKS 3

/* After this long without a card, the notes that were sounding are stale. */
#define UNHEARD_TICKS_MAX SECONDS(1)

_Static_assert(TEST_TUNES == TUNE_COUNT - 1, "the sound test offers every tune");

static const enum jingle_id cue_jingles[] = {
	[CUE_COIN] = JINGLE_COIN,
	[CUE_CREDIT] = JINGLE_CREDIT,
	[CUE_START] = JINGLE_START,
	[CUE_MOVE] = JINGLE_CURSOR,
	[CUE_CONFIRM] = JINGLE_CONFIRM,
	[CUE_REFUSE] = JINGLE_REFUSE,
	[CUE_COUNT] = JINGLE_COUNT_DOWN,
	[CUE_GO] = JINGLE_GO,
	[CUE_PAUSE] = JINGLE_PAUSE,
	[CUE_GIVE_UP] = JINGLE_GIVE_UP,
	[CUE_CHALLENGE] = JINGLE_CHALLENGE,
	[CUE_WIN] = JINGLE_WIN,
	[CUE_HIGH_SCORE] = JINGLE_HIGH_SCORE,
	[CUE_STAGE_START] = JINGLE_STAGE_START,
	[CUE_STAGE_CLEAR] = JINGLE_STAGE_CLEAR,
	[CUE_TALLY] = JINGLE_TALLY,
	[CUE_CONTINUE] = JINGLE_CONTINUE,
	[CUE_ENDING] = JINGLE_ENDING,
	[CUE_LAST_MINUTE] = JINGLE_LAST_MINUTE,
	[CUE_LADDER_STEP] = JINGLE_LADDER_STEP,
};

static const enum jingle_id event_jingles[] = {
	[EVENT_MOVE] = JINGLE_MOVE,
	[EVENT_TURN] = JINGLE_TURN,
	[EVENT_TURN_REFUSED] = JINGLE_TURN_REFUSED,
	[EVENT_HOLD] = JINGLE_HOLD,
	[EVENT_SOFT_DROP] = JINGLE_SOFT_DROP,
	[EVENT_HARD_DROP] = JINGLE_HARD_DROP,
	[EVENT_LOCK] = JINGLE_LOCK,
	[EVENT_SPIN] = JINGLE_SPIN,
	[EVENT_COLLAPSE] = JINGLE_COLLAPSE,
	[EVENT_LEVEL_UP] = JINGLE_LEVEL_UP,
	[EVENT_GRADE_UP] = JINGLE_GRADE_UP,
	[EVENT_ROLL] = JINGLE_WIN,
	[EVENT_GARBAGE_SENT] = JINGLE_ATTACK,
	[EVENT_GARBAGE_CANCELED] = JINGLE_PARRY,
	[EVENT_GARBAGE_RECEIVED] = JINGLE_INCOMING,
	[EVENT_GARBAGE_RISEN] = JINGLE_RISE,
	[EVENT_OVER] = JINGLE_GAME_OVER,
};

static const struct tune *tune_of(const struct rules *rules)
{
	return tune_get(rules->versus ? TUNE_FREE_FALL : presentation_of(rules)->tune);
}

/* A race never leaves its level, so its music follows the way to the goal. */
static int intensity_of(const struct shown_well *well)
{
	const struct game *game = well->game;
	const struct rules *rules = &game->rules;
	int intensity = game->level * INTENSITY_MAX / presentation_of(rules)->peak_level;

	if (rules->goal.lines)
		intensity = max_int(intensity, game->lines * INTENSITY_MAX / rules->goal.lines);
	if (rules->goal.ticks)
		intensity = max_int(intensity, game->ticks * INTENSITY_MAX / rules->goal.ticks);
	if (rules->versus)
		intensity += 2 * well->match->round;
	return min_int(intensity, INTENSITY_MAX);
}

static bool attract_is_heard(const struct cabinet *cabinet)
{
	int setting = cabinet->settings.sound.attract;

	if (cabinet->asleep || setting == ATTRACT_SOUND_NEVER)
		return false;
	return setting == ATTRACT_SOUND_ALWAYS ||
	       cabinet->attract.loop % ATTRACT_LOOPS_PER_SOUND == 0;
}

/* One tune runs through a loop of the pages, and the next loop has the next. */
static struct music_request attract_music(const struct cabinet *cabinet)
{
	static const enum tune_id tunes[] = { TUNE_NIGHT_SHIFT, TUNE_SKYLIGHT, TUNE_FREE_FALL };
	enum tune_id tune = tunes[wrap_int(cabinet->attract.loop, ARRAY_LENGTH(tunes))];

	return (struct music_request){ tune_get(attract_is_heard(cabinet) ? tune : TUNE_NONE),
				       .intensity = SHOWCASE_INTENSITY };
}

static struct music_request game_music(const struct shown_wells *shown, bool in_danger)
{
	struct music_request music = { .paused = true };

	for (int i = 0; i < shown->count; i++) {
		const struct shown_well *well = &shown->wells[i];
		bool resuming = well->phase == WELL_READY && well->live &&
				well->live->phase == LIVE_READY && well->live->pause != PAUSE_NONE;

		if (well->phase != WELL_PLAYING && well->phase != WELL_PAUSED && !resuming)
			continue;
		music.tune = tune_of(&well->game->rules);
		music.paused &= well->phase != WELL_PLAYING;
		music.intensity = max_int(music.intensity, intensity_of(well));
		if (well->role == WELL_PLAYER)
			music.danger |=
				game_danger(well->game) >= (in_danger ? DANGER_OFF : DANGER_ON);
	}
	return music;
}

static struct music_request wanted_music(const struct sound *sound, const struct cabinet *cabinet,
					 const struct shown_wells *shown)
{
	if (!sound->volume || !sound->music_volume)
		return (struct music_request){ NULL };
	if (cabinet->screen == SCREEN_OPERATOR && cabinet->menu.test_tune > 0)
		return (struct music_request){ tune_get(cabinet->menu.test_tune),
					       .intensity = SHOWCASE_INTENSITY };
	if (cabinet->screen == SCREEN_ATTRACT)
		return attract_music(cabinet);
	if (cabinet->screen == SCREEN_SELECT || cabinet->screen == SCREEN_INITIALS)
		return (struct music_request){ tune_get(TUNE_GREEN_ROOM) };
	return game_music(shown, sound->sequencer.music.danger);
}

/* In the key of whatever is playing, and on the instruments of the mode. */
static struct jingle_style style_of(const struct sound *sound, const struct rules *rules)
{
	const struct tune *own = rules ? tune_of(rules) : NULL;
	const struct tune *heard = sound->sequencer.music.tune ? sound->sequencer.music.tune : own;

	return (struct jingle_style){ own ? own->timbre : TIMBRE_SYNTH, heard ? heard->key : 0,
				      100 };
}

static void follow_cues(struct sound *sound, const struct cabinet *cabinet,
			const struct shown_wells *shown)
{
	/* The coin is the same everywhere, so that an owner knows it from across the room. */
	const struct jingle_style plain = { .loudness = 100 };
	bool in_game = cabinet->screen == SCREEN_PLAY && shown->count > 0;
	struct jingle_style style = style_of(sound, in_game ? &shown->wells[0].game->rules : NULL);

	for (size_t cue = 0; cue < ARRAY_LENGTH(cue_jingles); cue++) {
		if (cabinet->effects.cues & 1U << cue)
			jingle_player_add(&sound->jingles, cue_jingles[cue],
					  cue == CUE_COIN || cue == CUE_CREDIT ? plain : style);
	}
	if (cabinet->effects.cues & 1U << CUE_TEST_EFFECT) {
		int number = cabinet->menu.test_effect - 1;

		/* Left, middle and right in turn, which tests the speakers' wiring too. */
		style.pan = (wrap_int(number, 3) - 1) * 100;
		jingle_player_add(&sound->jingles, 1 + wrap_int(number, JINGLE_COUNT - 1), style);
	}
}

static void follow_clear(struct sound *sound, const struct game_event *event,
			 struct jingle_style style)
{
	/* A combo climbs by intervals that stay in the key. */
	static const int combo_steps[] = { 0, 2, 5, 7, 10, 12, 14, 17 };

	if (event->spin != SPIN_NONE)
		jingle_player_add(&sound->jingles, JINGLE_SPIN, style);
	if (event->perfect)
		jingle_player_add(&sound->jingles, JINGLE_PERFECT, style);
	else if (event->back_to_back)
		jingle_player_add(&sound->jingles, JINGLE_BACK_TO_BACK, style);
	style.transpose += combo_steps[clamp_int(event->combo, 0, ARRAY_LENGTH(combo_steps) - 1)];
	jingle_player_add(&sound->jingles, JINGLE_SINGLE + clamp_int(event->amount, 1, 4) - 1,
			  style);
}

/* Both wells of a versus round end at once; two people hear only the winner's sound. */
static enum jingle_id ending_of(const struct shown_well *well, enum game_end end)
{
	bool two_people = well->match->well_count > 1 && well->live && well->live->bot_well < 0;

	if (well->role != WELL_PLAYER)
		return JINGLE_NONE;
	if (end == END_GOAL)
		return well->match->rules.versus ? JINGLE_GOAL : JINGLE_WIN;
	return two_people ? JINGLE_RISE : JINGLE_GAME_OVER;
}

static void follow_event(struct sound *sound, const struct shown_well *well,
			 const struct game_event *event, struct jingle_style style)
{
	enum jingle_id jingle = event_jingles[event->type];
	int64_t *soft_drop_tick = &sound->soft_drop_ticks[well->player];

	/* The bot's moves and turns are silent, or a player would take them for their own. */
	if (well->role == WELL_BOT && event->type <= EVENT_SOFT_DROP)
		return;
	if (event->type == EVENT_CLEAR) {
		follow_clear(sound, event, style);
	} else if (event->type == EVENT_OVER) {
		jingle = ending_of(well, event->amount);
	} else if (event->type == EVENT_SPAWN && event->amount) {
		jingle = JINGLE_TURN;
	} else if (event->type == EVENT_TURN && event->amount < 0) {
		style.transpose -= 2;
	} else if (event->type == EVENT_SOFT_DROP) {
		if (well->recent->last_tick < *soft_drop_tick + SOFT_DROP_TICKS)
			return;
		*soft_drop_tick = well->recent->last_tick;
	}
	jingle_player_add(&sound->jingles, jingle, style);
}

static void follow_wells(struct sound *sound, const struct cabinet *cabinet,
			 const struct shown_wells *shown)
{
	if (cabinet->screen == SCREEN_ATTRACT && !attract_is_heard(cabinet))
		return;
	for (int i = 0; i < shown->count; i++) {
		const struct shown_well *well = &shown->wells[i];
		struct jingle_style style = style_of(sound, &well->game->rules);

		if (well->recent->last_tick != cabinet->tick)
			continue;
		if (shown->count > 1)
			style.pan = well->player ? PLAYER_PAN : -PLAYER_PAN;
		if (well->role != WELL_PLAYER)
			style.loudness = ONLOOKER_LOUDNESS;
		for (int event = 0; event < well->game->event_count; event++)
			follow_event(sound, well, &well->game->events[event], style);
	}
}

void sound_follow(struct sound *sound, const struct cabinet *cabinet)
{
	struct shown_wells shown;

	shown_wells_get(cabinet, &shown);
	sound->volume = cabinet->settings.sound.volume;
	sound->music_volume = cabinet->settings.sound.music_volume;
	jingle_player_age(&sound->jingles);
	if (sound->unheard_ticks <= UNHEARD_TICKS_MAX &&
	    sound->unheard_ticks++ == UNHEARD_TICKS_MAX) {
		sound->synth.voice_count = sound->block_frames_left = 0;
		output_stage_init(&sound->output);
	}
	sequencer_set_music(&sound->sequencer, &sound->synth, wanted_music(sound, cabinet, &shown));
	if (!sound->volume)
		return;
	follow_cues(sound, cabinet, &shown);
	follow_wells(sound, cabinet, &shown);
}

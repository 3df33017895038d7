/* Decides from the cabinet's state what is to be heard. */
#include "sound/sound.h"

#include "sound/follow_music.h"

/* After this long without a card, the notes that were sounding are stale. */
#define UNHEARD_TICKS_MAX SECONDS(1)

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

/* In the key of whatever is playing, and on the instruments of the well's mode if there is one. */
static struct jingle_style style_of(const struct sound *sound, const struct cabinet *cabinet,
				    const struct shown_well *well)
{
	const struct tune *own = well ? music_of_well(cabinet, well) : NULL;
	const struct tune *heard = sound->sequencer.music.tune ? sound->sequencer.music.tune : own;

	return (struct jingle_style){ own ? own->timbre : TIMBRE_SYNTH, heard ? heard->key : 0,
				      100 };
}

/* With two people at wells, a cue that concerns only one is heard from their side. */
static struct jingle_style style_of_cue(const struct sound *sound, const struct cabinet *cabinet,
					const struct shown_wells *shown, enum cue cue)
{
	const unsigned *sides = cabinet->effects.side_cues;
	bool in_game = cabinet->screen == SCREEN_PLAY && shown->count > 0;
	bool two_people = shown->count > 1 && shown->wells[0].seat && shown->wells[1].seat;
	bool one_sided = two_people && (sides[0] ^ sides[1]) >> cue & 1;
	int side = (int)(sides[1] >> cue & 1);

	/* The coin is the same everywhere, so that an owner knows it from across the room. */
	if (cue == CUE_COIN || cue == CUE_CREDIT)
		return (struct jingle_style){ .loudness = 100 };

	const struct shown_well *well = &shown->wells[one_sided && shown->wells[1].player == side];
	struct jingle_style style = style_of(sound, cabinet, in_game ? well : NULL);

	style.pan = one_sided ? pan_of_side(side) : 0;
	return style;
}

static void follow_cues(struct sound *sound, const struct cabinet *cabinet,
			const struct shown_wells *shown)
{
	for (size_t cue = 0; cue < ARRAY_LENGTH(cue_jingles); cue++) {
		if (cabinet->effects.cues & 1U << cue)
			jingle_player_add(&sound->jingles, cue_jingles[cue],
					  style_of_cue(sound, cabinet, shown, cue));
	}
	if (cabinet->effects.cues & 1U << CUE_TEST_EFFECT) {
		struct jingle_style style = style_of(sound, cabinet, NULL);
		int number = cabinet->menu.test_effect - 1;

		/* Left, middle and right in turn, which tests the speakers' wiring too. */
		style.pan = (wrap_int(number, 3) - 1) * 100;
		jingle_player_add(&sound->jingles, 1 + wrap_int(number, JINGLE_COUNT - 1), style);
	}
}

static void follow_wells(struct sound *sound, const struct cabinet *cabinet,
			 const struct shown_wells *shown)
{
	if (cabinet->screen == SCREEN_ATTRACT && !attract_is_heard(cabinet))
		return;
	for (int i = 0; i < shown->count; i++) {
		const struct shown_well *well = &shown->wells[i];

		if (well->recent->last_tick != cabinet->tick)
			continue;

		struct jingle_style style = style_of(sound, cabinet, well);

		style.pan = shown->count > 1 ? pan_of_side(well->player) : 0;
		follow_well(&sound->wells[well->player], &sound->jingles, well, style);
	}
}

/* The sound test, which has no place, plays a theme's tracks before the rest of our tunes. */
static bool follow_deck(struct deck *deck, const struct cabinet *cabinet,
			const struct music_request *music)
{
	bool is_test = music->tune && !music->place;

	return (is_test && deck_try(deck, cabinet->menu.test_tune - 1)) ||
	       deck_follow(deck, music->tune && !is_test ? music->place : "",
			   music->tune && music->paused, &cabinet->catalog);
}

void sound_follow(struct sound *sound, const struct cabinet *cabinet)
{
	struct shown_wells shown;
	struct music_request music = { NULL };

	shown_wells_get(cabinet, &shown);
	sound->volume = cabinet->settings.sound.volume;
	sound->music_volume = cabinet->settings.sound.music_volume;
	jingle_player_age(&sound->jingles);
	if (sound->unheard_ticks <= UNHEARD_TICKS_MAX &&
	    sound->unheard_ticks++ == UNHEARD_TICKS_MAX) {
		sound->synth.voice_count = sound->block_frames_left = 0;
		output_stage_init(&sound->output);
	}
	if (sound->volume && sound->music_volume)
		music = music_wanted(cabinet, &shown, sound->sequencer.music.danger);
	if ((sound->deck && follow_deck(sound->deck, cabinet, &music)) || sound->music_awaited)
		music.tune = NULL;
	sequencer_set_music(&sound->sequencer, &sound->synth, music);
	if (!sound->volume)
		return;
	follow_cues(sound, cabinet, &shown);
	follow_wells(sound, cabinet, &shown);
}

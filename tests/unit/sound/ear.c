#include "unit/sound/ear.h"

#include <stdlib.h>
#include <string.h>

#define TICK_FRAMES (SOUND_RATE / TICKS_PER_SECOND)

struct ear ear;

int ear_set_up(void **state)
{
	memset(&ear, 0, sizeof(ear));
	sound_init(&ear.sound);
	return rig_set_up(state);
}

static void follow(const struct rig *rig)
{
	const struct music_request *music = &ear.sound.sequencer.music;

	sound_follow(&ear.sound, &rig->cabinet);
	for (int i = 0; i < ear.sound.jingles.count; i++) {
		const struct playing_jingle *playing = &ear.sound.jingles.playing[i];
		ptrdiff_t id = playing->jingle - jingle_get(JINGLE_NONE);

		if (playing->begun)
			continue;
		ear.counts[id][IN_MIDDLE + clamp_int(playing->style.pan, -1, 1)]++;
		ear.last_styles[id] = playing->style;
	}
	if (music->tune && !music->paused && ear.tune_count < EAR_TUNES_MAX &&
	    (ear.tune_count == 0 || ear.tunes[ear.tune_count - 1] != music->tune))
		ear.tunes[ear.tune_count++] = music->tune;
}

int ear_listen(const struct rig *rig)
{
	int16_t samples[2 * TICK_FRAMES];
	int peak = 0;

	follow(rig);
	sound_render(&ear.sound, samples, TICK_FRAMES);
	for (int i = 0; i < 2 * TICK_FRAMES; i++) {
		peak = max_int(peak, abs(samples[i]));
		*(i % 2 ? &ear.right_sum : &ear.left_sum) += abs(samples[i]);
	}
	return peak;
}

int ear_run(struct rig *rig, int ticks)
{
	int peak = 0;

	while (ticks--) {
		rig_run(rig, 1);
		peak = max_int(peak, ear_listen(rig));
	}
	return peak;
}

int ear_press(struct rig *rig, const char *control)
{
	rig_press(rig, control);
	return ear_listen(rig);
}

void ear_play_tick(struct rig *rig, struct bot bots[PLAYER_COUNT])
{
	struct shown_wells shown;

	shown_players_get(&rig->cabinet, &shown);
	for (int i = 0; i < shown.count; i++) {
		const struct shown_well *well = &shown.wells[i];

		if (well->seat && well->phase == WELL_PLAYING && bots[well->player].strength)
			bot_tick(&bots[well->player], well->match, well->well + well->hand,
				 &rig->input.panel.players[well->player]);
	}
	rig_run(rig, 1);
	ear.sound.jingles.count = 0;
	follow(rig);
}

int ear_count(enum jingle_id id)
{
	return ear.counts[id][ON_LEFT] + ear.counts[id][IN_MIDDLE] + ear.counts[id][ON_RIGHT];
}

/* A theme's music and effects, with steady levels standing in for its files. */
#include "unit/sound/ear.h"

#include <stdlib.h>
#include <string.h>

#define SECOND SOUND_RATE

static struct deck deck;
static struct recordings recordings;
static int16_t steady[2 * SECOND];

static void load(const char *const *places)
{
	memset(&deck, 0, sizeof(deck));
	memset(&recordings, 0, sizeof(recordings));
	for (size_t i = 0; i < ARRAY_LENGTH(steady); i++)
		steady[i] = 1000;
	for (; *places; places++, recordings.track_count++)
		COPY_TEXT(recordings.track_places[recordings.track_count], *places);
	deck_load(&deck, &recordings);
	ear.sound.deck = &deck;
	jingle_player_load(&ear.sound.jingles, recordings.effects);
}

#define LOAD(...) load((const char *const[]){ __VA_ARGS__, NULL })

static bool ours_plays(void)
{
	return ear.sound.sequencer.music.tune != NULL;
}

static void a_named_track_plays_only_in_its_place(void **state)
{
	struct rig *rig = *state;

	LOAD("marathon", "attract");
	rig_set(rig, "sound.attract", "always");
	ear_run(rig, 1);
	assert_int_equal(deck.track, 1);
	assert_false(ours_plays());
	ear_press(rig, "start");
	assert_int_equal(deck.track, NO_TRACK);
	assert_true(ours_plays());
	rig_choose(rig, 0, "marathon");
	ear_run(rig, SECONDS(4));
	assert_int_equal(deck.track, 0);
	assert_false(ours_plays());
}

static void other_tracks_take_turns_and_a_failed_one_is_left_out(void **state)
{
	struct rig *rig = *state;

	LOAD("one", "sprint", "master-of-none");
	rig_start(rig, "marathon");
	ear_run(rig, 1);
	for (int turn = 0; turn < 4; turn++) {
		assert_int_equal(deck.track, turn % 2 * 2);
		deck_end_track(&deck, false);
	}
	deck_end_track(&deck, true);
	deck_end_track(&deck, false);
	assert_int_equal(deck.track, 2);
	deck_end_track(&deck, true);
	ear_run(rig, 1);
	assert_true(ours_plays());
}

static void a_pause_holds_the_track_and_no_volume_drops_it(void **state)
{
	struct rig *rig = *state;

	LOAD("song");
	rig_start(rig, "marathon");
	ear_run(rig, 1);
	deck_supply(&deck, steady, SECOND);
	ear_run(rig, 5);
	ear_press(rig, "test");
	ear_run(rig, 5);

	int held = deck.count;
	unsigned order = deck.order;

	ear_run(rig, 30);
	assert_in_range(held, SECOND / 2, SECOND - 1);
	assert_int_equal(deck.count, held);
	assert_int_equal(deck.order, order);
	rig_set(rig, "sound.music_volume", "0");
	ear_run(rig, 1);
	assert_int_equal(deck.track, NO_TRACK);
}

static void a_track_begins_and_is_cut_off_without_a_click(void **state)
{
	struct rig *rig = *state;
	static int16_t heard[2 * SECOND / 5];
	const int frames = ARRAY_LENGTH(heard) / 2;

	LOAD("song");
	rig_set(rig, "sound.attract", "always");
	sound_follow(&ear.sound, &rig->cabinet);
	deck_supply(&deck, steady, SECOND);
	sound_render(&ear.sound, heard, frames / 2);
	deck_load(&deck, NULL);
	sound_render(&ear.sound, heard + frames, frames / 2);
	assert_true(heard[frames] > 1000);
	assert_int_equal(heard[2 * frames - 1], 0);
	for (int i = 2; i < 2 * frames; i++)
		assert_true(abs(heard[i] - heard[i - 2]) < 60);
}

/* In milliseconds. */
static int play_to_end(enum jingle_id id, struct jingle_style style, int16_t last[2])
{
	int16_t block[2 * BLOCK_FRAMES];
	int length = 0;

	recordings.effects[id] = (struct recording){ steady, SECOND / 10 };
	jingle_player_add(&ear.sound.jingles, id, style);
	for (; ear.sound.jingles.count > 0; length++)
		sound_render(&ear.sound, block, BLOCK_FRAMES);
	memcpy(last, block, 2 * sizeof(*last));
	return length;
}

static void a_recording_keeps_its_side_and_a_combos_climb(UNUSED void **state)
{
	int16_t last[2];

	LOAD("song");
	ear.sound.volume = 80;
	assert_in_range(
		play_to_end(JINGLE_COMBO, (struct jingle_style){ .transpose = 7, 100, 80 }, last),
		99, 101);
	assert_true(last[1] > 900 && last[1] > 4 * last[0]);
	assert_in_range(play_to_end(JINGLE_COMBO,
				    (struct jingle_style){ .loudness = 100, .bend = 12 }, last),
			49, 51);
	assert_in_range(last[0], 940, 980);
	assert_int_equal(ear.sound.synth.notes_played, 0);
}

static void long_recordings_do_not_crowd_out_a_coin(void **state)
{
	struct rig *rig = *state;

	LOAD("song");
	recordings.effects[JINGLE_MOVE] = (struct recording){ steady, SECOND };
	for (int i = 0; i < 2 * JINGLES_PLAYING_MAX; i++) {
		jingle_player_add(&ear.sound.jingles, JINGLE_MOVE, (struct jingle_style){ 0 });
		ear_run(rig, 1);
	}
	assert_int_equal(ear.sound.jingles.count, JINGLES_PLAYING_MAX);
	jingle_player_add(&ear.sound.jingles, JINGLE_COIN,
			  (struct jingle_style){ .loudness = 100 });
	assert_true(ear_run(rig, 3) > 1000);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		EAR_TEST(a_named_track_plays_only_in_its_place),
		EAR_TEST(other_tracks_take_turns_and_a_failed_one_is_left_out),
		EAR_TEST(a_pause_holds_the_track_and_no_volume_drops_it),
		EAR_TEST(a_track_begins_and_is_cut_off_without_a_click),
		EAR_TEST(a_recording_keeps_its_side_and_a_combos_climb),
		EAR_TEST(long_recordings_do_not_crowd_out_a_coin),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

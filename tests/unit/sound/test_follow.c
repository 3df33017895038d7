/* What a real cabinet sounds like. */
#include "unit/sound/ear.h"

static bool heard(enum jingle_id id)
{
	return ear_count(id) > 0;
}

static struct game *first_game(struct rig *rig)
{
	return &rig->cabinet.games.live[0].match.wells[0];
}

static void attract_sound_follows_its_setting(void **state)
{
	struct rig *rig = *state;
	int heard_loops = 0;

	rig_set(rig, "sound.attract", "never");
	assert_int_equal(ear_run(rig, SECONDS(15)), 0);
	assert_int_equal(rig->cabinet.attract.page, ATTRACT_DEMO);
	rig_set(rig, "sound.attract", "always");
	assert_true(ear_run(rig, SECONDS(3)) > 3000);
	assert_true(heard(JINGLE_LOCK));
	rig_set(rig, "sound.attract", "sometimes");
	for (int loop = 0; loop < 8; loop++) {
		rig->cabinet.attract.loop = loop;
		ear_run(rig, 1);
		heard_loops += ear.sound.sequencer.music.tune != NULL;
	}
	assert_int_equal(heard_loops, 2);
}

static void a_coin_is_heard_at_once_in_a_silent_attract(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "sound.attract", "never");
	rig->input.panel.coins[0] = 1;
	assert_true(ear_run(rig, 1) > 5000);
	assert_true(heard(JINGLE_COIN));
}

static void volume_0_is_silence(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "sound.volume", "0");
	rig_start(rig, "marathon");
	rig->input.panel.coins[0] = 1;
	assert_int_equal(ear_press(rig, "drop") + ear_run(rig, 60), 0);
}

static void music_volume_0_leaves_the_effects(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "sound.music_volume", "0");
	rig_start(rig, "marathon");
	assert_int_equal(ear_run(rig, 30), 0);
	assert_true(ear_press(rig, "left") > 1000);
}

static void each_action_has_its_effect(void **state)
{
	struct rig *rig = *state;
	const struct {
		const char *control;
		enum jingle_id jingle;
	} actions[] = {
		{ "left", JINGLE_MOVE },      { "cw", JINGLE_TURN },        { "hold", JINGLE_HOLD },
		{ "down", JINGLE_SOFT_DROP }, { "drop", JINGLE_HARD_DROP },
	};

	rig_start(rig, "marathon");
	for (size_t i = 0; i < ARRAY_LENGTH(actions); i++) {
		assert_false(heard(actions[i].jingle));
		rig_hold(rig, actions[i].control, true);
		ear_listen(rig);
		ear_run(rig, 4);
		rig_hold(rig, actions[i].control, false);
		assert_true(heard(actions[i].jingle));
	}
	while (rig->cabinet.screen == SCREEN_PLAY)
		ear_press(rig, "drop");
	assert_true(heard(JINGLE_GAME_OVER));
	assert_null(ear.sound.sequencer.music.tune);
}

static void every_event_and_cue_has_a_sound(void **state)
{
	struct rig *rig = *state;
	struct game *game = first_game(rig);

	rig_start(rig, "marathon");
	ear_run(rig, 1);
	game->event_count = 1;
	for (enum game_event_type type = EVENT_SPAWN; type <= EVENT_OVER; type++) {
		game->events[0] = (struct game_event){ type, .amount = 1 };
		ear.sound.jingles.count = 0;
		sound_follow(&ear.sound, &rig->cabinet);
		assert_true(ear.sound.jingles.count > 0);
	}
	game->event_count = 0;
	for (enum cue cue = CUE_COIN; cue <= CUE_TEST_EFFECT; cue++) {
		rig->cabinet.effects.cues = 1U << cue;
		ear.sound.jingles.count = 0;
		sound_follow(&ear.sound, &rig->cabinet);
		assert_int_equal(ear.sound.jingles.count, 1);
	}
}

static void each_ruleset_has_its_tune(void **state)
{
	const struct {
		const char *mode;
		enum tune_id tune;
		enum timbre timbre;
	} modes[] = {
		{ "original", TUNE_NIGHT_SHIFT },
		{ "sprint", TUNE_SKYLIGHT },
		{ "master", TUNE_FREE_FALL },
		{ "overdrive", TUNE_DOWNDRAUGHT },
		{ "versus", TUNE_NIGHT_SHIFT },
		{ "arcade", TUNE_CORAL_STEPS },
		{ "dig", TUNE_DEEP_SEAM },
		{ "doubles", TUNE_HAND_IN_HAND },
		{ "classic", TUNE_CARTRIDGE, TIMBRE_CHIP },
		{ "brick", TUNE_POCKET, TIMBRE_LCD },
	};

	for (size_t i = 0; i < ARRAY_LENGTH(modes); i++) {
		rig_tear_down(state);
		ear_set_up(state);
		rig_start(*state, modes[i].mode);
		rig_press(*state, "left");
		sound_follow(&ear.sound, &((struct rig *)*state)->cabinet);
		assert_ptr_equal(ear.sound.sequencer.music.tune, tune_get(modes[i].tune));
		assert_true(ear.sound.jingles.count > 0);
		assert_int_equal(ear.sound.jingles.playing[0].style.timbre, modes[i].timbre);
	}
}

static void the_tempo_follows_the_level_and_the_danger(void **state)
{
	struct rig *rig = *state;

	rig_start(rig, "marathon");
	ear_run(rig, 1);

	int calm = ear.sound.sequencer.tempo;

	first_game(rig)->level = 6;
	ear_run(rig, 90);

	int quicker = ear.sound.sequencer.tempo;

	assert_true(quicker > calm * 105 / 100);
	while (game_danger(first_game(rig)) < 50)
		ear_press(rig, "drop");
	ear_run(rig, 30);
	assert_true(ear.sound.sequencer.music.danger);
	assert_true(ear.sound.sequencer.tempo > quicker);
}

static void a_pause_holds_the_tune_where_it_is(void **state)
{
	struct rig *rig = *state;

	rig_start(rig, "original");
	ear_run(rig, 60);
	ear_press(rig, "test");

	int step = ear.sound.sequencer.step;

	assert_true(step > 0);
	ear_run(rig, 60);
	assert_int_equal(ear.sound.sequencer.step, step);
	ear_press(rig, "test");
	ear_run(rig, RESUME_TICKS - 10);
	assert_int_equal(ear.sound.sequencer.step, step);
	ear_run(rig, 30);
	assert_in_range(ear.sound.sequencer.step, step + 1, step + 4);
}

static void player_2_is_heard_on_the_right(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "sound.music_volume", "0");
	rig_start(rig, "original");
	rig_press(rig, "p2.start");
	rig_run(rig, READY_TICKS + 10);
	ear_press(rig, "p2.left");
	assert_true(ear.right_sum > ear.left_sum * 3 / 2);
}

static void effects_are_not_saved_up_for_a_missing_card(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "sound.attract", "never");
	rig->input.panel.coins[0] = 1;
	assert_true(ear_run(rig, 2) > 0);
	for (int tick = 0; tick < SECONDS(3); tick++) {
		rig->input.panel.coins[0] = tick < SECONDS(2);
		rig_run(rig, 1);
		sound_follow(&ear.sound, &rig->cabinet);
	}
	assert_int_equal(ear_run(rig, 30), 0);
}

/* The sound follows every screen, cue and game, so it stands for the whole cabinet here. */
static uint64_t hash_random_play(void **state, int64_t first_tick)
{
	struct random random = { 2 };
	struct rig *rig;
	uint64_t hash = 0;

	rig_tear_down(state);
	ear_set_up(state);
	rig = *state;
	rig->cabinet.tick = first_tick;
	rig->input.panel.time_ns = first_tick / TICKS_PER_SECOND * NS_PER_SECOND;
	rig_set(rig, "sound.music_volume", "0");
	for (int tick = 0; tick < SECONDS(15); tick++) {
		rig_fumble(rig, &random);
		if (tick == SECONDS(8) || tick == SECONDS(10))
			rig_hold(rig, "test", true);
		ear_run(rig, 1);
		hash = random_mix(hash + ear.left_sum + rig->cabinet.effects.lamps);
	}
	assert_true(heard(JINGLE_SOFT_DROP) && heard(JINGLE_CURSOR));
	return hash;
}

static void years_of_uptime_change_nothing(void **state)
{
	uint64_t hash = hash_random_play(state, 0);

	for (int bits = 31; bits <= 32; bits++) {
		int64_t second = (INT64_C(1) << bits) / TICKS_PER_SECOND - 5;

		assert_int_equal(hash_random_play(state, SECONDS(second)), hash);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		EAR_TEST(attract_sound_follows_its_setting),
		EAR_TEST(a_coin_is_heard_at_once_in_a_silent_attract),
		EAR_TEST(volume_0_is_silence),
		EAR_TEST(music_volume_0_leaves_the_effects),
		EAR_TEST(each_action_has_its_effect),
		EAR_TEST(every_event_and_cue_has_a_sound),
		EAR_TEST(each_ruleset_has_its_tune),
		EAR_TEST(the_tempo_follows_the_level_and_the_danger),
		EAR_TEST(a_pause_holds_the_tune_where_it_is),
		EAR_TEST(player_2_is_heard_on_the_right),
		EAR_TEST(effects_are_not_saved_up_for_a_missing_card),
		EAR_TEST(years_of_uptime_change_nothing),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

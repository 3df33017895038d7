/* Which tunes are chosen and which cues raised, and on which side, as the bot plays a cabinet. */
#include "unit/sound/ear.h"

static struct bot bots[PLAYER_COUNT];

/* A strength of 0 leaves that player's controls alone. */
static void hire(int first, int second)
{
	bots[0] = bots[1] = (struct bot){ 0 };
	if (first)
		bot_start(&bots[0], first, 1);
	if (second)
		bot_start(&bots[1], second, 2);
}

static void play(struct rig *rig, int ticks)
{
	while (ticks--)
		ear_play_tick(rig, bots);
}

static void play_until(struct rig *rig, enum jingle_id id)
{
	int before = ear_count(id);

	for (int tick = 0; ear_count(id) == before; tick++) {
		if (tick == SECONDS(180))
			fail_msg("\"%s\" was never heard", jingle_get(id)->name);
		ear_play_tick(rig, bots);
	}
}

static void assert_tunes(const enum tune_id *expected, int count)
{
	for (int i = 0; i < min_int(count, ear.tune_count); i++)
		assert_string_equal(ear.tunes[i]->name, tune_get(expected[i])->name);
	assert_int_equal(ear.tune_count, count);
}

static void assert_only(enum jingle_id id, enum place place)
{
	if (ear_count(id) == 0 || ear.counts[id][place] != ear_count(id))
		fail_msg("\"%s\": %d on the left, %d in the middle, %d on the right",
			 jingle_get(id)->name, ear.counts[id][ON_LEFT], ear.counts[id][IN_MIDDLE],
			 ear.counts[id][ON_RIGHT]);
}

/* One line to clear in each of Arcade's worlds. */
static void shorten_stages(struct rig *rig)
{
	struct stage_set *set = &rig->cabinet.catalog.stages;
	int count = 0;

	for (int i = 0; i < set->count; i++)
		if (count == 0 || set->stages[i].world != set->stages[count - 1].world)
			set->stages[count++] =
				(struct stage){ "Short",   set->stages[i].world, STAGE_LINES, 1, 30,
						.level = 1 };
	set->count = count;
}

static void arcade_has_a_tune_for_each_world_and_for_the_ending(void **state)
{
	const enum tune_id tunes[] = { TUNE_CORAL_STEPS, TUNE_FERNLIGHT,  TUNE_DROP_FORGE,
				       TUNE_POLAR_VEIL,  TUNE_HIGH_ORBIT, TUNE_HOMEWARD };

	shorten_stages(*state);
	rig_start(*state, "arcade");
	hire(6, 0);
	play_until(*state, JINGLE_ENDING);
	assert_tunes(tunes, ARRAY_LENGTH(tunes));
	assert_int_equal(ear_count(JINGLE_STAGE_CLEAR), 5);
	assert_int_equal(ear_count(JINGLE_STAGE_START), 4);
	assert_true(ear_count(JINGLE_TALLY) > 5);
	play(*state, STAGE_ENDING_TICKS + SECONDS(1));
	assert_ptr_equal(ear.sound.sequencer.music.tune, tune_get(TUNE_HOMEWARD));
	assert_int_equal(ear_count(JINGLE_WIN) + ear_count(JINGLE_GAME_OVER), 0);
}

static void a_stage_takes_up_the_worlds_tune_at_its_next_section(void **state)
{
	struct rig *rig = *state;

	shorten_stages(rig);
	rig->cabinet.catalog.stages.stages[1].world = rig->cabinet.catalog.stages.stages[0].world;
	rig_start(rig, "arcade");
	ear_run(rig, 30);
	hire(6, 0);
	play_until(rig, JINGLE_STAGE_START);
	assert_true(ear.sound.sequencer.music.paused);
	assert_int_equal(ear.sound.sequencer.section, 1);
	assert_int_equal(ear.sound.sequencer.step, 0);
}

static void climb(struct rig *rig, const char *mode)
{
	struct game *game = &rig->cabinet.games.live[0].match.wells[0];

	rig_start(rig, mode);
	hire(0, 0);
	for (game->level = 0; game->level < 900; game->level += 100)
		play(rig, 1);
	game->roll_ticks = MASTER_ROLL_TICKS;
	play(rig, 1);
}

static void master_changes_tune_as_it_speeds_up(void **state)
{
	const enum tune_id tunes[] = { TUNE_FREE_FALL, TUNE_DOWNDRAUGHT, TUNE_KNIFE_EDGE,
				       TUNE_LAST_LIGHT, TUNE_HOMEWARD };

	climb(*state, "master");
	assert_tunes(tunes, ARRAY_LENGTH(tunes));
}

static void overdrive_changes_tune_as_it_speeds_up(void **state)
{
	const enum tune_id tunes[] = { TUNE_DOWNDRAUGHT, TUNE_KNIFE_EDGE, TUNE_LAST_LIGHT,
				       TUNE_HOMEWARD };

	climb(*state, "overdrive");
	assert_tunes(tunes, ARRAY_LENGTH(tunes));
}

static void in_versus_each_side_hears_its_own_part(void **state)
{
	struct rig *rig = *state;

	rig_start(rig, "versus");
	rig_press(rig, "p2.start");
	hire(0, 6);
	play_until(rig, JINGLE_KNOCK_OUT);
	assert_ptr_equal(ear.tunes[0], tune_get(TUNE_FREE_FALL));
	assert_only(JINGLE_ATTACK, ON_RIGHT);
	assert_only(JINGLE_INCOMING, ON_LEFT);
	assert_only(JINGLE_IMPACT, ON_LEFT);
	assert_only(JINGLE_RISE, ON_LEFT);
	assert_only(JINGLE_KNOCK_OUT, ON_LEFT);
	assert_only(JINGLE_GOAL, ON_RIGHT);
}

static void in_doubles_each_piece_is_heard_from_its_players_side(void **state)
{
	struct rig *rig = *state;

	rig_start(rig, "doubles");
	hire(0, 0);
	play_until(rig, JINGLE_HARD_DROP);
	assert_only(JINGLE_HARD_DROP, ON_RIGHT);
	assert_int_equal(ear_count(JINGLE_MOVE) + ear_count(JINGLE_TURN), 0);
	ear_press(rig, "left");
	assert_only(JINGLE_MOVE, ON_LEFT);
	rig_press(rig, "p2.start");
	hire(0, 4);
	play_until(rig, JINGLE_TURN);
	assert_only(JINGLE_TURN, ON_RIGHT);
}

static void beside_another_game_a_stage_is_counted_on_its_own_side(void **state)
{
	struct rig *rig = *state;

	shorten_stages(rig);
	rig_start(rig, "arcade");
	rig_press(rig, "p2.start");
	if (rig->cabinet.choice.open)
		rig_choose(rig, 1, "arcade");
	hire(0, 6);
	play_until(rig, JINGLE_STAGE_START);
	assert_only(JINGLE_STAGE_CLEAR, ON_RIGHT);
	assert_only(JINGLE_TALLY, ON_RIGHT);
	assert_only(JINGLE_STAGE_START, ON_RIGHT);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		EAR_TEST(arcade_has_a_tune_for_each_world_and_for_the_ending),
		EAR_TEST(a_stage_takes_up_the_worlds_tune_at_its_next_section),
		EAR_TEST(master_changes_tune_as_it_speeds_up),
		EAR_TEST(overdrive_changes_tune_as_it_speeds_up),
		EAR_TEST(in_versus_each_side_hears_its_own_part),
		EAR_TEST(in_doubles_each_piece_is_heard_from_its_players_side),
		EAR_TEST(beside_another_game_a_stage_is_counted_on_its_own_side),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

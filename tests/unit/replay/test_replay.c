#include <string.h>

#include "base/hash.h"
#include "replay/replay.h"
#include "unit/engine/kit.h"
#include "unit/unit.h"

#define VERSION_OFFSET 8
#define RULESET_OFFSET 14

static struct recorder recorder, resumed_recorder;
static struct match match, resumed_match;
static uint8_t bytes[REPLAY_SIZE_MAX], other_bytes[REPLAY_SIZE_MAX];

static void start(struct rules rules, uint64_t seed)
{
	match_start(&match, &rules, seed);
	recorder_start(&recorder);
}

static void mash(struct recorder *into, struct match *played, uint64_t seed, int ticks)
{
	struct random random = { seed };

	for (int i = 0; i < ticks; i++) {
		struct tick_input inputs[MATCH_WELLS_MAX];

		inputs[0] = kit_mash(&random, 5);
		inputs[1] = kit_mash(&random, 9);
		recorder_tick(into, played, inputs);
	}
}

static size_t encode(void)
{
	size_t size = recorder_encode(&recorder, &match, bytes, sizeof(bytes));

	assert_int_not_equal(size, 0);
	return size;
}

static size_t record_sample(void)
{
	start(kit_pentominoes("versus", 12, 30), 5);
	mash(&recorder, &match, 5, 200);
	return encode();
}

static void mend_checksum(size_t size)
{
	uint64_t checksum = hash_bytes(HASH_START, bytes, size - 8);

	for (int i = 0; i < 8; i++)
		bytes[size - 8 + i] = (uint8_t)(checksum >> 8 * i);
}

static void test_every_game_replays_to_the_same_hash(UNUSED void **state)
{
	for (int seed = 0; seed < 150; seed++) {
		struct random random = { seed };
		struct replay_summary summary;

		start(kit_random_rules(&random), random_next(&random));
		mash(&recorder, &match, seed, random_below(&random, 1500));
		if (seed % 3 == 0)
			match_give_up(&match, random_below(&random, match.well_count));
		assert_int_equal(replay_verify(bytes, encode(), &summary), REPLAY_OK);
		assert_int_equal(summary.result.hash, match_hash(&match));
		assert_int_equal(summary.result.finished, match_is_over(&match));
		assert_int_equal(summary.result.wells[0].score, match_totals(&match, 0).score);
		assert_memory_equal(summary.rules.pieces, match.rules.pieces,
				    sizeof(match.rules.pieces));
		assert_memory_equal(&summary.rules.start, &match.rules.start,
				    sizeof(match.rules.start));
	}
}

static void test_only_a_game_that_needs_it_has_the_newer_format(UNUSED void **state)
{
	struct rules needy[] = { kit_rules("master"), kit_rules("master"), kit_rules("master"),
				 kit_rules("master"), kit_rules("master") };
	struct replay_summary summary;

	for (int i = 0; i < RULES_BUILTIN_COUNT; i++) {
		if (rules_builtin_gives_way(i))
			continue; /* the first release had no such mode */
		start(kit_rules(rules_builtin_name(i)), 1);
		assert_int_equal(replay_verify(bytes, encode(), &summary), REPLAY_OK);
		assert_int_equal(summary.format_version, 1);
	}
	needy[0].hands = 2;
	needy[1].rise_ticks = 60;
	needy[2].start.garbage_rows = 1;
	needy[3].start.drawn_rows = 1;
	needy[4].ranking = RANK_BY_SCORE;
	for (size_t i = 0; i < ARRAY_LENGTH(needy); i++) {
		start(needy[i], 1);
		assert_int_equal(replay_verify(bytes, encode(), &summary), REPLAY_OK);
		assert_int_equal(summary.format_version, 2);
		assert_int_equal(summary.rules.ranking, needy[i].ranking);
	}
}

static void test_a_checkpoint_at_any_tick_resumes_to_the_same_file(UNUSED void **state)
{
	for (int ticks = 0; ticks < 400; ticks += 7) {
		start(kit_rules(rules_builtin_name(ticks % RULES_BUILTIN_COUNT)), ticks);
		mash(&recorder, &match, 1, ticks);
		assert_int_equal(
			recorder_resume(&resumed_recorder, &resumed_match, bytes, encode()),
			REPLAY_OK);
		mash(&recorder, &match, 2, 300);
		mash(&resumed_recorder, &resumed_match, 2, 300);

		size_t size = encode();

		assert_int_equal(
			recorder_encode(&resumed_recorder, &resumed_match, other_bytes, size),
			size);
		assert_memory_equal(bytes, other_bytes, size);
		assert_int_equal(recorder_encode(&recorder, &match, other_bytes, size - 1), 0);
	}
}

static void test_the_player_gives_each_ticks_input_in_order(UNUSED void **state)
{
	struct tick_input input = kit_input("+left drop cw");
	struct replay_player player;

	start(kit_rules("original"), 1);
	recorder_tick(&recorder, &match, &(struct tick_input){ 0 });
	recorder_tick(&recorder, &match, &input);

	size_t size = encode();

	assert_int_equal(replay_player_start(&player, bytes, size), REPLAY_OK);
	assert_true(replay_player_step(&player, bytes, size));
	assert_int_equal(player.inputs[0].count, 0);
	assert_true(replay_player_step(&player, bytes, size));
	assert_memory_equal(&player.inputs[0], &input, 1 + input.count * sizeof(struct edge));
	assert_false(replay_player_step(&player, bytes, size));
	assert_int_equal(player.status, REPLAY_OK);
}

static void test_a_file_cut_anywhere_is_called_cut(UNUSED void **state)
{
	for (size_t size = record_sample(); size-- > 0;)
		assert_int_equal(replay_verify(bytes, size, NULL), REPLAY_CUT);
}

static void test_any_changed_bit_is_refused(UNUSED void **state)
{
	size_t size = record_sample();

	assert_int_equal(replay_verify(bytes, size + 1, NULL), REPLAY_CHANGED);
	for (size_t bit = 0; bit < size * 8; bit++) {
		bytes[bit / 8] ^= 1 << bit % 8;

		enum replay_status status = replay_verify(bytes, size, NULL);

		assert_int_not_equal(status, REPLAY_OK);
		if (bit / 8 < VERSION_OFFSET)
			assert_int_equal(status, REPLAY_NOT_A_REPLAY);
		if (bit / 8 >= RULESET_OFFSET)
			assert_int_equal(status, REPLAY_CHANGED);
		bytes[bit / 8] ^= 1 << bit % 8;
	}
}

static void test_newer_files_are_refused_as_newer(UNUSED void **state)
{
	size_t size = record_sample();

	bytes[VERSION_OFFSET] = REPLAY_FORMAT_VERSION + 1;
	assert_int_equal(replay_verify(bytes, size, NULL), REPLAY_NEWER_FORMAT);
	record_sample();
	bytes[RULESET_OFFSET + 1]++;
	mend_checksum(size);
	assert_int_equal(replay_verify(bytes, size, NULL), REPLAY_NEWER_RULES);
	record_sample();
	bytes[RULESET_OFFSET] = RULESET_COUNT;
	mend_checksum(size);
	assert_int_equal(replay_verify(bytes, size, NULL), REPLAY_NEWER_RULES);
}

static void test_a_result_that_the_presses_do_not_give_is_a_mismatch(UNUSED void **state)
{
	struct replay_summary summary;

	record_sample();
	match.wells[1].score++;
	assert_int_equal(replay_summarise(bytes, encode(), &summary), REPLAY_OK);
	assert_int_equal(replay_verify(bytes, encode(), NULL), REPLAY_MISMATCH);
	assert_int_equal(recorder_resume(&resumed_recorder, &resumed_match, bytes, encode()),
			 REPLAY_MISMATCH);
	record_sample();
	match.ticks = REPLAY_TICKS_MAX + 1;
	assert_int_equal(replay_verify(bytes, encode(), NULL), REPLAY_INVALID);
}

/* Some edits, such as of the title, leave the game as it was. No edit may give another result. */
static void test_edits_behind_a_mended_checksum_cannot_change_the_result(UNUSED void **state)
{
	size_t size = record_sample();
	struct random random = { 1 };
	int verdicts[REPLAY_PARTIAL + 1] = { 0 };

	memcpy(other_bytes, bytes, size);
	for (int i = 0; i < 1500; i++) {
		struct replay_summary summary;
		int offset = RULESET_OFFSET + random_below(&random, (int)size - RULESET_OFFSET);

		memcpy(bytes, other_bytes, size);
		bytes[offset] = (uint8_t)random_next(&random);
		mend_checksum(size);

		enum replay_status status = replay_verify(bytes, size, &summary);

		verdicts[status]++;
		if (status == REPLAY_OK)
			assert_int_equal(summary.result.hash, match_hash(&match));
	}
	assert_true(verdicts[REPLAY_INVALID] > 100 && verdicts[REPLAY_MISMATCH] > 100);
}

static void test_a_full_recorder_keeps_what_it_has(UNUSED void **state)
{
	struct rules rules = kit_rules("original");
	struct random random = { 1 };
	struct replay_summary summary;

	rules.speed = SPEED_MIN;
	start(rules, 1);
	while (!recorder.full && !match_is_over(&match)) {
		struct tick_input input = { 0 };

		for (unsigned held = match.wells[0].hands[0].held; input.count < TICK_INPUT_MAX;) {
			static const enum button harmless[] = { BUTTON_LEFT, BUTTON_RIGHT,
								BUTTON_UP, BUTTON_HOLD };
			enum button button =
				harmless[random_below(&random, ARRAY_LENGTH(harmless))];

			held ^= BUTTON_BIT(button);
			tick_input_add(&input, button, held & BUTTON_BIT(button));
		}
		recorder_tick(&recorder, &match, &input);
	}
	assert_true(recorder.full);
	mash(&recorder, &match, 1, 100);
	assert_int_equal(replay_verify(bytes, encode(), &summary), REPLAY_OK);
	assert_true(summary.result.partial && summary.result.ticks < match.ticks);
	assert_int_equal(recorder_resume(&resumed_recorder, &resumed_match, bytes, encode()),
			 REPLAY_PARTIAL);
}

static void test_the_stream_carries_gaps_of_any_length(UNUSED void **state)
{
	struct stream_coder coder;
	struct stream_edge edge;

	stream_writer_start(&coder);
	for (int i = 0; i < 24; i++)
		stream_write(&coder, bytes, (struct stream_edge){ (1U << i) + i, i % 2, i % 8 });
	stream_tail(&coder, bytes + coder.position);

	size_t size = coder.position + STREAM_TAIL_SIZE;

	stream_reader_start(&coder, bytes, size);
	for (int i = 0; i < 24; i++) {
		assert_true(stream_read(&coder, bytes, size, &edge));
		assert_int_equal(edge.tick, (1U << i) + i);
		assert_true(edge.player == i % 2 && edge.button == i % 8 &&
			    edge.down == (i / 8 != 1));
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_every_game_replays_to_the_same_hash),
		cmocka_unit_test(test_only_a_game_that_needs_it_has_the_newer_format),
		cmocka_unit_test(test_a_checkpoint_at_any_tick_resumes_to_the_same_file),
		cmocka_unit_test(test_the_player_gives_each_ticks_input_in_order),
		cmocka_unit_test(test_a_file_cut_anywhere_is_called_cut),
		cmocka_unit_test(test_any_changed_bit_is_refused),
		cmocka_unit_test(test_newer_files_are_refused_as_newer),
		cmocka_unit_test(test_a_result_that_the_presses_do_not_give_is_a_mismatch),
		cmocka_unit_test(test_edits_behind_a_mended_checksum_cannot_change_the_result),
		cmocka_unit_test(test_a_full_recorder_keeps_what_it_has),
		cmocka_unit_test(test_the_stream_carries_gaps_of_any_length),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

/* How fast replays verify, and how small they are. Exits 1 if a target is missed. */
#include <stdlib.h>

#include "linux/clock.h"
#include "replay/replay.h"
#include "unit/bot/bout.h"
#include "unit/engine/kit.h"
#include "verdict.h"

#define TEN_MINUTES SECONDS(600)
#define SIZE_TARGET 20000
#define SPEED_TARGET 50000
#define RUNS 15
#define PRESSES_PER_SECOND 12

static struct bout bout;
static struct recorder recorder;
static uint8_t bytes[REPLAY_SIZE_MAX];

static size_t record_bots(const char *mode)
{
	struct rules rules = kit_rules(mode);

	bout_start(&bout, &rules, 1, BOT_STRENGTH_MAX, BOT_STRENGTH_MAX);
	recorder_start(&recorder);
	while (!match_is_over(&bout.match) && bout.match.ticks < TEN_MINUTES) {
		bout_choose(&bout);
		recorder_tick(&recorder, &bout.match, bout.inputs);
	}
	return recorder_encode(&recorder, &bout.match, bytes, sizeof(bytes));
}

static void report_mode(const char *mode)
{
	size_t size = record_bots(mode);
	double seconds = (double)bout.match.ticks / TICKS_PER_SECOND;
	int64_t start = clock_thread_cpu_ns();

	for (int run = 0; run < RUNS; run++)
		if (replay_verify(bytes, size, NULL) != REPLAY_OK)
			abort();

	double speed = seconds * RUNS * 1e9 / (double)(clock_thread_cpu_ns() - start);

	printf("verifying %.0f s of %s: %.0fx real time (target %dx: %s); %zu bytes\n", seconds,
	       mode, speed, SPEED_TARGET, verdict(speed >= SPEED_TARGET), size);
}

/* People are less regular than the bot: each press is any of six buttons, at an uneven pace. */
static void write_fast_players(int players)
{
	static const enum button buttons[] = { BUTTON_LEFT, BUTTON_RIGHT, BUTTON_CW,
					       BUTTON_CCW,  BUTTON_HOLD,  BUTTON_DROP };
	int mean_ticks = TICKS_PER_SECOND / PRESSES_PER_SECOND;
	struct stream_edge next[MATCH_WELLS_MAX] = { { .player = 0, .down = true },
						     { .player = 1, .down = true } };
	struct random random = { 1 };

	recorder_start(&recorder);
	for (uint32_t tick = 0; tick < TEN_MINUTES; tick++) {
		for (struct stream_edge *edge = next; edge < next + players; edge++) {
			while (edge->tick == tick) {
				stream_write(&recorder.coder, recorder.bytes, *edge);
				edge->down = !edge->down;
				edge->tick += random_below(&random, mean_ticks + 1);
				if (edge->down)
					edge->button = buttons[random_below(&random,
									    ARRAY_LENGTH(buttons))];
			}
		}
	}
}

static void report_size(int players)
{
	write_fast_players(players);

	int64_t start = clock_thread_cpu_ns();
	size_t size = recorder_encode(&recorder, &bout.match, bytes, sizeof(bytes));
	double encode_ms = (double)(clock_thread_cpu_ns() - start) / 1e6;

	printf("ten minutes of %d at %d random presses a second each: %zu bytes (target %d: %s; "
	       "a byte an edge would be %u); a checkpoint takes %.3f ms\n",
	       players, PRESSES_PER_SECOND, size, SIZE_TARGET, verdict(size < SIZE_TARGET),
	       recorder.coder.edges, encode_ms);
}

int main(void)
{
	for (int mode = 0; mode < RULES_BUILTIN_COUNT; mode++)
		report_mode(rules_builtin_name(mode));
	report_size(1);
	report_size(2);
	return targets_missed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

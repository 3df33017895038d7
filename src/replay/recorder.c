/* Recording a match, and taking one up again from its replay. */
#include "base/util.h"
#include "replay/format.h"

#define TICK_EDGES_MAX (MATCH_WELLS_MAX * TICK_INPUT_MAX)

void recorder_start(struct recorder *recorder)
{
	recorder->full = false;
	stream_writer_start(&recorder->coder);
}

static bool has_room(const struct recorder *recorder, const struct match *match)
{
	return match->ticks < REPLAY_TICKS_MAX &&
	       recorder->coder.edges + TICK_EDGES_MAX <= REPLAY_EDGES_MAX &&
	       recorder->coder.position + TICK_EDGES_MAX * STREAM_EDGE_SIZE_MAX <= STREAM_SIZE_MAX;
}

/* Leaves out what the engine ignores: Start, and edges that change nothing. */
static void record_input(struct recorder *recorder, int tick, int player,
			 const struct tick_input *input)
{
	for (int i = 0; i < min_int(input->count, TICK_INPUT_MAX); i++) {
		struct edge edge = input->edges[i];

		if (edge.button < STREAM_BUTTONS &&
		    edge.down != (recorder->coder.model.held[player] >> edge.button & 1))
			stream_write(&recorder->coder, recorder->bytes,
				     (struct stream_edge){ tick, player, edge.button, edge.down });
	}
}

static void record_tick(struct recorder *recorder, int tick, int player_count,
			const struct tick_input *inputs)
{
	for (int player = 0; player < player_count; player++)
		record_input(recorder, tick, player, &inputs[player]);
}

void recorder_tick(struct recorder *recorder, struct match *match, const struct tick_input *inputs)
{
	bool recording = !recorder->full && !match_is_over(match);

	if (recording && has_room(recorder, match)) {
		record_tick(recorder, match->ticks, match->player_count, inputs);
	} else if (recording) {
		recorder->full = true;
		recorder->result_when_full = result_of_match(match);
		recorder->result_when_full.partial = true;
	}
	match_tick(match, inputs);
}

size_t recorder_encode(const struct recorder *recorder, const struct match *match, uint8_t *bytes,
		       size_t capacity)
{
	struct replay_result result =
		recorder->full ? recorder->result_when_full : result_of_match(match);
	size_t size = format_write(match, &result, recorder, bytes, capacity);

	return size <= capacity ? size : 0;
}

enum replay_status recorder_resume(struct recorder *recorder, struct match *match,
				   const uint8_t *bytes, size_t size)
{
	struct replay_player player;
	enum replay_status status = replay_player_start(&player, bytes, size);

	if (status != REPLAY_OK)
		return status;
	if (player.expected.partial)
		return REPLAY_PARTIAL;
	recorder_start(recorder);
	for (bool room = true; replay_player_step(&player, bytes, size);
	     room = has_room(recorder, &player.match)) {
		if (!room)
			return REPLAY_INVALID;
		record_tick(recorder, player.match.ticks - 1, MATCH_WELLS_MAX, player.inputs);
	}
	*match = player.match;
	return player.status;
}

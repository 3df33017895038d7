/* Playing a replay back, and judging it. */
#include <string.h>

#include "replay/format.h"

static bool stop(struct replay_player *player, enum replay_status status)
{
	player->status = status;
	player->done = true;
	return false;
}

static bool read_pending(struct replay_player *player, const uint8_t *bytes)
{
	player->has_pending = player->coder.edges < player->edge_count;
	return !player->has_pending || stream_read(&player->coder, bytes + player->stream_offset,
						   player->stream_size, &player->pending);
}

static enum replay_status start(struct replay_player *player, const uint8_t *bytes, size_t size,
				struct replay_summary *summary)
{
	struct format_stream stream;

	*player = (struct replay_player){ 0 };
	player->status = format_read(bytes, size, summary, &stream);
	player->done = player->status != REPLAY_OK;
	if (player->done)
		return player->status;
	player->expected = summary->result;
	player->stream_offset = (uint32_t)stream.offset;
	player->stream_size = (uint32_t)stream.size;
	player->edge_count = (uint32_t)summary->edges;
	match_start(&player->match, &summary->rules, summary->seed);
	if (summary->stages.count > 0)
		match_begin_stages(&player->match, &summary->stages, summary->first_stage);
	stream_reader_start(&player->coder, bytes + stream.offset, stream.size);
	if (!read_pending(player, bytes))
		stop(player, REPLAY_INVALID);
	return player->status;
}

enum replay_status replay_player_start(struct replay_player *player, const uint8_t *bytes,
				       size_t size)
{
	struct replay_summary summary;

	return start(player, bytes, size, &summary);
}

static enum replay_status judge(struct replay_player *player)
{
	const struct replay_result *expected = &player->expected;

	match_give_up(&player->match, expected->gave_up);

	struct replay_result result = result_of_match(&player->match);

	if (result.ticks != expected->ticks || result.finished != expected->finished ||
	    result.gave_up != expected->gave_up || result.winner != expected->winner ||
	    result.hash != expected->hash ||
	    memcmp(result.wells, expected->wells, sizeof(result.wells)) != 0)
		return REPLAY_MISMATCH;
	if (player->has_pending || player->coder.position != player->stream_size)
		return REPLAY_INVALID;
	return REPLAY_OK;
}

bool replay_player_step(struct replay_player *player, const uint8_t *bytes, size_t size)
{
	struct match *match = &player->match;
	const struct stream_edge *edge = &player->pending;

	if (player->done)
		return false;
	if (size < (size_t)player->stream_offset + player->stream_size)
		return stop(player, REPLAY_CUT);
	if (match->ticks == player->expected.ticks || match_is_over(match))
		return stop(player, judge(player));
	player->inputs[0].count = player->inputs[1].count = 0;
	while (player->has_pending && edge->tick == (uint32_t)match->ticks)
		if (edge->player >= match->player_count ||
		    !tick_input_add(&player->inputs[edge->player], edge->button, edge->down) ||
		    !read_pending(player, bytes))
			return stop(player, REPLAY_INVALID);
	match_tick(match, player->inputs);
	return true;
}

enum replay_status replay_verify(const uint8_t *bytes, size_t size, struct replay_summary *summary)
{
	struct replay_summary unwanted;
	struct replay_player player;

	start(&player, bytes, size, summary ? summary : &unwanted);
	while (replay_player_step(&player, bytes, size))
		continue;
	return player.status;
}

static const struct {
	const char *name, *text;
} statuses[] = {
	[REPLAY_OK] = { "ok", "the replay is sound" },
	[REPLAY_NOT_A_REPLAY] = { "not-a-replay", "this is not a Tetrominos replay" },
	[REPLAY_CUT] = { "cut", "the replay is cut short; copy or export it again" },
	[REPLAY_CHANGED] = { "changed",
			     "the replay was changed or damaged: its checksum is wrong" },
	[REPLAY_NEWER_FORMAT] = { "newer-format",
				  "the replay has a newer format; upgrade Tetrominos to read it" },
	[REPLAY_NEWER_RULES] = { "newer-rules",
				 "the replay uses newer rules; upgrade Tetrominos to play it" },
	[REPLAY_INVALID] = { "invalid", "the replay holds rules or presses that no game can have" },
	[REPLAY_MISMATCH] = { "mismatch", "the presses do not give the recorded result" },
	[REPLAY_PARTIAL] = { "partial", "the game outgrew its replay, so it cannot be resumed" },
};

const char *replay_status_text(enum replay_status status)
{
	return statuses[status].text;
}

const char *replay_status_name(enum replay_status status)
{
	return statuses[status].name;
}

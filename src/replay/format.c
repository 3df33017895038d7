#include "replay/format.h"

#include <string.h>

#include "base/hash.h"

/* The first byte and the line ending catch a transfer that treated the file as text. */
#define FORMAT_MAGIC "\x89TMRPL\r\n"
#define FORMAT_MAGIC_SIZE (sizeof(FORMAT_MAGIC) - 1)
#define FORMAT_SIZE_OFFSET (FORMAT_MAGIC_SIZE + 2)
#define FORMAT_HEADER_SIZE (FORMAT_SIZE_OFFSET + 4)
#define FORMAT_CHECKSUM_SIZE 8
#define FORMAT_DRAWN_PIECE 255

enum {
	FLAG_HOLD = 1,
	FLAG_GHOST = 2,
	FLAG_VERSUS = 4,
	FLAG_BY_TIME = 8,
	FLAG_STAGED = 16,
	FLAG_FIXED_DEAL = 32,
	FLAG_ONE_TRY = 64,
	RULES_FLAGS = 127
};

enum {
	FLAG_FINISHED = 1,
	FLAG_PARTIAL = 2,
	RESULT_FLAGS = 3
};

/* The rival of a stage has no result of its own. */
static int result_wells(const struct rules *rules)
{
	return rules->versus ? 2 : 1;
}

struct replay_result result_of_match(const struct match *match)
{
	struct replay_result result = {
		.ticks = match->ticks,
		.finished = match_is_over(match),
		.gave_up = match->gave_up,
		.winner = match->winner,
		.hash = match_hash(match),
	};

	for (int i = 0; i < result_wells(&match->rules); i++) {
		struct match_totals totals = match_totals(match, i);

		result.wells[i] = (struct replay_well){ totals.score, totals.lines,
							match_level(match, i), totals.pieces };
	}
	return result;
}

struct byte_writer {
	uint8_t *bytes;
	size_t capacity, size;
};

static void put_bytes(struct byte_writer *writer, const void *bytes, size_t count)
{
	if (count > 0 && writer->size + count <= writer->capacity)
		memcpy(writer->bytes + writer->size, bytes, count);
	writer->size += count;
}

static void put(struct byte_writer *writer, uint64_t value, int count)
{
	for (int i = 0; i < count; i++)
		put_bytes(writer, &(uint8_t){ (uint8_t)(value >> 8 * i) }, 1);
}

static void put_text(struct byte_writer *writer, const char *text)
{
	put(writer, strlen(text), 1);
	put_bytes(writer, text, strlen(text));
}

static void put_piece(struct byte_writer *writer, const struct piece_type *type)
{
	struct bitmap bitmap = shape_bitmap(&type->shapes[0]);

	put(writer, type->drawn ? FORMAT_DRAWN_PIECE : type->tetromino, 1);
	put(writer, type->colour, 1);
	if (!type->drawn)
		return;
	put_text(writer, type->name);
	put_bytes(writer, bitmap.rows, sizeof(bitmap.rows));
}

static void put_rules(struct byte_writer *writer, const struct rules *rules)
{
	put(writer, rules->ruleset, 1);
	put(writer, rules->version, 2);
	put_text(writer, rules->name);
	put_text(writer, rules->title);
	put(writer, rules->width, 1);
	put(writer, rules->visible_rows, 1);
	put(writer, rules->previews, 1);
	put(writer,
	    rules->hold * FLAG_HOLD | rules->ghost * FLAG_GHOST | rules->versus * FLAG_VERSUS |
		    (rules->ranking == RANK_BY_TIME) * FLAG_BY_TIME | rules->staged * FLAG_STAGED |
		    rules->fixed_deal * FLAG_FIXED_DEAL | rules->one_try * FLAG_ONE_TRY,
	    1);
	put(writer, rules->start_level, 1);
	put(writer, rules->das, 1);
	put(writer, rules->arr, 1);
	put(writer, rules->speed, 2);
	put(writer, rules->goal.lines, 2);
	put(writer, rules->goal.ticks, 4);
	put(writer, rules->piece_count, 1);
	for (int i = 0; i < rules->piece_count; i++)
		put_piece(writer, &rules->pieces[i]);
}

/* Version 1 has a flag for time, and leaves the other rankings to be told from the rules. */
static enum ranking version_1_ranking(const struct rules *rules, bool by_time)
{
	if (by_time)
		return RANK_BY_TIME;
	return rules->graded && !rules->goal.lines && !rules->goal.ticks ? RANK_BY_GRADE
									 : RANK_BY_SCORE;
}

static int format_version_for(const struct rules *rules)
{
	bool plain = rules->hands == 1 &&
		     rules->ranking == version_1_ranking(rules, rules->ranking == RANK_BY_TIME) &&
		     rules->rise_ticks == 0 && rules->start.garbage_rows == 0 &&
		     rules->start.drawn_rows == 0 && !rules_have_handicap(rules) &&
		     rules->rival[0] == 0 && rules->rival[1] == 0 && !rules->staged &&
		     !rules->fixed_deal && !rules->one_try;

	return plain ? 1 : 2;
}

static void put_version_2_rules(struct byte_writer *writer, const struct rules *rules)
{
	put(writer, rules->hands, 1);
	put(writer, rules->ranking, 1);
	put(writer, rules->goal.cell, 1);
	put(writer, rules->rise_ticks, 2);
	put(writer, rules->start.garbage_rows, 1);
	put(writer, rules->start.drawn_rows, 1);
	for (int y = 0; y < rules->start.drawn_rows; y++)
		put_bytes(writer, rules->start.cells[y], (size_t)rules->width);
	for (int well = 0; rules->versus && well < MATCH_WELLS_MAX; well++)
		put(writer, rules->rival[well] * 16 + rules->handicap[well] - HANDICAP_MIN, 1);
}

static void put_stage(struct byte_writer *writer, const struct stage *stage)
{
	put_text(writer, stage->title);
	put(writer, stage->world, 1);
	put(writer, stage->goal, 1);
	put(writer, stage->amount, 2);
	put(writer, stage->par_seconds, 2);
	put(writer, stage->rise_ticks, 2);
	put(writer, stage->level, 1);
	put(writer, stage->coached, 1);
	put(writer, stage->rival_rows, 1);
	put(writer, stage->punch, 1);
	put(writer, stage->garbage_rows, 1);
	put(writer, stage->drawn_rows, 1);
	put_bytes(writer, stage->cells, stage->drawn_rows * sizeof(stage->cells[0]));
	put(writer, stage->opening_count, 1);
	put_bytes(writer, stage->opening, stage->opening_count);
}

static void put_stages(struct byte_writer *writer, const struct stage_run *run)
{
	put(writer, STAGE_RUN_VERSION, 1);
	put(writer, run->set.count, 1);
	put(writer, run->first, 1);
	for (int i = 0; i < run->set.count; i++)
		put_stage(writer, &run->set.stages[i]);
}

static void put_result(struct byte_writer *writer, const struct replay_result *result,
		       int well_count)
{
	put(writer, result->ticks, 4);
	put(writer, result->finished * FLAG_FINISHED | result->partial * FLAG_PARTIAL, 1);
	put(writer, result->gave_up + 1, 1);
	put(writer, result->winner + 1, 1);
	for (int i = 0; i < well_count; i++) {
		put(writer, result->wells[i].score, 4);
		put(writer, result->wells[i].lines, 4);
		put(writer, result->wells[i].level, 4);
		put(writer, result->wells[i].pieces, 4);
	}
	put(writer, result->hash, 8);
}

size_t format_write(const struct match *match, const struct replay_result *result,
		    const struct recorder *recorder, uint8_t *bytes, size_t capacity)
{
	struct byte_writer writer = { .bytes = bytes, .capacity = capacity };
	int version = format_version_for(&match->rules);
	uint8_t tail[STREAM_TAIL_SIZE];

	put_bytes(&writer, FORMAT_MAGIC, FORMAT_MAGIC_SIZE);
	put(&writer, version, 2);
	put(&writer, 0, 4);
	put_rules(&writer, &match->rules);
	if (version >= 2)
		put_version_2_rules(&writer, &match->rules);
	if (match->rules.staged)
		put_stages(&writer, &match->run);
	put(&writer, match->seed, 8);
	put_result(&writer, result, result_wells(&match->rules));
	put(&writer, recorder->coder.edges, 4);
	put_bytes(&writer, recorder->bytes, recorder->coder.position);
	stream_tail(&recorder->coder, tail);
	put_bytes(&writer, tail, sizeof(tail));

	size_t size = writer.size + FORMAT_CHECKSUM_SIZE;

	if (size <= capacity) {
		put(&(struct byte_writer){ bytes, capacity, FORMAT_SIZE_OFFSET }, size, 4);
		put(&writer, hash_bytes(HASH_START, bytes, writer.size), FORMAT_CHECKSUM_SIZE);
	}
	return size;
}

/* After a fault it gives zeros, so that the caller need look only once, at the end. */
struct byte_reader {
	const uint8_t *bytes;
	size_t size, position;
	bool failed;
};

static uint64_t get(struct byte_reader *reader, int count)
{
	uint64_t value = 0;

	if (reader->size - reader->position < (size_t)count)
		reader->failed = true;
	for (int i = 0; i < count && !reader->failed; i++)
		value |= (uint64_t)reader->bytes[reader->position++] << 8 * i;
	return value;
}

static int get_up_to(struct byte_reader *reader, int count, int limit)
{
	uint64_t value = get(reader, count);

	if (value > (uint64_t)limit)
		reader->failed = true;
	return reader->failed ? 0 : (int)value;
}

static int get_int(struct byte_reader *reader, int count)
{
	return get_up_to(reader, count, INT32_MAX);
}

static void get_text(struct byte_reader *reader, char *text, int size)
{
	int length = get_up_to(reader, 1, size - 1);

	memset(text, 0, (size_t)size);
	for (int i = 0; i < length; i++) {
		text[i] = (char)get(reader, 1);
		reader->failed |= text[i] == '\0';
	}
}

static bool get_piece(struct byte_reader *reader, struct rules *rules)
{
	struct cause cause;
	char name[PIECE_NAME_SIZE];
	struct bitmap bitmap;
	int source = get_int(reader, 1);
	int colour = get_int(reader, 1);

	if (source != FORMAT_DRAWN_PIECE) {
		if (!rules_add_tetromino(rules, source, &cause))
			return false;
		rules->pieces[rules->piece_count - 1].colour = colour;
		return true;
	}
	get_text(reader, name, sizeof(name));
	for (int row = 0; row < PIECE_SIZE_MAX; row++)
		bitmap.rows[row] = (uint8_t)get(reader, 1);
	return rules_add_piece(rules, name, colour, &bitmap, &cause);
}

static void get_version_2_rules(struct byte_reader *reader, struct rules *rules)
{
	rules->hands = get_int(reader, 1);
	rules->ranking = get_int(reader, 1);
	rules->goal.cell = (uint8_t)get(reader, 1);
	rules->rise_ticks = get_int(reader, 2);
	rules->start.garbage_rows = get_int(reader, 1);
	rules->start.drawn_rows = get_up_to(reader, 1, START_ROWS_MAX);
	for (int y = 0; y < rules->start.drawn_rows; y++)
		for (int x = 0; x < rules->width; x++)
			rules->start.cells[y][x] = (uint8_t)get(reader, 1);
	for (int well = 0; rules->versus && well < MATCH_WELLS_MAX; well++) {
		int both = get_int(reader, 1);

		rules->handicap[well] = (int8_t)(HANDICAP_MIN + both % 16);
		rules->rival[well] = (uint8_t)(both / 16);
	}
}

static bool get_settings(struct byte_reader *reader, struct rules *rules, int format_version)
{
	struct cause cause;

	get_text(reader, rules->name, sizeof(rules->name));
	get_text(reader, rules->title, sizeof(rules->title));
	rules->width = get_up_to(reader, 1, BOARD_WIDTH_MAX);
	rules_set_board(rules, rules->width, get_int(reader, 1));
	rules->previews = get_int(reader, 1);

	int flags = get_up_to(reader, 1, RULES_FLAGS);

	rules->hold = flags & FLAG_HOLD;
	rules->ghost = flags & FLAG_GHOST;
	rules->versus = flags & FLAG_VERSUS;
	rules->staged = flags & FLAG_STAGED;
	rules->fixed_deal = flags & FLAG_FIXED_DEAL;
	rules->one_try = flags & FLAG_ONE_TRY;
	rules->start_level = rules->start_level_min = rules->start_level_max = get_int(reader, 1);
	rules->das = get_int(reader, 1);
	rules->arr = get_int(reader, 1);
	rules->speed = get_int(reader, 2);
	rules->goal.lines = get_int(reader, 2);
	rules->goal.ticks = get_int(reader, 4);
	rules->ranking = version_1_ranking(rules, flags & FLAG_BY_TIME);
	rules_clear_pieces(rules);
	for (int count = get_int(reader, 1); count > 0; count--)
		if (!get_piece(reader, rules))
			return false;
	if (format_version >= 2)
		get_version_2_rules(reader, rules);
	return !reader->failed && rules_check(rules, &cause);
}

static bool get_stage(struct byte_reader *reader, struct stage *stage)
{
	struct cause cause;

	get_text(reader, stage->title, sizeof(stage->title));
	stage->world = (uint8_t)get(reader, 1);
	stage->goal = (uint8_t)get(reader, 1);
	stage->amount = (uint16_t)get(reader, 2);
	stage->par_seconds = (uint16_t)get(reader, 2);
	stage->rise_ticks = (uint16_t)get(reader, 2);
	stage->level = (uint8_t)get(reader, 1);
	stage->coached = get_up_to(reader, 1, 1);
	stage->rival_rows = (uint8_t)get(reader, 1);
	stage->punch = (uint8_t)get(reader, 1);
	stage->garbage_rows = (uint8_t)get(reader, 1);
	stage->drawn_rows = (uint8_t)get_up_to(reader, 1, STAGE_ROWS_MAX);
	for (int y = 0; y < stage->drawn_rows; y++)
		for (int x = 0; x < STAGE_WIDTH; x++)
			stage->cells[y][x] = (uint8_t)get(reader, 1);
	stage->opening_count = (uint8_t)get_up_to(reader, 1, STAGE_OPENING_MAX);
	for (int i = 0; i < stage->opening_count; i++)
		stage->opening[i] = (uint8_t)get(reader, 1);
	return stage_check(stage, &cause);
}

static bool get_stages(struct byte_reader *reader, struct replay_summary *summary)
{
	struct stage_set *set = &summary->stages;

	set->count = get_up_to(reader, 1, STAGES_MAX);
	summary->first_stage = get_up_to(reader, 1, set->count);
	for (int i = 0; i < set->count; i++)
		if (!get_stage(reader, &set->stages[i]))
			return false;
	return summary->format_version >= 2 && (set->count == 0 || summary->first_stage > 0);
}

static enum replay_status get_rules(struct byte_reader *reader, struct replay_summary *summary)
{
	int ruleset = get_int(reader, 1);
	int version = get_int(reader, 2);

	if (ruleset >= RULESET_COUNT || version > ruleset_version(ruleset))
		return REPLAY_NEWER_RULES;
	if (!rules_from_ruleset(&summary->rules, ruleset, version) ||
	    !get_settings(reader, &summary->rules, summary->format_version))
		return REPLAY_INVALID;
	if (!summary->rules.staged)
		return REPLAY_OK;
	if (get_int(reader, 1) > STAGE_RUN_VERSION)
		return REPLAY_NEWER_RULES;
	return get_stages(reader, summary) ? REPLAY_OK : REPLAY_INVALID;
}

static void get_result(struct byte_reader *reader, struct replay_result *result, int well_count)
{
	result->ticks = get_up_to(reader, 4, REPLAY_TICKS_MAX);

	int flags = get_up_to(reader, 1, RESULT_FLAGS);

	result->finished = flags & FLAG_FINISHED;
	result->partial = flags & FLAG_PARTIAL;
	result->gave_up = get_up_to(reader, 1, well_count) - 1;
	result->winner = get_up_to(reader, 1, well_count) - 1;
	for (int i = 0; i < well_count; i++) {
		result->wells[i].score = get_int(reader, 4);
		result->wells[i].lines = get_int(reader, 4);
		result->wells[i].level = get_int(reader, 4);
		result->wells[i].pieces = get_int(reader, 4);
	}
	result->hash = get(reader, 8);
}

/* Checks all that surrounds the contents, and leaves the reader between it. */
static enum replay_status open_file(struct byte_reader *reader, int *version)
{
	size_t size = reader->size;

	if (size == 0)
		return REPLAY_CUT;
	if (memcmp(reader->bytes, FORMAT_MAGIC,
		   size < FORMAT_MAGIC_SIZE ? size : FORMAT_MAGIC_SIZE) != 0)
		return REPLAY_NOT_A_REPLAY;
	if (size < FORMAT_HEADER_SIZE + FORMAT_CHECKSUM_SIZE)
		return REPLAY_CUT;
	reader->position = FORMAT_MAGIC_SIZE;
	*version = get_int(reader, 2);
	if (*version > REPLAY_FORMAT_VERSION)
		return REPLAY_NEWER_FORMAT;

	uint64_t stated_size = get(reader, 4);
	struct byte_reader trailer = { reader->bytes, size, size - FORMAT_CHECKSUM_SIZE };

	if (stated_size > REPLAY_SIZE_MAX || stated_size < size)
		return REPLAY_CHANGED;
	if (stated_size > size)
		return REPLAY_CUT;
	reader->size -= FORMAT_CHECKSUM_SIZE;
	if (get(&trailer, FORMAT_CHECKSUM_SIZE) !=
	    hash_bytes(HASH_START, reader->bytes, reader->size))
		return REPLAY_CHANGED;
	return *version == 0 ? REPLAY_INVALID : REPLAY_OK;
}

enum replay_status format_read(const uint8_t *bytes, size_t size, struct replay_summary *summary,
			       struct format_stream *stream)
{
	struct byte_reader reader = { .bytes = bytes, .size = size };

	*summary = (struct replay_summary){ 0 };

	enum replay_status status = open_file(&reader, &summary->format_version);

	if (status == REPLAY_OK)
		status = get_rules(&reader, summary);
	if (status != REPLAY_OK)
		return status;
	summary->seed = get(&reader, 8);
	get_result(&reader, &summary->result, result_wells(&summary->rules));
	summary->edges = get_up_to(&reader, 4, REPLAY_EDGES_MAX);
	*stream = (struct format_stream){ reader.position, reader.size - reader.position };
	return reader.failed || stream->size < STREAM_TAIL_SIZE ? REPLAY_INVALID : REPLAY_OK;
}

enum replay_status replay_summarise(const uint8_t *bytes, size_t size,
				    struct replay_summary *summary)
{
	struct format_stream stream;

	return format_read(bytes, size, summary, &stream);
}

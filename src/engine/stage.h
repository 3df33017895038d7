/* A stage: one short game with a goal of its own. docs/arcade.md says what each field means. */
#pragma once

#include "base/world.h"
#include "engine/rules.h"

#define STAGES_MAX 40
#define STAGE_TITLE_SIZE 48
#define STAGE_WIDTH 10
#define STAGE_ROWS_MAX 15
#define STAGE_OPENING_MAX 21
#define STAGE_LEVEL_MAX 15
#define STAGE_LINES_MAX 200
#define STAGE_SECONDS_MAX 600
#define STAGE_RIVAL_MAX 8
#define STAGE_PUNCH_MAX 4

/* Replays store these numbers, so the order is fixed. */
enum stage_goal {
	STAGE_LINES,   /* clear `amount` lines */
	STAGE_DIG,     /* clear every marked cell */
	STAGE_SURVIVE, /* last `amount` seconds */
	STAGE_RIVAL,   /* outlast the bot of strength `amount` */
	STAGE_GOAL_COUNT,
};

struct stage {
	char title[STAGE_TITLE_SIZE];
	uint8_t world; /* enum world */
	uint8_t goal;  /* enum stage_goal */
	uint16_t amount;
	uint16_t par_seconds; /* each one left over earns a bonus */
	uint16_t rise_ticks;
	uint8_t level;
	bool coached;
	uint8_t rival_rows; /* of garbage: the rival starts on these, and not on the board */
	uint8_t punch;      /* extra rows sent to the rival for each line */
	uint8_t garbage_rows, drawn_rows;
	uint8_t cells[STAGE_ROWS_MAX][STAGE_WIDTH]; /* as in struct start_board */
	uint8_t opening_count;
	uint8_t opening[STAGE_OPENING_MAX]; /* the first pieces, each an enum tetromino */
};

struct stage_set {
	int count;
	struct stage stages[STAGES_MAX];
};

/* Any stage that passes can be played and recorded. Otherwise false, with the cause. */
bool stage_check(const struct stage *stage, struct cause *cause);

/* Whether stages can be played on these rules, which must pass the rest of rules_check. */
bool stage_check_mode(const struct rules *mode, struct cause *cause);

/* The rules of a well in this stage. */
struct rules stage_rules(const struct rules *mode, const struct stage *stage);

/* The marked cells that it starts with. */
int stage_marked_cells(const struct stage *stage);

/* "lines", "dig", "survive", "rival". */
const char *stage_goal_name(enum stage_goal goal);

#include "engine/ruleset.h"

static const struct ruleset *const newest[] = {
	[RULESET_ORIGINAL] = &ruleset_original, [RULESET_BRICK] = &ruleset_brick,
	[RULESET_MODERN] = &ruleset_modern,     [RULESET_MASTER] = &ruleset_master,
	[RULESET_CLASSIC] = &ruleset_classic,   [RULESET_OVERDRIVE] = &ruleset_overdrive,
};

_Static_assert(ARRAY_LENGTH(newest) == RULESET_COUNT, "every ruleset must be listed here");

const struct ruleset *ruleset_of(const struct rules *rules)
{
	const struct ruleset *ruleset = newest[rules->ruleset];

	while (ruleset && ruleset->version != rules->version)
		ruleset = ruleset->earlier;
	return ruleset;
}

const char *ruleset_name(enum ruleset_id ruleset)
{
	return newest[ruleset]->name;
}

int ruleset_version(enum ruleset_id ruleset)
{
	return newest[ruleset]->version;
}

struct delays game_delays(const struct game *game)
{
	const struct ruleset *ruleset = ruleset_of(&game->rules);

	if (ruleset->delays)
		return ruleset->delays(game->level);
	return (struct delays){ .das = game->rules.das, .lock = ruleset->lock_ticks };
}

int piece_fall_distance(const struct rules *rules, const struct field *field, struct piece piece,
			int limit)
{
	const struct shape *shape = piece_shape(rules, piece);
	int rows = 0;

	while (rows < limit && field_fits(field, shape, piece.x, piece.y - rows - 1))
		rows++;
	return rows;
}

struct piece piece_entry(const struct rules *rules, const struct field *field, int hand, int type)
{
	const struct ruleset *ruleset = ruleset_of(rules);
	const struct shape *shape = &rules->pieces[type].shapes[0];
	struct piece piece = { .type = (int8_t)type, .x = (int8_t)ruleset->entry_x };
	int lane = rules->width / rules->hands;

	if (rules->pieces[type].drawn || lane != ruleset->width)
		piece.x = (lane - shape_width(shape)) / 2 - shape->left;
	piece.x += hand * (rules->width - lane);
	piece.y = rules->visible_rows + (ruleset->enters_above ? shape->bottom : shape->top - 1);
	if (piece_fits(rules, field, piece))
		piece.y -= piece_fall_distance(rules, field, piece, ruleset->entry_drops);
	return piece;
}

struct gravity gravity_of_steps(int per_tick, int clock, int interval)
{
	/* Rounded up, so that a step is never foreseen too late. */
	return (struct gravity){
		.per_tick = (int)(((int64_t)per_tick * GRAVITY_ONE + interval - 1) / interval),
		.gathered = (int)(((int64_t)clock * GRAVITY_ONE + interval - 1) / interval),
	};
}

int turn_in_place(const struct rules *rules, const struct field *field, struct piece *piece,
		  int direction)
{
	struct piece turned = piece_turned(*piece, direction);

	if (!piece_fits(rules, field, turned))
		return 0;
	*piece = turned;
	return 1;
}

/* The blocks of a cleared row burst, fly and fall. */
#include "view/parts/effects.h"

#define WHITE_TICKS 3 /* a full row shines for so long before its first block bursts */
#define BURST_TICKS 70
#define FLIGHT_TICKS 50
#define FADE_TICKS 9
#define SHARDS_MAX 26
#define SHARD_SIDE_MAX 11 /* keeps their sprites small beside a portrait screen's blocks */
#define PULL 0.032F       /* cells a tick, gained each tick */
#define LCD_BEAT 5        /* ticks; liquid crystal is slow */

int burst_tick(const struct game *game, const struct game_event *clear, int length, int x)
{
	float width = (float)game->rules.width;
	float middle = (float)x + 0.5F;

	/* The 8-bit way: from the middle outwards, for most of the wait. */
	if (skin_of(&game->rules) == SKIN_CHUNKY)
		return (int)((float)length * (0.14F + 1.3F * fabsf(middle / width - 0.5F)));
	float away = fabsf(middle - piece_middle(&game->rules, clear->piece).x) / width;

	return min_int(WHITE_TICKS + (int)(away * 9), length / 2);
}

/* One block's flight. Speeds are in cells a tick, and y runs up. */
struct shard {
	struct place from, speed;
	int age;
	float luck;
	struct block block;
};

static struct place speed_of(const struct game *game, const struct stamped_event *clear,
			     struct place from, int index)
{
	const struct game_event *event = &clear->event;
	uint64_t seed = (uint64_t)clear->tick;
	float power =
		event->amount >= 4 || event->perfect ? 1.65F : 0.85F + 0.15F * (float)event->amount;
	float out = from.x / (float)game->rules.width * 2 - 1;
	struct place speed = { (0.24F * out + 0.26F * (chance(seed, index) - 0.5F)) * power,
			       (0.22F + 0.34F * chance(seed, index + 200)) * power };

	/* A spin throws one side of the row up and the other down, and both far. */
	if (event->spin == SPIN_FULL)
		speed = (struct place){ speed.x * 1.6F, speed.y * 1.2F - 0.22F * out };
	return speed;
}

static struct place shard_place(const struct shard *shard, int age)
{
	float t = (float)age;

	return (struct place){ shard->from.x + shard->speed.x * t * (1 - t / (3 * FLIGHT_TICKS)),
			       shard->from.y + shard->speed.y * t - PULL * t * t / 2 };
}

/* On liquid crystal a shard can only be one of the cells, half lit. */
static void draw_lcd_shard(struct canvas *canvas, const struct grid *grid,
			   const struct shard *shard)
{
	struct place at = shard_place(shard, shard->age);

	if (at.x >= 0 && at.x < (float)grid->columns && at.y >= 0 && at.y < (float)grid->rows)
		draw_block(canvas, grid_cell(grid, (int)at.x, (int)at.y),
			   (struct block){ BLOCK_LCD, LCD_HALF_LIT, 0 }, 1);
}

static void draw_shard(struct canvas *canvas, const struct grid *grid, enum skin skin,
		       const struct shard *shard)
{
	struct place at = shard_place(shard, skin == SKIN_CHUNKY ? shard->age / 2 * 2 : shard->age);
	float side = min_float(grid->cell.height, SHARD_SIDE_MAX);
	struct box box =
		box_around(grid->box.x + at.x * grid->cell.width,
			   grid->box.y + grid->box.height - at.y * grid->cell.height, side, side);
	int fading = min_int((FLIGHT_TICKS - shard->age) * 3 / FADE_TICKS + 1, 4);
	bool is_nugget = shard->block.style == BLOCK_ORE && shard->luck < 0.5F;
	int turns = (int)((float)shard->age * (0.2F + 0.3F * shard->luck) + shard->luck * 40);

	if (skin == SKIN_CHUNKY) {
		box = box_centred(box, side * 0.625F, side * 0.625F);
		draw_block(canvas, box, (struct block){ BLOCK_CHUNKY, shard->block.colour, 0 }, 1);
		return;
	}
	turns = wrap_int(shard->speed.x > 0 ? turns : -turns, SHARD_ANGLES);
	draw_block(canvas, box,
		   (struct block){ BLOCK_SHARD, is_nugget ? GOLD : shard->block.colour, turns },
		   (float)fading / 4);
	if (shard->block.style == BLOCK_GEM && shard->age < FLIGHT_TICKS - FADE_TICKS)
		draw_spark(canvas, skin, box.x + side / 2, box.y + side / 2, 1, GOLD);
}

/* Rules that take rows away at once leave no record of their colours, so any will do. */
static struct block block_cleared(const struct canvas *canvas, const struct game *game,
				  const struct cleared_rows *cleared, int row, int x, float luck)
{
	uint8_t cell = cleared ? cleared->cells[row][x] : CELL_EMPTY;

	if (cell == CELL_EMPTY)
		cell = (uint8_t)(1 + (int)(luck * (float)game->rules.piece_count));
	return skin_block(canvas, game, cell);
}

/* Whether the block at `index` of `count` is among `most` that are spread evenly over them. */
static bool is_chosen(int index, int count, int most)
{
	return (index + 1) * most / count > index * most / count;
}

static void draw_burst(struct canvas *canvas, const struct grid *grid,
		       const struct shown_well *well, const struct stamped_event *clear, int age)
{
	const struct game *game = well->game;
	const struct cleared_rows *cleared = recent_cleared_rows(well->recent, clear->tick);
	enum skin skin = skin_of(&game->rules);
	int count = min_int(clear->event.amount, PIECE_SIZE_MAX) * grid->columns;
	int most = min_int(count, SHARDS_MAX) / (canvas->decoration == DECORATION_FULL ? 1 : 3);
	uint64_t rows = clear->event.rows;

	for (int i = 0; i < count && rows; i++) {
		int x = i % grid->columns, y = __builtin_ctzll(rows);
		float luck = chance((uint64_t)clear->tick, i + 400);
		struct shard shard = {
			.from = { (float)x + 0.5F, (float)y + 0.5F },
			.age = age -
			       burst_tick(game, &clear->event, cleared ? cleared->length : 0, x),
			.luck = luck,
			.block = block_cleared(canvas, game, cleared, i / grid->columns, x, luck),
		};

		if (x == grid->columns - 1)
			rows &= rows - 1;
		if (shard.age < 0 || shard.age >= FLIGHT_TICKS ||
		    (!is_chosen(i, count, most) && shard.block.style != BLOCK_GEM))
			continue;
		shard.speed = speed_of(game, clear, shard.from, i);
		if (skin == SKIN_LCD)
			draw_lcd_shard(canvas, grid, &shard);
		else
			draw_shard(canvas, grid, skin, &shard);
	}
}

void draw_bursts(struct canvas *canvas, const struct grid *grid, const struct shown_well *well,
		 struct box reach)
{
	struct rect clip = canvas_clip(canvas, reach);
	bool lcd = skin_of(&well->game->rules) == SKIN_LCD;

	for (int i = recent_event_count(well->recent) - 1; i >= 0 && shows_effects(canvas); i--) {
		const struct stamped_event *stamped = recent_event(well->recent, i);
		int age = stamp_age(canvas, stamped);

		if (stamped->event.type == EVENT_CLEAR && age < BURST_TICKS)
			draw_burst(canvas, grid, well, stamped, lcd ? age - age % LCD_BEAT : age);
	}
	canvas->clip = clip;
}

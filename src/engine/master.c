/* Master: a thousand levels up to instant gravity, played for a grade. */
#include "engine/master.h"

#include "engine/play.h"
#include "engine/shift.h"

#define DAS_TICKS 15
#define ENTRY_TICKS_WITHOUT_CHARGE 3

const struct tetromino_set master_tetrominoes = {
	.states = {
		[TETROMINO_I] = "./#### ..#/..#/..#/..#",
		[TETROMINO_J] = "./###/..# .#/.#/## ./#/### .##/.#/.#",
		[TETROMINO_L] = "./###/# ##/.#/.# ./..#/### .#/.#/.##",
		[TETROMINO_O] = "./.##/.##",
		[TETROMINO_S] = "./.##/## #/##/.#",
		[TETROMINO_T] = "./###/.# .#/##/.# ./.#/### .#/.##/.#",
		[TETROMINO_Z] = "./##/.## ..#/.##/.#",
	},
	.boxes = { 4, 3, 3, 3, 3, 3, 3 },
	.colours = { COLOUR_RED, COLOUR_BLUE, COLOUR_ORANGE, COLOUR_GOLD, COLOUR_PURPLE,
	             COLOUR_CYAN, COLOUR_GREEN },
};

static const struct grade {
	const char *name;
	int score;
} grades[GRADE_MAX + 1] = {
	{ "9", 0 },      { "8", 400 },     { "7", 800 },     { "6", 1400 },   { "5", 2000 },
	{ "4", 3500 },   { "3", 5500 },    { "2", 8000 },    { "1", 12000 },  { "S1", 16000 },
	{ "S2", 22000 }, { "S3", 30000 },  { "S4", 40000 },  { "S5", 52000 }, { "S6", 66000 },
	{ "S7", 82000 }, { "S8", 100000 }, { "S9", 120000 }, { "GM", 0 },     { "-", 0 },
	{ "M", 0 },      { "GM", 0 },
};

static const struct checkpoint {
	int level, score, ticks;
} checkpoints[] = {
	{ 300, 12000, 15300 },
	{ 500, 40000, 27000 },
	{ MASTER_LEVEL_MAX, 126000, 48600 },
};

const char *master_grade_name(int grade)
{
	return grades[clamp_int(grade, 0, GRADE_MAX)].name;
}

int master_next_grade_score(int grade)
{
	return grades[clamp_int(grade, 0, MASTER_GRADE_GM - 1) + 1].score;
}

int master_section_end(int level)
{
	return min_int(level / 100 * 100 + 100, MASTER_LEVEL_MAX);
}

void master_award(struct game *game, int grade)
{
	if (grade <= game->grade)
		return;
	game->grade = grade;
	play_event(game, (struct game_event){ .type = EVENT_GRADE_UP, .amount = grade });
}

static enum game_end master_judge(struct game *game, int level_before)
{
	int grade = game->grade;

	for (size_t i = 0; i < ARRAY_LENGTH(checkpoints); i++) {
		const struct checkpoint *checkpoint = &checkpoints[i];

		if (level_before < checkpoint->level && game->level >= checkpoint->level &&
		    (game->score < checkpoint->score || game->ticks > checkpoint->ticks))
			game->gm_possible = false;
	}
	while (grade + 1 < MASTER_GRADE_GM && game->score >= grades[grade + 1].score)
		grade++;
	if (game->level == MASTER_LEVEL_MAX && game->gm_possible)
		grade = MASTER_GRADE_GM;
	master_award(game, grade);
	return game->level < MASTER_LEVEL_MAX || grade == MASTER_GRADE_GM ? END_NONE : END_GOAL;
}

static struct delays master_delays(int level)
{
	(void)level;
	return (struct delays){
		.entry = 30, .entry_after_clear = 30, .clear = 41, .das = DAS_TICKS, .lock = 30
	};
}

static int rows_per_tick(const struct game *game)
{
	/* The first level of each speed, and the speed in 1/256 of a row a tick. */
	static const int speeds[][2] = {
		{ 0, 4 },      { 30, 6 },     { 35, 8 },     { 40, 10 },   { 50, 12 },
		{ 60, 16 },    { 70, 32 },    { 80, 48 },    { 90, 64 },   { 100, 80 },
		{ 120, 96 },   { 140, 112 },  { 160, 128 },  { 170, 144 }, { 200, 4 },
		{ 220, 32 },   { 230, 64 },   { 233, 96 },   { 236, 128 }, { 239, 160 },
		{ 243, 192 },  { 247, 224 },  { 251, 256 },  { 300, 512 }, { 330, 768 },
		{ 360, 1024 }, { 400, 1280 }, { 420, 1024 }, { 450, 768 }, { 500, 5120 },
	};
	size_t i = ARRAY_LENGTH(speeds) - 1;

	while (speeds[i][0] > game->level)
		i--;
	return speeds[i][1] * (GRAVITY_ONE / 256) * game->rules.speed / 100;
}

static struct gravity master_gravity(const struct game *game, const struct hand *hand)
{
	return (struct gravity){ rows_per_tick(game), hand->fall.gravity };
}

static bool centre_column_blocks(const struct rules *rules, const struct field *field,
				 struct piece turned)
{
	const struct shape *shape = piece_shape(rules, turned);
	int tetromino = rules->pieces[turned.type].tetromino;

	if (turned.rotation % 2 == 0 ||
	    (tetromino != TETROMINO_J && tetromino != TETROMINO_L && tetromino != TETROMINO_T))
		return false;
	for (int row = shape->top; row <= shape->bottom; row++)
		for (int column = shape->left; column <= shape->right; column++)
			if ((shape->rows[row] >> column & 1) &&
			    field_filled(field, turned.x + column, turned.y - row))
				return column == 1;
	return false;
}

int master_turn(const struct rules *rules, const struct field *field, struct piece *piece,
		int direction)
{
	struct piece turned = piece_turned(*piece, direction);

	if (turn_in_place(rules, field, piece, direction))
		return 1;
	if (rules->pieces[piece->type].tetromino == TETROMINO_I ||
	    centre_column_blocks(rules, field, turned))
		return 0;
	for (int test = 2; test <= 3; test++) {
		struct piece kicked = piece_moved(turned, test == 2 ? 1 : -1, 0);

		if (piece_fits(rules, field, kicked)) {
			*piece = kicked;
			return test;
		}
	}
	return 0;
}

static int clear_points(struct game *game, struct hand *hand, int lines)
{
	int64_t points = (game->level + lines + 3) / 4 + hand->fall.soft_ticks;

	game->master_combo += 2 * lines - 2;
	return score_capped(points * lines * game->master_combo *
			    (play_clear_is_perfect(game) ? 4 : 1));
}

static void note_section(struct game *game, int level_before)
{
	struct stats *stats = &game->stats;

	if (game->level >= master_section_end(level_before) && stats->sections < LEVEL_SECTIONS_MAX)
		stats->section_ends[stats->sections++] = game->ticks;
}

static void score_clear(struct game *game, struct hand *hand, int lines)
{
	int before = game->level;

	play_score_clear(game, hand,
			 (struct game_event){ .points = clear_points(game, hand, lines) });
	game->level = min_int(before + lines, MASTER_LEVEL_MAX);
	if (game->level / 100 > before / 100)
		play_event(game,
			   (struct game_event){ .type = EVENT_LEVEL_UP, .amount = game->level });
	note_section(game, before);

	enum game_end end = ruleset_of(&game->rules)->judge(game, before);

	if (end != END_NONE)
		game_end(game, end);
	if (play_check_goal(game) || game->phase == GAME_OVER || game->level < MASTER_LEVEL_MAX)
		return;
	game->roll_ticks = MASTER_ROLL_TICKS;
	play_event(game, (struct game_event){ .type = EVENT_ROLL });
}

void master_lock(struct game *game, struct hand *hand)
{
	play_stamp(game, hand, SPIN_NONE);

	int lines = play_find_clear(game);
	struct delays delays = ruleset_of(&game->rules)->delays(game->level + lines);

	play_start_delay(game, hand, lines > 0 ? delays.clear : 0,
			 lines > 0 ? delays.entry_after_clear : delays.entry);
	if (lines == 0)
		game->master_combo = 1;
	else if (game->roll_ticks > 0)
		play_score_clear(game, hand, (struct game_event){ .points = 0 });
	else
		score_clear(game, hand, lines);
}

static void fall_and_lock(struct game *game, struct hand *hand, unsigned down)
{
	struct fall *fall = &hand->fall;
	unsigned stick =
		BUTTON_BIT(BUTTON_LEFT) | BUTTON_BIT(BUTTON_RIGHT) | BUTTON_BIT(BUTTON_DOWN);
	bool soft = (down & stick) == BUTTON_BIT(BUTTON_DOWN);

	fall->soft_ticks += soft;
	fall->gravity += max_int(ruleset_of(&game->rules)->gravity(game, hand).per_tick,
				 soft ? GRAVITY_ONE : 0);

	int rows = fall->gravity / GRAVITY_ONE;

	fall->gravity %= GRAVITY_ONE;
	rows = soft ? play_soft_drop(game, hand, rows) : play_fall(game, hand, rows);
	if (rows > 0)
		fall->lock_ticks = 0;
	if (!play_resting(game, hand))
		return;
	fall->gravity = 0;
	fall->lock_ticks += rows == 0 && fall->settled;
	if (soft || fall->lock_ticks >= game_delays(game).lock)
		master_lock(game, hand);
}

/* The spawn frame itself does not count towards the lock delay. */
static void finish_spawn_frame(struct game *game, struct hand *hand, unsigned down)
{
	fall_and_lock(game, hand, down);
	hand->fall.settled = true;
}

static void spawn(struct game *game, struct hand *hand, unsigned down)
{
	struct field scratch;
	const struct field *field = play_obstacles(game, hand, &scratch);
	struct piece piece = play_entry(game, hand, play_take_next(game, hand));

	if (game->level % 100 != 99 && game->level < MASTER_LEVEL_MAX - 1)
		game->level++;
	turn_in_place(&game->rules, field, &piece, turn_direction(down));
	play_place(game, hand, piece);
	if (piece_fits(&game->rules, field, piece))
		finish_spawn_frame(game, hand, down);
	else
		game_end(game, game->roll_ticks > 0 ? END_GOAL : END_TOPPED_OUT);
}

static void move_piece(struct game *game, struct hand *hand, const struct buttons *input,
		       int pressed_direction)
{
	int turn = turn_direction(input->pressed);

	if ((input->pressed & BUTTON_BIT(BUTTON_HOLD)) && play_hold(game, hand)) {
		if (hand_can_move(game, hand))
			finish_spawn_frame(game, hand, input->down);
		return;
	}
	if (turn != 0)
		play_turn(game, hand, turn);
	if (pressed_direction != 0)
		play_shift(game, hand, pressed_direction);
	else
		shift_repeat(game, hand, play_shift);
	fall_and_lock(game, hand, input->down);
}

void master_tick(struct game *game, struct hand *hand, const struct buttons *input)
{
	int pressed_direction = 0;

	for (int i = 0; i < input->count; i++) {
		int direction = shift_follow(hand, &input->edges[i]);

		if (direction != 0)
			pressed_direction = direction;
	}
	shift_charge(game, hand,
		     hand->in_play || hand->entry_elapsed >= ENTRY_TICKS_WITHOUT_CHARGE);
	if (hand_can_move(game, hand))
		move_piece(game, hand, input, pressed_direction);
	else if (play_entry_due(game, hand))
		spawn(game, hand, input->down);
}

void master_begin(struct game *game, struct hand *hand)
{
	game->master_combo = 1;
	game->gm_possible = true;
	finish_spawn_frame(game, hand, 0);
}

const struct ruleset ruleset_master = {
	MASTER_TRAITS,
	.name = "master",
	.version = 1,
	.das = DAS_TICKS,
	.ghost_levels = 100,
	.begin = master_begin,
	.gravity = master_gravity,
	.delays = master_delays,
	.judge = master_judge,
};

/* The bot steers each piece to its place one press at a time, and meanwhile plans the next. */
#include "bot/bot.h"

#include "base/util.h"
#include "engine/play.h"

#define WORK_PER_TICK 1800
#define RETHINK_TICKS 2
#define PATIENCE_TICKS 20

/* A turn is held from this long before a piece enters, which leaves it clear of the next press. */
#define ENTRY_TURN_TICKS 3

/* The least time that a search gains by starting before its piece enters. */
#define DELAY_TICKS 5
#define STEERING_TICKS 8

void bot_start(struct bot *bot, int strength, uint64_t seed)
{
	*bot = (struct bot){
		.strength = clamp_int(strength, 1, BOT_STRENGTH_MAX),
		.random = { random_mix(seed) },
	};
}

static void release_buttons(struct bot *bot, enum bot_state state)
{
	bot->state = state;
	bot->buttons = 0;
	bot->wait_ticks = bot->tap_ticks = 0;
}

static void hold_down(struct bot *bot, enum bot_state state)
{
	release_buttons(bot, state);
	bot->buttons = BUTTON_BIT(BUTTON_DOWN);
}

static void tap(struct bot *bot, const struct game *game, enum button button)
{
	bot->buttons = BUTTON_BIT(button);
	bot->wait_ticks = bot->pace.press_ticks;
	bot->tap_ticks = min_int(bot->wait_ticks / 2, game_delays(game).das);
}

static void start_search(struct bot *bot, struct outlook outlook, struct search_goal goal,
			 int ticks)
{
	/* A turn that is held at the entry is for the piece that enters. */
	outlook.hold_used |= !outlook.in_play && goal.pace.enters_turned;
	goal.work = (ticks + goal.pace.first_ticks) * WORK_PER_TICK;
	search_start(&bot->search, &outlook, &goal);
	bot->ahead = !outlook.in_play;
}

/* Goes on with the search that began ahead of time, if what it foresaw has come true. */
static void start_thinking(struct bot *bot, const struct game *game, const struct hand *hand,
			   int most_ticks)
{
	struct search_goal goal = skill_goal(bot->strength, game, hand, &bot->random);
	struct outlook outlook = outlook_of(game, hand, goal.priorities.dig_cell);
	bool foreseeable = game->rules.hands == 1 && !(hand->in_play && goal.pace.enters_turned);

	goal.pace.first_ticks = min_int(goal.pace.first_ticks, most_ticks);
	if (!bot->ahead || !foreseeable || !search_resume(&bot->search, &outlook))
		start_search(bot, outlook, goal, hand->in_play ? 0 : DELAY_TICKS);
	bot->ahead = !hand->in_play;
	bot->state = hand->in_play ? BOT_THINKING : BOT_PREPARING;
	bot->wait_ticks = bot->search.goal.pace.first_ticks;
	bot->blocked_ticks = 0;
}

static void think_again(struct bot *bot, const struct game *game, const struct hand *hand,
			int ticks)
{
	release_buttons(bot, BOT_WAITING);
	bot->ahead = false;
	start_thinking(bot, game, hand, max_int(ticks, RETHINK_TICKS));
}

static void think_ahead(struct bot *bot, const struct game *game, const struct hand *hand)
{
	struct search_goal goal = skill_goal(bot->strength, game, hand, &bot->random);
	struct outlook outlook = outlook_of(game, hand, goal.priorities.dig_cell);

	/* Garbage that is about to rise has gaps that nobody can foresee. */
	if (outlook_advance(&outlook, &game->rules, &bot->plan.placement) &&
	    outlook.position.risen == 0)
		start_search(bot, outlook, goal, STEERING_TICKS + DELAY_TICKS);
}

static void drop_piece(struct bot *bot, const struct game *game)
{
	if (game->rules.hard_drop)
		tap(bot, game, BUTTON_DROP);
	else
		hold_down(bot, BOT_FINISHING);
}

/* The first step to the plan's place, or -1 if it is out of reach. Adds to `work`. */
static int next_step(const struct bot *bot, const struct game *game, const struct hand *hand,
		     const struct field *field, int *work)
{
	struct piece_state piece_state = piece_state_of(game, hand);
	struct pace pace = bot->pace;
	struct reach reach;

	pace.first_ticks = 0;
	reach_from_piece_state(&reach, &game->rules, field, &pace, &piece_state);
	*work += reach.work;

	const struct placement *way = reach_find(&reach, &game->rules, &bot->plan.placement);

	return way ? way->first_step : -1;
}

/* Finds the way again before each press, and returns the work that took. */
static int steer(struct bot *bot, const struct game *game, const struct hand *hand)
{
	static const enum button buttons[] = {
		[STEP_LEFT] = BUTTON_LEFT,
		[STEP_RIGHT] = BUTTON_RIGHT,
		[STEP_CW] = BUTTON_CW,
		[STEP_CCW] = BUTTON_CCW,
	};
	struct field scratch;
	const struct field *field = play_obstacles(game, hand, &scratch);
	int work = 0;

	if (bot->plan.hold) {
		bot->plan.hold = false;
		tap(bot, game, BUTTON_HOLD);
		return 0;
	}

	int step = next_step(bot, game, hand, field, &work);

	if (step == STEP_FINISH) {
		drop_piece(bot, game);
	} else if (step == STEP_SINK) {
		hold_down(bot, BOT_SINKING);
	} else if (step >= 0) {
		tap(bot, game, buttons[step]);
	} else if (field == &scratch && bot->blocked_ticks < PATIENCE_TICKS &&
		   next_step(bot, game, hand, &game->board.field, &work) >= 0) {
		bot->wait_ticks = bot->pace.press_ticks;
		bot->blocked_ticks += bot->wait_ticks;
	} else {
		think_again(bot, game, hand, 0);
		return work;
	}
	if (!bot->ahead && game->rules.hands == 1)
		think_ahead(bot, game, hand);
	return work;
}

static void finish_thinking(struct bot *bot, const struct game *game)
{
	bot->state = BOT_STEERING;
	bot->plan = bot->search.plan;
	bot->pace = bot->search.goal.pace;
	if (!bot->search.found)
		drop_piece(bot, game);
}

static void play_delay(struct bot *bot, const struct game *game, const struct hand *hand)
{
	const struct search *search = &bot->search;
	int turn = (int)search->plan.placement.entry_turn;

	if (hand->in_play || game->rules.hands > 1)
		return;
	if (bot->state == BOT_WAITING)
		start_thinking(bot, game, hand, SECONDS(2));
	else if (game->phase == GAME_RUNNING && search->found && turn != 0 && bot->buttons == 0 &&
		 hand->entry_length - hand->entry_elapsed == ENTRY_TURN_TICKS)
		bot->buttons = BUTTON_BIT(turn > 0 ? BUTTON_CW : BUTTON_CCW);
}

/* Returns the work that it did. */
static int play_piece(struct bot *bot, const struct game *game, const struct hand *hand)
{
	if (bot->state == BOT_WAITING || bot->state == BOT_PREPARING) {
		release_buttons(bot, BOT_WAITING);
		start_thinking(bot, game, hand, SECONDS(4));
	}
	if (bot->state == BOT_THINKING && bot->wait_ticks == 0 &&
	    (bot->search.found || bot->search.done))
		finish_thinking(bot, game);
	if (bot->state == BOT_STEERING && bot->wait_ticks == 0 && bot->rest_ticks == 0)
		return steer(bot, game, hand);
	if (bot->state == BOT_SINKING && play_fall_distance(game, hand, 1) == 0) {
		release_buttons(bot, BOT_STEERING);
		bot->wait_ticks = bot->pace.press_ticks / 2;
	}
	return 0;
}

static bool happened(const struct game *game, enum game_event_type type, int hand)
{
	for (int i = 0; i < game->event_count; i++)
		if (game->events[i].type == type && game->events[i].hand == hand)
			return true;
	return false;
}

/* A piece that is still in play needs a new plan once a partner or the floor changes the stack. */
static void follow_game(struct bot *bot, const struct match *match, const struct game *game,
			const struct hand *hand)
{
	bool locked = bot->pieces != game->pieces;
	bool own_lock = locked && (game->rules.hands == 1 || !hand->in_play ||
				   happened(game, EVENT_LOCK, hand->index));
	bool risen = game->rules.rise_ticks > 0 && happened(game, EVENT_GARBAGE_RISEN, 0);

	if (match->phase != MATCH_PLAYING || bot->round != match->round) {
		release_buttons(bot, BOT_WAITING);
		bot->ahead = false;
	} else if (own_lock || (locked && game->phase == GAME_LINE_CLEAR)) {
		release_buttons(bot, BOT_WAITING);
	} else if ((locked || risen) && hand->in_play && bot->state != BOT_WAITING &&
		   bot->state != BOT_PREPARING) {
		think_again(bot, game, hand, bot->wait_ticks);
	}
	bot->round = match->round;
	bot->pieces = game->pieces;
}

/* Releases come first, so that no two buttons are ever down together. */
static void write_edges(struct tick_input *input, unsigned held, unsigned wanted)
{
	input->count = 0;
	for (int down = 0; down <= 1; down++)
		for (int button = 0; button < BUTTON_START; button++)
			if ((down ? wanted & ~held : held & ~wanted) & BUTTON_BIT(button))
				tick_input_add(input, button, down);
}

void bot_tick(struct bot *bot, const struct match *match, int player, struct tick_input *input)
{
	const struct game *game = match_well(match, player);
	const struct hand *hand = match_hand(match, player);
	int work = 0;

	follow_game(bot, match, game, hand);
	bot->wait_ticks -= bot->wait_ticks > 0;
	bot->rest_ticks -= bot->rest_ticks > 0;
	if (bot->tap_ticks > 0 && --bot->tap_ticks == 0)
		bot->buttons = 0;
	if (match->phase == MATCH_PLAYING && hand_can_move(game, hand))
		work = play_piece(bot, game, hand);
	else if (match->phase == MATCH_PLAYING)
		play_delay(bot, game, hand);
	if (bot->ahead || bot->state == BOT_THINKING)
		search_run(&bot->search, &game->rules, WORK_PER_TICK - work);
	if (bot->buttons & ~hand->held)
		bot->rest_ticks = PRESS_TICKS_MIN;
	write_edges(input, hand->held, bot->buttons);
}

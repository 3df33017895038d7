#include "cabinet/choice.h"

#include <string.h>

#include "cabinet/guide.h"

#define HARD_EXTRA_LEVELS 4
#define TICKS_FOR_A_MOVE SECONDS(1)

/* On hard, the gentlest start levels are not offered. */
int choice_lowest_level(const struct settings *settings, const struct rules *rules)
{
	int extra = settings->game.difficulty == DIFFICULTY_HARD ? HARD_EXTRA_LEVELS : 0;

	return min_int(rules->start_level_min + extra, rules->start_level_max);
}

int choice_usual_level(const struct settings *settings, const struct rules *rules)
{
	return max_int(rules->start_level, choice_lowest_level(settings, rules));
}

struct rules choice_rules(const struct choice *choice, const struct tick_context *context)
{
	const struct settings *settings = context->settings;
	struct rules rules = *choice_mode(choice, context->catalog);

	rules.start_level = choice->start_level;
	if (rules.handling_adjustable && settings->game.das != SETTING_AUTO)
		rules.das = settings->game.das;
	if (rules.handling_adjustable && settings->game.arr != SETTING_AUTO)
		rules.arr = settings->game.arr;
	return rules;
}

static void start_preview(struct choice *choice, struct demo *preview,
			  const struct tick_context *context)
{
	struct rules rules = *choice_mode(choice, context->catalog);

	rules.start_level = choice->start_level;
	demo_start(preview, &rules, BOT_STRENGTH_DEMO);
	demo_begin_stages(preview, &context->catalog->stages, 1);
}

static void point_at(struct choice *choice, struct demo *preview, int place,
		     const struct tick_context *context)
{
	choice->cursor = wrap_int(place, choice->order.count);
	choice->start_level =
		choice_usual_level(context->settings, choice_mode(choice, context->catalog));
	start_preview(choice, preview, context);
}

static void drop_modes_for_two(struct offer *order, const struct catalog *catalog)
{
	int kept = 0;

	for (int place = 0; place < order->count; place++)
		if (!mode_is_for_two(&catalog->modes[order->modes[place]]))
			order->modes[kept++] = order->modes[place];
	order->count = kept > 0 ? kept : order->count;
}

/* Two players see their modes first, unless the owner has chosen which mode comes first. */
static void arrange(struct choice *choice, const struct catalog *catalog)
{
	int placed = 0;

	choice->order = catalog->offer;
	if (choice->solo_only)
		drop_modes_for_two(&choice->order, catalog);
	if (choice->solo_only || !choice->two_players || !catalog_leads_as_usual(catalog))
		return;
	for (int for_two = 1; for_two >= 0; for_two--)
		for (int place = 0; place < catalog->offer.count; place++)
			if (mode_is_for_two(catalog_offered(catalog, place)) == for_two)
				choice->order.modes[placed++] = catalog->offer.modes[place];
}

/* -1 if the mode is not on offer. */
static int place_of(const struct choice *choice, const struct catalog *catalog, const char *name)
{
	for (int place = 0; place < choice->order.count; place++)
		if (strcmp(catalog->modes[choice->order.modes[place]].name, name) == 0)
			return place;
	return -1;
}

static struct choice opened(int ticks, int waiting_player, const struct catalog *catalog)
{
	struct choice choice = { .open = catalog->offer.count > 1,
				 .ticks_left = ticks,
				 .spare_ticks = ticks,
				 .two_players = waiting_player >= 0,
				 .waiting_player = waiting_player };

	arrange(&choice, catalog);
	return choice;
}

void choice_begin(struct choice *choice, struct demo *preview, const struct tick_context *context)
{
	*choice = opened(CHOICE_TICKS, -1, context->catalog);
	point_at(choice, preview, 0, context);
}

void choice_begin_beside(struct choice *choice, struct demo *preview, int waiting_player,
			 const struct rules *rules, const struct tick_context *context)
{
	*choice = opened(JOIN_CHOICE_TICKS, waiting_player, context->catalog);
	choice->solo_only = rules->one_try;
	arrange(choice, context->catalog);
	point_at(choice, preview, max_int(place_of(choice, context->catalog, rules->name), 0),
		 context);
}

void choice_follow_offer(struct choice *choice, struct demo *preview,
			 const struct tick_context *context)
{
	if (!choice->open)
		return;
	arrange(choice, context->catalog);

	int place = place_of(choice, context->catalog, preview->match.rules.name);

	if (place < 0) {
		choice->inviting = false;
		point_at(choice, preview, min_int(choice->cursor, choice->order.count - 1),
			 context);
		return;
	}
	choice->cursor = place;

	const struct rules *rules = choice_mode(choice, context->catalog);

	choice->start_level =
		clamp_int(choice->start_level, choice_lowest_level(context->settings, rules),
			  rules->start_level_max);
}

/* A cursor that somebody has moved stays on its mode. */
static void add_second_player(struct choice *choice, struct demo *preview,
			      const struct tick_context *context)
{
	choice->two_players = true;
	choice->ticks_left = CHOICE_TICKS;
	choice_follow_offer(choice, preview, context);
	if (choice->moved_by == 0 && choice->cursor != 0)
		point_at(choice, preview, 0, context);
}

static void move_cursor(struct choice *choice, struct demo *preview, int step,
			const struct tick_context *context)
{
	int extra = clamp_int(CHOICE_TICKS - choice->ticks_left, 0,
			      min_int(choice->spare_ticks, TICKS_FOR_A_MOVE));

	point_at(choice, preview, choice->cursor + step, context);
	choice->ticks_left += extra;
	choice->spare_ticks -= extra;
	choice->moved_by = step;
	choice->moved_at = context->tick;
	effects_cue(context->effects, CUE_MOVE);
}

static void change_level(struct choice *choice, struct demo *preview, int step,
			 const struct tick_context *context)
{
	const struct rules *rules = choice_mode(choice, context->catalog);
	int level = choice->start_level + step;

	if (level < choice_lowest_level(context->settings, rules) || level > rules->start_level_max)
		return;
	choice->start_level = level;
	start_preview(choice, preview, context);
	effects_cue(context->effects, CUE_MOVE);
}

static void settle(struct choice *choice, const struct tick_context *context)
{
	choice->inviting = !choice->inviting && choice->waiting_player >= 0 &&
			   mode_is_for_two(choice_mode(choice, context->catalog));
	choice->open = choice->inviting;
	if (!choice->inviting)
		return;
	choice->ticks_left = INVITATION_TICKS;
	effects_cue(context->effects, CUE_CHALLENGE);
}

static void press(struct choice *choice, struct demo *preview, enum button button,
		  const struct tick_context *context)
{
	if (button == BUTTON_LEFT || button == BUTTON_RIGHT) {
		move_cursor(choice, preview, button == BUTTON_LEFT ? -1 : 1, context);
	} else if (button == BUTTON_UP || button == BUTTON_DOWN) {
		change_level(choice, preview, button == BUTTON_UP ? 1 : -1, context);
	} else if (button_confirms(button)) {
		effects_cue(context->effects, CUE_CONFIRM);
		settle(choice, context);
	}
}

void choice_tick(struct choice *choice, struct demo *preview, const struct seat seats[PLAYER_COUNT],
		 const struct tick_input inputs[PLAYER_COUNT], const struct tick_context *context)
{
	/* Only Start accepts: the player who waits may still be working the other buttons. */
	if (choice->inviting && tick_input_pressed(&inputs[choice->waiting_player], BUTTON_START)) {
		choice->accepted = true;
		choice->open = false;
		effects_cue(context->effects, CUE_CONFIRM);
	}
	if (!choice->two_players && seats[0].phase == SEAT_CHOOSING &&
	    seats[1].phase == SEAT_CHOOSING)
		add_second_player(choice, preview, context);
	for (int player = 0; player < PLAYER_COUNT; player++) {
		/* The Start that took the seat must not also choose. */
		if (seats[player].phase != SEAT_CHOOSING || seats[player].phase_ticks == 0)
			continue;
		for (int i = 0; i < inputs[player].count && choice->open && !choice->inviting; i++)
			if (inputs[player].edges[i].down)
				press(choice, preview, inputs[player].edges[i].button, context);
	}
	if (!choice->open)
		return;
	if (match_is_over(&preview->match))
		start_preview(choice, preview, context);
	demo_tick(preview, context->tick);
	if (--choice->ticks_left == 0)
		settle(choice, context);
	else if (choice->ticks_left <= SECONDS(3) && choice->ticks_left % TICKS_PER_SECOND == 0)
		effects_cue(context->effects, CUE_COUNT);
}

#include <string.h>

#include "cabinet/cabinet.h"

#define HARD_EXTRA_LEVELS 4

/* On hard, the gentlest start levels are not offered. */
static int lowest_level(const struct cabinet *cabinet, const struct rules *rules)
{
	int extra = cabinet->settings.game.difficulty == DIFFICULTY_HARD ? HARD_EXTRA_LEVELS : 0;

	return min_int(rules->start_level_min + extra, rules->start_level_max);
}

int choice_usual_level(const struct cabinet *cabinet, const struct rules *rules)
{
	return max_int(rules->start_level, lowest_level(cabinet, rules));
}

static void chosen_rules(const struct cabinet *cabinet, struct rules *rules)
{
	const struct settings *settings = &cabinet->settings;

	*rules = *cabinet_offered(cabinet, cabinet->choice.cursor);
	rules->start_level = cabinet->choice.start_level;
	if (rules->handling_adjustable && settings->game.das != SETTING_AUTO)
		rules->das = settings->game.das;
	if (rules->handling_adjustable && settings->game.arr != SETTING_AUTO)
		rules->arr = settings->game.arr;
}

static void start_preview(struct cabinet *cabinet)
{
	struct rules rules = *cabinet_offered(cabinet, cabinet->choice.cursor);

	rules.start_level = cabinet->choice.start_level;
	demo_start(&cabinet->attract.demo, &rules, BOT_STRENGTH_DEMO,
		   random_next(&cabinet->demo_seeds));
}

static void point_at(struct cabinet *cabinet, int place)
{
	const struct rules *rules = cabinet_offered(cabinet, place);

	cabinet->choice.cursor = wrap_int(place, cabinet->offer.count);
	cabinet->choice.start_level = choice_usual_level(cabinet, rules);
	start_preview(cabinet);
}

static void confirm(struct cabinet *cabinet)
{
	struct rules rules;

	chosen_rules(cabinet, &rules);
	cabinet->choice.open = false;
	seats_begin_game(cabinet, &rules);
}

void choice_begin(struct cabinet *cabinet)
{
	cabinet->choice = (struct choice){ .open = true, .ticks_left = CHOICE_TICKS };
	point_at(cabinet, 0);
	if (cabinet->offer.count == 1)
		confirm(cabinet);
}

void choice_follow_offer(struct cabinet *cabinet)
{
	struct choice *choice = &cabinet->choice;

	if (!choice->open)
		return;
	for (int place = 0; place < cabinet->offer.count; place++) {
		const struct rules *rules = cabinet_offered(cabinet, place);

		if (strcmp(rules->name, cabinet->attract.demo.match.rules.name) == 0) {
			choice->cursor = place;
			choice->start_level =
				clamp_int(choice->start_level, lowest_level(cabinet, rules),
					  rules->start_level_max);
			return;
		}
	}
	point_at(cabinet, min_int(choice->cursor, cabinet->offer.count - 1));
}

void choice_cancel(struct cabinet *cabinet)
{
	cabinet->choice.open = false;
	for (int player = 0; player < PLAYER_COUNT; player++)
		if (cabinet->seats[player].phase == SEAT_CHOOSING)
			seat_leave(cabinet, player);
}

static void move_cursor(struct cabinet *cabinet, int step)
{
	point_at(cabinet, cabinet->choice.cursor + step);
	cabinet->choice.moved_by = step;
	cabinet->choice.moved_at = cabinet->tick;
	cabinet_cue(cabinet, CUE_MOVE);
}

static void change_level(struct cabinet *cabinet, int step)
{
	struct choice *choice = &cabinet->choice;
	const struct rules *rules = cabinet_offered(cabinet, choice->cursor);
	int level = choice->start_level + step;

	if (level < lowest_level(cabinet, rules) || level > rules->start_level_max)
		return;
	choice->start_level = level;
	start_preview(cabinet);
	cabinet_cue(cabinet, CUE_MOVE);
}

static void press(struct cabinet *cabinet, enum button button)
{
	if (button == BUTTON_LEFT || button == BUTTON_RIGHT) {
		move_cursor(cabinet, button == BUTTON_LEFT ? -1 : 1);
	} else if (button == BUTTON_UP || button == BUTTON_DOWN) {
		change_level(cabinet, button == BUTTON_UP ? 1 : -1);
	} else if (button_confirms(button)) {
		cabinet_cue(cabinet, CUE_CONFIRM);
		confirm(cabinet);
	}
}

void choice_tick(struct cabinet *cabinet, const struct tick_input inputs[PLAYER_COUNT])
{
	struct choice *choice = &cabinet->choice;

	for (int player = 0; player < PLAYER_COUNT; player++) {
		/* The Start that took the seat must not also choose. */
		if (cabinet->seats[player].phase != SEAT_CHOOSING ||
		    cabinet->seats[player].phase_ticks == 0)
			continue;
		for (int i = 0; i < inputs[player].count && choice->open; i++)
			if (inputs[player].edges[i].down)
				press(cabinet, inputs[player].edges[i].button);
	}
	if (!choice->open)
		return;
	if (match_is_over(&cabinet->attract.demo.match))
		start_preview(cabinet);
	demo_tick(&cabinet->attract.demo, cabinet->tick);
	if (--choice->ticks_left == 0)
		confirm(cabinet);
	else if (choice->ticks_left <= SECONDS(3) && choice->ticks_left % TICKS_PER_SECOND == 0)
		cabinet_cue(cabinet, CUE_COUNT);
}

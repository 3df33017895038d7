#include "panel/stick.h"

#include "base/util.h"

#define GUARD_TICKS 3

#define SIDEWAYS (BUTTON_BIT(BUTTON_LEFT) | BUTTON_BIT(BUTTON_RIGHT))
#define UPRIGHT (BUTTON_BIT(BUTTON_UP) | BUTTON_BIT(BUTTON_DOWN))
#define DROP BUTTON_BIT(BUTTON_DROP)

static unsigned resolve_pair(const struct stick *stick, unsigned pair, enum opposite opposite)
{
	if ((stick->held & pair) != pair)
		return stick->held & pair;
	if (opposite == OPPOSITE_NEUTRAL)
		return 0;
	return pair & (opposite == OPPOSITE_LAST ? stick->newer : ~stick->newer);
}

/* An edge that does not fit stays unsent, and goes with the next tick. */
static void send_changes(struct stick *stick, enum opposite opposite, struct tick_input *out)
{
	unsigned wanted = (stick->held & ~(SIDEWAYS | UPRIGHT | DROP)) |
			  resolve_pair(stick, SIDEWAYS, opposite) |
			  resolve_pair(stick, UPRIGHT, opposite) | (stick->dropping ? DROP : 0);

	for (int down = 0; down <= 1; down++)
		for (int button = 0; button < BUTTON_COUNT; button++)
			if ((wanted ^ stick->sent) & (down ? wanted : ~wanted) &
				    BUTTON_BIT(button) &&
			    tick_input_add(out, button, down))
				stick->sent ^= BUTTON_BIT(button);
}

/* An encoder reports a corner as two events, and Up may come first. */
static bool turns_into_corner(const struct tick_input *input, int up_index)
{
	for (int i = up_index + 1; i < input->count && input->edges[i].button != BUTTON_UP; i++)
		if (input->edges[i].down && BUTTON_BIT(input->edges[i].button) & SIDEWAYS)
			return true;
	return false;
}

static bool press_drops(const struct stick *stick, const struct stick_options *options,
			const struct tick_input *input, int index)
{
	if (stick->drop_wait > 0)
		return false;
	if (input->edges[index].button == BUTTON_DROP)
		return true;
	return input->edges[index].button == BUTTON_UP && options->up_drops &&
	       !(stick->held & (SIDEWAYS | UPRIGHT)) && stick->sideways_wait == 0 &&
	       !turns_into_corner(input, index);
}

static void press(struct stick *stick, const struct stick_options *options,
		  const struct tick_input *input, int index, struct tick_input *out)
{
	unsigned bit = BUTTON_BIT(input->edges[index].button);

	if (!(stick->held & bit) && press_drops(stick, options, input, index)) {
		/* The other way of dropping may still be held from the piece before. */
		stick->dropping = 0;
		send_changes(stick, options->opposite, out);
		stick->dropping = bit;
		stick->drop_wait = GUARD_TICKS;
	}
	stick->held |= bit;
	if (bit & (SIDEWAYS | UPRIGHT))
		stick->newer = (stick->newer & ~(bit & SIDEWAYS ? SIDEWAYS : UPRIGHT)) | bit;
}

static void release(struct stick *stick, unsigned bit)
{
	if (stick->dropping == bit) {
		stick->dropping = 0;
		stick->drop_wait = GUARD_TICKS;
	}
	/* Counted from the tick of the release, in which it was still held. */
	if (bit & SIDEWAYS)
		stick->sideways_wait = GUARD_TICKS + 1;
	stick->held &= ~bit;
}

void stick_filter(struct stick *stick, const struct stick_options *options,
		  struct tick_input *input)
{
	struct tick_input out = { 0 };

	send_changes(stick, options->opposite, &out);
	for (int i = 0; i < input->count; i++) {
		if (input->edges[i].down)
			press(stick, options, input, i, &out);
		else
			release(stick, BUTTON_BIT(input->edges[i].button));
		send_changes(stick, options->opposite, &out);
	}
	stick->sideways_wait = max_int(stick->sideways_wait - 1, 0);
	stick->drop_wait = max_int(stick->drop_wait - 1, 0);
	*input = out;
}

void stick_trust(struct stick *stick)
{
	stick->sideways_wait = stick->drop_wait = 0;
}

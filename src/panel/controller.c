/* One device's events to its controls: axes to switches, debouncing, and coins. */
#include <string.h>

#include "panel/internal.h"

/* Of the way from the centre to an end. The gap between them swallows jitter. */
#define AXIS_ON_PERCENT 50
#define AXIS_OFF_PERCENT 35

/* An axis that stays this long in the centre rests there, and so is no trigger. */
#define CENTRED_NS (400 * NS_PER_MS)

/* A doubled service or test press costs more than a late one. */
#define DOOR_DEBOUNCE_MS 10

/* By then a board that reports all the time has made its first report. */
#define FIRST_REPORT_NS (50 * NS_PER_MS)

#define LONG_AGO_NS (INT64_MIN / 2)
#define KEY_REPEAT 2

static int axis_zone(const struct input_axis *axis, int32_t value, int zone)
{
	/* Both doubled, so that the centre of 0..255 is exact. */
	int64_t offset = 2 * (int64_t)value - axis->minimum - axis->maximum;
	int64_t reach = (int64_t)axis->maximum - axis->minimum;
	int side = offset < 0 ? -1 : 1;
	int threshold = side == zone ? AXIS_OFF_PERCENT : AXIS_ON_PERCENT;

	return reach > 0 && offset * side * 100 > reach * threshold ? side : 0;
}

void controller_release_all(struct controller *controller)
{
	memset(controller->live, 0, sizeof(controller->live));
	controller->raw = controller->steady = 0;
	controller->hold_key = 0;
	for (int control = 0; control < CONTROL_COUNT; control++)
		controller->changed_ns[control] = LONG_AGO_NS;
}

void controller_start(struct controller *controller, const struct input_device *device)
{
	memset(controller, 0, sizeof(*controller));
	controller->present = true;
	controller->device = *device;
	controller->learned = -1;
	controller->home_player = controller->player = NO_PLAYER;
	for (int code = 0; code < ABS_CNT; code++) {
		const struct input_axis *axis = &device->axes[code];

		if (axis->present)
			controller->zones[code] = (int8_t)axis_zone(axis, axis->value, 0);
		controller->rest_zones[code] = controller->zones[code];
	}
	controller_release_all(controller);
}

static bool input_is_on(const struct controller *controller, struct switch_input input)
{
	if (input.kind == INPUT_KEY)
		return key_bit(controller->device.keys_down, input.code);
	return controller->zones[input.code] == (input.kind == INPUT_AXIS_HIGH ? 1 : -1);
}

static struct coin_input *find_coin(struct coin_input *coins, int count, struct switch_input input)
{
	for (int i = 0; i < count; i++)
		if (switch_input_same(coins[i].input, input))
			return &coins[i];
	return NULL;
}

void controller_wire_coins(struct controller *controller, const struct panel_options *options)
{
	struct coin_input old[LAYOUT_COINS_MAX];
	int old_count = controller->coin_count;

	memcpy(old, controller->coins, sizeof(old));
	controller->coin_count = 0;
	for (int i = 0; i < controller->layout.count; i++) {
		const struct binding *binding = &controller->layout.bindings[i];
		struct coin_input *coin, *before;

		if (!control_is_coin(binding->control))
			continue;
		coin = &controller->coins[controller->coin_count++];
		coin->input = binding->input;
		coin->slot = controller->coin_follows && controller->home_player == 1
				     ? 1
				     : binding->control - CONTROL_COIN;
		coin->inverted = options->normally_closed[coin->slot];
		/* A coin that is passing through during a reload still counts. */
		before = find_coin(old, old_count, coin->input);
		if (before && before->inverted == coin->inverted)
			coin->state = before->state;
		else
			coin_switch_start(&coin->state,
					  input_is_on(controller, coin->input) != coin->inverted);
	}
}

unsigned controller_translate(const struct controller *controller, unsigned controls)
{
	unsigned door = controls & ~BUTTON_CONTROLS;

	if (!controller->one_player)
		return controls;
	if (controller->player == NO_PLAYER)
		return door;
	return door | (controls & PLAYER_CONTROLS(0)) << controller->player * BUTTON_COUNT;
}

unsigned controller_players(const struct controller *controller)
{
	unsigned controls = controller_translate(controller, layout_controls(&controller->layout));
	unsigned players = 0;

	for (int player = 0; player < PLAYER_COUNT; player++)
		if (controls & PLAYER_CONTROLS(player))
			players |= 1U << player;
	return players;
}

static bool is_quiet(const struct panel *panel, const struct controller *controller, int control,
		     int64_t time_ns)
{
	int wait_ms = max_int(panel->options.debounce_ms,
			      control_is_button(control) ? 0 : DOOR_DEBOUNCE_MS);

	return wait_ms == 0 || time_ns - controller->changed_ns[control] >= wait_ms * NS_PER_MS;
}

void controller_settle(struct panel *panel, struct controller *controller, int64_t time_ns)
{
	while (controller->raw != controller->steady) {
		int oldest = CONTROL_NONE;

		for (int control = 0; control < CONTROL_COUNT; control++)
			if ((controller->raw ^ controller->steady) & CONTROL_BIT(control) &&
			    is_quiet(panel, controller, control, time_ns) &&
			    (oldest == CONTROL_NONE ||
			     controller->changed_ns[control] < controller->changed_ns[oldest]))
				oldest = control;
		if (oldest == CONTROL_NONE)
			return;
		controller->steady ^= CONTROL_BIT(oldest);
		panel_send_changes(panel);
	}
}

/* The first edge after a quiet time goes out at once; chatter after it waits for quiet again. */
static void change_binding(struct panel *panel, struct controller *controller, int index, bool on,
			   int64_t time_ns)
{
	int control = controller->layout.bindings[index].control;
	unsigned bit = CONTROL_BIT(control);
	unsigned raw = 0;

	controller->live[index] = on;
	for (int i = 0; i < controller->layout.count; i++)
		if (controller->live[i])
			raw |= CONTROL_BIT(controller->layout.bindings[i].control);
	if (raw == controller->raw)
		return;
	controller->raw = raw;
	if (is_quiet(panel, controller, control, time_ns)) {
		controller->steady = (controller->steady & ~bit) | (raw & bit);
		panel_send_changes(panel);
	}
	controller->changed_ns[control] = time_ns;
}

struct feed {
	struct panel *panel;
	struct controller *controller;
	int slot;
	int64_t time_ns;
	struct panel_meaning meaning;
};

static void note_meaning(struct feed *feed, unsigned controls, bool on)
{
	*(on ? &feed->meaning.pressed : &feed->meaning.released) |= controls;
	for (int player = 0; player < PLAYER_COUNT; player++)
		if (on && controls & PLAYER_CONTROLS(player))
			feed->panel->players[player].last_slot = feed->slot;
}

static void change_coin(struct feed *feed, struct coin_input *coin, bool on)
{
	struct panel *panel = feed->panel;
	int64_t first_tick_ns = feed->controller->first_tick_ns;
	bool active = on != coin->inverted;

	note_meaning(feed, CONTROL_BIT(CONTROL_COIN + coin->slot), active);
	panel->next.coins[coin->slot] += coin_switch_change(&coin->state, active, feed->time_ns,
							    panel->options.min_pulse_ms);
	if (first_tick_ns == 0 || feed->time_ns - first_tick_ns < FIRST_REPORT_NS)
		coin_switch_doubt(&coin->state);
}

static void change_input(struct feed *feed, struct switch_input input, bool on)
{
	struct panel *panel = feed->panel;
	struct controller *controller = feed->controller;
	struct coin_input *coin = find_coin(controller->coins, controller->coin_count, input);
	int index = layout_find(&controller->layout, input);
	int control = index < 0 ? CONTROL_NONE : controller->layout.bindings[index].control;

	controller->pressed |= on && (index >= 0 || input.kind == INPUT_KEY);
	if (coin)
		change_coin(feed, coin, on);
	if (panel->setup.status.phase == SETUP_RUNNING) {
		/* The test switch leaves set-up, until it is the coin door's turn. */
		if (on && control == CONTROL_TEST && panel->setup.step < CONTROL_COIN)
			panel_setup_cancel(panel);
		else
			setup_input(panel, (struct slot_input){ feed->slot, input }, on,
				    feed->time_ns);
	} else if (!coin && index >= 0) {
		note_meaning(feed, controller_translate(controller, CONTROL_BIT(control)), on);
		change_binding(panel, controller, index, on, feed->time_ns);
	}
}

/* An encoder that poses as a whole keyboard shows itself only by keys that mean nothing to us. */
static void watch_hold(struct controller *controller, struct switch_input key, int64_t time_ns)
{
	bool bound = layout_find(&controller->layout, key) >= 0;

	if (controller->guess ? !find_coin(controller->coins, controller->coin_count, key)
			      : controller->keyboard && !bound) {
		controller->hold_key = key.code;
		controller->hold_ns = time_ns;
	}
}

static void feed_key(struct feed *feed, uint16_t code, bool down)
{
	struct panel *panel = feed->panel;
	struct controller *controller = feed->controller;
	struct switch_input key = { INPUT_KEY, code };
	bool in_setup = panel->setup.status.phase == SETUP_RUNNING;

	if (key_bit(controller->device.keys_down, code) == down)
		return;
	key_bit_set(controller->device.keys_down, code, down);
	/* It belongs to logind, so set-up must not learn it. */
	if (code == KEY_POWER)
		return;
	if (code == KEY_ESC && controller->quits) {
		if (down && in_setup)
			panel_setup_cancel(panel);
		else
			panel->next.escape |= down;
		return;
	}
	if (down && !in_setup)
		watch_hold(controller, key, feed->time_ns);
	else if (code == controller->hold_key)
		controller->hold_key = 0;
	change_input(feed, key, down);
}

static struct switch_input axis_half(uint16_t code, int zone)
{
	return (struct switch_input){ zone > 0 ? INPUT_AXIS_HIGH : INPUT_AXIS_LOW, code };
}

static void feed_axis(struct feed *feed, uint16_t code, int32_t value)
{
	struct controller *controller = feed->controller;
	int old = (int)controller->zones[code];
	int zone = axis_zone(&controller->device.axes[code], value, old);

	if (zone == old)
		return;
	if (old == 0 && feed->time_ns - controller->zone_ns[code] >= CENTRED_NS)
		controller->rest_zones[code] = 0;
	controller->zones[code] = (int8_t)zone;
	controller->zone_ns[code] = feed->time_ns;
	if (old != 0)
		change_input(feed, axis_half(code, old), false);
	if (zone != 0)
		change_input(feed, axis_half(code, zone), true);
}

struct panel_meaning panel_feed(struct panel *panel, int slot, const struct raw_event *event)
{
	struct feed feed = { .panel = panel, .slot = slot, .time_ns = event->time_ns };

	if (!panel_uses(panel, slot))
		return feed.meaning;
	feed.controller = &panel->controllers[slot];
	controller_settle(panel, feed.controller, event->time_ns);
	if (event->type == EV_KEY && event->code < KEY_CNT && event->value != KEY_REPEAT)
		feed_key(&feed, event->code, event->value != 0);
	else if (event->type == EV_ABS && event->code < ABS_CNT &&
		 feed.controller->device.axes[event->code].present)
		feed_axis(&feed, event->code, event->value);
	return feed.meaning;
}

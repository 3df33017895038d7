#include "cabinet/cabinet.h"

#include <string.h>

#include "cabinet/continue.h"
#include "cabinet/credits.h"
#include "cabinet/rematch.h"
#include "cabinet/walk_away.h"

#define REPEAT_AFTER_TICKS 20
#define REPEAT_EVERY_TICKS 5
#define SAVE_TIME_ON_TICKS SECONDS(10 * 60)

static struct tick_context context_of(struct cabinet *cabinet)
{
	return (struct tick_context){ cabinet->tick, &cabinet->settings, &cabinet->catalog,
				      &cabinet->effects, &cabinet->regulars.recent };
}

void cabinet_init(struct cabinet *cabinet, uint64_t seed)
{
	/* Two streams, so that the games of a seed do not depend on how many demos ran. */
	cabinet->games.seeds.state = seed;
	cabinet->attract.demo.seeds.state = random_mix(~seed);
	settings_defaults(&cabinet->settings);
	catalog_init(&cabinet->catalog);
	catalog_set_offer(&cabinet->catalog, &cabinet->settings.game.modes);
	attract_begin(&cabinet->attract);
}

void cabinet_configure(struct cabinet *cabinet, const struct settings *settings,
		       const struct catalog *catalog)
{
	struct tick_context context = context_of(cabinet);

	cabinet->settings = *settings;
	if (catalog)
		cabinet->catalog = *catalog;
	cabinet->catalog.minute = cabinet->local_minute;
	catalog_set_offer(&cabinet->catalog, &settings->game.modes);
	attract_follow_contests(&cabinet->attract, &cabinet->catalog,
				cabinet->screen == SCREEN_ATTRACT);
	cabinet->records.revision++;
	choice_follow_offer(&cabinet->choice, &cabinet->attract.demo, &context);
	for (int i = 0; i < cabinet->catalog.count; i++)
		if (records_find_mode(&cabinet->records, cabinet->catalog.modes[i].name))
			records_follow_rules(&cabinet->records, &cabinet->catalog.modes[i]);
}

const char *screen_name(enum screen screen)
{
	static const char *const names[] = {
		"attract", "select", "play", "game-over", "initials", "operator", "setup",
	};

	return names[screen];
}

static bool anyone(const struct cabinet *cabinet, enum seat_phase phase)
{
	return cabinet->games.seats[0].phase == phase || cabinet->games.seats[1].phase == phase;
}

unsigned cabinet_seated(const struct cabinet *cabinet)
{
	unsigned seated = 0;

	for (int player = 0; player < PLAYER_COUNT; player++)
		if (cabinet->games.seats[player].phase != SEAT_EMPTY)
			seated |= 1U << player;
	return seated;
}

int cabinet_credits(const struct cabinet *cabinet)
{
	return cabinet->records.wallet.credits - cabinet->games.seats[0].owes -
	       cabinet->games.seats[1].owes;
}

static enum screen screen_now(const struct cabinet *cabinet)
{
	if (cabinet->setup.open)
		return SCREEN_SETUP;
	if (cabinet->menu.open)
		return SCREEN_OPERATOR;
	if (cabinet->choice.open)
		return SCREEN_SELECT;
	if (anyone(cabinet, SEAT_PLAYING))
		return SCREEN_PLAY;
	if (anyone(cabinet, SEAT_INITIALS))
		return SCREEN_INITIALS;
	if (anyone(cabinet, SEAT_RESULTS) || anyone(cabinet, SEAT_REMATCH) ||
	    anyone(cabinet, SEAT_CONTINUE))
		return SCREEN_GAME_OVER;
	return SCREEN_ATTRACT;
}

void cabinet_update_screen(struct cabinet *cabinet)
{
	enum screen screen = screen_now(cabinet);

	if (screen == cabinet->screen)
		return;
	cabinet->screen = screen;
	cabinet->screen_began = cabinet->tick;
	if (screen == SCREEN_ATTRACT)
		attract_begin(&cabinet->attract);
}

/* The time switched on is counted in ticks, so that a clock that jumps cannot change it. */
static void keep_time(struct cabinet *cabinet, const struct cabinet_input *input)
{
	cabinet->tick++;
	cabinet->time = input->time;
	cabinet->date = input->date;
	cabinet->local_minute = input->local_minute;
	cabinet->clock_change = input->clock_change;
	records_keep_time(&cabinet->records, input->time, input->date,
			  cabinet->tick % TICKS_PER_SECOND == 0);
	if (cabinet->tick % SAVE_TIME_ON_TICKS == 0)
		records_add_time_on(&cabinet->records);
}

static void follow_contests(struct cabinet *cabinet)
{
	if (catalog_set_minute(&cabinet->catalog, cabinet->local_minute))
		cabinet_configure(cabinet, &cabinet->settings, NULL);
	attract_follow_contests(&cabinet->attract, &cabinet->catalog,
				cabinet->screen == SCREEN_ATTRACT);
}

/* Returns whether anybody did anything. */
static bool note_presses(struct cabinet *cabinet, const struct panel_frame *frame)
{
	const int door[] = { frame->coins[0], frame->coins[1], frame->service, frame->test };
	bool active = frame->chord || frame->setup_wanted || cabinet->credits_granted;

	cabinet->held = frame->held;
	for (int control = 0; control < CONTROL_COUNT; control++) {
		bool pressed =
			control_is_button(control)
				? tick_input_pressed(&frame->players[control_player(control)],
						     control_button(control))
				: door[control - CONTROL_COIN] > 0;

		if (pressed)
			cabinet->pressed_at[control] = cabinet->tick;
		active = active || pressed;
	}
	return active;
}

static void take_money(struct cabinet *cabinet, const struct panel_frame *frame)
{
	const struct settings *settings = &cabinet->settings;
	int inserted = frame->service + cabinet->credits_granted, credits = inserted;

	cabinet->credits_granted = false;
	for (int slot = 0; slot < COIN_SLOTS; slot++) {
		cabinet->jammed[slot] = frame->jammed[slot];
		inserted += frame->coins[slot];
		credits += credits_add_coins(&cabinet->records, settings, slot, frame->coins[slot]);
		meter_add(&cabinet->meter, frame->coins[slot] * settings->coins.slot_worth[slot]);
	}
	if (frame->service > 0)
		credits_add_service(&cabinet->records, frame->service);
	if (inserted == 0)
		return;
	cabinet->credited_at = cabinet->tick;
	effects_cue(&cabinet->effects, CUE_COIN);
	if (credits > 0)
		effects_cue(&cabinet->effects, CUE_CREDIT);
}

/*
 * A held direction repeats in lists; a game repeats by its own rules. One that was held before
 * the list appeared may be a stuck switch, and does not.
 */
static void add_repeats(const struct cabinet *cabinet, int player, struct tick_input *input)
{
	int64_t list_age = cabinet->menu.open ? cabinet->tick - cabinet->screen_began
					      : cabinet->games.seats[player].phase_ticks + 1;

	for (int button = BUTTON_LEFT; button <= BUTTON_DOWN; button++) {
		enum control control = control_of(player, button);
		int64_t held_for = cabinet->tick - cabinet->pressed_at[control];

		if ((cabinet->held >> control & 1) && held_for >= REPEAT_AFTER_TICKS &&
		    held_for < list_age && held_for % REPEAT_EVERY_TICKS == 0)
			tick_input_add(input, button, true);
	}
}

static bool can_pay(const struct cabinet *cabinet)
{
	return cabinet->settings.coins.free_play || cabinet_credits(cabinet) > 0;
}

/* Whether this player's Start would begin, join or challenge a game now. */
static bool can_start(const struct cabinet *cabinet, int player)
{
	return !cabinet->menu.open && !cabinet->setup.open && can_pay(cabinet) &&
	       games_have_room(&cabinet->games, player, &cabinet->settings);
}

static void begin_game_if_chosen(struct cabinet *cabinet, const struct tick_context *context)
{
	if (cabinet->choice.open)
		return;
	if (cabinet->choice.waiting_player >= 0) {
		games_begin_beside(&cabinet->games, &cabinet->records, &cabinet->choice, context);
		return;
	}

	struct rules rules = choice_rules(&cabinet->choice, context);

	games_begin(&cabinet->games, &cabinet->records, &rules, context);
}

static void answer_start(struct cabinet *cabinet, int player, const struct tick_context *context)
{
	const struct seat *other = &cabinet->games.seats[1 - player];

	if (!can_pay(cabinet) && player < cabinet->settings.game.players) {
		cabinet->refused_at = cabinet->tick;
		effects_cue(&cabinet->effects, CUE_REFUSE);
	}
	if (!can_start(cabinet, player))
		return;
	games_seat_player(&cabinet->games, &cabinet->records, player, context);
	if (cabinet->choice.open || cabinet->games.seats[player].phase != SEAT_CHOOSING)
		return;
	if (other->phase == SEAT_PLAYING)
		choice_begin_beside(&cabinet->choice, &cabinet->attract.demo, 1 - player,
				    &cabinet->games.live[other->live_index].match.rules, context);
	else
		choice_begin(&cabinet->choice, &cabinet->attract.demo, context);
	begin_game_if_chosen(cabinet, context);
}

static void follow_initials(struct cabinet *cabinet, int player, enum seat_event event)
{
	const struct seat *seat = &cabinet->games.seats[player];
	const struct mode_record *mode = records_find_mode(&cabinet->records, seat->result.mode);
	struct regulars *regulars = &cabinet->regulars;

	if (seat->phase != SEAT_INITIALS || !mode)
		return;
	regulars_ask(&regulars->bests[player], mode, &seat->result.score, seat->initials.letters);
	if (event == SEAT_SIGNED && initials_are_given(&seat->initials, &cabinet->settings)) {
		regulars->signer = player;
		regulars->signed_at = cabinet->tick;
	} else if (regulars->signer == player) {
		regulars->signed_at = 0;
	}
}

static void tick_seat(struct cabinet *cabinet, int player, const struct tick_input *input,
		      bool scripted, const struct tick_context *context)
{
	struct seat *seat = &cabinet->games.seats[player];

	if (seat->phase == SEAT_EMPTY) {
		if (tick_input_pressed(input, BUTTON_START))
			answer_start(cabinet, player, context);
		return;
	}
	if (seat->phase == SEAT_CONTINUE) {
		continue_tick(&cabinet->games, &cabinet->records, player, can_pay(cabinet), input,
			      context);
		return;
	}
	if (seat->phase == SEAT_REMATCH) {
		rematch_tick(&cabinet->games, &cabinet->records, player, can_pay(cabinet), input,
			     context);
		return;
	}

	enum seat_event event = seat_tick(seat, &cabinet->records, input, context);

	follow_initials(cabinet, player, event);
	if (event == SEAT_SIGNED)
		attract_show_scores_next(&cabinet->attract, seat->result.mode);
	/* A script's Start in the results asks for another game, and expects no question. */
	if (event == SEAT_STAYS ||
	    (!(scripted && event == SEAT_PRESSED_START) && rematch_offer(&cabinet->games, player)))
		return;
	games_leave(&cabinet->games, player);
	if (event == SEAT_PRESSED_START)
		answer_start(cabinet, player, context);
}

static void tick_players(struct cabinet *cabinet, const struct cabinet_input *input,
			 const struct tick_input lists[PLAYER_COUNT],
			 const struct tick_context *context)
{
	for (int player = 0; player < PLAYER_COUNT; player++)
		tick_seat(cabinet, player, &lists[player], input->scripted[player], context);
	if (cabinet->choice.open) {
		choice_tick(&cabinet->choice, &cabinet->attract.demo, cabinet->games.seats, lists,
			    context);
		begin_game_if_chosen(cabinet, context);
	}
	if (cabinet->choice.open)
		return;
	games_tick(&cabinet->games, &cabinet->records, input, context);
	walk_away_follow(&cabinet->games, &cabinet->records, lists, context);
}

void cabinet_open_menu(struct cabinet *cabinet)
{
	cabinet->choice.open = false;
	for (int player = 0; player < PLAYER_COUNT; player++) {
		if (cabinet->games.seats[player].phase == SEAT_CHOOSING)
			games_leave(&cabinet->games, player);
		if (cabinet->games.live[player].pause == PAUSE_JOINING)
			live_resume(&cabinet->games.live[player]);
		live_pause(&cabinet->games.live[player], PAUSE_OPERATOR);
	}
	effects_cue(&cabinet->effects, CUE_CONFIRM);
	menu_open(&cabinet->menu, cabinet);
}

static void tick_menu(struct cabinet *cabinet, bool test_switch,
		      const struct tick_input lists[PLAYER_COUNT])
{
	struct menu_parts parts = { &cabinet->menu,    &cabinet->settings, &cabinet->catalog,
				    &cabinet->records, &cabinet->meter,    &cabinet->effects,
				    &cabinet->looks,   &cabinet->usb };

	if (test_switch)
		menu_close(&cabinet->menu);
	else
		menu_tick(&parts, cabinet, lists);
	if (cabinet_requested(cabinet, REQUEST_BEGIN_SETUP))
		setup_open(&cabinet->setup, &cabinet->effects);
	for (int index = 0; index < PLAYER_COUNT && !cabinet->menu.open; index++)
		if (cabinet->games.live[index].pause == PAUSE_OPERATOR)
			live_resume(&cabinet->games.live[index]);
}

static bool setup_is_allowed(const struct cabinet *cabinet, const struct cabinet_input *input)
{
	/* Without the display, what is typed at a console would be learned as the controls. */
	if (!input->display_connected)
		return false;
	/* Anyone can hold a button, and a learned "coin" would then give free games. */
	return cabinet->menu.open || cabinet_is_always_free(cabinet);
}

static void tick_attract(struct cabinet *cabinet, const struct cabinet_input *input,
			 const struct tick_context *context)
{
	bool wants_title =
		cabinet->credited_at == cabinet->tick || cabinet->refused_at == cabinet->tick;

	if (input->panel.setup_wanted && setup_is_allowed(cabinet, input))
		setup_open(&cabinet->setup, &cabinet->effects);
	else if (wants_title && cabinet->attract.page != ATTRACT_TITLE)
		attract_prompt(&cabinet->attract);
	else
		attract_tick(&cabinet->attract, &cabinet->records, context);
}

static void tick_screens(struct cabinet *cabinet, const struct cabinet_input *input)
{
	const struct panel_frame *frame = &input->panel;
	struct tick_context context = context_of(cabinet);
	struct tick_input lists[PLAYER_COUNT] = { 0 };

	for (int player = 0; player < PLAYER_COUNT; player++) {
		/* Without the display, keys may be meant for a console or another program. */
		if (!input->display_connected && !input->scripted[player])
			continue;
		lists[player] = frame->players[player];
		add_repeats(cabinet, player, &lists[player]);
	}
	if (cabinet->setup.open) {
		setup_show_tick(&cabinet->setup, frame, setup_is_allowed(cabinet, input),
				&cabinet->effects);
	} else if (cabinet->menu.open) {
		tick_menu(cabinet, frame->test > 0, lists);
	} else if (frame->test > 0 || frame->chord) {
		cabinet_open_menu(cabinet);
	} else {
		games_share_initials(&cabinet->games, lists);
		tick_players(cabinet, input, lists, &context);
		if (cabinet->screen == SCREEN_ATTRACT && cabinet_seated(cabinet) == 0)
			tick_attract(cabinet, input, &context);
	}
}

/* Returns whether the screens run. The press that wakes the monitor starts no unseen game. */
static bool follow_sleep(struct cabinet *cabinet, const struct panel_frame *frame, bool active)
{
	int limit = SECONDS(60) * cabinet->settings.display.sleep_after;
	bool was_asleep = cabinet->asleep;

	if (active || limit == 0 || cabinet->screen != SCREEN_ATTRACT)
		cabinet->idle_ticks = 0;
	else if (!was_asleep)
		cabinet->idle_ticks++;
	cabinet->asleep = limit > 0 && cabinet->idle_ticks >= limit;
	if (was_asleep && !cabinet->asleep)
		attract_begin(&cabinet->attract);
	return !was_asleep || frame->test > 0;
}

static unsigned lamps_now(struct cabinet *cabinet, const struct cabinet_input *input)
{
	bool blink = !cabinet->asleep && cabinet->tick % TICKS_PER_SECOND < TICKS_PER_SECOND / 2;
	bool welcome = input->display_connected &&
		       cabinet->records.wallet.credits < cabinet->settings.coins.credit_limit;
	unsigned lamps = (unsigned)meter_tick(&cabinet->meter, input->panel.time_ns)
			 << LAMP_COIN_METER;

	for (int player = 0; player < PLAYER_COUNT; player++) {
		bool seated = cabinet->games.seats[player].phase != SEAT_EMPTY;

		if (!cabinet->menu.open && (seated || (blink && can_start(cabinet, player))))
			lamps |= 1U << (LAMP_START1 + player);
	}
	lamps |= (unsigned)welcome << LAMP_LOCKOUT;
	return lamps ^ cabinet->menu.lamps_flipped;
}

static void follow_pages(struct cabinet *cabinet)
{
	struct tick_context context = context_of(cabinet);

	cabinet->attract.slide_count = cabinet->looks.artwork.slides.count;
	if (cabinet->screen == SCREEN_ATTRACT)
		attract_follow_pages(&cabinet->attract, &cabinet->records, &context);
}

void cabinet_tick(struct cabinet *cabinet, const struct cabinet_input *input)
{
	const struct panel_frame *frame = &input->panel;
	bool active;

	memset(&cabinet->effects, 0, sizeof(cabinet->effects));
	keep_time(cabinet, input);
	venue_keep_time(&cabinet->attract.contests.venue, cabinet->time);
	follow_contests(cabinet);
	active = note_presses(cabinet, frame);
	take_money(cabinet, frame);
	seats_follow_plugs(cabinet->games.seats, frame);
	cabinet->unknown_panel = frame->unknown_panel;
	if (follow_sleep(cabinet, frame, active))
		tick_screens(cabinet, input);
	cabinet_update_screen(cabinet);
	follow_pages(cabinet);
	cabinet->journey = journey_now(cabinet);
	cabinet->effects.lamps = lamps_now(cabinet, input);
}

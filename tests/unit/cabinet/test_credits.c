#include "cabinet/credits.h"
#include "cabinet/recovery.h"
#include "unit/cabinet/rig.h"

static struct rig *paid(void **state)
{
	rig_set(*state, "coins.free_play", "no");
	return *state;
}

static bool lamp_on(const struct rig *rig, enum lamp lamp)
{
	return rig->cabinet.effects.lamps >> lamp & 1;
}

static void start_needs_a_whole_credit(void **state)
{
	struct rig *rig = paid(state);

	rig_set(rig, "coins.coins_per_credit", "2");
	rig_press(rig, "coin start");
	assert_int_equal(rig->cabinet.screen, SCREEN_ATTRACT);
	assert_int_equal(rig->cabinet.records.wallet.part, 1);
	assert_true(rig->seen.cues >> CUE_REFUSE & 1);
	rig_press(rig, "coin start p2.start");
	assert_int_equal(rig->cabinet.screen, SCREEN_SELECT);
	assert_int_equal(cabinet_credits(&rig->cabinet), 0);
	assert_int_equal(rig->cabinet.games.seats[1].phase, SEAT_EMPTY);
}

static void a_credit_is_spent_only_with_its_game(void **state)
{
	struct rig *rig = paid(state);
	const struct records *records = &rig->cabinet.records;

	rig_press(rig, "coin start");
	assert_int_equal(records->wallet.credits, 1);
	rig_press(rig, "test test");
	assert_int_equal(cabinet_credits(&rig->cabinet), 1);
	rig_press(rig, "start start");
	assert_true(cabinet_requested(&rig->cabinet, REQUEST_SAVE));
	assert_int_equal(records->wallet.credits, 0);
	assert_true(records->open_games[0].paid[0]);
}

static void free_play_keeps_the_credits(void **state)
{
	struct rig *rig = *state;

	rig_press(rig, "coin start start");
	assert_int_equal(cabinet_credits(&rig->cabinet), 1);
	assert_false(rig->cabinet.records.open_games[0].paid[0]);
}

static void slots_bonuses_and_service_credits_are_booked_apart(void **state)
{
	struct rig *rig = paid(state);
	const struct books *books = &rig->cabinet.records.books[BOOKS_LIFETIME];

	rig_set(rig, "coins.coins_per_credit", "2");
	rig_set(rig, "coins.slot2_worth", "5");
	rig_set(rig, "coins.bonus_every", "3");
	rig_set(rig, "coins.bonus_credits", "2");
	rig_press(rig, "coin2 service");
	assert_int_equal(cabinet_credits(&rig->cabinet), 3);
	rig_press(rig, "coin");
	assert_int_equal(cabinet_credits(&rig->cabinet), 6);
	assert_int_equal(books->coins[0], 1);
	assert_int_equal(books->coins[1], 1);
	assert_int_equal(books->bonus_credits, 2);
	assert_int_equal(books->service_credits, 1);
}

static void a_lower_price_turns_waiting_coins_into_credits(void **state)
{
	struct rig *rig = paid(state);

	rig_set(rig, "coins.coins_per_credit", "4");
	rig_press(rig, "coin coin coin");
	rig_set(rig, "coins.coins_per_credit", "2");
	rig_run(rig, 1);
	assert_int_equal(cabinet_credits(&rig->cabinet), 1);
	assert_int_equal(rig->cabinet.records.wallet.part, 1);
}

static void the_lockout_refuses_coins_but_none_is_lost(void **state)
{
	struct rig *rig = paid(state);

	rig_set(rig, "coins.credit_limit", "2");
	rig->input.display_connected = false;
	rig_press(rig, "coin");
	assert_false(lamp_on(rig, LAMP_LOCKOUT));
	rig->input.display_connected = true;
	rig_run(rig, 1);
	assert_true(lamp_on(rig, LAMP_LOCKOUT));
	rig_press(rig, "coin");
	assert_false(lamp_on(rig, LAMP_LOCKOUT));
	rig_press(rig, "test coin");
	assert_int_equal(cabinet_credits(&rig->cabinet), 3);
}

static void the_meter_counts_coins_and_not_service_credits(void **state)
{
	struct rig *rig = paid(state);
	bool was_on = false;
	int pulses = 0;

	rig->input.panel.coins[0] = 3;
	rig->input.panel.service = 2;
	for (int i = 0; i < SECONDS(3); i++) {
		rig_run(rig, 1);
		pulses += !was_on && lamp_on(rig, LAMP_COIN_METER);
		was_on = lamp_on(rig, LAMP_COIN_METER);
	}
	assert_int_equal(pulses, 3);
}

static void start_lamps_blink_only_with_a_credit(void **state)
{
	struct rig *rig = paid(state);
	int lit = 0;

	for (int i = 0; i < SECONDS(2); i++) {
		rig->input.panel.coins[0] = i == SECONDS(1);
		rig_run(rig, 1);
		lit += lamp_on(rig, LAMP_START2);
	}
	assert_int_equal(lit, SECONDS(1) / 2);
}

static void a_jumping_clock_changes_no_total(void **state)
{
	struct rig *rig = paid(state);
	const struct records *records = &rig->cabinet.records;
	const int32_t dates[] = { RIG_DATE, 0, RIG_DATE + 9000, RIG_DATE };

	for (size_t i = 0; i < ARRAY_LENGTH(dates); i++) {
		rig->input.date = dates[i];
		rig->input.time = (int64_t)dates[i] * 86400;
		rig_press(rig, "coin");
		rig_run(rig, SECONDS(1) - 1);
	}
	assert_int_equal(records->books[BOOKS_LIFETIME].seconds_on, 4);
	assert_int_equal(records->day_count, 3);
	assert_int_equal(records->days[0].coins, 2);
}

static void an_idle_cabinet_saves_once_in_ten_minutes(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "display.sleep_after", "1");
	rig_run(rig, 1);
	records_note_saved(&rig->cabinet.records);
	rig_run(rig, SECONDS(600) - 2);
	assert_int_equal(rig->cabinet.records.new_row_count, 0);
	rig_run(rig, 1);
	assert_int_equal(rig->cabinet.records.new_row_count, 1);
	assert_int_equal(rig->cabinet.records.new_rows[0].amount, 600);
	assert_int_equal(rig->seen.requests, 0);
}

static void a_coin_is_a_row_with_its_slot_and_its_worth(void **state)
{
	struct rig *rig = paid(state);
	const struct history_row *row = rig->cabinet.records.new_rows;

	rig_set(rig, "coins.coins_per_credit", "2");
	rig_set(rig, "coins.slot2_worth", "5");
	rig_run(rig, 1);
	records_note_saved(&rig->cabinet.records);
	rig_press(rig, "coin2");
	assert_int_equal(row->kind, ROW_COIN);
	assert_int_equal(row->slot, 2);
	assert_int_equal(row->worth, 5);
	assert_int_equal(row->credits, 2);
	assert_int_equal(row->part, 1);
}

static void a_credit_that_is_set_aside_survives_a_merge_that_lacks_it(void **state)
{
	static const struct records empty;
	struct rig *rig = paid(state);

	rig_press(rig, "coin start");
	assert_true(rig->cabinet.games.seats[0].owes);
	recovery_take_records(&rig->cabinet, &empty);
	rig_run_to(rig, SCREEN_PLAY, SECONDS(60));
	assert_int_equal(rig->cabinet.records.wallet.credits, 0);
}

static void presses_without_a_picture_spend_and_change_nothing(void **state)
{
	struct rig *rig = paid(state);

	rig->input.display_connected = false;
	rig_press(rig, "coin start start test cw cw test");
	assert_int_equal(cabinet_credits(&rig->cabinet), 1);
	assert_false(rig->cabinet.settings.coins.free_play);
	rig->input.scripted[0] = true;
	rig_press(rig, "start");
	assert_int_equal(rig->cabinet.screen, SCREEN_SELECT);
}

static void a_price_ends_a_set_up_that_anyone_could_begin(void **state)
{
	struct rig *rig = *state;

	rig->input.panel.setup_wanted = true;
	rig->input.panel.setup.phase = SETUP_RUNNING;
	rig_run(rig, 2);
	assert_false(cabinet_requested(&rig->cabinet, REQUEST_CANCEL_SETUP));
	rig_run(paid(state), 1);
	assert_true(cabinet_requested(&rig->cabinet, REQUEST_CANCEL_SETUP));
}

/* While the monitor sleeps, the daemon runs a fifth of a second's ticks at once. */
static void the_meter_stays_powered_through_a_burst_of_ticks(void **state)
{
	struct rig *rig = paid(state);

	rig->input.panel.coins[0] = 1;
	for (int i = 0; i < 12; i++) {
		rig->input.panel.time_ns = NS_PER_SECOND;
		rig_run(rig, 1);
	}
	rig_run(rig, 5);
	assert_true(lamp_on(rig, LAMP_COIN_METER));
	rig_run(rig, 1);
	assert_false(lamp_on(rig, LAMP_COIN_METER));
}

static void each_coin_is_booked_at_its_slot_s_worth_and_its_value_then(void **state)
{
	struct rig *rig = paid(state);
	struct records *records = &rig->cabinet.records;
	const struct day_books *day = records_day(records, RIG_DATE);

	rig_set(rig, "coins.slot2_worth", "4");
	rig_press(rig, "coin");
	rig_set(rig, "coins.currency", "EUR");
	rig_set(rig, "coins.coin_value", "0.50");
	rig_press(rig, "coin coin2 service");
	credits_collect(records, "");
	rig_set(rig, "coins.coin_value", "0.20");
	rig_press(rig, "coin2");

	struct takings box = credits_cash_box(records);

	assert_int_equal(day->coins, 4);
	assert_int_equal(day->worth, 10);
	assert_int_equal(takings_unvalued(&day->takings), 1);
	assert_int_equal(takings_in(&day->takings, "EUR").coin_money[0], 50);
	assert_int_equal(takings_in(&day->takings, "EUR").coin_money[1], 280);
	assert_int_equal(takings_total(&box.lines[1]), 80);
	assert_int_equal(takings_unvalued(&box), 0);
}

static void a_credit_that_is_partly_paid_keeps_a_schedule_s_price(void **state)
{
	struct rig *rig = paid(state);
	struct wallet *wallet = &rig->cabinet.records.wallet;

	rig_set(rig, "coins.coins_per_credit", "2");
	rig_press(rig, "coin");
	credits_hold_price(wallet, &rig->cabinet.settings);
	rig_set(rig, "coins.coins_per_credit", "4");
	rig_press(rig, "coin coin coin coin");
	assert_int_equal(wallet->credits, 1);
	assert_int_equal(wallet->part, 3);
}

static void a_free_hour_lets_no_player_set_up_a_coin_switch(void **state)
{
	struct rig *rig = *state;

	for (int scheduled = 1; scheduled >= 0; scheduled--) {
		rig->cabinet.timetable.switches_free_play = scheduled;
		rig->input.panel.setup_wanted = true;
		rig_run(rig, 1);
		assert_int_equal(rig->cabinet.setup.open, !scheduled);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(each_coin_is_booked_at_its_slot_s_worth_and_its_value_then),
		RIG_TEST(a_credit_that_is_partly_paid_keeps_a_schedule_s_price),
		RIG_TEST(a_free_hour_lets_no_player_set_up_a_coin_switch),
		RIG_TEST(start_needs_a_whole_credit),
		RIG_TEST(a_credit_is_spent_only_with_its_game),
		RIG_TEST(free_play_keeps_the_credits),
		RIG_TEST(slots_bonuses_and_service_credits_are_booked_apart),
		RIG_TEST(a_lower_price_turns_waiting_coins_into_credits),
		RIG_TEST(the_lockout_refuses_coins_but_none_is_lost),
		RIG_TEST(the_meter_counts_coins_and_not_service_credits),
		RIG_TEST(start_lamps_blink_only_with_a_credit),
		RIG_TEST(a_jumping_clock_changes_no_total),
		RIG_TEST(an_idle_cabinet_saves_once_in_ten_minutes),
		RIG_TEST(a_coin_is_a_row_with_its_slot_and_its_worth),
		RIG_TEST(a_credit_that_is_set_aside_survives_a_merge_that_lacks_it),
		RIG_TEST(presses_without_a_picture_spend_and_change_nothing),
		RIG_TEST(a_price_ends_a_set_up_that_anyone_could_begin),
		RIG_TEST(the_meter_stays_powered_through_a_burst_of_ticks),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

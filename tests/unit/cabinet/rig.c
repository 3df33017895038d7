#include "unit/cabinet/rig.h"

#include <stdlib.h>
#include <string.h>

#include "base/scan.h"

int rig_set_up(void **state)
{
	struct rig *rig = calloc(1, sizeof(*rig));

	*state = rig;
	if (!rig)
		return -1;
	cabinet_init(&rig->cabinet, 7);
	rig->input.display_connected = true;
	rig->input.date = RIG_DATE;
	rig->input.time = (int64_t)RIG_DATE * 86400;
	return 0;
}

int rig_tear_down(void **state)
{
	free(*state);
	return 0;
}

void rig_run(struct rig *rig, int ticks)
{
	const struct records *records = &rig->cabinet.records;

	for (int i = 0; i < ticks; i++) {
		cabinet_tick(&rig->cabinet, &rig->input);
		rig->seen.cues |= rig->cabinet.effects.cues;
		rig->seen.requests |= rig->cabinet.effects.requests;
		if (rig->cabinet.effects.changes.count > 0)
			rig->seen.changes = rig->cabinet.effects.changes;
		rig->input.panel = (struct panel_frame){
			.time_ns = rig->input.panel.time_ns + NS_PER_SECOND / TICKS_PER_SECOND,
			.held = rig->input.panel.held,
			.setup = rig->input.panel.setup,
		};
		assert_true(cabinet_credits(&rig->cabinet) >= 0);
		for (int set = 0; set < BOOK_SETS; set++)
			assert_int_equal(books_credits_in(&records->books[set]),
					 records->books[set].credits_spent +
						 records->wallet.credits);
	}
}

void rig_hold(struct rig *rig, const char *control, bool down)
{
	struct panel_frame *frame = &rig->input.panel;
	int *door[] = { &frame->coins[0], &frame->coins[1], &frame->service, &frame->test };
	enum control which = control_from_name(control);

	assert_int_not_equal(which, CONTROL_NONE);
	frame->held = (frame->held & ~(1U << which)) | (unsigned)down << which;
	if (control_is_button(which))
		tick_input_add(&frame->players[control_player(which)], control_button(which), down);
	else
		*door[which - CONTROL_COIN] += down;
}

void rig_press(struct rig *rig, const char *controls)
{
	char name[16];

	while (scan_item(&controls, " ", name, sizeof(name))) {
		rig_hold(rig, name, true);
		rig_hold(rig, name, false);
		rig_run(rig, 1);
	}
}

void rig_fumble(struct rig *rig, struct random *random)
{
	int control = random_below(random, CONTROL_COUNT);

	if (control != CONTROL_TEST || random_below(random, 200) == 0)
		rig_hold(rig, control_name(control), !(rig->input.panel.held >> control & 1));
}

void rig_set(struct rig *rig, const char *key, const char *value)
{
	struct settings settings = rig->cabinet.settings;
	struct cause cause;
	enum setting found = setting_find(key, &cause);

	if (found == SETTING_NONE || !settings_set(&settings, found, value, &cause))
		fail_msg("%s", cause.text);
	cabinet_configure(&rig->cabinet, &settings, NULL);
}

int rig_run_to(struct rig *rig, enum screen screen, int limit)
{
	int ticks = 0;

	for (; ticks < limit && rig->cabinet.screen != screen; ticks++)
		rig_run(rig, 1);
	assert_string_equal(screen_name(rig->cabinet.screen), screen_name(screen));
	return ticks;
}

void rig_pass_meeting(struct rig *rig)
{
	for (int i = 0; i < MEETING_TICKS_MAX && rig->cabinet.games.live[0].phase == LIVE_MEETING;
	     i++)
		rig_run(rig, 1);
}

void rig_choose(struct rig *rig, int player, const char *mode)
{
	for (int i = 0; strcmp(shown_rules(&rig->cabinet)->name, mode) != 0; i++) {
		assert_true(i < CATALOG_MODES_MAX);
		rig_press(rig, player == 0 ? "right" : "p2.right");
	}
	rig_press(rig, player == 0 ? "start" : "p2.start");
}

void rig_start(struct rig *rig, const char *mode)
{
	rig_set(rig, "game.modes", mode);
	rig_press(rig, "start");
	rig_pass_meeting(rig);
	rig_run(rig, READY_TICKS);
	assert_int_equal(rig_well(rig, 0).phase, WELL_PLAYING);
}

void rig_top_out(struct rig *rig, int player)
{
	const struct seat *seat = &rig->cabinet.games.seats[player];

	rig_pass_meeting(rig);
	for (int i = 0; i < 2000 && seat->phase == SEAT_PLAYING; i++) {
		rig_run(rig, 9);
		rig_press(rig, player == 0 ? "drop" : "p2.drop");
	}
	assert_int_equal(seat->phase, SEAT_RESULTS);
}

struct shown_well rig_well(const struct rig *rig, int player)
{
	struct shown_wells shown = { 0 };

	shown_wells_get(&rig->cabinet, &shown);
	for (int i = 0; i < shown.count; i++)
		if (shown.wells[i].player == player)
			return shown.wells[i];
	fail_msg("player %d has no well", player + 1);
	abort();
}

const struct score_table *rig_scores(const struct rig *rig, const char *mode)
{
	const struct mode_record *record = records_find_mode(&rig->cabinet.records, mode);

	assert_non_null(record);
	return &record->all_time;
}

#include "rig.h"

#include <stdlib.h>
#include <string.h>

#define TODAY 20812
#define PATIENCE SECONDS(60 * 60)

void rig_fail(const char *what, const char *name)
{
	fprintf(stderr, "%s: %s\n", what, name);
	exit(EXIT_FAILURE);
}

static void add_scores(struct records *records, const struct rules *rules)
{
	static const char *const names[SCORES_MAX] = { "ACE", "MAX", "ZOE", "KIT", "J.W",
						       "BOB", "IVY", "R2D", "SAM", "WWW" };
	struct mode_record *mode = records_mode(records, rules->name);
	bool counts_lines = rules->ruleset == RULESET_ORIGINAL || rules->ruleset == RULESET_BRICK;

	mode->ranking = rules->ranking;
	mode->goal_lines = mode_is_by_time(mode) ? rules->goal.lines : 0;
	mode->today_date = TODAY;
	for (int i = 0; i < SCORES_MAX - 1; i++) {
		struct score score = { .lines = 150 / (i + 1) + 9 - i, .ticks = 4321 + 777 * i };

		score.score =
			counts_lines ? score.lines : 11 * score.lines * score.lines + 250 * i % 70;
		COPY_TEXT(score.initials, names[i]);
		mode->all_time.scores[mode->all_time.count++] = score;
		if (i % 2)
			mode->today.scores[mode->today.count++] = score;
	}
}

struct rig *rig_create(void)
{
	struct rig *rig = calloc(1, sizeof(*rig));

	if (!rig) {
		perror("cabinet");
		exit(EXIT_FAILURE);
	}
	struct cabinet *cabinet = &rig->cabinet;

	cabinet_init(cabinet, 7);
	for (int i = 0; i < cabinet->catalog.count; i++)
		add_scores(&cabinet->records, &cabinet->catalog.modes[i]);
	for (int day = 0; day < MENU_CHART_DAYS; day++) {
		struct day_books *books = records_day(&cabinet->records, TODAY - day);

		books->plays = 20 + (int)(random_mix((uint64_t)day + 3) % 70);
		books->coins = books->worth = books->plays * 3 / 2;
	}
	for (int player = 0; player < PLAYER_COUNT; player++)
		bot_start(&rig->bots[player], BOT_STRENGTH_DEMO + 1 - player, (uint64_t)player + 1);
	rig->input = (struct cabinet_input){
		.scripted = { true, true },
		.display_connected = true,
		.time = (int64_t)TODAY * 24 * 60 * 60,
		.date = TODAY,
	};
	return rig;
}

void rig_destroy(struct rig *rig)
{
	free(rig);
}

void rig_think(struct rig *rig)
{
	struct shown_wells shown;

	shown_players_get(&rig->cabinet, &shown);
	for (int i = 0; i < shown.count && !rig->hands_off; i++) {
		const struct shown_well *well = &shown.wells[i];
		struct tick_input *input = &rig->input.panel.players[well->player];

		if (well->seat && well->phase == WELL_PLAYING && input->count == 0)
			bot_tick(&rig->bots[well->player], well->match, well->well + well->hand,
				 input);
	}
}

void rig_step(struct rig *rig)
{
	struct panel_frame *panel = &rig->input.panel;

	for (int player = 0; player < PLAYER_COUNT; player++) {
		int shift = player * BUTTON_COUNT;
		unsigned own = panel->held >> shift & (BUTTON_BIT(BUTTON_COUNT) - 1);

		panel->held ^= (own ^ tick_input_held_after(&panel->players[player], own)) << shift;
	}
	cabinet_tick(&rig->cabinet, &rig->input);
	memset(panel->players, 0, sizeof(panel->players));
	memset(panel->coins, 0, sizeof(panel->coins));
	memset(panel->unplugged, 0, sizeof(panel->unplugged));
	panel->test = 0;
}

void rig_run(struct rig *rig, int ticks)
{
	for (int i = 0; i < ticks; i++) {
		rig_think(rig);
		rig_step(rig);
	}
}

void rig_tap(struct rig *rig, int player, enum button button)
{
	tick_input_add(&rig->input.panel.players[player], button, true);
	tick_input_add(&rig->input.panel.players[player], button, false);
	rig_run(rig, 2);
}

void rig_turn_to(struct rig *rig, enum attract_page page, int ticks)
{
	struct attract *attract = &rig->cabinet.attract;

	for (int i = 0; i < 4 * ATTRACT_PAGES && attract->page != page; i++) {
		attract->page_ticks = attract->page_length;
		rig_run(rig, 1);
	}
	if (attract->page != page)
		rig_fail("attract passes over", "a page");
	rig_run(rig, ticks);
}

void rig_choose(struct rig *rig, const char *mode, int players)
{
	for (int player = 0; player < players; player++)
		rig_tap(rig, player, BUTTON_START);
	for (int i = 0;
	     i < CATALOG_MODES_MAX && strcmp(shown_rules(&rig->cabinet)->name, mode) != 0; i++)
		rig_tap(rig, 0, BUTTON_RIGHT);
	rig_tap(rig, 0, BUTTON_START);
}

void rig_start(struct rig *rig, const char *mode, int players)
{
	rig_choose(rig, mode, players);
	while (rig->cabinet.games.live[0].phase == LIVE_MEETING)
		rig_run(rig, 1);
}

void rig_run_until(struct rig *rig, bool (*done)(const struct cabinet *cabinet))
{
	for (int tick = 0; !done(&rig->cabinet); tick++) {
		if (tick == PATIENCE)
			rig_fail("the cabinet is stuck", screen_name(rig->cabinet.screen));
		rig_run(rig, 1);
	}
}

#include "scenes.h"

#include <stdlib.h>
#include <string.h>

#include "arcade_scenes.h"
#include "contest_scenes.h"
#include "moments.h"
#include "operator_scenes.h"
#include "phrases/versus.h"
#include "theme_scenes.h"
#include "versus_scenes.h"
#include "world_scenes.h"

static struct game *first_game(struct rig *rig)
{
	return &rig->cabinet.games.live[0].match.wells[0];
}

static void set_price(struct rig *rig)
{
	struct settings *settings = &rig->cabinet.settings;

	settings->coins.free_play = false;
	settings->coins.coins_per_credit = 2;
	settings->coins.bonus_every = 3;
	settings->coins.bonus_credits = 1;
	rig->input.panel.coins[0] = 1;
}

static void title(struct rig *rig, UNUSED const char *subject)
{
	rig_run(rig, 100);
}

static void warning(struct rig *rig, UNUSED const char *subject)
{
	struct health *health = &rig->cabinet.health;

	set_price(rig);
	health->fault_count = 1;
	health->faults[0] = (struct fault){
		"Cannot read the controls",
		"Cannot open /dev/input/event4: permission denied. Add the service's user to the "
		"input group, then restart it.",
		true,
	};
	rig_run(rig, 100);
}

static void demo(struct rig *rig, UNUSED const char *subject)
{
	rig_turn_to(rig, ATTRACT_DEMO, 560);
}

static void how_to(struct rig *rig, UNUSED const char *subject)
{
	rig_turn_to(rig, ATTRACT_HOW_TO, 400);
	for (int i = 0;
	     i < 200 && rig->cabinet.attract.demo.pressed_at[BUTTON_CW] != rig->cabinet.tick; i++)
		rig_run(rig, 1);
}

static void feature(struct rig *rig, const char *mode)
{
	rig_turn_to(rig, ATTRACT_DEMO, 0);
	while (strcmp(catalog_offered(&rig->cabinet.catalog, rig->cabinet.attract.next_feature)
			      ->name,
		      mode) != 0)
		rig->cabinet.attract.next_feature++;
	rig_turn_to(rig, ATTRACT_FEATURE, 380);
}

static void par_scores(struct rig *rig, const char *mode)
{
	struct mode_record *record = records_mode(&rig->cabinet.records, mode);

	rig->cabinet.records.mode_count = 1;
	rig->cabinet.records.modes[0] = *record;
	record = &rig->cabinet.records.modes[0];
	record->today.count = 0;
	record->all_time.count = 2;
	record->all_time.scores[0].score = 41250;
	record->all_time.scores[1].score = 13080;
	record->all_time.scores[1].time = rig->input.time;
	rig_turn_to(rig, ATTRACT_SCORES, 100);
}

static void scores(struct rig *rig, UNUSED const char *subject)
{
	rig->cabinet.attract.next_scores = 2;
	rig_turn_to(rig, ATTRACT_SCORES, 100);
}

static void record(struct rig *rig, const char *mode)
{
	struct rig *champion = rig_create();
	struct packed_replay *packed = &champion->cabinet.games.last_replays[0];
	struct cabinet *cabinet = &rig->cabinet;

	rig_start(champion, mode, 1);
	rig_run(champion, 900);
	live_pack(&champion->cabinet.games.live[0], &champion->cabinet.records.open_games[0],
		  packed);
	records_mode(&cabinet->records, mode)->all_time.scores[0].replay = packed->facts.id;
	while (strcmp(catalog_offered(&cabinet->catalog, cabinet->attract.next_record)->name,
		      mode) != 0)
		cabinet->attract.next_record++;
	rig_turn_to(rig, ATTRACT_DEMO, 0);
	attract_offer_replay(&cabinet->attract, packed->facts.id, packed->bytes, packed->size);
	rig_destroy(champion);
	rig_run(rig, 10);
	rig_turn_to(rig, ATTRACT_RECORD, 400);
}

static void message(struct rig *rig, UNUSED const char *subject)
{
	struct settings *settings = &rig->cabinet.settings;

	set_price(rig);
	COPY_TEXT(settings->coins.price_text, "50\xc2\xa2 a game");
	COPY_TEXT(settings->attract.lines[0], "Tournament every Thursday at nine");
	COPY_TEXT(settings->attract.lines[1],
		  "Caf\xc3\xa9 \xce\xa9\xce\xbc\xce\xad\xce\xb3\xce\xb1 "
		  "\xd0\xb8\xd0\xb3\xd1\x80\xd0\xb0 \xe9\x81\x8a");
	rig_run(rig, 1);
	rig_turn_to(rig, ATTRACT_MESSAGE, 100);
}

/* Opens the mode choice, and moves its cursor to the mode. */
static void point_at(struct rig *rig, int player, const char *mode)
{
	rig_tap(rig, player, BUTTON_START);
	while (strcmp(shown_rules(&rig->cabinet)->name, mode) != 0)
		rig_tap(rig, player, BUTTON_RIGHT);
}

static void choose(struct rig *rig, const char *mode)
{
	point_at(rig, 0, mode);
	rig_run(rig, 420);
}

static void choose_for_two(struct rig *rig, const char *mode)
{
	rig_tap(rig, 1, BUTTON_START);
	choose(rig, mode);
}

static void choose_among_many(struct rig *rig, const char *mode)
{
	struct catalog *catalog = &rig->cabinet.catalog;
	struct rules rules;

	rules_from_base(&rules, "modern");
	while (catalog->count < SETTING_MODES_MAX) {
		snprintf(rules.name, sizeof(rules.name), "own%d", catalog->count);
		snprintf(rules.title, sizeof(rules.title), "Cup %d", catalog->count);
		catalog_add(catalog, &rules);
	}
	cabinet_configure(&rig->cabinet, &rig->cabinet.settings, NULL);
	choose(rig, mode);
}

static void invitation(struct rig *rig, const char *mode)
{
	rig_start(rig, "marathon", 1);
	point_at(rig, 1, mode);
	rig_tap(rig, 1, BUTTON_START);
	rig_run(rig, 100);
}

static void ready(struct rig *rig, const char *mode)
{
	rig_start(rig, mode, 1);
	rig_run(rig, 30);
}

static void play_as(struct rig *rig, const char *mode, int players)
{
	struct shown_wells shown;

	rig_start(rig, mode, players);
	shown_wells_get(&rig->cabinet, &shown);
	for (int i = 0; i < shown.count; i++)
		stack_rows((struct game *)shown.wells[i].game,
			   shown.wells[i].game->rules.visible_rows * (3 + i) / 9, false);
	rig_run(rig, READY_TICKS + 110);
}

static void play(struct rig *rig, const char *mode)
{
	play_as(rig, mode, 1);
}

static void pair(struct rig *rig, const char *mode)
{
	play_as(rig, mode, 2);
}

static void dig(struct rig *rig, const char *mode)
{
	rig_start(rig, mode, 1);
	rig_run(rig, READY_TICKS + SECONDS(5));
}

static void barrier(struct rig *rig, const char *mode)
{
	rig_start(rig, mode, 1);
	first_game(rig)->level = BARRIER_LEVEL - 1;
	first_game(rig)->ticks = BARRIER_TICKS;
	for (int i = 0; i < SECONDS(60) && first_game(rig)->end == END_NONE; i++)
		rig_run(rig, 1);
	rig->hands_off = true;
	rig_run(rig, 150);
}

static void patterns(struct rig *rig, const char *mode)
{
	rig->cabinet.settings.display.patterns = true;
	play(rig, mode);
}

static void show_moment(struct rig *rig, const char *mode, const char *name, int age)
{
	play(rig, mode);
	if (!moment_set_up(rig, name))
		rig_fail("cannot set up", name);
	rig->hands_off = true;
	rig_run(rig, 1 + age);
}

static void quad(struct rig *rig, const char *mode)
{
	show_moment(rig, mode, "quad", 12);
}

static void spin(struct rig *rig, const char *mode)
{
	show_moment(rig, mode, "spin", 14);
}

static void all_clear(struct rig *rig, const char *mode)
{
	show_moment(rig, mode, "all-clear", 24);
}

static void runs(struct rig *rig, const char *mode)
{
	quad(rig, mode);
	moment_set_up(rig, "spin");
	rig_run(rig, 1);
	moment_set_up(rig, "quad");
	rig_run(rig, 100);
}

/* The piece has just come to rest. */
static void rush(struct rig *rig, const char *mode)
{
	const struct game *game = first_game(rig);

	play(rig, mode);
	rig->hands_off = true;
	for (int i = 0; i < 100 && (!game->hands[0].in_play || game->hands[0].fall.lock_ticks != 6);
	     i++)
		rig_run(rig, 1);
}

static void gems(struct rig *rig, const char *mode)
{
	play(rig, mode);
	for (int i = 0; i < 5; i++)
		board_set(&first_game(rig)->board, i * 5 % 8, i % 4, CELL_MARKED);
}

static void danger(struct rig *rig, const char *mode)
{
	rig_start(rig, mode, 1);
	stack_rows(first_game(rig), first_game(rig)->rules.visible_rows - 4, false);
	first_game(rig)->lines = 42;
	rig->hands_off = true;
	rig_run(rig, READY_TICKS + 40);
}

static void versus(struct rig *rig, const char *mode)
{
	play(rig, mode);
	rig->cabinet.games.live[0].match.wins[0] = 1;
	first_game(rig)->garbage_waiting = 5;
	for (int i = 0; i < 3; i++)
		board_add_garbage(&rig->cabinet.games.live[0].match.wells[1].board, 2);
}

static void sudden_death(struct rig *rig, const char *mode)
{
	versus(rig, mode);
	rig->cabinet.games.live[0].match.sudden_death = true;
}

static void roll(struct rig *rig, const char *mode)
{
	play(rig, mode);
	first_game(rig)->level = MASTER_LEVEL_MAX;
	first_game(rig)->grade = MASTER_GRADE_GM;
	first_game(rig)->roll_ticks = MASTER_ROLL_TICKS / 2;
}

static void verdict(struct rig *rig, const char *mode)
{
	pair(rig, mode);
	game_end(first_game(rig), END_TOPPED_OUT);
	rig_run(rig, KNOCK_OUT_TICKS + 10);
}

static void drawn_round(struct rig *rig, const char *mode)
{
	pair(rig, mode);
	for (int well = 0; well < PLAYER_COUNT; well++)
		game_end(&rig->cabinet.games.live[0].match.wells[well], END_TOPPED_OUT);
	rig_run(rig, KNOCK_OUT_TICKS + 10);
}

static void give_up(struct rig *rig, const char *mode)
{
	play(rig, mode);
	rig_run(rig, GIVE_UP_AFTER_TICKS - 100);
	rig_tap(rig, 0, BUTTON_START);
	rig_run(rig, 30);
}

static void hold_start(struct rig *rig, const char *mode)
{
	play(rig, mode);
	rig_run(rig, GIVE_UP_AFTER_TICKS);
	rig->input.scripted[0] = false;
	tick_input_add(&rig->input.panel.players[0], BUTTON_START, true);
	rig_run(rig, GIVE_UP_TICKS * 2 / 3);
}

static void first_piece(struct rig *rig, const char *mode)
{
	rig->hands_off = true;
	ready(rig, mode);
	rig_run(rig, READY_TICKS + 60);
	tick_input_add(&rig->input.panel.players[0], BUTTON_LEFT, true);
	rig_run(rig, 2);
}

static void free_restart(struct rig *rig, const char *mode)
{
	set_price(rig);
	rig->input.panel.coins[0] = 2;
	rig->hands_off = true;
	rig_start(rig, mode, 1);
	while (!rig->cabinet.games.live[0].restarted)
		rig_tap(rig, 0, BUTTON_DROP);
	rig_run(rig, 90);
}

static void last_minute(struct rig *rig, const char *mode)
{
	rig->cabinet.settings.game.max_minutes = 1;
	play(rig, mode);
}

static void pace(struct rig *rig, const char *mode)
{
	ready(rig, mode);
	while (first_game(rig)->stats.progress == 0)
		rig_run(rig, 1);
	rig_run(rig, 100);
}

static void two_modes(struct rig *rig, const char *mode)
{
	play(rig, "marathon");
	point_at(rig, 1, mode);
	rig_tap(rig, 1, BUTTON_START);
	rig_run(rig, 40);
}

static void paused(struct rig *rig, const char *mode)
{
	play(rig, mode);
	rig->input.panel.unplugged[0] = true;
	rig->hands_off = true;
	rig_run(rig, 100);
}

static void game_over(struct rig *rig, const char *mode)
{
	danger(rig, mode);
	for (int i = 0; i < 20 && rig->cabinet.screen == SCREEN_PLAY; i++)
		rig_tap(rig, 0, BUTTON_DROP);
	rig_run(rig, 24);
}

static void results(struct rig *rig, const char *mode)
{
	give_up(rig, mode);
	first_game(rig)->score += 48200;
	rig_tap(rig, 0, BUTTON_START);
	rig_run(rig, 150);
}

/* Noise stands for the code: only the daemon can encode one. */
static void linked_results(struct rig *rig, const char *mode)
{
	struct game_link *link = &rig->cabinet.game_links[0];

	results(rig, mode);
	link->side = 29;
	for (int y = 0; y < link->side; y++)
		link->rows[y] = random_mix((uint64_t)y + 1) >> (64 - link->side);
	rig_run(rig, 120);
}

static void graded_results(struct rig *rig, const char *mode)
{
	struct game *game = first_game(rig);

	give_up(rig, mode);
	game->score = 104200;
	game->lines = 254;
	game->pieces = 640;
	game->level = 876;
	game->grade = 16;
	game->ticks = SECONDS(580);
	game->stats = (struct stats){ .quads = 30, .quad_lines = 120, .best_combo = 3 };
	for (int i = 0; i < 8; i++)
		game->stats.section_ends[game->stats.sections++] =
			SECONDS(68 * (i + 1) + 9 * (i % 3));
	rig_tap(rig, 0, BUTTON_START);
	rig_run(rig, RESULTS_TICKS * 2 / 3);
}

static void trivial_results(struct rig *rig, const char *mode)
{
	rig->cabinet.records.mode_count = 0;
	game_over(rig, mode);
	rig_run(rig, 130);
}

static void beside(struct rig *rig, const char *mode)
{
	pair(rig, mode);
	first_game(rig)->score += 48200;
	game_end(first_game(rig), END_TOPPED_OUT);
	rig_run(rig, 200);
}

static bool asks_for_initials(const struct cabinet *cabinet)
{
	return cabinet->screen == SCREEN_INITIALS;
}

static void initials(struct rig *rig, const char *mode)
{
	results(rig, mode);
	rig_run_until(rig, asks_for_initials);
	rig_tap(rig, 0, BUTTON_DOWN);
	rig_tap(rig, 0, BUTTON_DOWN);
	rig_tap(rig, 0, BUTTON_RIGHT);
	rig_tap(rig, 0, BUTTON_UP);
}

/* The subject is the board's size; the pieces are 32 shapes of up to five cells a side. */
static void custom(struct rig *rig, const char *size)
{
	struct catalog *catalog = &rig->cabinet.catalog;
	struct cause cause;
	struct rules rules;
	char *rest;
	int width = (int)strtol(size, &rest, 10);

	rules_from_base(&rules, "modern");
	COPY_TEXT(rules.name, "custom");
	COPY_TEXT(rules.title, "House Rules");
	rules_set_board(&rules, width, (int)strtol(rest + 1, NULL, 10));
	rules_clear_pieces(&rules);
	for (int i = 0; i < PIECE_TYPES_MAX; i++) {
		unsigned cells = width > 4 ? 0x1f : 0x3;
		struct bitmap bitmap = { { (uint8_t)((i | 1) & cells),
					   (uint8_t)(cells >> i % 2) } };
		char name[PIECE_NAME_SIZE];

		snprintf(name, sizeof(name), "P%d", i);
		if (!rules_add_piece(&rules, name, -1, &bitmap, &cause))
			rig_fail("custom piece", cause.text);
	}
	if (!rules_check(&rules, &cause) || !catalog_add(catalog, &rules))
		rig_fail("custom mode", cause.text);
	cabinet_configure(&rig->cabinet, &rig->cabinet.settings, NULL);
	rig_start(rig, "custom", 1);
	stack_rows(first_game(rig), rules.visible_rows / 3, false);
	rig->hands_off = true;
	rig_run(rig, READY_TICKS + 130);
}

static void faults(struct rig *rig, const char *path)
{
	warning(rig, path);
	scene_menu(rig, path);
}

static const struct scene scenes[] = {
	{ "title", title, "" },
	{ "warning", warning, "" },
	{ "demo", demo, "" },
	{ "how-to", how_to, "" },
	{ "feature-versus", feature, "versus" },
	{ "feature-dig", feature, "dig" },
	{ "scores", scores, "" },
	{ "scores-par", par_scores, "marathon" },
	{ "record", record, "marathon" },
	{ "record-versus", record, "versus" },
	{ "message", message, "" },
	{ "theme-title", scene_brand, "title" },
	{ "theme-logo", scene_brand, "logo title" },
	{ "theme-message", scene_brand, "logo title message" },
	{ "choice", choose, "marathon" },
	{ "choice-brick", choose, "brick" },
	{ "choice-for-two", choose_for_two, "doubles" },
	{ "choice-many", choose_among_many, "own20" },
	{ "choice-invitation", invitation, "versus" },
	{ "arcade-coach", scene_coach, "1" },
	{ "arcade-retry", scene_retry, "1" },
	{ "arcade-card", scene_stage_card, "6" },
	{ "arcade", scene_stage, "14" },
	{ "arcade-tally", scene_tally, "9" },
	{ "arcade-rival", scene_stage_card, "12" },
	{ "arcade-for-two", scene_stage_beside, "4" },
	{ "arcade-continue", scene_continue, "11" },
	{ "arcade-ending-launch", scene_ending, "1" },
	{ "arcade-ending-journey", scene_ending, "9" },
	{ "arcade-ending-cup", scene_ending, "24" },
	{ "ready", ready, "original" },
	{ "ready-brick", ready, "brick" },
	{ "ready-beside", two_modes, "classic" },
	{ "first-piece", first_piece, "marathon" },
	{ "free-restart", free_restart, "marathon" },
	{ "last-minute", last_minute, "marathon" },
	{ "pace", pace, "dig" },
	{ "original", play, "original" },
	{ "brick", play, "brick" },
	{ "marathon", play, "marathon" },
	{ "sprint", play, "sprint" },
	{ "ultra", play, "ultra" },
	{ "master", play, "master" },
	{ "master-roll", roll, "master" },
	{ "classic", play, "classic" },
	{ "dig", dig, "dig" },
	{ "two-partners", pair, "doubles" },
	{ "two-with-the-bot", play, "doubles" },
	{ "quad", quad, "marathon" },
	{ "quad-brick", quad, "brick" },
	{ "quad-classic", quad, "classic" },
	{ "spin", spin, "marathon" },
	{ "all-clear", all_clear, "marathon" },
	{ "runs", runs, "marathon" },
	{ "rush", rush, "overdrive" },
	{ "gems", gems, "marathon" },
	{ "danger", danger, "original" },
	{ "patterns", patterns, "marathon" },
	{ "two-marathons", pair, "marathon" },
	{ "two-bricks", pair, "brick" },
	{ "versus", versus, "versus" },
	{ "versus-ladder", scene_ladder, "fenn" },
	{ "versus-champion", scene_ladder, "zenith" },
	{ "versus-handicap", scene_handicap, "versus" },
	{ "versus-attack", scene_attack, "hoot" },
	{ "versus-knock-out", scene_knock_out, "delve" },
	{ "versus-rematch", scene_rematch, "versus" },
	{ "sudden-death", sudden_death, "versus" },
	{ "verdict", verdict, "versus" },
	{ "drawn-round", drawn_round, "versus" },
	{ "world-city", scene_world, "0" },
	{ "world-reef", scene_world, "1" },
	{ "world-forest", scene_world, "2" },
	{ "world-dunes", scene_world, "3" },
	{ "world-cavern", scene_world, "4" },
	{ "world-foundry", scene_world, "5" },
	{ "world-storm", scene_world, "6" },
	{ "world-aurora", scene_world, "7" },
	{ "world-volcano", scene_world, "8" },
	{ "world-orbit", scene_world, "9" },
	{ "world-change", scene_change_of_world, "marathon" },
	{ "custom-tall", custom, "4x40" },
	{ "custom-wide", custom, "20x8" },
	{ "give-up", give_up, "original" },
	{ "give-up-held", hold_start, "marathon" },
	{ "paused", paused, "marathon" },
	{ "game-over", game_over, "original" },
	{ "results", results, "marathon" },
	{ "results-link", linked_results, "marathon" },
	{ "results-doubles", beside, "doubles" },
	{ "results-barrier", barrier, "overdrive" },
	{ "results-graded", graded_results, "master" },
	{ "results-trivial", trivial_results, "marathon" },
	{ "initials", initials, "marathon" },
	{ "initials-recent", scene_regular, "marathon" },
	{ "personal-best", scene_personal_best, "marathon" },
	{ "event-coming", scene_contest_page, "coming" },
	{ "event-standings", scene_contest_page, "standings" },
	{ "event-season", scene_contest_page, "season" },
	{ "event-venue", scene_venue_standings, "standings" },
	{ "scores-venue", scene_venue_scores, "marathon" },
	{ "event-podium", scene_contest_page, "podium" },
	{ "event-choice", scene_contest_choice, "" },
	{ "results-event", scene_contest_results, "" },
	{ "beside-a-game", beside, "marathon" },
	{ "menu", scene_menu, "" },
	{ "menu-price", scene_menu, "price" },
	{ "menu-language", scene_languages, "language" },
	{ "menu-event", scene_menu, "events/new" },
	{ "menu-books", scene_menu, "books/lifetime" },
	{ "menu-chart", scene_menu, "books/by day" },
	{ "menu-scores", scene_menu, "scores" },
	{ "menu-game", scene_menu, "scores/2." },
	{ "menu-about", scene_about, "about" },
	{ "title-price", scene_money },
	{ "menu-price-text", scene_money, "price/price text" },
	{ "menu-collect", scene_money, "collect" },
	{ "menu-takings", scene_money, "books/takings" },
	{ "menu-schedules", scene_money, "schedules" },
	{ "menu-question", scene_menu, "resets/erase" },
	{ "menu-faults", faults, "faults" },
	{ "menu-usb-pulled", scene_usb, "save" },
	{ "menu-usb-backups", scene_usb, "list" },
	{ "menu-update", scene_update, "done" },
	{ "menu-grid", scene_grid, "picture" },
	{ "menu-switches", scene_switches, "controls/switch" },
	{ "menu-bars", scene_menu, "tests/colour" },
	{ "setup", scene_setup, "p2.up" },
	{ "setup-coin", scene_setup, "coin" },
	{ "setup-done", scene_setup, "" },
};

const struct scene *scene_at(int index)
{
	return index < (int)ARRAY_LENGTH(scenes) ? &scenes[index] : NULL;
}

const struct scene *scene_named(const char *name)
{
	for (size_t i = 0; i < ARRAY_LENGTH(scenes); i++)
		if (strcmp(scenes[i].name, name) == 0)
			return &scenes[i];
	return NULL;
}

struct rig *scene_open(const struct scene *scene)
{
	struct rig *rig = rig_create();

	scene->play(rig, scene->subject);
	return rig;
}

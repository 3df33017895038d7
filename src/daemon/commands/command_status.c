/* The cabinet's state, and that of the machine that it runs on. */
#include "cabinet/continue.h"
#include "daemon/commands/call.h"
#include "daemon/health.h"
#include "linux/clock.h"
#include "phrases/contest.h"
#include "phrases/stage.h"
#include "phrases/versus.h"
#include "settings/price.h"

#define NS_PER_US 1000

static void add_cells(cJSON *object, const char *name, const struct rules *rules,
		      struct piece piece)
{
	struct cell cells[PIECE_CELLS_MAX];
	int count = piece_cells(rules, piece, cells);
	cJSON *list = cJSON_AddArrayToObject(object, name);

	for (int i = 0; i < count; i++)
		cJSON_AddItemToArray(list,
				     cJSON_CreateIntArray((int[]){ cells[i].x, cells[i].y }, 2));
}

static void describe_pieces(cJSON *player, const struct shown_well *well)
{
	const struct game *game = well->game;
	const struct rules *rules = &game->rules;
	const struct hand *hand = well_hand(well);
	struct piece ghost;

	if (well_can_move(well)) {
		cJSON *piece = cJSON_AddObjectToObject(player, "piece");

		add_text(piece, "name", rules->pieces[hand->piece.type].name);
		add_cells(piece, "cells", rules, hand->piece);
		if (game_ghost(game, hand, &ghost))
			add_cells(player, "ghost", rules, ghost);
	} else {
		cJSON_AddNullToObject(player, "piece");
	}
	add_text(player, "hold", hand->hold == PIECE_NONE ? NULL : rules->pieces[hand->hold].name);

	cJSON *next = cJSON_AddArrayToObject(player, "next");

	for (int i = 0; i < rules->previews; i++)
		append_text(next, rules->pieces[hand->next[i]].name);
}

static void describe_board(cJSON *player, const struct game *game)
{
	cJSON *board = cJSON_AddArrayToObject(player, "board");

	for (int y = game->rules.visible_rows - 1; y >= 0; y--) {
		char row[BOARD_WIDTH_MAX + 1] = "";

		for (int x = 0; x < game->rules.width; x++)
			row[x] = cell_letter(&game->rules, game->board.cells[y][x]);
		append_text(board, row);
	}
}

static void describe_initials(cJSON *player, const struct initials *initials)
{
	cJSON *recent = cJSON_AddArrayToObject(player, "recent_initials");

	add_text(player, "initials", initials->letters);
	for (int i = 0; i < initials->recent.count; i++)
		append_text(recent, initials->recent.list[i]);
}

static void describe_seat(cJSON *player, const struct shown_well *well)
{
	static const char *const pauses[] = { [PAUSE_UNPLUGGED] = "unplugged",
					      [PAUSE_RESTORED] = "restored",
					      [PAUSE_OPERATOR] = "operator",
					      [PAUSE_JOINING] = "joining" };

	if (well->phase == WELL_PAUSED && well->live)
		add_text(player, "pause", pauses[well->live->pause]);
	if (!well->seat || !well->live)
		return;
	add_flag(player, "giving_up", seat_is_giving_up(well->seat));
	add_flag(player, "restarted", well->live->restarted);
	if (well->live->limit.warning)
		add_number(player, "seconds_left", countdown_seconds(well->live->limit.ticks_left));
	if (well->seat->phase == SEAT_CONTINUE)
		add_number(player, "continue_seconds",
			   countdown_seconds(continue_ticks_left(well->seat)));
	if (well->phase == WELL_INITIALS)
		describe_initials(player, &well->seat->initials);
}

static void describe_stage(cJSON *player, const struct match *match)
{
	const struct stage *stage = match_stage(match);

	add_number(player, "stage", match->round);
	add_number(player, "stages", match->run.set.count);
	add_text(player, "stage_title", stage->title);
	add_text(player, "goal", stage_goal_name(stage->goal));
	add_number(player, "goal_left", match_stage_left(match));
}

static void describe_player(cJSON *player, const struct cabinet *cabinet,
			    const struct shown_well *well)
{
	static const char *const roles[] = { [WELL_PLAYER] = "player",
					     [WELL_BOT] = "bot",
					     [WELL_DEMO] = "demo",
					     [WELL_RECORD] = "record" };
	static const char *const phases[] = { "ready", "playing", "paused", "over", "initials" };
	const struct game *game = well->game;

	add_number(player, "player", well->player + 1);
	add_text(player, "mode", well->match->rules.name);
	add_text(player, "role", roles[well->role]);
	add_text(player, "phase", phases[well->phase]);
	add_number(player, "score", well->score);
	add_number(player, "lines", game->lines);
	add_number(player, "level", game->level);
	add_number(player, "pieces", game->pieces);
	add_number(player, "ticks", game->ticks);
	if (game->rules.graded)
		add_text(player, "grade", master_grade_name(game->grade));
	if (game->rules.hands > 1)
		add_flag(player, "shared_well", true);
	if (game->rules.versus) {
		add_number(player, "round", well->match->round);
		add_number(player, "wins", well->match->wins[well->well]);
		add_number(player, "garbage", game->garbage_waiting);
		add_number(player, "attack", handicap_percent(game->garbage.handicap));
	}
	if (well_rival(cabinet, well))
		add_text(player, "rival", rival_of(well_rival(cabinet, well))->name);
	if (match_stage(well->match))
		describe_stage(player, well->match);
	describe_seat(player, well);
	describe_pieces(player, well);
	describe_board(player, game);
}

static void describe_choice(cJSON *status, const struct cabinet *cabinet)
{
	const struct rules *rules = shown_rules(cabinet);
	cJSON *choice = cJSON_AddObjectToObject(status, "choice");
	cJSON *modes = cJSON_AddArrayToObject(choice, "modes");

	for (int i = 0; i < cabinet->choice.order.count; i++)
		append_text(modes, cabinet->catalog.modes[cabinet->choice.order.modes[i]].name);
	add_number(choice, "cursor", cabinet->choice.cursor);
	add_flag(choice, "has_levels", rules && rules->start_level_min < rules->start_level_max);
	add_flag(choice, "inviting", cabinet->choice.inviting);
	add_number(choice, "start_level", cabinet->choice.start_level);
	add_number(choice, "seconds_left", countdown_seconds(cabinet->choice.ticks_left));
}

static void describe_menu(cJSON *status, const struct menu *menu)
{
	static const char *const looks[] = { [MENU_LOOK_LIST] = "list",
					     [MENU_LOOK_GRID] = "grid",
					     [MENU_LOOK_SWITCHES] = "switches",
					     [MENU_LOOK_COLOUR_BARS] = "colour-bars",
					     [MENU_LOOK_CHART] = "chart" };
	static const char *const kinds[] = { [MENU_ROW_PAGE] = "page",
					     [MENU_ROW_VALUE] = "value",
					     [MENU_ROW_ACTION] = "action",
					     [MENU_ROW_FACT] = "fact" };
	cJSON *object = cJSON_AddObjectToObject(status, "menu");

	add_text(object, "title", menu->title);
	add_text(object, "look", looks[menu->look]);
	add_text(object, "help", menu->help);
	add_number(object, "cursor", menu->cursor);

	cJSON *rows = cJSON_AddArrayToObject(object, "rows");

	for (int i = 0; i < menu->row_count; i++) {
		cJSON *row = append_object(rows);

		add_text(row, "kind", kinds[menu->rows[i].kind]);
		add_text(row, "label", menu->rows[i].label);
		add_text(row, "value", menu->rows[i].value);
	}
}

static void describe_setup(cJSON *status, const struct setup_status *setup)
{
	static const char *const phases[] = { [SETUP_IDLE] = "starting",
					      [SETUP_RUNNING] = "running",
					      [SETUP_FINISHED] = "finished",
					      [SETUP_TIMED_OUT] = "timed-out",
					      [SETUP_CANCELLED] = "cancelled" };
	cJSON *object = cJSON_AddObjectToObject(status, "setup");
	char problem[128] = "";

	add_text(object, "phase", phases[setup->phase]);
	if (setup->phase != SETUP_RUNNING)
		return;
	if (setup->problem == SETUP_DUPLICATE)
		snprintf(problem, sizeof(problem), "that is already %s",
			 control_name(setup->clash));
	else if (setup->problem == SETUP_MERGED_STICKS)
		snprintf(problem, sizeof(problem), "both sticks are one; boot with %s",
			 setup->quirk);
	add_text(object, "asking", control_name(setup->asking));
	add_number(object, "step", setup->step);
	add_number(object, "steps", setup->step_count);
	add_number(object, "seconds_left", setup->seconds_left);
	add_flag(object, "can_skip", setup->can_skip);
	add_text(object, "problem", problem);
}

static void describe_screen(cJSON *status, const struct cabinet *cabinet)
{
	if (cabinet->screen == SCREEN_ATTRACT && cabinet->attract.page == ATTRACT_CONTEST)
		add_text(status, "page",
			 contest_page_name(attract_contest_page(&cabinet->attract)));
	else if (cabinet->screen == SCREEN_ATTRACT)
		add_text(status, "page", attract_page_name(cabinet->attract.page));
	else if (cabinet->screen == SCREEN_SELECT)
		describe_choice(status, cabinet);
	else if (cabinet->screen == SCREEN_OPERATOR)
		describe_menu(status, &cabinet->menu);
	else if (cabinet->screen == SCREEN_SETUP)
		describe_setup(status, &cabinet->setup.status);
	else if (versus_page_name(cabinet))
		add_text(status, "page", versus_page_name(cabinet));
	else if (stage_page_name(cabinet))
		add_text(status, "page", stage_page_name(cabinet));
}

void describe_cabinet(cJSON *status, const struct cabinet *cabinet)
{
	const struct rules *rules = shown_rules(cabinet);
	struct shown_wells shown;

	shown_players_get(cabinet, &shown);
	/* Scripts take "play" to mean that somebody's game is unfinished. */
	add_text(status, "screen",
		 screen_name(cabinet->screen == SCREEN_SELECT && shown.count > 0
				     ? SCREEN_PLAY
				     : cabinet->screen));
	add_text(status, "mode", rules ? rules->name : NULL);
	add_flag(status, "demo", cabinet->screen == SCREEN_ATTRACT && shown.count > 0);
	add_number(status, "credits", cabinet_credits(cabinet));
	add_number(status, "part_credit", cabinet->records.wallet.part);
	add_number(status, "coins_per_credit", cabinet->settings.coins.coins_per_credit);
	add_number(status, "price", price_of_play(&cabinet->settings));
	add_text(status, "currency",
		 cabinet->settings.coins.currency[0] ? cabinet->settings.coins.currency : NULL);
	add_flag(status, "free_play", cabinet->settings.coins.free_play);
	add_number(status, "tick", cabinet->tick);
	describe_screen(status, cabinet);

	cJSON *held = cJSON_AddArrayToObject(status, "held");
	cJSON *warnings = cJSON_AddArrayToObject(status, "warnings");
	cJSON *players = cJSON_AddArrayToObject(status, "players");

	for (int control = 0; control < CONTROL_COUNT; control++) {
		if (cabinet->held >> control & 1)
			append_text(held, control_name((enum control)control));
	}
	for (int i = 0; i < cabinet->health.fault_count; i++)
		append_text(warnings, cabinet->health.faults[i].text);
	for (int i = 0; i < shown.count; i++)
		describe_player(append_object(players), cabinet, &shown.wells[i]);
}

static void describe_display(cJSON *status, const struct command_parts *parts)
{
	static const struct display_info nothing;
	const struct display_info *info = display_info(parts->monitor->display);
	const struct display_info *mode = info->connected ? info : &nothing;
	cJSON *display = cJSON_AddObjectToObject(status, "display");

	add_flag(display, "connected", info->connected);
	add_number(display, "width", mode->width);
	add_number(display, "height", mode->height);
	add_number(display, "rotation", parts->monitor->rotation);
	add_number(display, "refresh_mhz", mode->refresh_mhz);
	add_flag(display, "interlaced", mode->interlaced);
	add_flag(display, "vblank", mode->has_vblank);
	add_text(display, "connector", mode->connector);
	add_text(display, "card", mode->card);
	add_flag(display, "atomic", mode->atomic);
	add_text(display, "format", mode->format == PIXEL_RGB565 ? "RGB565" : "XRGB8888");
	add_flag(display, "asleep", info->asleep);
	add_number(display, "pictures_shown", view_pictures_shown(parts->monitor->view));
	add_text(display, "problem", info->problem);
}

static void describe_sound(cJSON *status, const struct command_parts *parts)
{
	static const struct audio_info unused = { .problem = "headless" };
	const struct audio_info *info =
		parts->devices->audio ? audio_info(parts->devices->audio) : &unused;
	cJSON *sound = cJSON_AddObjectToObject(status, "sound");

	add_flag(sound, "playing", info->playing);
	add_text(sound, "device", info->device);
	add_number(sound, "buffer_ms", info->buffer_ms);
	add_number(sound, "underruns", info->underruns);
	add_text(sound, "problem", info->problem);
}

static void describe_storage(cJSON *status, const struct store *store)
{
	cJSON *storage = cJSON_AddObjectToObject(status, "storage");

	add_flag(storage, "saving", !store_warning(store));
	add_text(storage, "damage", store_notice(store));
}

static void describe_histogram(cJSON *timing, const char *name, const struct histogram *histogram)
{
	cJSON *figures = cJSON_AddObjectToObject(timing, name);

	add_number(figures, "count", histogram->count);
	add_number(figures, "mean_us", histogram_mean(histogram) / NS_PER_US);
	add_number(figures, "p99_us", histogram_percentile(histogram, 99) / NS_PER_US);
	add_number(figures, "max_us", histogram->max_ns / NS_PER_US);
}

void command_status(const struct call *call)
{
	const struct command_parts *parts = call->parts;
	cJSON *status = cJSON_CreateObject();

	health_update(parts->health, parts->daemon);
	describe_cabinet(status, parts->cabinet);
	describe_display(status, parts);
	describe_sound(status, parts);
	describe_storage(status, parts->persist->store);

	cJSON *timing = cJSON_AddObjectToObject(status, "timing");

	add_number(timing, "frames", parts->frame->timing.frame.count);
	add_number(timing, "missed_frames", parts->frame->pacer.missed);
	add_text(timing, "decoration", decoration_name(parts->health->decoration));
	describe_histogram(timing, "latency", &parts->frame->timing.latency);
	describe_histogram(timing, "frame_cost", &parts->frame->timing.frame);
	add_number(status, "clients", server_client_count(call->commands->server));
	add_number(status, "uptime_seconds",
		   (clock_now_ns() - call->commands->started_ns) / NS_PER_SECOND);
	add_text(status, "version", VERSION);
	add_text(status, "name", cabinet_name(parts->cabinet));
	caller_reply(call->caller, status);
}

#include <stdarg.h>

#include "daemon/command_json.h"

#define BANNER_TICKS 90
#define BANNER_SIZE 48

PRINTF_LIKE(2) static void add_line(cJSON *lines, const char *format, ...)
{
	va_list arguments;
	char line[48];

	va_start(arguments, format);
	vsnprintf(line, sizeof(line), format, arguments);
	va_end(arguments);
	append_text(lines, line);
}

static void describe_shapes(cJSON *scene, const struct rules *rules)
{
	cJSON *shapes = cJSON_AddObjectToObject(scene, "shapes");
	int tallest = 0;

	for (int i = 0; i < rules->piece_count; i++) {
		const struct piece_type *type = &rules->pieces[i];
		struct bitmap bitmap = shape_bitmap(&type->shapes[0]);
		cJSON *shape = cJSON_AddObjectToObject(shapes, type->name);
		cJSON *rows = cJSON_AddArrayToObject(shape, "rows");

		add_number(shape, "colour", type->colour);
		tallest = max_int(tallest, shape_height(&type->shapes[0]));
		for (int y = 0; y < shape_height(&type->shapes[0]); y++) {
			char row[PIECE_SIZE_MAX + 1] = "";

			for (int x = 0; x < shape_width(&type->shapes[0]); x++)
				row[x] = bitmap.rows[y] >> x & 1 ? '#' : '.';
			append_text(rows, row);
		}
	}
	add_number(scene, "tallest_shape", tallest);
}

static void describe_colours(cJSON *player, const struct game *game)
{
	cJSON *rows = cJSON_AddArrayToObject(player, "colours");

	for (int y = game->rules.visible_rows - 1; y >= 0; y--) {
		bool clearing = game->phase == GAME_LINE_CLEAR && game->clear.rows >> y & 1;
		char row[BOARD_WIDTH_MAX + 1] = "";

		for (int x = 0; x < game->rules.width; x++) {
			uint8_t cell = game->board.cells[y][x];

			if (cell == CELL_EMPTY)
				row[x] = '.';
			else
				row[x] = (char)('a' + (clearing ? COLOUR_WHITE
								: cell_colour(&game->rules, cell)));
		}
		append_text(rows, row);
	}
}

static void name_event(const struct game_event *event, char banner[BANNER_SIZE])
{
	const char *chain = event->back_to_back ? "B2B " : "";

	if (event->type == EVENT_LEVEL_UP)
		snprintf(banner, BANNER_SIZE, "LEVEL %d", event->amount);
	else if (event->type == EVENT_SPIN)
		snprintf(banner, BANNER_SIZE, "T-SPIN");
	else if (event->type != EVENT_CLEAR)
		return;
	else if (event->perfect)
		snprintf(banner, BANNER_SIZE, "PERFECT CLEAR");
	else if (event->spin != SPIN_NONE)
		snprintf(banner, BANNER_SIZE, "%sT-SPIN x%d", chain, event->amount);
	else if (event->amount >= 4)
		snprintf(banner, BANNER_SIZE, "%sQUAD", chain);
	else if (event->combo > 0)
		snprintf(banner, BANNER_SIZE, "COMBO %d", event->combo);
}

static void describe_banner(cJSON *player, const struct stage_well *well, int64_t tick)
{
	char banner[BANNER_SIZE] = "";

	if (well->seat && well->seat->give_up_ticks > 0)
		COPY_TEXT(banner, "GIVE UP?");
	for (int i = 0; i < feed_count(well->feed) && !*banner; i++) {
		const struct stamped_event *stamped = feed_event(well->feed, i);

		if (tick - stamped->tick < BANNER_TICKS)
			name_event(&stamped->event, banner);
	}
	add_text(player, "banner", banner);
}

static void add_result(cJSON *lines, const struct stage_well *well)
{
	const struct match *match = well->match;

	if (match->rules.versus)
		add_line(lines, "%s", match->winner == well->well ? "WINNER" : "DEFEATED");
	else
		add_line(lines, "%s", well->game->end == END_GOAL ? "COMPLETE" : "GAME OVER");
	if (!well->seat)
		return;
	add_line(lines, "SCORE %lld", (long long)well->score);
	if (well->seat->phase == SEAT_RESULTS && well->seat->result.rank > 0)
		add_line(lines, "RANK %d", well->seat->result.rank);
}

static void add_initials(cJSON *lines, const struct seat *seat)
{
	char letters[INITIALS_LENGTH * 3 + 1] = "";

	for (int i = 0; i < INITIALS_LENGTH; i++)
		snprintf(letters + i * 3, 4, i == seat->initials.cursor ? "[%c]" : " %c ",
			 seat->initials.letters[i]);
	add_line(lines, "HIGH SCORE");
	add_line(lines, "YOUR INITIALS");
	append_text(lines, "");
	append_text(lines, letters);
	append_text(lines, "");
	add_line(lines, "%d", seconds_of(INITIALS_TICKS - seat->phase_ticks));
}

static void describe_notice(cJSON *player, const struct stage_well *well)
{
	const struct table *table = well->table;
	const struct match *match = well->match;
	int seconds_left = table ? seconds_of(table->phase_length - table->phase_ticks) : 0;
	cJSON *lines = cJSON_AddArrayToObject(player, "notice");

	if (well->phase == WELL_INITIALS && well->seat) {
		add_initials(lines, well->seat);
	} else if (match_is_over(match) || (table && table->phase == TABLE_ENDED)) {
		add_result(lines, well);
	} else if (table && table->phase == TABLE_PAUSED) {
		add_line(lines, "PAUSED");
		add_line(lines, "%s",
			 table->pause == PAUSE_UNPLUGGED ? "UNPLUGGED" : "PRESS A BUTTON");
		add_line(lines, "%d", seconds_left);
	} else if (table && table->phase == TABLE_READY) {
		add_line(lines, "READY");
		add_line(lines, "%d", seconds_left);
	} else if (match->phase == MATCH_ROUND_OVER) {
		add_line(lines, "%s",
			 match->round_winner == well->well ? "ROUND WON" : "ROUND LOST");
	} else if (match->phase == MATCH_COUNTDOWN) {
		add_line(lines, "ROUND %d", match->round);
		add_line(lines, "%d", seconds_of(MATCH_COUNTDOWN_TICKS - match->phase_ticks));
	}
}

static void describe_wells(cJSON *scene, const struct cabinet *cabinet)
{
	static const char *const captions[] = {
		[WELL_BOT] = "BOT", [WELL_DEMO] = "DEMO", [WELL_RECORD] = "RECORD"
	};
	cJSON *players = cJSON_GetObjectItemCaseSensitive(scene, "players");
	struct stage stage;

	stage_get(cabinet, &stage);
	for (int i = 0; i < stage.count; i++) {
		const struct stage_well *well = &stage.wells[i];
		const char *number = well->player == 0 ? "PLAYER 1" : "PLAYER 2";
		cJSON *player = cJSON_GetArrayItem(players, i);

		add_text(player, "caption",
			 well->role == WELL_PLAYER ? number : captions[well->role]);
		add_number(player, "danger", game_danger(well->game));
		describe_colours(player, well->game);
		describe_banner(player, well, cabinet->tick);
		describe_notice(player, well);
	}
	if (stage.count == 0)
		return;

	const struct rules *rules = &stage.wells[0].game->rules;

	add_text(scene, "ruleset", ruleset_name(rules->ruleset));
	add_flag(scene, "has_hold", rules->hold);
	add_number(scene, "danger_rows", rules->danger_rows);
	describe_shapes(scene, rules);
}

static void describe_attract(cJSON *scene, const struct cabinet *cabinet)
{
	const struct attract *attract = &cabinet->attract;
	const struct mode_record *mode = records_find_mode(&cabinet->records, attract->mode);
	int index = catalog_find(&cabinet->catalog, attract->mode);
	cJSON *lines = cJSON_AddArrayToObject(scene, "lines");

	if (*cabinet->settings.coins.price_text)
		append_text(lines, cabinet->settings.coins.price_text);
	for (int i = 0; i < ATTRACT_LINES; i++)
		append_text(lines, cabinet->settings.attract.lines[i]);
	if (attract->page != ATTRACT_SCORES || !mode || index < 0)
		return;

	cJSON *scores = cJSON_AddObjectToObject(scene, "scores");

	add_text(scores, "title", cabinet->catalog.modes[index].title);
	describe_scores(cJSON_AddArrayToObject(scores, "rows"), cabinet, mode, &mode->all_time);
}

static void describe_tests(cJSON *scene, const struct cabinet *cabinet)
{
	cJSON *switches = cJSON_AddObjectToObject(scene, "switches");
	cJSON *chart = cJSON_AddArrayToObject(scene, "chart");

	for (int control = 0; control < CONTROL_COUNT; control++) {
		int64_t pressed_at = cabinet->pressed_at[control];
		/* A tap stays lit for long enough to be seen. */
		bool tapped = pressed_at > 0 && cabinet->tick - pressed_at < TICKS_PER_SECOND / 4;

		add_flag(switches, control_name((enum control)control),
			 tapped || cabinet->held >> control & 1);
	}
	for (int i = 0; cabinet->menu.look == MENU_LOOK_CHART && i < MENU_CHART_DAYS; i++)
		cJSON_AddItemToArray(chart, describe_day(&cabinet->menu.chart[i]));
}

void describe_scene(cJSON *status, const struct cabinet *cabinet)
{
	const struct rules *rules = stage_rules(cabinet);

	if (rules) {
		add_text(status, "title", rules->title);
		add_text(status, "blurb", rules->blurb);
	}
	describe_wells(status, cabinet);
	if (cabinet->screen == SCREEN_ATTRACT) {
		describe_attract(status, cabinet);
	} else if (cabinet->screen == SCREEN_OPERATOR) {
		describe_tests(status, cabinet);
	} else if (cabinet->screen == SCREEN_SELECT) {
		cJSON *titles = cJSON_AddArrayToObject(status, "titles");

		for (int i = 0; i < cabinet->offer.count; i++)
			append_text(titles, cabinet->catalog.modes[cabinet->offer.modes[i]].title);
	}
}

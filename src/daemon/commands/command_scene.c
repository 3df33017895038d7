/* What `tetrominoctl play` draws. Every word in it comes from phrases/. */
#include "base/text.h"
#include "cabinet/continue.h"
#include "daemon/commands/call.h"
#include "daemon/commands/takings_json.h"
#include "phrases/contest.h"
#include "phrases/stage.h"
#include "phrases/versus.h"

/* Appends those of the texts that are not empty. */
#define APPEND_LINES(list, ...) append_lines(list, (const char *const[]){ __VA_ARGS__, NULL })

static void append_lines(cJSON *list, const char *const *lines)
{
	for (; *lines; lines++)
		if (**lines)
			append_text(list, *lines);
}

static void append_caption(cJSON *list, const struct caption *caption)
{
	APPEND_LINES(list, caption->above.text, caption->title.text, caption->below.text);
}

static void append_readout(cJSON *list, const struct readout *readout)
{
	if (readout->label.text[0])
		append_text(list, verbatim("%s %s", readout->label.text, readout->value.text).text);
	else
		APPEND_LINES(list, readout->value.text);
}

static void append_seconds(cJSON *list, int ticks_left)
{
	if (ticks_left >= 0)
		append_text(list, verbatim("%d", countdown_seconds(ticks_left)).text);
}

static cJSON *append_row(cJSON *list, const char *label, const char *value)
{
	cJSON *row = append_object(list);

	add_text(row, "label", label);
	add_text(row, "value", value);
	return row;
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

static struct phrase say_recent(const struct initials *initials)
{
	struct phrase line = verbatim("%s", initials->recent.count > 0 ? "<" : "");

	for (int i = 0; i < initials->recent.count; i++)
		line = verbatim("%s %s", initials->recent.list[i], line.text);
	return line;
}

static void append_card(cJSON *lines, const struct cabinet *cabinet, const struct shown_well *well)
{
	struct player_card card = player_card_of(cabinet, well);
	const struct initials *initials = &well->seat->initials;
	char letters[INITIALS_LENGTH * 3 + 1] = "";

	append_text(lines, card.headline);
	append_readout(lines, &card.result);
	for (int i = 0; i < card.fact_count; i++)
		append_readout(lines, &card.facts[i]);
	for (int i = 0; i < card.section_count; i += 2)
		append_text(lines, text_trim(verbatim("%s %s  %s %s", card.sections[i].label.text,
						      card.sections[i].value.text,
						      card.sections[i + 1].label.text,
						      card.sections[i + 1].value.text)
						     .text));
	APPEND_LINES(lines, card.rank.text, card.remark.text, card.invitation.text);
	if (!well->seat || well->seat->phase != SEAT_INITIALS)
		return;
	for (int i = 0; i < INITIALS_LENGTH; i++)
		snprintf(letters + i * 3, 4, i == initials->cursor ? "[%c]" : " %c ",
			 initials->letters[i]);
	append_text(lines, letters);
	APPEND_LINES(lines, say_recent(initials).text);
	append_seconds(lines, INITIALS_TICKS - well->seat->phase_ticks);
}

static void append_controls(cJSON *lines, const struct how_to_phrases *phrases)
{
	static const struct {
		enum button button;
		const char *picture;
	} controls[] = { { BUTTON_RIGHT, "< >" }, { BUTTON_DOWN, "\\/" }, { BUTTON_UP, "/\\" },
			 { BUTTON_CW, "(*)" },    { BUTTON_DROP, "(*)" }, { BUTTON_HOLD, "(*)" } };

	for (size_t i = 0; i < ARRAY_LENGTH(controls); i++)
		if (phrases->controls[controls[i].button])
			append_text(lines, verbatim("%s %s", controls[i].picture,
						    phrases->controls[controls[i].button])
						   .text);
}

static void append_stage_page(cJSON *lines, const struct cabinet *cabinet,
			      const struct shown_well *well)
{
	struct stage_phrases phrases = stage_phrases_of(cabinet, well);

	append_caption(lines, &phrases.caption);
	for (int i = 0; i < phrases.fact_count; i++)
		append_readout(lines, &phrases.facts[i]);
	APPEND_LINES(lines, phrases.remark.text);
	if (well->seat && stage_page_of(well) == STAGE_PAGE_CONTINUE)
		append_seconds(lines, continue_ticks_left(well->seat));
}

static void describe_messages(cJSON *player, const struct cabinet *cabinet,
			      const struct shown_well *well)
{
	struct notice notice = notice_of(cabinet, well);
	struct stage_hint hint = stage_hint_of(cabinet, well);
	bool in_play = notice.kind == NOTICE_GO || notice.kind == NOTICE_GIVE_UP;
	struct caption caption = in_play ? notice.caption : banner_of(cabinet, well).caption;
	cJSON *lines = cJSON_AddArrayToObject(player, "notice");
	struct phrase banner =
		verbatim("%s %s %s", caption.above.text, caption.title.text, caption.below.text);

	if (hint.advice.given && !in_play)
		banner = verbatim("%s  %s", hint.caption.title.text, hint.caption.below.text);
	if (notice.kind == NOTICE_GIVE_UP)
		banner = verbatim("%s [%-5.*s]", banner.text, (int)(notice.meter * 5 + 0.5F),
				  "#####");
	/* A terminal's notice would hide the piece, so during play it goes where banners do. */
	add_text(player, "banner", text_trim(banner.text));
	if (notice.kind == NOTICE_CARD) {
		append_card(lines, cabinet, well);
	} else if (notice.kind == NOTICE_STAGE) {
		append_stage_page(lines, cabinet, well);
	} else if (!in_play) {
		append_caption(lines, &notice.caption);
		append_seconds(lines, notice.ticks_left);
	}
	if (notice.teaches && (notice.kind == NOTICE_COUNTDOWN || notice.kind == NOTICE_STAGE))
		append_controls(lines, &notice.controls);
}

static void describe_rules(cJSON *scene, const struct rules *rules)
{
	add_text(scene, "ruleset", ruleset_name(rules->ruleset));
	add_flag(scene, "lcd", presentation_of(rules)->skin == SKIN_LCD);
	add_flag(scene, "slow_soft_drop", rules->slow_soft_drop);
	add_flag(scene, "has_hold", rules->hold);
	add_number(scene, "danger_rows", rules->danger_rows);
	describe_shapes(scene, rules);
}

static void describe_well(cJSON *player, const struct cabinet *cabinet,
			  const struct shown_well *well)
{
	struct well_labels labels = well_labels_of(cabinet, well, false);
	struct readout readouts[READOUTS_MAX];
	int count = readouts_of(cabinet, well, readouts);
	cJSON *rows = cJSON_AddArrayToObject(player, "readouts");
	struct readout pace = pace_of(cabinet, well), goal = stage_goal_of(cabinet, well);

	if (goal.label.text[0])
		append_row(rows, goal.label.text, goal.value.text);
	for (int i = 0; i < count; i++) {
		append_row(rows, readouts[i].label.text, readouts[i].value.text);
		if (i == 0 && pace.label.text[0])
			append_row(rows, pace.label.text, pace.value.text);
	}
	describe_rules(player, &well->game->rules);
	add_text(player, "title", labels.title);
	add_text(player, "caption", labels.player.text);
	add_text(player, "next_label", labels.next);
	add_text(player, "hold_label", labels.hold);
	add_number(player, "danger", game_danger(well->game));
	add_flag(player, "keeps_side", well->seat && well->seat->keeps_side);
	describe_colours(player, well->game);
	describe_messages(player, cabinet, well);
}

static void describe_wells(cJSON *scene, const struct cabinet *cabinet)
{
	cJSON *players = cJSON_GetObjectItemCaseSensitive(scene, "players");
	struct shown_wells shown;

	shown_players_get(cabinet, &shown);
	for (int i = 0; i < shown.count; i++)
		describe_well(cJSON_GetArrayItem(players, i), cabinet, &shown.wells[i]);
	if (shown.count == 0)
		return;

	const struct rules *rules = &shown.wells[0].game->rules;

	if (rules->versus)
		add_text(scene, "clock", match_clock_of(cabinet, shown.wells[0].match).time.text);
	describe_rules(scene, rules);
}

static struct readout marked(const char *label, int count, int most)
{
	return (struct readout){ verbatim("%s", label),
				 verbatim("%.*s%.*s", count, "#####", most - count, ".....") };
}

static void append_mode_facts(cJSON *lines, const struct mode_phrases *mode)
{
	struct readout difficulty =
		marked(mode->difficulty, mode->guide.difficulty, DIFFICULTY_MARKS);
	struct readout length = marked(mode->length, mode->guide.length, LENGTH_MARKS);

	append_text(lines, verbatim("%s %s   %s %s   %s %s", difficulty.label.text,
				    difficulty.value.text, length.label.text, length.value.text,
				    mode->best.label.text, mode->best.value.text)
				   .text);
}

static void describe_table(cJSON *scene, const struct score_page *page, const char *title)
{
	cJSON *scores = cJSON_AddObjectToObject(scene, "scores");
	cJSON *rows = cJSON_AddArrayToObject(scores, "rows");

	add_text(scores, "title", title);
	for (int i = 0; i < page->count; i++) {
		const struct score_row *score = &page->rows[i];
		cJSON *row = append_row(
			rows, score->cabinet.text[0] ? score->cabinet.text : score->lines.text,
			score->result.text);

		add_number(row, "rank", score->rank ? score->rank : i + 1);
		add_text(row, "initials", score->initials.text);
	}
}

static void describe_score_page(cJSON *scene, cJSON *lines, const struct cabinet *cabinet)
{
	struct score_page page;
	int age;

	score_page_get(cabinet, score_list_shown(cabinet, LIST_ALL_TIME, &age), &page);
	append_text(lines, page.cheer.text[0] ? page.cheer.text : page.heading);
	describe_table(scene, &page, page.title.text);
}

static void describe_contest_page(cJSON *scene, cJSON *lines, const struct cabinet *cabinet)
{
	struct contest_phrases phrases;
	const struct caption *clock = &phrases.clock;

	contest_phrases_get(cabinet, &phrases);
	append_text(lines, phrases.title);
	if (attract_contest_page(&cabinet->attract)->look != CONTEST_PODIUM)
		APPEND_LINES(
			lines, verbatim("%s   %s", phrases.mode, phrases.rule.text).text,
			phrases.blurb,
			text_trim(verbatim("%s %s", clock->above.text, clock->title.text).text));
	append_text(lines, start_prompt(cabinet));
	describe_table(scene, &phrases.page, phrases.page.heading);
}

static void describe_attract(cJSON *scene, cJSON *lines, const struct cabinet *cabinet)
{
	struct title_phrases title = title_phrases_of(cabinet);
	enum attract_page page = cabinet->attract.page;

	if (page == ATTRACT_SCORES) {
		describe_score_page(scene, lines, cabinet);
		append_text(lines, start_prompt(cabinet));
	} else if (page == ATTRACT_CONTEST) {
		describe_contest_page(scene, lines, cabinet);
	} else if (page == ATTRACT_FEATURE) {
		struct mode_phrases mode = mode_phrases_of(
			cabinet,
			max_int(catalog_find(&cabinet->catalog, cabinet->attract.mode), 0));

		APPEND_LINES(lines, mode.title, mode.group, mode.blurb);
		append_mode_facts(lines, &mode);
		append_text(lines, start_prompt(cabinet));
	} else if (page == ATTRACT_HOW_TO) {
		struct how_to_phrases how_to =
			how_to_phrases_of(cabinet, &cabinet->attract.demo.match.rules);

		APPEND_LINES(lines, how_to.heading, how_to.goal);
	} else if (page == ATTRACT_MESSAGE) {
		APPEND_LINES(lines, cabinet->looks.artwork.style.title, title.price.text,
			     title.bonus.text);
		for (int i = 0; i < ATTRACT_LINES; i++)
			APPEND_LINES(lines, cabinet->settings.attract.lines[i]);
		append_text(lines, start_prompt(cabinet));
	} else if (page == ATTRACT_TITLE || page == ATTRACT_SLIDE) {
		APPEND_LINES(lines, cabinet->looks.artwork.style.title, start_prompt(cabinet),
			     title.subtitle.text,
			     verbatim("%s  %s  %s", title.champion_mode.text,
				      title.champion_result.text, title.champion_initials.text)
				     .text);
	}
}

static void describe_choice(cJSON *scene, cJSON *lines, const struct cabinet *cabinet)
{
	const struct choice *choice = &cabinet->choice;
	struct choice_phrases phrases = choice_phrases_of(cabinet);
	struct mode_phrases chosen = mode_phrases_of(cabinet, choice->order.modes[choice->cursor]);
	cJSON *titles = cJSON_AddArrayToObject(scene, "titles");
	cJSON *groups = cJSON_AddArrayToObject(scene, "groups");

	add_text(scene, "heading", phrases.heading.text);
	for (int i = 0; i < choice->order.count; i++) {
		struct mode_phrases mode = mode_phrases_of(cabinet, choice->order.modes[i]);

		append_text(titles, mode.title);
		append_text(groups, mode.group);
	}
	APPEND_LINES(lines, chosen.blurb, phrases.remark.text);
	append_mode_facts(lines, &chosen);
	append_readout(lines, &phrases.level);
	append_text(lines, phrases.start.text);
}

static void describe_ladder(cJSON *scene, cJSON *lines, const struct cabinet *cabinet)
{
	struct ladder_phrases phrases = ladder_phrases_of(cabinet);
	struct phrase trail = { "" };

	for (int i = 0; i < RIVAL_COUNT; i++)
		trail = verbatim(i + 1 == phrases.strength ? "%s  > %s <" : "%s  %s", trail.text,
				 phrases.names[i]);
	add_text(scene, "heading", phrases.heading.text);
	APPEND_LINES(lines, text_trim(trail.text), phrases.names[phrases.strength - 1],
		     phrases.manner, phrases.hint);
}

static void describe_handicaps(cJSON *scene, cJSON *lines, const struct cabinet *cabinet)
{
	struct handicap_phrases phrases = handicap_phrases_of(cabinet);

	add_text(scene, "heading", phrases.heading);
	for (int player = 0; player < PLAYER_COUNT; player++) {
		const struct handicap_side *side = &phrases.sides[player];

		APPEND_LINES(lines,
			     verbatim("%s   %s %s   %s", side->player.text, phrases.label,
				      side->percent.text, side->state)
				     .text,
			     player == 0 ? phrases.versus : phrases.tally.text);
	}
	APPEND_LINES(lines, phrases.hint, phrases.warning);
}

static void describe_meeting(cJSON *scene, cJSON *lines, const struct cabinet *cabinet)
{
	const struct live_match *live = shown_meeting(cabinet);

	if (live->bot_well >= 0)
		describe_ladder(scene, lines, cabinet);
	else
		describe_handicaps(scene, lines, cabinet);
	append_seconds(lines, live->meeting.length - live->meeting.ticks);
}

static void describe_switches(cJSON *scene, cJSON *rows, const struct cabinet *cabinet)
{
	cJSON *switches = cJSON_AddObjectToObject(scene, "switches");
	cJSON *columns = cJSON_AddArrayToObject(scene, "columns");

	for (int player = 0; player < PLAYER_COUNT; player++)
		append_text(columns, say_player(cabinet->language, player).text);
	for (enum control control = 0; control < CONTROL_COUNT; control++) {
		add_flag(switches, control_name(control), switches_lit(cabinet) >> control & 1);
		append_row(rows, control_short_label(cabinet->language, control), "");
	}
}

static void describe_menu(cJSON *scene, cJSON *lines, const struct cabinet *cabinet)
{
	struct menu_phrases phrases = menu_phrases_of(cabinet);
	cJSON *rows = cJSON_AddArrayToObject(scene, "rows");
	cJSON *chart = cJSON_AddArrayToObject(scene, "chart");

	add_text(scene, "heading", phrases.title);
	add_text(scene, "help", phrases.help);
	APPEND_LINES(lines, phrases.coins.text, phrases.plays.text, phrases.dates.text);
	for (int i = 0; i < cabinet->menu.row_count; i++)
		append_row(rows, phrases.rows[i].label, phrases.rows[i].value);
	for (int i = 0; cabinet->menu.look == MENU_LOOK_CHART && i < MENU_CHART_DAYS; i++)
		cJSON_AddItemToArray(
			chart, describe_day(&cabinet->menu.chart[i], cabinet_currency(cabinet)));
	if (cabinet->menu.look == MENU_LOOK_SWITCHES)
		describe_switches(scene, rows, cabinet);
}

static void describe_setup(cJSON *scene, cJSON *lines, const struct cabinet *cabinet)
{
	struct setup_phrases phrases = setup_phrases_of(cabinet);

	add_text(scene, "heading", phrases.heading);
	append_caption(lines, &phrases.caption);
	APPEND_LINES(lines, phrases.advice.text, phrases.quirk, phrases.step.text);
	if (cabinet->setup.status.phase == SETUP_RUNNING)
		append_seconds(lines, SECONDS(cabinet->setup.status.seconds_left));
}

void describe_scene(cJSON *status, const struct cabinet *cabinet)
{
	const struct rules *rules = shown_rules(cabinet);
	struct status_line line = status_line_of(cabinet);
	cJSON *foot = cJSON_AddArrayToObject(status, "status_line");
	cJSON *lines = cJSON_AddArrayToObject(status, "lines");

	append_text(foot, line.corners[0].text);
	append_text(foot, line.credits.text);
	append_text(foot, line.corners[1].text);
	add_text(status, "warning_title", line.warning_title);
	add_text(status, "warning_text", line.warning_title ? line.warning_text : NULL);
	add_text(status, "keys",
		 versus_page_name(cabinet) ? versus_page_keys(cabinet) : terminal_keys(cabinet));
	add_text(status, "quit", terminal_quit(cabinet));
	if (rules) {
		add_text(status, "title", translate(cabinet->language, rules->title));
		add_text(status, "blurb", translate(cabinet->language, rules->blurb));
	}
	describe_wells(status, cabinet);
	if (cabinet->screen == SCREEN_ATTRACT)
		describe_attract(status, lines, cabinet);
	else if (cabinet->screen == SCREEN_SELECT)
		describe_choice(status, lines, cabinet);
	else if (cabinet->screen == SCREEN_OPERATOR)
		describe_menu(status, lines, cabinet);
	else if (cabinet->screen == SCREEN_SETUP)
		describe_setup(status, lines, cabinet);
	else if (shown_meeting(cabinet))
		describe_meeting(status, lines, cabinet);
}

void command_scene(const struct call *call)
{
	cJSON *scene = cJSON_CreateObject();

	describe_cabinet(scene, call->parts->cabinet);
	describe_scene(scene, call->parts->cabinet);
	caller_reply(call->caller, scene);
}

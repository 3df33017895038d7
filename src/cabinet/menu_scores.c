/* The operator menu's scores: finding a game, and hiding or renaming it. */
#include "cabinet/menu_page.h"

static bool is_table(const struct score_review *review)
{
	return review->list < REVIEW_LATEST;
}

/* The mode that was chosen, or the next one that has a score; NULL if none has. */
static const struct mode_record *mode_from(const struct records *records, int place, int step)
{
	for (int i = 0; i < records->mode_count; i++) {
		const struct mode_record *mode =
			&records->modes[wrap_int(place + i * step, records->mode_count)];

		if (mode->all_time.count > 0)
			return mode;
	}
	return NULL;
}

static const struct score_table *table_shown(const struct score_review *review,
					     const struct records *records)
{
	const struct mode_record *mode = mode_from(records, review->mode, 1);

	if (!mode)
		return NULL;
	if (review->list == REVIEW_WEEK)
		return records_week(mode, records->date);
	return review->list == REVIEW_TODAY ? records_today(mode, records->date) : &mode->all_time;
}

static struct listed_game game_at(const struct score_review *review, const struct records *records,
				  int number)
{
	if (!is_table(review))
		return review->games[number];

	struct listed_game game = { .score = table_shown(review, records)->scores[number] };

	COPY_TEXT(game.mode, mode_from(records, review->mode, 1)->name);
	return game;
}

static void set_result(struct menu_row *row, const struct records *records,
		       const struct listed_game *game)
{
	const struct mode_record *mode = records_find_mode(records, game->mode);
	int hundredths = (int)((int64_t)game->score.ticks * 100 / TICKS_PER_SECOND % INT32_MAX);

	if (mode && mode_is_by_time(mode) && game->score.finished) {
		menu_row_set(row, N_("%d:%02d.%02d"), hundredths / 6000, hundredths / 100 % 60,
			     hundredths % 100);
		return;
	}
	COPY_TEXT(row->value, say_number(NULL, game->score.score).text);
	COPY_TEXT(row->translated, say_number(row->language, game->score.score).text);
}

static void name_game(const struct cabinet *cabinet, struct menu_row *row,
		      const struct listed_game *game)
{
	const char *title = catalog_title(&cabinet->catalog, game->mode);

	snprintf(row->label, sizeof(row->label), "%s  %s", game->score.initials, title);
	snprintf(row->translated_label, sizeof(row->translated_label), "%s  %s",
		 game->score.initials, translate(row->language, title));
}

static const char *describe_chosen(const struct cabinet *cabinet, struct menu_row *row)
{
	const struct listed_game *game = &cabinet->menu.review.chosen;

	name_game(cabinet, row, game);
	set_result(row, &cabinet->records, game);
	return NULL;
}

static const char *describe_hiding(const struct cabinet *cabinet, struct menu_row *row)
{
	const struct listed_game *game = &cabinet->menu.review.chosen;

	COPY_TEXT(row->label, game->hidden ? N_("Bring back") : N_("Hide"));
	if (game->hidden)
		menu_row_set(row, N_("hidden"));
	if (game->hidden && initials_are_blocked(&cabinet->settings, game->score.initials))
		return N_("These initials are blocked. Rename the game to bring it back.");
	return NULL;
}

static void toggle_hiding(const struct menu_parts *parts, UNUSED const struct menu_row *row,
			  UNUSED int step)
{
	struct listed_game *game = &parts->menu->review.chosen;
	struct cause cause;

	if (!moderation_hide(parts->records, parts->settings, game, !game->hidden, &cause))
		effects_cue(parts->effects, CUE_REFUSE);
}

static const char *describe_renaming(const struct cabinet *cabinet, struct menu_row *row)
{
	menu_row_set(row, "%s", cabinet->menu.letters);
	if (initials_are_blocked(&cabinet->settings, cabinet->menu.letters))
		return N_("These initials are blocked.");
	return NULL;
}

static void rename_game(const struct menu_parts *parts, UNUSED const struct menu_row *row,
			UNUSED int step)
{
	struct cause cause;

	if (!moderation_rename(parts->records, parts->settings, &parts->menu->review.chosen,
			       parts->menu->letters, &cause))
		effects_cue(parts->effects, CUE_REFUSE);
}

static const struct menu_item game_items[] = {
	{ .kind = MENU_ROW_FACT,
	  .describe = describe_chosen,
	  .help = N_("Nothing on this page changes the books.") },
	{ .kind = MENU_ROW_ACTION,
	  .describe = describe_hiding,
	  .act = toggle_hiding,
	  .help = N_("A hidden game leaves every table, and the next best moves up.") },
	{ .kind = MENU_ROW_VALUE,
	  .rows = INITIALS_LENGTH,
	  .describe = menu_describe_letter,
	  .act = menu_step_letter,
	  .help = N_("Spell the new initials, then choose Rename.") },
	{ N_("Rename"), N_("Give the game these initials."), MENU_ROW_ACTION,
	  .describe = describe_renaming, .act = rename_game },
};

static const struct menu_page game_page =
	MENU_PAGE(N_("Hide or rename"), MENU_LOOK_LIST, game_items);

static const char *describe_list(const struct cabinet *cabinet, struct menu_row *row)
{
	static const char *const names[REVIEW_LISTS] = { N_("all time"), N_("today"),
							 N_("this week"), N_("latest"),
							 N_("hidden") };

	COPY_TEXT(row->value, names[cabinet->menu.review.list]);
	return NULL;
}

static void step_list(const struct menu_parts *parts, UNUSED const struct menu_row *row, int step)
{
	struct score_review *review = &parts->menu->review;

	review->list = wrap_int((int)review->list + step, REVIEW_LISTS);
	review->count = 0;
	review->fetched = false;
}

static int count_mode_rows(const struct cabinet *cabinet)
{
	return is_table(&cabinet->menu.review) && mode_from(&cabinet->records, 0, 1);
}

static const char *describe_mode(const struct cabinet *cabinet, struct menu_row *row)
{
	const struct mode_record *mode = mode_from(&cabinet->records, cabinet->menu.review.mode, 1);

	COPY_TEXT(row->value, catalog_title(&cabinet->catalog, mode->name));
	return NULL;
}

static void step_mode(const struct menu_parts *parts, UNUSED const struct menu_row *row, int step)
{
	const struct records *records = parts->records;
	struct score_review *review = &parts->menu->review;
	const struct mode_record *mode = mode_from(records, review->mode, 1);

	if (mode)
		review->mode = (int)(mode_from(records, (int)(mode - records->modes) + step, step) -
				     records->modes);
}

static int games_shown(const struct score_review *review, const struct records *records)
{
	const struct score_table *table = table_shown(review, records);

	if (!is_table(review))
		return review->count;
	return table ? table->count : 0;
}

static int count_games(const struct cabinet *cabinet)
{
	return games_shown(&cabinet->menu.review, &cabinet->records);
}

static int count_notes(const struct cabinet *cabinet)
{
	const struct score_review *review = &cabinet->menu.review;

	return count_games(cabinet) == 0 && (is_table(review) || review->fetched);
}

static const char *describe_game(const struct cabinet *cabinet, struct menu_row *row)
{
	const struct score_review *review = &cabinet->menu.review;
	struct listed_game game = game_at(review, &cabinet->records, row->number);

	if (is_table(review))
		snprintf(row->label, sizeof(row->label), "%d. %s", row->number + 1,
			 game.score.initials);
	else
		name_game(cabinet, row, &game);
	row->is_name = true;
	set_result(row, &cabinet->records, &game);
	if (game.hidden && review->list == REVIEW_LATEST)
		menu_row_set(row, N_("hidden"));
	return NULL;
}

/* A table may have shrunk since its rows were made; then the page closes again. */
static void choose_game(const struct menu_parts *parts, const struct menu_row *row, UNUSED int step)
{
	struct menu *menu = parts->menu;

	if (row->number >= games_shown(&menu->review, parts->records)) {
		menu->depth--;
		return;
	}
	menu->review.chosen = game_at(&menu->review, parts->records, row->number);
	snprintf(menu->letters, sizeof(menu->letters), "%-3s", menu->review.chosen.score.initials);
	menu->path[menu->depth].cursor = 1;
}

static const struct menu_item score_items[] = {
	{ N_("List"), N_("The tables, the latest games of every mode, or those that are hidden."),
	  MENU_ROW_VALUE, .describe = describe_list, .act = step_list },
	{ N_("Mode"), N_("The modes that have scores."), MENU_ROW_VALUE, .count = count_mode_rows,
	  .describe = describe_mode, .act = step_mode },
	{ N_("No games"), N_("This list is empty."), MENU_ROW_FACT, .count = count_notes },
	{ .kind = MENU_ROW_PAGE,
	  .count = count_games,
	  .describe = describe_game,
	  .act = choose_game,
	  .page = &game_page,
	  .help = N_("Press a button to hide or rename this game.") },
};

const struct menu_page menu_scores = MENU_PAGE(N_("Scores"), MENU_LOOK_LIST, score_items);

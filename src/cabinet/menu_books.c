/* The operator menu's books and resets. */
#include <inttypes.h>

#include "cabinet/credits.h"
#include "cabinet/menu_page.h"

#define TOTALS 9

static const char *describe_total(const struct cabinet *cabinet, struct menu_row *row)
{
	const struct books *books = &cabinet->records.books[row->item->argument];
	const struct {
		const char *label, *help;
		int64_t value;
	} totals[TOTALS] = {
		{ N_("Coins, slot 1"), N_("Pulses from the first slot."), books->coins[0] },
		{ N_("Coins, slot 2"), N_("Pulses from the second slot."), books->coins[1] },
		{ N_("Service credits"), N_("From the service switch or the socket."),
		  books->service_credits },
		{ N_("Bonus credits"), N_("Given for buying several at once."),
		  books->bonus_credits },
		{ N_("Credits returned"), N_("For games that were cut off."),
		  books->credits_returned },
		{ N_("Credits in"), N_("From every source. Equal to spent plus left."),
		  books_credits_in(books) },
		{ N_("Credits spent"), N_("On games, or cleared in this menu."),
		  books->credits_spent },
		{ N_("Credits left"), N_("On the cabinet now."), cabinet->records.wallet.credits },
		{ N_("Plays"), N_("Paid and free."), books->plays },
	};

	COPY_TEXT(row->label, totals[row->number].label);
	menu_row_set(row, "%" PRId64, totals[row->number].value);
	return totals[row->number].help;
}

static const char *describe_time_on(const struct cabinet *cabinet, struct menu_row *row)
{
	int64_t minutes = cabinet->records.books[row->item->argument].seconds_on / 60;

	menu_row_set(row, N_("%lld h %02d min"), (long long)(minutes / 60), (int)(minutes % 60));
	return N_("While the game was running.");
}

static int count_modes(const struct cabinet *cabinet)
{
	return cabinet->records.mode_count;
}

static const char *describe_mode(const struct cabinet *cabinet, struct menu_row *row)
{
	const struct mode_record *mode = &cabinet->records.modes[row->number];
	const struct mode_books *books = &mode->books[row->item->argument];
	int64_t mean =
		books->games_ended ? books->ticks / books->games_ended / TICKS_PER_SECOND : 0;

	COPY_TEXT(row->label, catalog_title(&cabinet->catalog, mode->name));
	menu_row_set(row, /* TRANSLATORS: plays, minutes and seconds. */
		     N_("%lld x %lld:%02d"), (long long)books->plays, (long long)(mean / 60),
		     (int)(mean % 60));
	return N_("Plays, and the mean time of a game.");
}

#define BOOK_ITEMS(set)                                                                            \
	{                                                                                          \
		{ .kind = MENU_ROW_FACT,                                                           \
		  .argument = (set),                                                               \
		  .count = menu_count_money_totals,                                                \
		  .describe = menu_describe_money_total },                                         \
			{ .kind = MENU_ROW_FACT,                                                   \
			  .argument = (set),                                                       \
			  .rows = TOTALS,                                                          \
			  .describe = describe_total },                                            \
			{ .kind = MENU_ROW_FACT,                                                   \
			  .argument = (set),                                                       \
			  .label = N_("Time on"),                                                  \
			  .describe = describe_time_on },                                          \
			{ .kind = MENU_ROW_FACT,                                                   \
			  .argument = (set),                                                       \
			  .count = count_modes,                                                    \
			  .describe = describe_mode },                                             \
	}

static const struct menu_item period_items[] = BOOK_ITEMS(BOOKS_PERIOD);
static const struct menu_item lifetime_items[] = BOOK_ITEMS(BOOKS_LIFETIME);
static const struct menu_page period =
	MENU_PAGE(N_("Since the reset"), MENU_LOOK_LIST, period_items);
static const struct menu_page lifetime = MENU_PAGE(N_("Lifetime"), MENU_LOOK_LIST, lifetime_items);
static const struct menu_page chart = {
	.title = N_("By day"),
	.look = MENU_LOOK_CHART,
	.help = N_("Press a button to go back."),
};

static const struct menu_item books_items[] = {
	MENU_LINK(N_("Since the reset"), period, N_("The books that Resets can clear.")),
	MENU_LINK(N_("Lifetime"), lifetime, N_("These are never cleared.")),
	MENU_LINK(N_("By day"), chart, N_("Coins and plays over the last two weeks.")),
	MENU_LINK(N_("Takings"), menu_takings, N_("By day, week and month.")),
};

const struct menu_page menu_books = MENU_PAGE(N_("Books"), MENU_LOOK_LIST, books_items);

static void reset_period(const struct menu_parts *parts, UNUSED const struct menu_row *row,
			 UNUSED int step)
{
	records_add(parts->records, (struct history_row){ .kind = ROW_RESET, .amount = 1 });
}

static void reset_scores(const struct menu_parts *parts, UNUSED const struct menu_row *row,
			 UNUSED int step)
{
	records_add(parts->records, (struct history_row){ .kind = ROW_ERASED });
}

static void clear_credits(const struct menu_parts *parts, UNUSED const struct menu_row *row,
			  UNUSED int step)
{
	credits_clear(parts->records);
}

static const struct menu_item reset_items[] = {
	{ .kind = MENU_ROW_ACTION,
	  .label = N_("Reset the books"),
	  .act = reset_period,
	  .help = N_("Start a new period. The lifetime books stay."),
	  .question = N_("Start a new period? The lifetime books stay.") },
	{ .kind = MENU_ROW_ACTION,
	  .label = N_("Erase the scores"),
	  .act = reset_scores,
	  .help = N_("Empty the high-score tables of every mode."),
	  .question = N_("Erase every high score? Only a backup brings them back.") },
	{ .kind = MENU_ROW_ACTION,
	  .label = N_("Clear the credits"),
	  .act = clear_credits,
	  .help = N_("Take away the credits on the cabinet."),
	  .question = N_("Clear the credits? They are booked as spent.") },
	{ .kind = MENU_ROW_ACTION,
	  .label = N_("Forget the controls"),
	  .act = menu_act_request,
	  .argument = REQUEST_FORGET_CONTROLS,
	  .help = N_("Forget what set-up learned, and which port is whose."),
	  .question = N_("Forget the controls? An unknown panel will need set-up again.") },
};

const struct menu_page menu_resets = MENU_PAGE(N_("Resets"), MENU_LOOK_LIST, reset_items);

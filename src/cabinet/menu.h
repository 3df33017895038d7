/* The operator menu, as rows of English text, for `status` and for phrases/ to translate. */
#pragma once

#include "base/language.h"
#include "cabinet/looks.h"
#include "cabinet/moderation.h"
#include "cabinet/records.h"
#include "cabinet/tick.h"
#include "cabinet/usb.h"
#include "panel/meter.h"

#define MENU_ROWS_MAX (RECORD_MODES_MAX + 14)
#define MENU_DEPTH_MAX 4
#define MENU_IDLE_TICKS SECONDS(120)
#define MENU_CHART_DAYS 14
#define MENU_CONTEST_FIELDS 9
#define REVIEW_GAMES_MAX 60

struct cabinet;

/* How a page is drawn. All have a title and a line of help. */
enum menu_look {
	MENU_LOOK_LIST,
	MENU_LOOK_GRID,        /* the list over a test grid that reaches the margins */
	MENU_LOOK_SWITCHES,    /* no rows: every control, lit by cabinet->held */
	MENU_LOOK_COLOUR_BARS, /* no rows */
	MENU_LOOK_CHART,       /* no rows: `chart` */
};

enum menu_row_kind {
	MENU_ROW_PAGE,   /* a button opens another page */
	MENU_ROW_VALUE,  /* left and right change it */
	MENU_ROW_ACTION, /* a button does it */
	MENU_ROW_FACT,   /* only to read */
};

struct menu_row {
	enum menu_row_kind kind;
	char label[64];
	char value[48];
	char translated[96]; /* the value, if it was formatted; the rest is translated when shown */
	char translated_label[96]; /* likewise */
	const struct language *language;
	bool is_name; /* the label is the same in every language */
	bool repeats; /* a held left or right keeps changing it */
	const struct menu_item *item;
	int number; /* among the rows that one item made */
};

/* The page of scores. The daemon fetches the lists from REVIEW_LATEST on from the store. */
struct score_review {
	enum review_list {
		REVIEW_ALL_TIME,
		REVIEW_TODAY,
		REVIEW_WEEK,
		REVIEW_LATEST,
		REVIEW_HIDDEN,
		REVIEW_LISTS
	} list;
	int mode; /* a place among the records' modes */
	struct listed_game chosen;

	bool fetched;
	int revision; /* of the records, at that time */
	int count;
	struct listed_game games[REVIEW_GAMES_MAX];
};

struct menu {
	bool open;
	enum menu_look look;
	char title[48];
	char help[320]; /* on the row under the cursor; may need several lines */
	int row_count;
	int cursor; /* the view scrolls to keep it in sight */
	struct menu_row rows[MENU_ROWS_MAX];
	struct day_books chart[MENU_CHART_DAYS]; /* one for each date, ending with today */
	struct score_review review;

	int depth;
	struct menu_place {
		const struct menu_page *page;
		int cursor;
	} path[MENU_DEPTH_MAX];
	const struct menu_item *confirming; /* the action that the page now asks about */
	int idle_ticks, hold_ticks;
	int contest_fields[MENU_CONTEST_FIELDS]; /* of a new event: the steps taken on each row */
	struct contest contest;                  /* that this tick's request is about */
	char letters[INITIALS_LENGTH + 1];       /* for the block list, or a game's new name */
	unsigned lamps_flipped;                  /* the lamp test: a bit for each enum lamp */
	int test_tune;                           /* the sound test: from 1, or 0 for none */
	int test_effect; /* counts CUE_TEST_EFFECT, to pick the next effect */
};

/* The menu can show anything of the cabinet, but changes only these parts of it. */
struct menu_parts {
	struct menu *menu;
	struct settings *settings;
	struct catalog *catalog;
	struct records *records;
	struct meter *meter;
	struct effects *effects;
	const struct looks *looks;
	struct usb *usb;
};

void menu_open(struct menu *menu, const struct cabinet *cabinet);
void menu_close(struct menu *menu);
void menu_tick(const struct menu_parts *parts, const struct cabinet *cabinet,
	       const struct tick_input inputs[PLAYER_COUNT]);

/* How the operator menu's pages are described. */
#pragma once

#include "cabinet/cabinet.h"

/* The pages' tables may give the first fields without their names. */
struct menu_item {
	const char *label, *help;
	enum menu_row_kind kind;
	int argument; /* for the functions below */

	/* How many rows it makes: one, unless either of these is given. */
	int rows;
	int (*count)(const struct cabinet *cabinet);
	/* Fills in a row that already has `label`. May return other help than the item's. */
	const char *(*describe)(const struct cabinet *cabinet, struct menu_row *row);
	/* `step` is -1 or 1 for a value, and 1 for an action, or once `page` has opened. */
	void (*act)(const struct menu_parts *parts, const struct menu_row *row, int step);

	const struct menu_page *page;
	const char *question; /* asked before an action */
};

struct menu_page {
	const char *title;
	const char *help; /* for a page without rows */
	enum menu_look look;
	const struct menu_item *items;
	int item_count;
};

#define MENU_PAGE(page_title, page_look, page_items)                                               \
	{                                                                                          \
		.title = (page_title), .look = (page_look), .items = (page_items),                 \
		.item_count = ARRAY_LENGTH(page_items)                                             \
	}

#define MENU_LINK(link_label, link_page, link_help)                                                \
	{                                                                                          \
		.kind = MENU_ROW_PAGE, .label = (link_label), .page = &(link_page),                \
		.help = (link_help)                                                                \
	}

#define MENU_SETTING(key)                                                                          \
	{                                                                                          \
		.kind = MENU_ROW_VALUE, .argument = (key), .describe = menu_describe_setting,      \
		.act = menu_step_setting                                                           \
	}

const char *menu_describe_setting(const struct cabinet *cabinet, struct menu_row *row);
void menu_step_setting(const struct menu_parts *parts, const struct menu_row *row, int step);

/* Three rows that spell menu->letters. */
const char *menu_describe_letter(const struct cabinet *cabinet, struct menu_row *row);
void menu_step_letter(const struct menu_parts *parts, const struct menu_row *row, int step);

/* Makes the enum request in the item's argument. */
void menu_act_request(const struct menu_parts *parts, const struct menu_row *row, int step);

/* As in 2026-12-03, or as the language writes it. */
struct phrase menu_say_date(const struct language *language, int32_t date);
void menu_row_set_date(struct menu_row *row, int32_t date);

/* A date and a time, from minutes since 1970. `zone` may be "". */
void menu_row_set_time(struct menu_row *row, int64_t minute, const char *zone);

PRINTF_LIKE(2) void menu_row_set(struct menu_row *row, const char *format, ...);
void menu_row_set_money(struct menu_row *row, int64_t money, const char *currency);

/* menu_settings.c */
extern const struct menu_page menu_price, menu_game, menu_sound, menu_picture, menu_attract;
extern const struct menu_page menu_language;

/* menu_scores.c, menu_about.c */
extern const struct menu_page menu_scores, menu_about;

/* menu_books.c */
extern const struct menu_page menu_books, menu_resets;

/* menu_schedules.c */
extern const struct menu_page menu_schedules;

/* menu_takings.c; a set of books is the argument of a money total. */
extern const struct menu_page menu_takings, menu_collect;
int menu_count_money_totals(const struct cabinet *cabinet);
const char *menu_describe_money_total(const struct cabinet *cabinet, struct menu_row *row);
const char *menu_describe_cash_box(const struct cabinet *cabinet, struct menu_row *row);

/* menu_contests.c */
extern const struct menu_page menu_contests;

/* menu_usb.c */
extern const struct menu_page menu_usb;

/* menu_tests.c */
extern const struct menu_page menu_controls, menu_tests, menu_faults;

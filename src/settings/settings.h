/* The owner's settings, and the one table of keys behind the file, the menu, `get` and `set`. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/button.h"
#include "base/modeline.h"
#include "base/money.h"
#include "base/picture.h"
#include "base/problem.h"
#include "engine/rules.h"
#include "settings/attract_pages.h"

#define SETTING_AUTO (-1)     /* a number left to the monitor or the ruleset */
#define SETTING_TEXT_MAX 1280 /* holds any formatted value */
#define SETTING_LINE_MAX 256  /* a line of the owner's text, in bytes */
#define SETTING_CONNECTOR_MAX 32
#define SETTING_NAME_MAX 64
#define SETTING_LANGUAGE_MAX 16
#define SETTING_LED_MAX 128
#define OWN_MODES_MAX 24
#define SETTING_MODES_MAX (RULES_BUILTIN_COUNT + OWN_MODES_MAX)
#define SETTING_MODE_NAME_MAX 32
#define ATTRACT_LINES 4
#define MARGINS_MAX 80 /* percent, of two opposite margins together */

enum difficulty {
	DIFFICULTY_EASY,
	DIFFICULTY_NORMAL,
	DIFFICULTY_HARD,
};

enum attract_sound {
	ATTRACT_SOUND_ALWAYS,
	ATTRACT_SOUND_SOMETIMES,
	ATTRACT_SOUND_NEVER,
};

struct display_size {
	int width, height;      /* 0: automatic */
	int refresh_millihertz; /* 0: any */
	bool interlaced;
};

struct ratio {
	int width, height; /* 0: automatic */
};

struct mode_list {
	int count; /* 0: all */
	char names[SETTING_MODES_MAX][SETTING_MODE_NAME_MAX];
};

/* Text is valid UTF-8 without control characters, and "" when it is automatic or not set. */
struct settings {
	struct {
		char name[SETTING_NAME_MAX]; /* see cabinet_name() */
	} cabinet;
	struct {
		int rotate; /* degrees clockwise, or SETTING_AUTO */
		char connector[SETTING_CONNECTOR_MAX];
		struct display_size mode;
		struct modeline modeline;
		int margin_left, margin_right, margin_top, margin_bottom; /* percent */
		struct ratio pixel_aspect;
		int sleep_after; /* minutes; 0: never */
		bool patterns, reduce_motion;
		char language[SETTING_LANGUAGE_MAX];
		char theme[SETTING_NAME_MAX];
	} display;
	struct {
		bool free_play;
		int coins_per_credit;
		char currency[CURRENCY_SIZE];
		struct amount coin_value;   /* zero if it is not set */
		int slot_worth[COIN_SLOTS]; /* coins for each pulse */
		/* Each `bonus_every` credits bought before a game earn some more. 0: none. */
		int bonus_every, bonus_credits;
		int credit_limit;
		bool normally_closed[COIN_SLOTS];
		int min_pulse_ms, jam_ms;
		char price_text[SETTING_LINE_MAX];
	} coins;
	struct {
		bool enabled;
		unsigned happy_days;         /* a bit for each, from Monday */
		int happy_from, happy_until; /* minutes after midnight */
		int happy_coins;             /* for a credit; 0: free play */
	} schedule;
	struct {
		struct mode_list modes;
		int players;
		int difficulty;   /* enum difficulty */
		int max_minutes;  /* of play for a credit; 0: no limit; or SETTING_AUTO */
		int idle_seconds; /* 0: never */
		bool continues, free_restart;
		int das, arr; /* ticks, or SETTING_AUTO */
	} game;
	struct {
		bool up_drops;
		int opposite; /* enum opposite */
		int debounce_ms;
		unsigned operator_chord; /* a bit for each enum control; 0: off */
		bool keyboard_coin_door;
	} controls;
	struct {
		/* A name in /sys/class/leds, or an evdev LED: LED_NUML or LED_NUML:DEVICE. */
		char start_lamp[PLAYER_COUNT][SETTING_LED_MAX];
		char coin_meter[SETTING_LED_MAX];
		char lockout[SETTING_LED_MAX];
	} outputs;
	struct {
		int volume, music_volume; /* percent */
		int attract;              /* enum attract_sound */
		char card[SETTING_NAME_MAX];
		int buffer_ms;
	} sound;
	struct {
		char lines[ATTRACT_LINES][SETTING_LINE_MAX];
		struct page_list pages;
	} attract;
	struct {
		bool initials;
		char blocked_initials[SETTING_TEXT_MAX]; /* see settings_blocks_initials() */
		int day_starts;                          /* minutes after midnight */
	} scores;
};

enum setting {
	SETTING_NONE = -1,
	SETTING_CABINET_NAME,
	SETTING_ROTATE,
	SETTING_CONNECTOR,
	SETTING_DISPLAY_MODE,
	SETTING_MODELINE,
	SETTING_MARGIN_LEFT,
	SETTING_MARGIN_RIGHT,
	SETTING_MARGIN_TOP,
	SETTING_MARGIN_BOTTOM,
	SETTING_PIXEL_ASPECT,
	SETTING_SLEEP_AFTER,
	SETTING_PATTERNS,
	SETTING_REDUCE_MOTION,
	SETTING_LANGUAGE,
	SETTING_THEME,
	SETTING_FREE_PLAY,
	SETTING_COINS_PER_CREDIT,
	SETTING_CURRENCY,
	SETTING_COIN_VALUE,
	SETTING_SLOT1_WORTH,
	SETTING_SLOT2_WORTH,
	SETTING_BONUS_EVERY,
	SETTING_BONUS_CREDITS,
	SETTING_CREDIT_LIMIT,
	SETTING_SLOT1_NORMALLY_CLOSED,
	SETTING_SLOT2_NORMALLY_CLOSED,
	SETTING_MIN_PULSE_MS,
	SETTING_JAM_MS,
	SETTING_PRICE_TEXT,
	SETTING_SCHEDULES_ENABLED,
	SETTING_HAPPY_DAYS,
	SETTING_HAPPY_FROM,
	SETTING_HAPPY_UNTIL,
	SETTING_HAPPY_COINS,
	SETTING_MODES,
	SETTING_PLAYERS,
	SETTING_DIFFICULTY,
	SETTING_MAX_MINUTES,
	SETTING_IDLE_SECONDS,
	SETTING_CONTINUES,
	SETTING_FREE_RESTART,
	SETTING_DAS,
	SETTING_ARR,
	SETTING_UP_DROPS,
	SETTING_OPPOSITE,
	SETTING_DEBOUNCE_MS,
	SETTING_OPERATOR_CHORD,
	SETTING_KEYBOARD_COIN_DOOR,
	SETTING_START1_LAMP,
	SETTING_START2_LAMP,
	SETTING_COIN_METER,
	SETTING_LOCKOUT,
	SETTING_VOLUME,
	SETTING_MUSIC_VOLUME,
	SETTING_ATTRACT_SOUND,
	SETTING_SOUND_CARD,
	SETTING_BUFFER_MS,
	SETTING_LINE1,
	SETTING_LINE2,
	SETTING_LINE3,
	SETTING_LINE4,
	SETTING_ATTRACT_PAGES,
	SETTING_INITIALS,
	SETTING_BLOCKED_INITIALS,
	SETTING_DAY_STARTS,
	SETTING_COUNT,
};

struct setting_info {
	const char *name;  /* section.key */
	const char *label; /* for the operator menu; at most 18 characters */
	const char *help;  /* one sentence */
	const char *default_text;
	const struct setting_type *type;
	size_t offset, size; /* in struct settings */
	/* Numbers: the range, the menu's step, and whether only multiples of the step will do. */
	int minimum, maximum, step;
	bool whole_steps;
	const char *unit; /* may follow a number; NULL if it has none */
	const char *word; /* "auto" for SETTING_AUTO, or another word for 0; NULL if none */
	const char *const *choices; /* ends with NULL */
};

const struct setting_info *setting_info(enum setting key);

/* By "section.key" in any case. Else SETTING_NONE, and `cause` gives the nearest spelling. */
enum setting setting_find(const char *name, struct cause *cause);

void settings_defaults(struct settings *settings);

/* Changes nothing when it fails. The cause names the key and what it takes. */
bool settings_set(struct settings *settings, enum setting key, const char *text,
		  struct cause *cause);

/* The same, but it also refuses a margin that leaves no picture beside the opposite one, and a coin
 * value that the currency cannot have. */
bool settings_change(struct settings *settings, enum setting key, const char *text,
		     struct cause *cause);

/* The text that settings_set() reads back to the same value. */
void settings_format(const struct settings *settings, enum setting key, char *text, size_t size);

/*
 * One step up (+1) or down (-1), for the menu. Switches, choices and the rotation wrap round, and
 * numbers stop at their ends. Returns whether the value changed: text and lists never do.
 */
bool settings_step(struct settings *settings, enum setting key, int direction);

bool settings_same(const struct settings *a, const struct settings *b, enum setting key);
void settings_copy(struct settings *to, const struct settings *from, enum setting key);

/*
 * The part of a picture that is inside the margins. Returns false if they would leave too few
 * pixels to play on, and were narrowed.
 */
bool settings_inside_margins(const struct settings *settings, int width, int height,
			     struct rect *inside);

/* Whether scores.blocked_initials covers these initials, in any case. */
bool settings_blocks_initials(const struct settings *settings, const char *initials);

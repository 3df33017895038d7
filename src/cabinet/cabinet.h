/*
 * The whole cabinet as one pure state machine. cabinet_tick() takes what the controls did, and
 * leaves the state for the picture and the sound, and effects for the daemon to carry out.
 */
#pragma once

#include "base/machine.h"
#include "base/picture.h"
#include "cabinet/attract.h"
#include "cabinet/choice.h"
#include "cabinet/game_link.h"
#include "cabinet/games.h"
#include "cabinet/journey.h"
#include "cabinet/looks.h"
#include "cabinet/menu.h"
#include "cabinet/setup.h"
#include "panel/meter.h"
#include "settings/schedule.h"

#define FAULTS_MAX 16
#define TEST_TUNES 17 /* in the sound test */

enum screen {
	SCREEN_ATTRACT,
	SCREEN_SELECT,
	SCREEN_PLAY,
	SCREEN_GAME_OVER,
	SCREEN_INITIALS,
	SCREEN_OPERATOR,
	SCREEN_SETUP,
};

struct fault {
	char title[32]; /* "NOT SAVING" */
	char text[320];
	bool on_screen; /* show it to everyone, not only in the menu */
};

/* What the daemon knows of the machine. It writes this; the cabinet only shows it. */
struct health {
	int fault_count;
	struct fault faults[FAULTS_MAX];
	char version[16];
	char host_name[SETTING_NAME_MAX + 1];
	char display[48], display_translated[64], sound[48];
	int latency_us, latency_p99_us; /* press to flip; 0 before the first press */
	int frame_us, frame_p99_us;     /* tick, draw and copy */
	int64_t missed_frames;
	enum decoration decoration;
	struct machine machine; /* read only while the operator menu is open */
	bool jam_logged[COIN_SLOTS];
	bool on_image; /* so it can be updated, and its owner may have no shell */
	struct last_update last_update;
};

/* Several megabytes, mostly never touched: allocate it zeroed, and do not copy it. */
struct cabinet {
	int64_t tick;
	int64_t time;
	int32_t date;
	int64_t local_minute;
	struct clock_change clock_change;
	enum screen screen;
	int64_t screen_began; /* the tick */
	struct journey journey;
	bool asleep;
	int idle_ticks;

	struct settings settings;
	struct timetable timetable;
	/* The usual price, and the price now, are not what coins.price_text was written for. */
	bool price_text_outdated, price_text_hidden;
	const struct language *language; /* of the screens; NULL for English */
	struct looks looks;
	struct catalog catalog;
	struct records records;
	struct regulars regulars;
	struct health health;
	struct game_link game_links[PLAYER_COUNT];

	unsigned held;                     /* a bit for each enum control */
	int64_t pressed_at[CONTROL_COUNT]; /* the tick of each one's last press, or 0 */
	int64_t credited_at, refused_at;   /* of the last coin, and Start without a credit; or 0 */
	bool credits_granted; /* from outside a tick; the next one greets them like a coin */
	bool jammed[COIN_SLOTS];
	bool unknown_panel; /* show how to start set-up */
	struct meter meter;

	struct choice choice;
	struct menu menu;
	struct usb usb;
	struct setup_show setup;
	struct effects effects;

	struct attract attract;
	struct games games;
};

/* The memory must be zeroed. Starts in attract, with default settings and the built-in modes. */
void cabinet_init(struct cabinet *cabinet, uint64_t seed);

/* Games in play keep their rules. `catalog` may be NULL to keep the modes as they are. */
void cabinet_configure(struct cabinet *cabinet, const struct settings *settings,
		       const struct catalog *catalog);

void cabinet_tick(struct cabinet *cabinet, const struct cabinet_input *input);

/* As the test switch does. Pauses the games and closes the mode choice. */
void cabinet_open_menu(struct cabinet *cabinet);

/* Derives `screen` from the rest; cabinet_tick() ends with it. */
void cabinet_update_screen(struct cabinet *cabinet);

/* "attract", "select", "play", "game-over", "initials", "operator", "setup". */
const char *screen_name(enum screen screen);

/* Those left to spend: a credit set aside during the mode choice is not among them. */
int cabinet_credits(const struct cabinet *cabinet);

/* A bit for each player who is between Start and their last initial. */
unsigned cabinet_seated(const struct cabinet *cabinet);

/* cabinet.name, or else the host name. */
static inline const char *cabinet_name(const struct cabinet *cabinet)
{
	const char *name = cabinet->settings.cabinet.name;

	return *name ? name : cabinet->health.host_name;
}

static inline bool cabinet_is_always_free(const struct cabinet *cabinet)
{
	return cabinet->settings.coins.free_play && !cabinet->timetable.switches_free_play;
}

/* That of the books: the one that is set, or else one that they hold, or "". */
static inline const char *cabinet_currency(const struct cabinet *cabinet)
{
	return cabinet->settings.coins.currency[0]
		       ? cabinet->settings.coins.currency
		       : cabinet->records.books[BOOKS_LIFETIME].takings.lines[1].currency;
}

static inline bool cabinet_requested(const struct cabinet *cabinet, enum request request)
{
	return cabinet->effects.requests >> request & 1;
}

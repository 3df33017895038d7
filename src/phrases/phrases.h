/*
 * What each screen says in each state, in the cabinet's language. The monitor and the terminal only
 * lay it out. A phrase that does not apply is empty.
 */
#pragma once

#include "base/language.h"
#include "cabinet/par.h"
#include "cabinet/presentation.h"
#include "cabinet/shown_wells.h"

#define READOUTS_MAX (MODE_READOUTS_MAX + 1)
#define RESULT_FACTS_MAX 8
#define BANNER_TICKS 72

/* A large line between two small ones. */
struct caption {
	struct phrase above, title, below;
};

struct readout {
	struct phrase label, value;
	float meter; /* how full the bar under it is; negative for none */
	bool stars;  /* the value is rounds won */
};

/* numbers.c: 1,234,567; 2:05 or 2:05.33; 1ST; whatever a mode ranks a result by. */
struct phrase say_time(const struct language *language, int ticks, bool hundredths);
struct phrase say_ordinal(const struct language *language, int rank);
struct phrase say_result(const struct language *language, const struct score *score,
			 enum ranking ranking);

/* Rounded up. */
static inline int countdown_seconds(int ticks_left)
{
	return (max_int(ticks_left, 0) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

/* common.c. Splits a phrase of the form "above\ntitle\nbelow"; one line alone is the title. */
struct caption caption_of(struct phrase phrase);
const char *start_prompt(const struct cabinet *cabinet);

/* The line at the foot of every screen but the operator's. */
struct status_line {
	struct phrase credits;
	struct phrase corners[PLAYER_COUNT]; /* an invitation to play, or a warning's title */
	int warning_corner;                  /* or -1 */
	const char *warning_title;           /* for the bar in attract; else NULL */
	char warning_text[400];
};
struct status_line status_line_of(const struct cabinet *cabinet);

/* What the keys of `tetrominoctl play` do on this screen, and how to quit it. */
const char *terminal_keys(const struct cabinet *cabinet);
const char *terminal_quit(const struct cabinet *cabinet);

/* attract.c. NULL unless a player leads the mode's table, above the house. */
const struct mode_record *scored_mode(const struct cabinet *cabinet, const struct rules *rules);

/* The title page and the owner's message. */
struct title_phrases {
	struct phrase subtitle, price, bonus;
	struct phrase champion_mode, champion_result, champion_initials;
};
struct title_phrases title_phrases_of(const struct cabinet *cabinet);

struct how_to_phrases {
	const char *heading, *goal;
	const char *controls[BUTTON_COUNT]; /* what each does; NULL if nothing */
};
struct how_to_phrases how_to_phrases_of(const struct cabinet *cabinet, const struct rules *rules);

/* One table of the mode that attract shows. */
struct score_page {
	const char *heading;
	struct phrase title;
	struct phrase cheer; /* for the player who has just signed, in the heading's place */
	int count;
	struct score_row {
		struct phrase initials, lines, result;
		struct phrase cabinet; /* in a venue's table, it takes the place of `lines` */
		bool house, crowned, latest;
		int rank; /* unless 0, it is not the row's own number */
	} rows[SCORES_MAX];
};

/* Cut short if it would not be legible in a row. */
struct phrase say_cabinet(const char *name);
void score_page_get(const struct cabinet *cabinet, enum score_list list, struct score_page *page);

/*
 * The lists that have something to show take turns on the page, from `first` on. Gives the one
 * whose turn it is and for how long it has been, or all time if there is no other.
 */
enum score_list score_list_shown(const struct cabinet *cabinet, enum score_list first, int *age);

/* choice.c: what the mode choice and attract say of a mode. */
struct mode_phrases {
	const char *title, *blurb, *group, *difficulty, *length;
	struct mode_guide guide;
	struct readout best;
};
struct mode_phrases mode_phrases_of(const struct cabinet *cabinet, int mode);
const char *group_name(const struct language *language, enum mode_group group);

struct choice_phrases {
	struct phrase heading, start;
	struct phrase remark; /* for two players, on what the mode means for them */
	struct readout level;
};
struct choice_phrases choice_phrases_of(const struct cabinet *cabinet);

/* readouts.c: what stands round a well. `narrow` asks for a short name. */
struct well_labels {
	const char *title, *next, *hold, *versus;
	struct phrase player;
};
struct well_labels well_labels_of(const struct cabinet *cabinet, const struct shown_well *well,
				  bool narrow);

/* Returns how many, the most important first. */
int readouts_of(const struct cabinet *cabinet, const struct shown_well *well,
		struct readout readouts[READOUTS_MAX]);

/* In a race, the seconds behind (+) or ahead of (-) the best time. Else it has no label. */
struct readout pace_of(const struct cabinet *cabinet, const struct shown_well *well);

/* banner.c: words in a well during play. */
struct banner {
	enum banner_kind {
		BANNER_NONE,
		BANNER_STANDING, /* for as long as a state lasts; the rest answer an event */
		BANNER_AWARD,
		BANNER_SPIN,
		BANNER_QUAD,
		BANNER_COMBO,
	} kind;
	int age; /* in ticks, below BANNER_TICKS */
	struct caption caption;
};
struct banner banner_of(const struct cabinet *cabinet, const struct shown_well *well);

/* notice.c: words over a well that is not simply being played. */
struct notice {
	enum notice_kind {
		NOTICE_NONE,
		NOTICE_GO,
		NOTICE_GIVE_UP,
		NOTICE_PAUSE,
		NOTICE_COUNTDOWN,
		NOTICE_VERDICT, /* of a round or a match */
		NOTICE_END,     /* of a game that has no player */
		NOTICE_KNOCK_OUT,
		NOTICE_REMATCH,
		NOTICE_STAGE, /* see stage_phrases_of() */
		NOTICE_CARD,  /* see player_card_of() */
	} kind;
	bool won, drawn;
	int ticks_left; /* of a countdown; negative for none */
	struct caption caption;
	float meter;  /* of giving up */
	bool teaches; /* it shows `controls` */
	struct how_to_phrases controls;
};
struct notice notice_of(const struct cabinet *cabinet, const struct shown_well *well);

/* results.c: a player's results, or the request for initials. */
struct player_card {
	bool won, refused; /* the game; the initials */
	int honour;        /* the place that `rank` celebrates, or 0 */
	const char *headline;
	struct phrase rank, remark, invitation;
	bool personal_best; /* `remark` tells of one */
	int fact_count, section_count;
	struct readout result, facts[RESULT_FACTS_MAX], sections[LEVEL_SECTIONS_MAX];
};
struct player_card player_card_of(const struct cabinet *cabinet, const struct shown_well *well);
const char *game_link_caption(const struct cabinet *cabinet);

/* operator.c. The menu itself is in English, as `status` gives it. */
struct menu_phrases {
	const char *title;
	char help[2 * PHRASE_SIZE];
	struct phrase coins, plays, dates; /* the chart's legend */
	struct menu_row_phrases {
		const char *label, *value;
	} rows[MENU_ROWS_MAX];
};
struct menu_phrases menu_phrases_of(const struct cabinet *cabinet);
struct phrase say_player(const struct language *language, int player);

/* A bit for each enum control that the switch test shows as pressed. */
unsigned switches_lit(const struct cabinet *cabinet);

/* Short enough to stand under a picture of the control. */
const char *control_short_label(const struct language *language, enum control control);

/* setup.c */
struct setup_phrases {
	const char *heading, *quirk;
	struct caption caption; /* what to press, or how set-up ended */
	struct phrase step, advice;
};
struct setup_phrases setup_phrases_of(const struct cabinet *cabinet);

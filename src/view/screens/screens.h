/* Each screen draws the cabinet's state into the room that it is given. */
#pragma once

#include "phrases/contest.h"
#include "view/parts/parts.h"

/* scene.c: a whole frame. */
void draw_scene(struct canvas *canvas, const struct cabinet *cabinet);

/* The pixels in which a slide can be seen. */
struct rect slide_frame(const struct canvas *canvas);

/* gameplay.c */
void draw_wells(struct canvas *canvas, const struct cabinet *cabinet,
		const struct shown_wells *shown, struct box room);

/* A well without its readouts. Returns the box that it fills. */
struct box draw_bare_well(struct canvas *canvas, const struct shown_well *well, struct box room,
			  uint32_t colour);

/* mode_parts.c: the first two are for each well, whose piece is drawn afterwards. */
bool mode_wants_panel(const struct cabinet *cabinet, const struct shown_well *well);
void draw_mode_parts(struct canvas *canvas, const struct cabinet *cabinet,
		     const struct shown_well *well, const struct well_layout *layout,
		     uint32_t colour);

/* Over two wells, once both are drawn. There is a layout for each. */
void draw_between_wells(struct canvas *canvas, const struct cabinet *cabinet,
			const struct shown_wells *shown, const struct well_layout *layouts);

/*
 * results.c: the results or the initials. Until it opens, the card has only the verdict and the
 * score. Fireworks stay inside `room`, away from the other player's game.
 */
void draw_player_card(struct canvas *canvas, const struct cabinet *cabinet,
		      const struct shown_well *well, struct box card, struct box room,
		      const struct game_link *link);
bool card_is_open(const struct seat *seat);

/* initials.c */
void draw_initials(struct canvas *canvas, const struct seat *seat,
		   const struct player_card *phrases, struct box card);

/* The pages of attract, the ending, the mode choice and the operator's screens have a file each. */
void draw_attract(struct canvas *canvas, const struct cabinet *cabinet,
		  const struct shown_wells *shown, struct box room);
void draw_how_to(struct canvas *canvas, const struct cabinet *cabinet,
		 const struct shown_well *well, struct box room);
void draw_feature(struct canvas *canvas, const struct cabinet *cabinet, struct box room);
void draw_ending(struct canvas *canvas, const struct cabinet *cabinet,
		 const struct shown_well *well, struct box room);
void draw_scores(struct canvas *canvas, const struct cabinet *cabinet, struct box room);
void draw_score_rows(struct canvas *canvas, struct box box, const struct score_page *page, int age);
void draw_contest(struct canvas *canvas, const struct cabinet *cabinet, struct box room);
void draw_podium(struct canvas *canvas, const struct contest_phrases *phrases, struct box room,
		 int age);
void draw_choice(struct canvas *canvas, const struct cabinet *cabinet, struct box room);
void draw_menu(struct canvas *canvas, const struct cabinet *cabinet, struct box room);
void draw_setup(struct canvas *canvas, const struct cabinet *cabinet, struct box room);

/* mode_choice.c: three rows, of difficulty, length and the result to beat. */
void draw_mode_facts(struct canvas *canvas, const struct mode_phrases *mode, struct box box);

/* The first well of the demo, alone. Returns the box that it fills. */
struct box draw_preview(struct canvas *canvas, const struct cabinet *cabinet, struct box room,
			uint32_t colour);

/* mode_shelves.c: takes `usual_height`, or more of `room` for many modes. Returns what it took. */
float draw_shelves(struct canvas *canvas, const struct cabinet *cabinet, struct box room,
		   float usual_height);

/* menu_tests.c and menu_chart.c: the menu's pages that are not lists. */
void draw_test_grid(struct canvas *canvas);
void draw_colour_bars(struct canvas *canvas, struct box room);
void draw_switch_test(struct canvas *canvas, const struct cabinet *cabinet, struct box room);
void draw_chart(struct canvas *canvas, const struct menu *menu, const struct menu_phrases *phrases,
		struct box room);

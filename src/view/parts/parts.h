/* What screens are put together from. Skins, wells and widgets have headers of their own. */
#pragma once

#include "view/parts/event_age.h"
#include "view/parts/well_layout.h"
#include "view/parts/widget.h"

static inline uint32_t player_colour(int player)
{
	return player == 0 ? CYAN : ORANGE;
}

/* scenery.c: the world that the backdrop holds. A page that is all text dims it. */
uint32_t vista_accent(const struct canvas *canvas, struct vista vista);
bool shows_slide(const struct canvas *canvas);
void draw_world(struct canvas *canvas, const struct shown_wells *shown);
void dim_world(struct canvas *canvas);

/* emblem.c: how a mode is marked. The marks stand at the right of their box. */
uint32_t group_colour(enum mode_group group);
void draw_emblem(struct canvas *canvas, struct box box, const struct mode_guide *guide, bool lit);
void draw_marks(struct canvas *canvas, struct box box, int count, int most, uint32_t colour);

/* logo.c: `age` is the ticks since its letters began to drop in. */
void draw_logo(struct canvas *canvas, struct box room, int age);

/* brand.c: the same, unless the theme has a logo or a title. */
void draw_brand(struct canvas *canvas, struct box room, int age);

/* status_line.c: the bar has no height while there is no warning. */
#define CREDIT_LINE_HEIGHT 11
void draw_credit_line(struct canvas *canvas, const struct cabinet *cabinet,
		      const struct status_line *status, struct box line);
float warning_bar_height(const struct canvas *canvas, const struct status_line *status);
void draw_warning_bar(struct canvas *canvas, const struct status_line *status, struct box bar);

/* banner.c */
void draw_banner(struct canvas *canvas, struct box box, const struct shown_well *well,
		 const struct banner *banner);

/* readout.c: the first is the most important, and its value is the largest. */
void draw_readout(struct canvas *canvas, const struct shown_well *well, struct box box,
		  const struct readout *readout, uint32_t colour, bool first);
void draw_readouts(struct canvas *canvas, const struct well_layout *layout,
		   const struct shown_well *well, const struct readout *readouts, uint32_t colour);
void draw_hands(struct canvas *canvas, const struct well_layout *layout, const struct game *game,
		const struct well_labels *labels, uint32_t colour);

/* well_notice.c: each kind of notice is drawn by one of these. */
void draw_notice_over_piece(struct canvas *canvas, const struct notice *notice, struct box card);
void draw_notice_under_piece(struct canvas *canvas, const struct notice *notice,
			     const struct shown_well *well, const struct well_layout *layout);

/* control_picture.c: one player's stick and buttons. `lit` has BUTTON_BITs. */
void draw_controls(struct canvas *canvas, const struct language *language, struct box room,
		   unsigned lit);
void draw_stick(struct canvas *canvas, struct box box, unsigned lit);
void draw_button(struct canvas *canvas, struct box box, enum button button, bool lit);

/* The switches of the coin door. `lit` has a bit for each enum control. */
void draw_coin_door(struct canvas *canvas, const struct language *language, struct box room,
		    unsigned lit);

/* controls_card.c: those that work in a mode. `lit` has the BUTTON_BITs that are held. */
void draw_controls_card(struct canvas *canvas, const struct how_to_phrases *phrases, struct box box,
			unsigned lit, uint32_t colour);

/* effects.c: bursts of sparks at both sides of the box, for as long as they are drawn. */
void draw_fireworks(struct canvas *canvas, struct box box);

/* What passes between two wells that attack each other, and how their players take it. */
#pragma once

#include "phrases/versus.h"
#include "view/parts/parts.h"

/* attack_meter.c: the rows that wait, beside the well. */
void draw_attack_meter(struct canvas *canvas, const struct well_layout *layout,
		       const struct shown_well *well);

/* The middle of the meter at a height in rows. */
struct box attack_meter_at(const struct well_layout *layout, float rows);

/* attack.c: attacks on their way to the other meter, and those that cancel rows in their own. */
void draw_attacks(struct canvas *canvas, const struct shown_wells *shown,
		  const struct well_layout layouts[PLAYER_COUNT]);

/* reaction.c: the face of whoever plays in the well, in the mood of the moment. */
void draw_well_face(struct canvas *canvas, const struct cabinet *cabinet,
		    const struct shown_well *well, struct box box);

/* Fills the card of a well that has just fallen. */
void draw_knock_out(struct canvas *canvas, const struct cabinet *cabinet,
		    const struct shown_well *well, const struct notice *notice, struct box card);

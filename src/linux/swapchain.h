/* Two surfaces shown in turn, and what each of them still lacks of the picture. */
#pragma once

#include "linux/surface.h"

#define STALE_RECTS_MAX (2 * DAMAGE_RECTS_MAX)

/* In the picture's coordinates. Rectangles may overlap a little. */
struct stale {
	bool all;
	int count;
	struct rect rects[STALE_RECTS_MAX];
};

struct swapchain {
	struct surface surfaces[2];
	struct stale stale[2];
	int back; /* the surface that is not on show */
	int rotation;
};

void swapchain_init(struct swapchain *chain, struct surface front, struct surface back);

/* Notes what changed in the picture. NULL, or a new rotation, means all of it. */
void swapchain_damage(struct swapchain *chain, const struct damage *damage, int rotation);

/* Brings the back surface up to date. Returns what was copied, valid until the swap. */
const struct stale *swapchain_paint(struct swapchain *chain, const struct picture *picture);

/* Call once the painted surface is on its way to the monitor. */
void swapchain_swap(struct swapchain *chain);

/* The QR code of a finished game's web page. The daemon writes it; the cabinet only shows it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Version 6, which holds 134 bytes. */
#define GAME_LINK_SIDE_MAX 41

struct game_link {
	int64_t game;                      /* the id of its row */
	int side;                          /* in modules; 0 for no code */
	uint64_t rows[GAME_LINK_SIDE_MAX]; /* from the top; bit x is set where column x is dark */
};

static inline bool game_link_is_dark(const struct game_link *link, int x, int y)
{
	return link->rows[y] >> x & 1;
}

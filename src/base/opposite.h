/* What counts while left and right, or up and down, are held together. */
#pragma once

enum opposite {
	OPPOSITE_LAST,
	OPPOSITE_FIRST,
	OPPOSITE_NEUTRAL,
};

/* A frame as a list of items, back to front. Two lists give the pixels that may differ. */
#pragma once

#include <stdbool.h>

#include "base/dirty.h"
#include "base/util.h"
#include "view/render/colour.h"
#include "view/render/sprite.h"

#define ITEMS_MAX 8192

struct area {
	int16_t x, y, width, height;
};

/*
 * Everything that decides an item's pixels, without padding. A mask smaller than its shape keeps
 * its corners and repeats its middle. A block takes only the opacity of its ink.
 */
struct item {
	struct area bounds; /* the part that is drawn; inside both the shape and the picture */
	struct area shape;
	int16_t ink_y, ink_height; /* the rows over which the gradient runs */
	struct ink ink;
	struct sprite_key sprite;
};

struct draw_list {
	int count;
	struct item items[ITEMS_MAX];
};

/* Working space for list_compare(). */
struct list_index {
	uint16_t slots[2 * ITEMS_MAX];
};

static inline struct rect area_rect(struct area area)
{
	return (struct rect){ area.x, area.y, area.width, area.height };
}

/*
 * Marks the bounds of every item that is not in both lists in the same order: in `blocks` if it is
 * a block, and otherwise in `rest`.
 */
void list_compare(const struct draw_list *before, const struct draw_list *after,
		  struct list_index *index, struct dirty *blocks, struct dirty *rest);

/*
 * Empties those items from `first` to `end` that lie behind a large opaque fill, such as a well's,
 * so that they cause no damage. The list's first item must cover the picture.
 */
void list_hide_covered(struct draw_list *list, int first, int end);

/*
 * Puts `fresh` in place of `count` items from `first`, and adds what differs to `damage`. The items
 * are cells of one grid. False, and nothing changes, if the list or the damage has no room.
 */
bool list_replace(struct draw_list *list, int first, int count, const struct draw_list *fresh,
		  struct damage *damage);

#include "view/render/draw_list.h"

#include <string.h>

_Static_assert(sizeof(struct item) == 48, "items are compared as bytes, so they have no padding");

/* Few items share their bounds, so those alone will do. */
static unsigned hash_item(const struct item *item)
{
	uint64_t bounds;

	memcpy(&bounds, &item->bounds, sizeof(bounds));
	return (unsigned)(bounds * UINT64_C(0x9e3779b97f4a7c15) >> 48);
}

static bool same_item(const struct item *a, const struct item *b)
{
	return memcmp(a, b, sizeof(*a)) == 0;
}

/* Slots hold positions plus one. Returns the mask that keeps a hash inside the part in use. */
static unsigned build_index(const struct draw_list *list, struct list_index *index)
{
	unsigned size = 64;

	while (size < 2U * (unsigned)list->count)
		size *= 2;
	memset(index->slots, 0, size * sizeof(index->slots[0]));
	for (int i = 0; i < list->count; i++) {
		unsigned slot = hash_item(&list->items[i]);

		while (index->slots[slot & (size - 1)])
			slot++;
		index->slots[slot & (size - 1)] = (uint16_t)(i + 1);
	}
	return size - 1;
}

/* The first position from `start` that holds the item, or -1. */
static int find_item(const struct draw_list *list, const struct list_index *index, unsigned mask,
		     const struct item *item, int start)
{
	if (start < list->count && same_item(&list->items[start], item))
		return start;
	for (unsigned slot = hash_item(item); index->slots[slot & mask]; slot++) {
		int at = index->slots[slot & mask] - 1;

		if (at >= start && same_item(&list->items[at], item))
			return at;
	}
	return -1;
}

/* A shard in flight is only for show, and may wait. */
static bool is_block(const struct item *item)
{
	return item->sprite.kind == SPRITE_BLOCK && item->sprite.variant != BLOCK_SHARD;
}

static void mark(const struct item *item, struct dirty *blocks, struct dirty *rest)
{
	if (item->bounds.width > 0)
		dirty_mark(is_block(item) ? blocks : rest, area_rect(item->bounds));
}

void list_compare(const struct draw_list *before, const struct draw_list *after,
		  struct list_index *index, struct dirty *blocks, struct dirty *rest)
{
	unsigned mask = build_index(before, index);
	int next = 0;

	for (int i = 0; i < after->count; i++) {
		int match = find_item(before, index, mask, &after->items[i], next);

		if (match < 0) {
			mark(&after->items[i], blocks, rest);
			continue;
		}
		for (; next < match; next++)
			mark(&before->items[next], blocks, rest);
		next++;
	}
	for (; next < before->count; next++)
		mark(&before->items[next], blocks, rest);
}

void list_hide_covered(struct draw_list *list, int first, int end)
{
	for (const struct item *cover = list->items + end; cover < list->items + list->count;
	     cover++) {
		if (cover->sprite.kind != SPRITE_NONE ||
		    !colour_is_opaque(cover->ink.top & cover->ink.bottom) ||
		    cover->bounds.height < list->items[0].bounds.height / 4 ||
		    cover->bounds.width < list->items[0].bounds.width / 8)
			continue;
		for (struct item *item = list->items + first; item < list->items + end; item++)
			if (rect_holds(area_rect(cover->bounds), area_rect(item->bounds)))
				memset(item, 0, sizeof(*item));
	}
}

/* Adds the cell of each of `items` that is not among `others`. */
static void add_unmatched(struct damage *damage, const struct item *items, int count,
			  const struct item *others, int other_count)
{
	for (const struct item *item = items; item < items + count; item++) {
		struct rect cell = area_rect(item->bounds);
		bool known = false;

		for (int i = 0; i < other_count && !known; i++)
			known = others[i].bounds.x == cell.x && same_item(item, &others[i]);
		for (int i = 0; i < damage->count && !known; i++)
			known = rect_holds(damage->rects[i], cell);
		if (!known)
			damage->rects[damage->count++] = cell;
	}
}

bool list_replace(struct draw_list *list, int first, int count, const struct draw_list *fresh,
		  struct damage *damage)
{
	struct item *old = list->items + first;

	if (list->count - count + fresh->count > ITEMS_MAX ||
	    damage->count + count + fresh->count > DAMAGE_RECTS_MAX)
		return false;
	add_unmatched(damage, old, count, fresh->items, fresh->count);
	add_unmatched(damage, fresh->items, fresh->count, old, count);
	memmove(old + fresh->count, old + count,
		(size_t)(list->count - first - count) * sizeof(*old));
	memcpy(old, fresh->items, (size_t)fresh->count * sizeof(*old));
	list->count += fresh->count - count;
	return true;
}

#include "view/parts/well_layout.h"

#include "view/parts/skin.h"

#define GAP 3
#define METER_WIDTH 6
#define WING_MIN 40
#define WING_MAX 76
#define COLUMN_MAX 62
#define CELL_AMPLE 15
#define WELL_SHARE 0.85F /* of a landscape screen's height */
#define HEADER 15        /* the strip above a well, for its name and its banners */
#define HEADER_MIN 8
#define NAME_HEIGHT 24
#define BANNER_HEIGHT 44
#define BANNER_WIDTH_MAX 132
#define STREAKS_HEIGHT 10
#define READOUT_MIN 21
#define PANEL_MIN 32
#define SHELF_HEIGHT 26 /* stacked: the least for a row of panels */
#define FOOT_MIN (GAP + STREAKS_HEIGHT + GAP + PANEL_MIN)
#define CLOCK_WIDTH 32
#define CARD_WIDTH 112
#define CARD_HEIGHT 196
#define LCD_CASE 5

enum arrangement {
	WINGS,   /* readouts on both sides */
	COLUMN,  /* on one side */
	STACKED, /* above and below */
};

/* What every arrangement starts from. */
struct site {
	const struct rules *rules;
	struct layout_wishes wishes;
	struct box room;
	struct box body; /* the well with its frame, its headroom and its meter */
	float middle;    /* of the screen */
};

static int headroom_of(const struct rules *rules)
{
	return rules->danger_rows == 0 && skin_of(rules) == SKIN_GLOSSY;
}

static float cell_size(const struct rules *rules, struct box room)
{
	return min_float((room.width - 2 * WELL_FRAME) / (float)rules->width,
			 (room.height - 2 * WELL_FRAME) /
				 (float)(rules->visible_rows + headroom_of(rules)));
}

struct grid grid_fit(const struct canvas *canvas, const struct rules *rules, struct box room)
{
	struct grid grid = { .cell = whole_cell(canvas, cell_size(rules, room)),
			     .columns = rules->width,
			     .rows = rules->visible_rows,
			     .headroom = headroom_of(rules) };

	grid.box = box_centred(room, grid.cell.width * (float)grid.columns,
			       grid.cell.height * (float)grid.rows);
	grid.box.y += grid.cell.height * (float)grid.headroom / 2;
	grid.box = box_snapped(canvas, grid.box);
	return grid;
}

/* The least width of a column of readouts. 31 lets two wells fill the height of a 5:4 screen. */
static float least_column(struct box room)
{
	return room.width > 200 ? 54 : room.width > 147 ? 39 : room.width > 130 ? 31 : 36;
}

/* Only a well with broad wings to itself does without a header. */
static bool has_header(const struct site *site, enum arrangement arrangement)
{
	return arrangement != WINGS || site->wishes.paired || site->rules->hands > 1 ||
	       site->room.width < 270;
}

/* Stacked: a narrow well's next pieces need all of a shelf, so the hold has one above it. */
static float shelves_of(const struct site *site)
{
	return site->room.width < 150 && site->rules->hold && site->rules->previews > 2 ? 2 : 1;
}

static struct box well_room(const struct site *site, enum arrangement arrangement, float header)
{
	struct box room = box_inset(site->room, site->rules->versus ? METER_WIDTH / 2.0F : 0, 0);

	if (has_header(site, arrangement))
		box_take_top(&room, header);
	if (arrangement == WINGS)
		return box_inset(room, WING_MIN + GAP, 0);
	if (arrangement == COLUMN)
		return box_inset(room, (least_column(room) + GAP) / 2, 0);
	box_take_top(&room, shelves_of(site) * (SHELF_HEIGHT + GAP));
	box_take_bottom(&room, FOOT_MIN);
	return room;
}

/* Prefers wings, then a column, unless that would make the cells much smaller. */
static enum arrangement choose(const struct site *site)
{
	const struct rules *rules = site->rules;
	float column = rules->hands > 1 ? 0 : cell_size(rules, well_room(site, COLUMN, HEADER));
	float stacked = cell_size(rules, well_room(site, STACKED, HEADER));

	if ((skin_of(rules) != SKIN_LCD || rules->hands > 1) &&
	    cell_size(rules, well_room(site, WINGS, HEADER)) >=
		    min_float(0.94F * max_float(column, stacked), CELL_AMPLE))
		return WINGS;
	return column >= 0.88F * stacked ? COLUMN : STACKED;
}

/* Cells are whole pixels, so the header may have to give way for the well to have its share. */
static struct grid fit_under_header(const struct canvas *canvas, const struct site *site,
				    enum arrangement arrangement)
{
	for (int header = HEADER - 2; header >= HEADER_MIN && !canvas->portrait; header--) {
		struct grid grid =
			grid_fit(canvas, site->rules, well_room(site, arrangement, (float)header));

		if (grid.box.height + 2 * WELL_FRAME >= WELL_SHARE * canvas->safe.height)
			return grid;
	}
	return grid_fit(canvas, site->rules, well_room(site, arrangement, HEADER));
}

static struct box take_row(struct box *column, float height)
{
	struct box row = box_take_top(column, height);

	box_take_top(column, height > 0 ? GAP - 1 : 0);
	return height > 0 ? row : (struct box){ 0 };
}

static struct box take_last_row(struct box *column, float height)
{
	struct box row = box_take_bottom(column, height);

	box_take_bottom(column, GAP - 1);
	return row;
}

static float hold_height(const struct rules *rules, float width)
{
	return rules->hold ? 6 + min_float(width, 56) * 0.56F : 0;
}

static float next_height(const struct rules *rules, float width)
{
	if (rules->previews == 0)
		return 0;
	if (skin_of(rules) == SKIN_LCD)
		return 12 + min_float(width, 52);
	return 14 + min_float(width, 56) * 0.52F +
	       min_float(width * 0.48F, 21) * (float)(rules->previews - 1);
}

static float panel_height(const struct site *site, float width)
{
	return site->wishes.panel ? min_float(max_float(width * 1.1F, PANEL_MIN), 48) : 0;
}

/*
 * Fills the foot of a column with as many readouts from `first` as fit, up to `most`, and returns
 * the first that is left over. The first of all is the tallest.
 */
static int take_readouts(struct well_layout *layout, const struct site *site, struct box *column,
			 int first, int most)
{
	int fit = (int)((column->height + GAP - 1) / (READOUT_MIN + GAP - 1));
	int count = min_int(min_int(most, fit), site->wishes.readouts - first);
	float each = (column->height + GAP - 1) / (float)max_int(count, 1) - (GAP - 1);
	float tallest = min_float(column->width * 0.62F, 40);

	each = min_float(each, max_float(tallest * 0.85F, READOUT_MIN + 3));
	for (int i = first + count - 1; i >= first; i--)
		layout->readouts[i] = take_last_row(
			column, i > 0 ? each : min_float(max_float(each, tallest), column->height));
	return first + max_int(count, 0);
}

/* The hold above the next pieces, which leave `kept` of the column for other things. */
static void take_hand(struct hand_layout *hand, const struct rules *rules, struct box *column,
		      float kept)
{
	hand->hold = take_row(column, hold_height(rules, column->width));
	hand->next = take_row(column,
			      min_float(next_height(rules, column->width), column->height - kept));
}

/* A tall header has a row for the name and another for banners. */
static void arrange_header(struct well_layout *layout, const struct site *site, struct box header)
{
	struct box name;

	layout->name_yields = header.height < 2 * HEADER + 4;
	name = layout->name_yields ? header : take_row(&header, HEADER);
	if (site->rules->versus) {
		bool right = site->wishes.mirrored;
		float inner = site->middle;
		float overlap = right ? inner + CLOCK_WIDTH / 2.0F - name.x
				      : name.x + name.width - (inner - CLOCK_WIDTH / 2.0F);

		layout->clock = (struct box){ inner - CLOCK_WIDTH / 2.0F, name.y, CLOCK_WIDTH,
					      name.height };
		(right ? box_take_left : box_take_right)(&name, max_float(overlap + 1, 0));
	}
	if (layout->streaks.width <= 0)
		layout->streaks = box_take_right(&name, min_float(name.width * 0.36F, 92));
	layout->name = name;
	layout->banner = layout->name_yields ? name : header;
}

/* Takes the header off the top of the whole. The columns beside the well get what is left. */
static struct box frame_whole(struct well_layout *layout, const struct site *site, float x,
			      float width, bool header)
{
	float foot = site->room.y + site->room.height;
	float height = max_float(site->body.height, min_float(site->room.height - HEADER, 208));
	float bottom = min_float(site->body.y + (site->body.height + height) / 2, foot);
	float top = max_float(min_float(bottom - height, site->body.y),
			      site->room.y + (header ? HEADER_MIN : 0));
	float above = header ? min_float(top - site->room.y, HEADER + BANNER_HEIGHT) : 0;

	layout->whole = (struct box){ x, top - above, width, bottom - top + above };
	return (struct box){ x, top, width, bottom - top };
}

static struct box header_above(const struct well_layout *layout, struct box columns)
{
	struct box header = layout->whole;

	header.height = columns.y - header.y - 1;
	return header;
}

/* Each player has a wing, and the figures go under them. */
static void fill_shared_wings(struct well_layout *layout, const struct site *site,
			      struct box wings[2])
{
	int placed = 0;

	for (int i = 0; i < HANDS_MAX; i++) {
		layout->hands[i].tag = take_row(&wings[i], 10);
		take_hand(&layout->hands[i], site->rules, &wings[i], 2 * READOUT_MIN + 2 * GAP);
	}
	if (site->wishes.panel)
		layout->panel = take_row(&wings[1], min_float(wings[1].height, 56));
	for (int i = 0; i < HANDS_MAX; i++)
		placed = take_readouts(layout, site, &wings[i], placed, 2);
}

/* The hold is opposite the next pieces, and the room under it is for banners and counters. */
static void fill_wings(struct well_layout *layout, const struct site *site, struct box left,
		       struct box right, bool header)
{
	const struct rules *rules = site->rules;
	float kept = header ? 2 * STREAKS_HEIGHT + GAP : BANNER_HEIGHT + 2 * STREAKS_HEIGHT + GAP;
	struct box middle;

	if (!header)
		layout->name = take_row(&left, NAME_HEIGHT);
	layout->hands[0].hold = take_row(&left, hold_height(rules, left.width));
	layout->panel = take_row(&left, panel_height(site, left.width));
	layout->hands[0].next = take_row(&right, next_height(rules, right.width));
	middle = box_take_top(&left, kept);

	/* The first and the last go under the next pieces, and the others under the hold. */
	int on_left = min_int(
		(int)((left.height + GAP - 1) / (READOUT_MIN + (site->wishes.panel ? 2 : 5))),
		max_int(site->wishes.readouts - 2, 1));
	int placed = take_readouts(layout, site, &left, 1, on_left);
	struct box first = take_row(&right, min_float(right.width * 0.45F + 8, 40));

	take_readouts(layout, site, &right, placed, READOUTS_MAX);
	layout->readouts[0] = box_moved(first, 0, right.height + GAP - 1);
	middle.height += left.height;
	if (!header) {
		float width = min_float(middle.x + middle.width - site->room.x, BANNER_WIDTH_MAX);

		middle = box_centred(middle, middle.width, min_float(middle.height, 84));
		layout->banner =
			take_row(&middle, min_float(middle.height - 2 * STREAKS_HEIGHT - 2 * GAP,
						    BANNER_HEIGHT + 8));
		layout->banner.x -= width - middle.width;
		layout->banner.width = width;
	}
	layout->streaks = box_take_top(&middle, min_float(middle.height - 1, 30));
}

static void arrange_wings(struct well_layout *layout, const struct site *site)
{
	float spare = (site->room.width - site->body.width) / 2;
	float gap = spare > WING_MAX + 6 ? 6 : GAP;
	float width = min_float(spare - gap, WING_MAX);
	bool header = has_header(site, WINGS);
	struct box columns = frame_whole(layout, site, site->body.x - gap - width,
					 site->body.width + 2 * (gap + width), header);
	struct box wings[2] = { box_take_left(&columns, width), box_take_right(&columns, width) };

	if (site->rules->hands > 1)
		fill_shared_wings(layout, site, wings);
	else
		fill_wings(layout, site, wings[0], wings[1], header);
	if (header)
		arrange_header(layout, site, header_above(layout, columns));
	/* A shared well's name has no tag beside it, and stands over the middle. */
	if (site->rules->hands > 1)
		box_take_left(&layout->name, layout->streaks.width);
}

static void arrange_column(struct well_layout *layout, const struct site *site, float width)
{
	bool mirrored = site->wishes.mirrored;
	struct box columns = frame_whole(layout, site, site->body.x - (mirrored ? GAP + width : 0),
					 site->body.width + GAP + width, true);
	struct box column = (mirrored ? box_take_left : box_take_right)(&columns, width);
	bool tall = column.height > 300;
	float panel = tall ? panel_height(site, width) : site->wishes.panel ? PANEL_MIN : 0;

	take_hand(&layout->hands[0], site->rules, &column,
		  panel + (panel > 0 ? 2 : 3) * (READOUT_MIN + GAP - 1) + GAP);
	layout->panel = take_row(&column, panel);
	if (tall)
		layout->streaks = take_row(&column, 2 * STREAKS_HEIGHT + 6);
	take_readouts(layout, site, &column, 0, READOUTS_MAX);
	arrange_header(layout, site, header_above(layout, columns));
}

static struct box cell_of_row(struct box row, int index, int count)
{
	return box_inset(box_column(box_inset(row, -1, 0), index, count), 1, 0);
}

/* Each hold is at the outer end of its player's next pieces. */
static void fill_shelf(struct well_layout *layout, const struct rules *rules, struct box shelf,
		       bool with_hold)
{
	for (int i = 0; i < rules->hands; i++) {
		struct box (*take)(struct box *, float) = i == 0 ? box_take_left : box_take_right;
		struct box own = cell_of_row(shelf, i, rules->hands);

		if (with_hold) {
			layout->hands[i].hold = take(&own, min_float(own.width * 0.28F, 48));
			take(&own, 2);
		}
		if (rules->previews > 0)
			layout->hands[i].next = own;
	}
}

/* Rows of readouts under the well. The first shares its row only when there is no other. */
static void fill_foot(struct well_layout *layout, const struct site *site, struct box foot)
{
	int across = foot.width > 150 ? 4 : 2;
	int rows = clamp_int((int)((foot.height + GAP) / (READOUT_MIN + 4)), 1, 3);
	int placed = 0;

	if (site->wishes.panel && layout->panel.width <= 0) {
		layout->panel = box_take_left(&foot, foot.width * (across > 2 ? 0.3F : 0.38F));
		box_take_left(&foot, 2);
		across--;
	}
	for (; rows > 0 && placed < site->wishes.readouts; rows--) {
		int count = placed == 0 && rows > 1
				    ? 1
				    : min_int(across, site->wishes.readouts - placed);
		struct box row = take_row(
			&foot, min_float((foot.height + GAP - 1) / (float)rows - (GAP - 1), 40));

		for (int i = 0; i < count; i++)
			layout->readouts[placed++] = cell_of_row(row, i, count);
	}
}

/* Each player's tag stands over their own end of the shelf, with the name between them. */
static void take_tags(struct well_layout *layout)
{
	float width = min_float(layout->name.width * 0.25F, 60);

	for (int i = 0; i < HANDS_MAX; i++) {
		struct box end = (i == 0 ? box_take_left : box_take_right)(&layout->name, width);

		layout->hands[i].tag = box_centred(end, width, min_float(end.height, 11));
	}
	layout->name = box_inset(layout->name, GAP, 0);
	if (layout->name_yields)
		layout->banner = layout->name;
}

/* Height to spare gives the hold a row above the next pieces, and then banners one of their own. */
static void arrange_stack(struct well_layout *layout, const struct site *site)
{
	const struct rules *rules = site->rules;
	struct box room =
		box_centred(site->room,
			    min_float(max_float(site->body.width, CARD_WIDTH * (float)rules->hands),
				      site->room.width),
			    site->room.height);
	float top = max_float(room.y, site->body.y - 140);
	float foot = site->body.y + site->body.height + GAP;
	struct box above = { room.x, top, room.width, site->body.y - top - 1 };
	struct box below = { room.x, foot, room.width,
			     min_float(room.y + room.height - foot, 110) };
	bool second_row =
		above.height >= 2 * SHELF_HEIGHT + HEADER + 3 && rules->hands == 1 && rules->hold;
	float tallest = rules->previews > 2 ? SHELF_HEIGHT + 4 : 56;
	struct box shelf = take_last_row(
		&above,
		min_float(max_float(above.height - (second_row ? 90 : 40), SHELF_HEIGHT), tallest));

	layout->whole = (struct box){ room.x, top, room.width, below.y + below.height - top };
	fill_shelf(layout, rules, shelf, rules->hold && !second_row);
	if (second_row) {
		struct box row = take_last_row(
			&above, min_float(max_float(above.height - 42, SHELF_HEIGHT), 44));

		layout->hands[0].hold = box_take_left(&row, 44);
		box_take_left(&row, 2);
		*(site->wishes.panel && row.height >= PANEL_MIN ? &layout->panel
								: &layout->streaks) = row;
	}
	if (layout->streaks.width <= 0)
		layout->streaks = take_row(&below, STREAKS_HEIGHT);
	fill_foot(layout, site, below);
	arrange_header(layout, site, above);
	if (rules->hands > 1)
		take_tags(layout);
}

static struct box card_over(struct box well, struct box room)
{
	float width = min_float(max_float(well.width + 2 * WELL_FRAME, CARD_WIDTH),
				min_float(room.width, 156));
	struct box card = box_centred(well, width, min_float(CARD_HEIGHT, room.height));

	/* A frame that only just peeps out from behind a card looks like a mistake. */
	if (well.height > card.height - 12 && well.height < CARD_HEIGHT + 30)
		card = box_centred(well, width,
				   min_float(max_float(well.height + 2 * WELL_FRAME, card.height),
					     room.height));

	card.x = max_float(room.x, min_float(card.x, room.x + room.width - width));
	card.y = max_float(room.y, min_float(card.y, room.y + room.height - card.height));
	return card;
}

/* Moves the grid to where its arrangement wants it, and returns the width of a single column. */
static float place_grid(const struct canvas *canvas, struct grid *grid, struct site *site,
			enum arrangement arrangement)
{
	float meter = site->rules->versus ? METER_WIDTH : 0;
	float above = max_float(grid->cell.height * (float)grid->headroom, WELL_FRAME);
	float width = grid->box.width + 2 * WELL_FRAME + meter;
	float height = grid->box.height + above + WELL_FRAME;
	float column = min_float(site->room.width - width - GAP, COLUMN_MAX);
	float shift = arrangement == COLUMN ? (column + GAP) / 2 : 0;
	float spare = site->room.height - height;
	float under = spare / 2;
	bool mirrored = site->wishes.mirrored;

	if (arrangement == STACKED)
		under = max_float(
			min_float(spare * 0.42F,
				  spare - HEADER - shelves_of(site) * (SHELF_HEIGHT + GAP)),
			FOOT_MIN);
	else if (has_header(site, arrangement))
		under = max_float(spare - HEADER - BANNER_HEIGHT, 0) / 2;
	grid->box.x = site->room.x + (site->room.width - width) / 2 + WELL_FRAME +
		      (mirrored ? meter + shift : -shift);
	grid->box.y = site->room.y + spare - under + above;
	grid->box = box_snapped(canvas, grid->box);
	site->body = (struct box){ grid->box.x - WELL_FRAME - (mirrored ? meter : 0),
				   grid->box.y - above, width, height };
	return column;
}

struct well_layout layout_fit(const struct canvas *canvas, const struct rules *rules,
			      struct box room, struct layout_wishes wishes)
{
	bool lcd = skin_of(rules) == SKIN_LCD;
	struct site site = { rules, wishes, lcd ? box_inset(room, LCD_CASE, LCD_CASE - 1) : room,
			     .middle = canvas->safe.width / 2 };
	enum arrangement arrangement = choose(&site);
	struct well_layout layout = { .grid = fit_under_header(canvas, &site, arrangement) };
	float column = place_grid(canvas, &layout.grid, &site, arrangement);
	struct box well = layout.grid.box;

	if (arrangement == WINGS)
		arrange_wings(&layout, &site);
	else if (arrangement == COLUMN)
		arrange_column(&layout, &site, column);
	else
		arrange_stack(&layout, &site);
	if (rules->versus)
		layout.meter =
			(struct box){ wishes.mirrored ? site.body.x + 0.6F
						      : well.x + well.width + WELL_FRAME + 1.4F,
				      well.y, METER_WIDTH - 2, well.height };
	layout.card = card_over(well, room);
	layout.hint = (struct box){ layout.card.x + 6, well.y + well.height * 0.2F,
				    layout.card.width - 12, 56 };
	return layout;
}

static void drop_if_under(struct box *part, struct box card)
{
	if (boxes_meet(*part, card))
		*part = (struct box){ 0 };
}

void layout_clear_card(struct well_layout *layout)
{
	for (int i = 0; i < READOUTS_MAX; i++)
		drop_if_under(&layout->readouts[i], layout->card);
	for (int i = 0; i < HANDS_MAX; i++) {
		drop_if_under(&layout->hands[i].hold, layout->card);
		drop_if_under(&layout->hands[i].next, layout->card);
	}
	drop_if_under(&layout->panel, layout->card);
}

struct box side_of_room(struct box room, int player, int count)
{
	box_take_top(&room, 1);
	room = box_column(box_inset(room, 1, 0), count > 1 ? player : 0, count);
	return box_inset(room, room.width > 200 ? 4 : 1.5F, 0);
}

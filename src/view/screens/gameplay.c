/* The wells on screen with everything round them. */
#include "view/parts/effects.h"
#include "view/parts/game_link.h"
#include "view/parts/stage.h"
#include "view/parts/versus.h"
#include "view/parts/well.h"
#include "view/screens/screens.h"

#define LINK_WIDTH 100
#define PALE_FROM 215 /* a theme's accent may be as light as the words on it */

static void draw_tag(struct canvas *canvas, enum skin skin, struct box tag, uint32_t colour,
		     const char *text)
{
	if (skin == SKIN_LCD)
		draw_fill(canvas, box_inset(tag, 2, 0), ink_flat(LCD_INK));
	else if (skin == SKIN_CHUNKY)
		draw_fill(canvas, tag, ink_flat(colour_shade(colour, 0.45F)));
	else
		draw_pill(
			canvas, tag,
			colour_shade(colour, pixel_brightness(colour) > PALE_FROM ? 0.65F : 0.3F));
	draw_text(canvas, box_inset(tag, 3, 0),
		  style_label(skin == SKIN_LCD ? LCD_GLASS.top : WHITE), text);
}

/* The mode and the player: one above the other in a wing, and side by side in a header. */
static void draw_name(struct canvas *canvas, const struct cabinet *cabinet,
		      const struct shown_well *well, struct box box, uint32_t colour)
{
	enum skin skin = skin_of(&well->game->rules);
	struct text_style title =
		skin == SKIN_LCD ? style_plain(8, LCD_INK) : style_display(10, colour);
	struct box tag = { 0 };
	bool tagged = well->game->rules.hands == 1;

	if (tagged && box.height >= 22 && box.width < 80) {
		tag = box_take_bottom(&box, 10);
	} else if (tagged) {
		tag = box_take_left(&box, min_float(box.width * 0.42F, 60));
		tag = box_centred(tag, tag.width, min_float(tag.height, 11));
		box = box_inset(box, 3, 0);
		title.align = ALIGN_LEFT;
	}
	struct well_labels labels = well_labels_of(cabinet, well, tag.width < 56);

	draw_text(canvas, box, title, labels.title);
	if (tag.width > 0)
		draw_tag(canvas, skin, tag, colour, labels.player.text);
}

static void draw_hand_tags(struct canvas *canvas, const struct cabinet *cabinet,
			   const struct shown_well *well, const struct well_layout *layout)
{
	for (int i = 0; i < HANDS_MAX; i++) {
		struct shown_well own = well_of_player(cabinet, well, i);

		if (layout->hands[i].tag.width > 0)
			draw_tag(canvas, skin_of(&well->game->rules), layout->hands[i].tag,
				 player_colour(i),
				 well_labels_of(cabinet, &own, false).player.text);
	}
}

/* Nobody is playing a demo, so its invitation may stand in the well, behind the stack. */
static void draw_invitation(struct canvas *canvas, const struct well_layout *layout,
			    const struct shown_well *well, const struct banner *banner)
{
	draw_text(canvas, box_centred(layout->hint, layout->grid.box.width - 6, 30),
		  skin_of(&well->game->rules) == SKIN_LCD ? style_plain(10, LCD_INK)
							  : style_display(10, GOLD),
		  banner->caption.title.text);
}

/* The name, and the banner that may take its place. */
static void draw_words(struct canvas *canvas, const struct cabinet *cabinet,
		       const struct shown_well *well, const struct well_layout *layout,
		       uint32_t colour)
{
	struct banner banner = banner_of(cabinet, well);
	bool invites = banner.kind == BANNER_STANDING && !well->live;
	bool announces = banner.kind != BANNER_NONE && !invites;
	struct streak streaks[STREAK_COUNT];

	if (invites && layout->grid.box.width >= 64)
		draw_invitation(canvas, layout, well, &banner);
	if (!announces || !layout->name_yields)
		draw_name(canvas, cabinet, well, layout->name, colour);
	if (announces)
		draw_banner(canvas, layout->banner, well, &banner);
	streaks_of(cabinet, well, streaks);
	draw_streaks(canvas, layout->streaks, well, streaks);
	draw_hand_tags(canvas, cabinet, well, layout);
}

static const struct game_link *link_of(const struct cabinet *cabinet, const struct shown_well *well)
{
	return &cabinet->game_links[well->seat - cabinet->games.seats];
}

/* From the back: effects pass over the figures, but under the pieces to come and the stack. */
static struct well_layout draw_side(struct canvas *canvas, const struct cabinet *cabinet,
				    const struct shown_well *well, struct box room, bool paired)
{
	const struct rules *rules = &well->game->rules;
	uint32_t colour = paired ? player_colour(well->player) : canvas->accent;
	struct readout readouts[READOUTS_MAX];
	struct well_labels labels = well_labels_of(cabinet, well, false);
	struct notice notice = notice_of(cabinet, well);
	struct layout_wishes wishes = { readouts_of(cabinet, well, readouts),
					mode_wants_panel(cabinet, well), paired,
					paired && well->player == 1 };
	struct well_layout layout = layout_fit(canvas, rules, room, wishes);
	struct box reach = paired ? box_column(canvas->whole, well->player, 2) : canvas->whole;

	if (stage_page_of(well) == STAGE_PAGE_ENDING) {
		draw_ending(canvas, cabinet, well, room);
		return layout;
	}
	if (notice.kind == NOTICE_CARD)
		layout_clear_card(&layout);
	draw_moment_outside(canvas, &layout, well, reach);
	if (skin_of(rules) == SKIN_LCD)
		draw_lcd_case(canvas, box_inset(layout.whole, -2, -1));
	draw_well_frame(canvas, &layout.grid, well, colour);
	draw_readouts(canvas, &layout, well, readouts, colour);
	draw_moment_inside(canvas, &layout.grid, well);
	draw_trail(canvas, &layout.grid, well);
	draw_bursts(canvas, &layout.grid, well, reach);
	draw_words(canvas, cabinet, well, &layout, colour);
	draw_hands(canvas, &layout, well->game, &labels, colour);
	draw_well_stack(canvas, &layout.grid, well);
	draw_mode_parts(canvas, cabinet, well, &layout, colour);
	draw_notice_under_piece(canvas, &notice, well, &layout);
	draw_effects(canvas, &layout.grid, well);
	draw_well_piece(canvas, &layout.grid, well);
	if (notice.kind == NOTICE_CARD)
		draw_player_card(canvas, cabinet, well, layout.card, room, link_of(cabinet, well));
	else if (notice.kind == NOTICE_STAGE)
		draw_stage_notice(canvas, cabinet, well, &layout);
	else if (notice.kind == NOTICE_KNOCK_OUT)
		draw_knock_out(canvas, cabinet, well, &notice, layout.card);
	draw_notice_over_piece(canvas, &notice, layout.card);
	return layout;
}

/* With the screen to itself, a player's card stands beside the well and not over it. */
static void draw_card_beside_well(struct canvas *canvas, const struct cabinet *cabinet,
				  const struct shown_well *well, struct box room)
{
	room = box_centred(room, min_float(room.width - 8, 330), min_float(room.height - 8, 214));
	struct box card = box_inset(box_take_right(&room, room.width * 0.6F), 6, 0);
	struct box frame = draw_bare_well(canvas, well, box_inset(room, 4, 0), canvas->accent);

	draw_player_card(canvas, cabinet, well, card, canvas->whole, NULL);
	/* Last, so that no firework crosses it. A narrow well does not make it smaller. */
	draw_game_link(canvas, link_of(cabinet, well), game_link_caption(cabinet),
		       box_centred(frame, min_float(room.width - 4, LINK_WIDTH), room.height));
}

void draw_wells(struct canvas *canvas, const struct cabinet *cabinet,
		const struct shown_wells *shown, struct box room)
{
	struct well_layout layouts[PLAYER_COUNT];
	const struct seat *first = shown->count > 0 ? shown->wells[0].seat : NULL;
	bool paired = shown->count > 1 || (first && first->keeps_side);

	if (shown->count == 1 && !canvas->portrait &&
	    notice_of(cabinet, &shown->wells[0]).kind == NOTICE_CARD &&
	    card_is_open(shown->wells[0].seat)) {
		draw_card_beside_well(canvas, cabinet, &shown->wells[0], room);
		return;
	}

	for (int i = 0; i < shown->count; i++)
		layouts[i] =
			draw_side(canvas, cabinet, &shown->wells[i],
				  side_of_room(room, shown->wells[i].player, 1 + paired), paired);
	if (shown->count > 1)
		draw_between_wells(canvas, cabinet, shown, layouts);
}

struct box draw_bare_well(struct canvas *canvas, const struct shown_well *well, struct box room,
			  uint32_t colour)
{
	bool lcd = skin_of(&well->game->rules) == SKIN_LCD;
	struct grid grid = grid_fit(canvas, &well->game->rules, lcd ? box_inset(room, 4, 4) : room);
	struct box frame = box_inset(grid.box, -WELL_FRAME, -WELL_FRAME);

	if (lcd)
		frame = draw_lcd_case(canvas, box_inset(frame, -1, -1));
	draw_well_frame(canvas, &grid, well, colour);
	draw_moment_inside(canvas, &grid, well);
	draw_trail(canvas, &grid, well);
	draw_bursts(canvas, &grid, well, grid.box);
	draw_well_stack(canvas, &grid, well);
	draw_effects(canvas, &grid, well);
	draw_well_piece(canvas, &grid, well);
	return frame;
}

#include "view/parts/stage.h"

#include "cabinet/continue.h"
#include "cabinet/stage_play.h"
#include "view/parts/face.h"
#include "view/parts/parts.h"
#include "view/parts/skin.h"

#define HINT_HEIGHT 34
#define TALLY_STARS 3
#define STAR_EVERY_TICKS 14
#define URGENT_SECONDS 5

/* Three rows of four: a full line, a buried gem, or a floor on its way up. */
static void draw_goal_picture(struct canvas *canvas, struct box box, const struct game *game,
			      enum stage_goal goal)
{
	static const uint8_t lit = CELL_COLOURED + COLOUR_WHITE, blue = CELL_COLOURED + COLOUR_BLUE;
	static const uint8_t pictures[STAGE_GOAL_COUNT][3][4] = {
		[STAGE_LINES] = { { 0, blue, 0, 0 },
				  { lit, lit, lit, lit },
				  { blue, blue, 0, blue } },
		[STAGE_SURVIVE] = { { 0 }, { 0 }, { CELL_GARBAGE, CELL_GARBAGE, 0, CELL_GARBAGE } },
	};
	struct box cell = whole_cell(canvas, min_float(box.width / 4, box.height / 3));

	box = box_snapped(canvas, box_centred(box, cell.width * 4, cell.height * 3));
	if (goal == STAGE_DIG)
		draw_block(canvas, box_square(box), skin_block(canvas, game, CELL_MARKED), 1);
	for (int y = 0; y < 3; y++)
		for (int x = 0; x < 4; x++)
			if (pictures[goal][y][x] != CELL_EMPTY)
				draw_block(canvas,
					   box_moved(cell, box.x + cell.width * (float)x,
						     box.y + cell.height * (float)y),
					   skin_block(canvas, game, pictures[goal][y][x]), 1);
	if (goal == STAGE_SURVIVE)
		draw_icon(canvas, box_square(box_take_top(&box, cell.height * 1.9F)), ICON_UP,
			  ink_bright(ORANGE));
}

static void draw_goal(struct canvas *canvas, const struct shown_well *well,
		      const struct readout *goal, struct box box)
{
	enum stage_goal kind = match_stage(well->match)->goal;
	bool near = kind == STAGE_SURVIVE && match_stage_left(well->match) <= URGENT_SECONDS;
	uint32_t colour = near || goal->meter >= 1 ? GREEN : GOLD;

	draw_panel(canvas, box, colour);
	box = box_inset(box, 2.5F, 2.5F);
	draw_text(canvas, box_take_top(&box, 9), style_label(colour_tint(colour, 0.35F)),
		  goal->label.text);
	draw_meter(canvas, box_inset(box_take_bottom(&box, 3), 2, 0.4F), goal->meter, colour);
	if (kind == STAGE_RIVAL) {
		draw_face(canvas, box, match_rival(well->match),
			  game_danger(&well->match->wells[1]) > 0 ? MOOD_IN_DANGER : MOOD_IDLE);
		return;
	}
	if (box.width >= 54)
		draw_goal_picture(canvas, box_inset(box_take_left(&box, 27), 2.5F, 3), well->game,
				  kind);
	draw_text(canvas, box, style_display(min_float(box.height * 0.66F, 22), colour),
		  goal->value.text);
}

static void draw_target(struct canvas *canvas, const struct grid *grid, const struct game *game,
			struct piece target)
{
	struct cell cells[PIECE_CELLS_MAX];
	int count = piece_cells(&game->rules, target, cells);
	float glow = 0.6F + 0.4F * pulse(canvas, 70);

	for (int i = 0; i < count; i++) {
		struct box cell = box_inset(grid_cell(grid, cells[i].x, cells[i].y), 0.5F, 0.5F);

		if (cells[i].y >= grid->rows)
			continue;
		draw_outline(canvas, cell, 1, 0.7F, ink_flat(colour_fade(WHITE, glow)));
		draw_icon(canvas, box_inset(cell, cell.width * 0.2F, cell.height * 0.2F), ICON_DOWN,
			  ink_flat(colour_fade(GOLD, glow)));
	}
}

static void draw_hint(struct canvas *canvas, const struct stage_hint *hint, struct box box)
{
	enum button button = hint->advice.button;

	draw_panel(canvas, box, GOLD);
	box = box_inset(box, 3, 3);

	struct box picture = box_take_left(&box, box.height);

	if (button == BUTTON_LEFT || button == BUTTON_RIGHT)
		draw_stick(canvas, picture, BUTTON_BIT(button));
	else
		draw_button(canvas, box_inset(picture, 3, 3), button, true);
	box_take_left(&box, 1);
	draw_text(canvas, box_take_bottom(&box, 11), style_plain(5, WHITE),
		  hint->caption.below.text);
	draw_text(canvas, box, style_display(12, GOLD), hint->caption.title.text);
}

/* Halfway down the well or above the stack, until the piece gets there, and then at the top. */
static struct box hint_box(const struct well_layout *layout, const struct game *game)
{
	const struct box *well = &layout->grid.box;
	struct piece piece = game->hands[0].piece;
	struct box lowest =
		grid_cell(&layout->grid, 0, piece.y - piece_shape(&game->rules, piece)->bottom);
	int rows_under = max_int(field_stack_height(&game->board.field), layout->grid.rows / 2);
	float rest = grid_cell(&layout->grid, 0, rows_under - 1).y - HINT_HEIGHT - 1;

	return (struct box){ layout->hint.x, lowest.y + lowest.height < rest ? rest : well->y + 2,
			     layout->hint.width, HINT_HEIGHT };
}

void draw_stage_parts(struct canvas *canvas, const struct cabinet *cabinet,
		      const struct shown_well *well, const struct well_layout *layout)
{
	struct readout goal = stage_goal_of(cabinet, well);
	struct stage_hint hint = stage_hint_of(cabinet, well);

	if (goal.label.text[0] && layout->panel.width > 0)
		draw_goal(canvas, well, &goal, layout->panel);
	if (!hint.advice.given)
		return;
	if (hint.advice.button != BUTTON_HOLD)
		draw_target(canvas, &layout->grid, well->game, hint.advice.target);
	draw_hint(canvas, &hint, hint_box(layout, well->game));
}

/* It hangs from the top of the well, so that the picture on the floor stays in view. */
static struct box draw_plate(struct canvas *canvas, const struct well_layout *layout, float height,
			     int age, uint32_t colour)
{
	float top = max_float(layout->grid.box.y + 3, layout->card.y);
	struct box plate = { layout->card.x + 4, top, layout->card.width - 8, height };

	plate.y += 14 * (1 - ease_spring(arrival(canvas, age, 14)));
	draw_card(canvas, plate, colour);
	return box_inset(plate, 5, 4);
}

/* A bead for each stage, with a gap between worlds. */
static void draw_route(struct canvas *canvas, struct box box, const struct match *match)
{
	const struct stage_set *set = &match->run.set;
	float slots = (float)set->count;

	for (int i = 1; i < set->count; i++)
		slots += set->stages[i].world != set->stages[i - 1].world ? 0.6F : 0;

	float pitch = min_float(box.width / slots, 8);

	box = box_centred(box, pitch * slots, box.height);
	for (int i = 0; i < set->count; i++) {
		bool here = i + 1 == match->round;

		if (i > 0 && set->stages[i].world != set->stages[i - 1].world)
			box_take_left(&box, pitch * 0.6F);
		draw_fill(canvas,
			  box_centred(box_take_left(&box, pitch), pitch * 0.75F, here ? 7 : 3),
			  here                     ? ink_flat(WHITE)
			  : i < match->run.cleared ? ink_bright(GOLD)
						   : ink_flat(colour_shade(SLATE, 0.3F)));
	}
}

static int card_age(const struct shown_well *well)
{
	return well->live && well->live->phase == LIVE_READY ? well->live->phase_ticks
							     : well->match->phase_ticks;
}

static void draw_stage_card(struct canvas *canvas, const struct shown_well *well,
			    const struct well_layout *layout, const struct stage_phrases *phrases)
{
	const struct stage *stage = match_stage(well->match);
	struct box box = draw_plate(canvas, layout, 98, card_age(well), canvas->accent);

	draw_text(canvas, box_take_top(&box, 10), style_label(colour_tint(canvas->accent, 0.4F)),
		  phrases->caption.above.text);
	draw_text(canvas, box_take_top(&box, 22), style_display(14, canvas->accent),
		  phrases->caption.title.text);
	draw_text(canvas, box_take_top(&box, 11), style_plain(6, WHITE),
		  phrases->caption.below.text);
	draw_route(canvas, box_take_top(&box, 12), well->match);
	box_take_top(&box, 2);
	draw_round(canvas, box, 3, (struct ink){ NIGHT, colour_shade(canvas->accent, 0.8F) });
	box = box_inset(box, 2, 2);

	struct box picture = box_take_left(&box, box.height);

	if (stage->goal == STAGE_RIVAL)
		draw_face(canvas, picture, stage->amount, MOOD_ATTACKING);
	else
		draw_goal_picture(canvas, box_inset(picture, 1, 3), well->game, stage->goal);
	draw_paragraph(canvas, box_inset(box, 2, 0), style_display(8.5F, GOLD),
		       phrases->remark.text);
}

static void draw_rival_card(struct canvas *canvas, const struct shown_well *well,
			    const struct well_layout *layout, const struct stage_phrases *phrases)
{
	int rival = match_rival(well->match);
	struct box box = draw_plate(canvas, layout, 98, card_age(well), face_colour(rival));

	draw_face(canvas, box_take_top(&box, 44), rival, MOOD_ATTACKING);
	draw_text(canvas, box_take_top(&box, 18), style_display(12, face_colour(rival)),
		  phrases->caption.title.text);
	draw_paragraph(canvas, box, style_plain(5.5F, WHITE), phrases->remark.text);
}

static void draw_stars_won(struct canvas *canvas, struct box box, const struct match *match)
{
	box = box_centred(box, TALLY_STARS * (box.height + 2), box.height);
	for (int i = 0; i < TALLY_STARS; i++) {
		struct box star = box_square(box_column(box, i, TALLY_STARS));
		int age = match->phase_ticks - (i + 1) * STAR_EVERY_TICKS;
		bool won = i < stage_stars(match) && age >= 0;

		if (won) {
			star.y -= 5 * (1 - ease_spring(arrival(canvas, age, 12)));
			draw_spot(canvas, box_inset(star, -5, -5), colour_light(GOLD, 0.5F));
		}
		draw_icon(canvas, star, ICON_STAR,
			  won ? ink_bright(GOLD) : ink_flat(colour_fade(SLATE, 0.5F)));
	}
}

static void draw_tally(struct canvas *canvas, const struct shown_well *well,
		       const struct well_layout *layout, const struct stage_phrases *phrases)
{
	const float row = 14;
	struct box box = draw_plate(canvas, layout, 70 + row * (float)phrases->fact_count,
				    well->match->phase_ticks, GOLD);

	draw_text(canvas, box_take_top(&box, 10), style_label(SILVER), phrases->caption.above.text);
	draw_text(canvas, box_take_top(&box, 26), style_display(17, GOLD),
		  phrases->caption.title.text);
	draw_stars_won(canvas, box_inset(box_take_top(&box, 24), 0, 2), well->match);
	for (int i = 0; i < phrases->fact_count; i++)
		draw_fact(canvas, box_take_top(&box, row), phrases->facts[i].label.text,
			  phrases->facts[i].value.text);
}

static void draw_continue(struct canvas *canvas, const struct shown_well *well,
			  const struct well_layout *layout, const struct stage_phrases *phrases)
{
	int ticks_left = continue_ticks_left(well->seat);
	int seconds = countdown_seconds(ticks_left);
	uint32_t colour = seconds > 6 ? GOLD : seconds > 3 ? ORANGE : RED;
	struct box box = box_centred(layout->card, layout->card.width - 8, 160);

	draw_card(canvas, box, colour);
	box = box_inset(box, 5, 5);
	draw_text(canvas, box_take_top(&box, 10), style_label(SILVER), phrases->caption.above.text);
	draw_text(canvas, box_take_top(&box, 22), style_display(13, CYAN),
		  phrases->caption.title.text);

	struct box ring = box_centred(box_take_top(&box, 66), 58, 58);
	float entry = ease_spring(arrival(canvas, SECONDS(seconds) - ticks_left, 12));

	draw_halo(canvas, ring, 29, 6, ink_flat(colour_fade(colour, 0.5F)));
	draw_round(canvas, ring, 29, (struct ink){ colour_shade(colour, 0.6F), NIGHT });
	draw_outline(canvas, ring, 29, 2.5F, ink_bright(colour));
	draw_textf(canvas, box_moved(box_inset(ring, 7, 7), 0, 5 * (entry - 1)),
		   style_display(27, colour), "%d", seconds);
	draw_text(canvas, box_take_top(&box, 18),
		  style_display(9, colour_tint(GOLD, 0.6F * pulse(canvas, 60))),
		  phrases->caption.below.text);
	draw_route(canvas, box_take_top(&box, 11), well->match);
	draw_paragraph(canvas, box, style_plain(5.5F, WHITE), phrases->remark.text);
}

void draw_stage_notice(struct canvas *canvas, const struct cabinet *cabinet,
		       const struct shown_well *well, const struct well_layout *layout)
{
	struct stage_phrases phrases = stage_phrases_of(cabinet, well);
	enum stage_page page = stage_page_of(well);

	if (page == STAGE_PAGE_CARD)
		draw_stage_card(canvas, well, layout, &phrases);
	else if (page == STAGE_PAGE_RIVAL)
		draw_rival_card(canvas, well, layout, &phrases);
	else if (page == STAGE_PAGE_TALLY)
		draw_tally(canvas, well, layout, &phrases);
	else if (page == STAGE_PAGE_CONTINUE)
		draw_continue(canvas, well, layout, &phrases);
}

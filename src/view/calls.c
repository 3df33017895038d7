/* Words over a well that is not simply being played. */
#include "view/screens.h"

#define GO_TICKS 30

static struct box draw_plate(struct canvas *canvas, struct box card, float height, uint32_t colour)
{
	struct box plate =
		box_moved(box_centred(card, card.width - 12, height), 0, -card.height * 0.14F);

	draw_card(canvas, plate, colour);
	return box_inset(plate, 5, 5);
}

/* Each number drops into a ring. The stack stays in view for a player who is coming back to it. */
static void draw_count(struct canvas *canvas, struct box card, const char *words, int ticks_left)
{
	int seconds = (max_int(ticks_left, 1) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
	float entry = arrival(canvas, SECONDS(seconds) - ticks_left, 12);
	uint32_t colour = seconds > 2 ? RED : seconds > 1 ? ORANGE : GOLD;

	box_take_top(&card, card.height * 0.16F);
	draw_text(canvas, box_inset(box_take_top(&card, 26), 9, 0), style_display(14, CYAN), words);
	struct box ring = box_centred(box_take_top(&card, 62), 54, 54);

	draw_halo(canvas, ring, 27, 8, ink_flat(colour_fade(colour, 0.55F)));
	draw_round(canvas, ring, 27, (struct ink){ colour_shade(colour, 0.6F), NIGHT });
	draw_outline(canvas, ring, 27, 2.5F, ink_bright(colour));
	draw_textf(canvas, box_moved(ring, 0, 8 * (ease_spring(entry) - 1)),
		   style_display(28, colour), "%d", seconds);
}

static void draw_pause(struct canvas *canvas, const struct table *table, struct box card)
{
	const char *words = table->pause == PAUSE_UNPLUGGED  ? "Plug the controls back in"
			    : table->pause == PAUSE_RESTORED ? "Your game is back. Press any button"
							     : "The operator is at work";
	struct box box = draw_plate(canvas, card, table->phase_length > 0 ? 92 : 66, GOLD);

	draw_text(canvas, box_take_top(&box, 24), style_display(15, GOLD), "PAUSED");
	if (table->phase_length > 0)
		draw_countdown(canvas, box_take_bottom(&box, 23),
			       table->phase_length - table->phase_ticks);
	draw_paragraph(canvas, box, style_plain(6, WHITE), words);
}

static void draw_verdict(struct canvas *canvas, const struct stage_well *well, struct box card)
{
	const struct match *match = well->match;
	bool final = match_is_over(match);
	int winner = final ? match->winner : match->round_winner;
	uint32_t colour = winner == well->well ? GOLD : winner == MATCH_NOBODY ? SILVER : BLUE;
	struct box box = draw_plate(canvas, card, 64, colour);

	if (final)
		draw_text(canvas, box_take_top(&box, 11), style_label(SILVER), "MATCH");
	else
		draw_textf(canvas, box_take_top(&box, 11), style_label(SILVER), "ROUND %d",
			   match->round);
	draw_text(canvas, box_take_top(&box, 28), style_display(19, colour),
		  winner == MATCH_NOBODY ? "DRAW"
		  : winner == well->well ? "WIN!"
					 : "LOSE");
	draw_textf(canvas, box, style_plain(9, WHITE), "%d - %d", match->wins[well->well],
		   match->wins[1 - well->well]);
}

void draw_calls(struct canvas *canvas, const struct stage_well *well, struct box card)
{
	const struct table *table = well->table;
	const struct match *match = well->match;
	char round[24];

	snprintf(round, sizeof(round), "ROUND %d", match->round);
	if (table && table->phase == TABLE_PAUSED) {
		draw_pause(canvas, table, card);
	} else if (table && table->phase == TABLE_READY) {
		draw_count(canvas, card,
			   table->challenged && table->pause == PAUSE_NONE ? "CHALLENGE!" : "READY",
			   table->phase_length - table->phase_ticks);
	} else if (match->phase == MATCH_COUNTDOWN) {
		draw_count(canvas, card, round, MATCH_COUNTDOWN_TICKS - match->phase_ticks);
	} else if (match->rules.versus && match->phase != MATCH_PLAYING) {
		draw_verdict(canvas, well, card);
	} else if (well->game->phase == GAME_OVER) {
		bool won = well->game->end == END_GOAL;

		draw_text(canvas, draw_plate(canvas, card, 36, won ? GOLD : RED),
			  style_display(14, won ? GOLD : RED), won ? "FINISH!" : "GAME OVER");
	}
}

static void draw_give_up(struct canvas *canvas, const struct stage_well *well, struct box card)
{
	struct box box = draw_plate(canvas, card, 44, RED);

	draw_text(canvas, box_take_top(&box, 19), style_display(12, RED), "GIVE UP?");
	draw_meter(canvas, box_take_bottom(&box, 2),
		   (float)well->seat->give_up_ticks / GIVE_UP_TICKS, RED);
	draw_text(canvas, box, style_plain(5.5F, WHITE), "Press Start again");
}

void draw_calls_in_play(struct canvas *canvas, const struct stage_well *well,
			const struct layout *layout)
{
	struct box card = layout->card;
	/* The game goes on, so the question keeps high, just under where pieces enter. */
	struct box top = { card.x, layout->grid.box.y + layout->grid.box.height * 0.18F, card.width,
			   70 };

	if (!well->table || well->phase != WELL_PLAYING)
		return;
	if (well->seat && well->seat->give_up_ticks > 0)
		draw_give_up(canvas, well, top);
	else if (well->game->ticks < GO_TICKS && well->game->pieces == 0)
		draw_text(canvas, box_moved(box_centred(card, card.width - 16, 46), 0, -20),
			  style_display(28, GREEN), "GO!");
}

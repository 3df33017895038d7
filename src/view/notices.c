/* What shows on every screen: the credits, the invitation to play, and warnings. */
#include <string.h>

#include "view/screens.h"

#define SHORT_WARNING_BYTES 120
#define WARNING_TICKS SECONDS(5)
#define ANSWER_TICKS 50 /* a coin, or Start without one, colours the line this long */
#define DRIFT_PERIOD SECONDS(240)

struct warning {
	const char *title, *text;
};

/* Several warnings take turns. The title is NULL when there is none. */
static struct warning current_warning(const struct cabinet *cabinet)
{
	static const char *const jams[COIN_SLOTS] = { "COIN 1 JAMMED", "COIN 2 JAMMED" };
	struct warning all[FAULTS_MAX + COIN_SLOTS + 1] = { { NULL, NULL } };
	int count = 0;

	for (int slot = 0; slot < COIN_SLOTS; slot++)
		if (cabinet->jammed[slot])
			all[count++] = (struct warning){ jams[slot], "Please call the operator." };
	for (int i = 0; i < cabinet->health.fault_count; i++)
		if (cabinet->health.faults[i].on_screen)
			all[count++] = (struct warning){ cabinet->health.faults[i].title,
							 cabinet->health.faults[i].text };
	if (cabinet->unknown_panel)
		all[count++] = (struct warning){
			"NEW CONTROLS",
			cabinet->settings.coins.free_play
				? "Hold any button for five seconds to set them up."
				: "Set them up from the operator menu.",
		};
	return all[count > 0 ? cabinet->tick / WARNING_TICKS % count : 0];
}

/* Slow enough to go unseen, and far enough that no stroke stays on one pixel. */
static struct box drifted(const struct canvas *canvas, struct box box, float reach)
{
	return box_moved(box, reach * (2 * wave(canvas->tick, DRIFT_PERIOD) - 1),
			 2 * wave(canvas->tick, DRIFT_PERIOD * 3 / 7) - 1);
}

float warning_bar_height(const struct canvas *canvas, const struct cabinet *cabinet)
{
	struct warning warning = current_warning(cabinet);

	if (!warning.title)
		return 0;
	if (strlen(warning.text) > SHORT_WARNING_BYTES)
		return canvas->portrait ? 92 : 72;
	return canvas->portrait ? 64 : 50;
}

void draw_warning_bar(struct canvas *canvas, const struct cabinet *cabinet, struct box bar)
{
	struct warning warning = current_warning(cabinet);

	if (!warning.title)
		return;
	bar = drifted(canvas, box_inset(bar, 7, 2.5F), 4);
	draw_panel(canvas, bar, ORANGE);
	bar = box_inset(bar, 3, 1.5F);
	draw_icon(canvas, box_centred(box_take_left(&bar, 22), 16, 15), ICON_WARNING,
		  ink_bright(GOLD));
	draw_text(canvas, box_take_top(&bar, 12), aligned(style_label(GOLD), ALIGN_LEFT),
		  warning.title);
	draw_paragraph(canvas, bar, aligned(style_plain(5, WHITE), ALIGN_LEFT), warning.text);
}

const char *start_prompt(const struct cabinet *cabinet)
{
	return cabinet->settings.coins.free_play || cabinet_credits(cabinet) > 0 ? "PRESS START"
										 : "INSERT COIN";
}

static void describe_credits(const struct cabinet *cabinet, char *text, size_t size)
{
	int credits = cabinet_credits(cabinet);
	int part = cabinet->records.wallet.part;
	int price = cabinet->settings.coins.coins_per_credit;

	if (cabinet->settings.coins.free_play)
		snprintf(text, size, "FREE PLAY");
	else if (part > 0 && credits > 0)
		snprintf(text, size, "CREDITS %d  %d/%d", credits, part, price);
	else if (part > 0)
		snprintf(text, size, "CREDITS %d/%d", part, price);
	else
		snprintf(text, size, "CREDITS %d", credits);
}

static bool recent(const struct cabinet *cabinet, int64_t tick)
{
	return tick > 0 && cabinet->tick - tick < ANSWER_TICKS;
}

static void draw_invitation(struct canvas *canvas, const struct cabinet *cabinet, struct box box,
			    int player)
{
	uint32_t colour = colour_tint(player_colour(player), 0.3F);

	if (cabinet->seats[player].phase != SEAT_EMPTY)
		return;
	draw_textf(
		canvas, box,
		aligned(style_shadowed(5, colour_shade(colour, 0.36F - 0.36F * pulse(canvas, 90))),
			player == 0 ? ALIGN_LEFT : ALIGN_RIGHT),
		"%dP %s", player + 1, start_prompt(cabinet));
}

void draw_credit_line(struct canvas *canvas, const struct cabinet *cabinet, struct box line)
{
	struct warning warning = current_warning(cabinet);
	bool playing = cabinet->screen != SCREEN_ATTRACT;
	uint32_t colour = recent(cabinet, cabinet->credited_at)  ? GOLD
			  : recent(cabinet, cabinet->refused_at) ? RED
								 : WHITE;
	char credits[48];

	draw_fill(canvas,
		  (struct box){ canvas->whole.x, line.y, canvas->whole.width,
				canvas->whole.y + canvas->whole.height - line.y },
		  (struct ink){ colour_fade(NIGHT, 0.1F), NIGHT });
	line = drifted(canvas, box_inset(line, 8, 1), 5);
	describe_credits(cabinet, credits, sizeof(credits));
	draw_text(canvas, box_inset(box_column(line, 1, 3), 2, 0), style_shadowed(5.5F, colour),
		  credits);
	/* There is no room for the bar beside a game, so a warning takes a player's corner. */
	int corner = playing && warning.title ? cabinet->seats[0].phase == SEAT_EMPTY : -1;

	for (int player = 0; player < PLAYER_COUNT; player++) {
		struct box box = box_column(line, 2 * player, 3);

		if (player == corner)
			draw_text(
				canvas, box,
				aligned(style_shadowed(5, GOLD), player ? ALIGN_RIGHT : ALIGN_LEFT),
				warning.title);
		else
			draw_invitation(canvas, cabinet, box, player);
	}
}

/* What shows on every screen: the credits, the invitation to play, warnings and a terminal's keys.
 */
#include <string.h>

#include "cabinet/credits.h"
#include "phrases/faults.h"
#include "phrases/phrases.h"

#define WARNING_TICKS SECONDS(5)

struct warning {
	const char *title, *text;
	const struct fault *fault; /* in place of the text */
};

struct caption caption_of(struct phrase phrase)
{
	char *title = strchr(phrase.text, '\n');

	if (!title)
		return (struct caption){ .title = phrase };
	*title++ = '\0';

	char *below = strchrnul(title, '\n');

	return (struct caption){ phrase, verbatim("%.*s", (int)(below - title), title),
				 verbatim("%s", *below ? below + 1 : "") };
}

static bool can_start(const struct cabinet *cabinet)
{
	return cabinet->settings.coins.free_play || cabinet_credits(cabinet) > 0;
}

const char *start_prompt(const struct cabinet *cabinet)
{
	return translate(cabinet->language,
			 can_start(cabinet) ? N_("PRESS START") : N_("INSERT COIN"));
}

/* Several warnings take turns. The title is NULL when there is none. */
static struct warning current_warning(const struct cabinet *cabinet)
{
	static const char *const jams[COIN_SLOTS] = { N_("COIN 1 JAMMED"), N_("COIN 2 JAMMED") };
	struct warning all[FAULTS_MAX + COIN_SLOTS + 1] = { { NULL, NULL } };
	int count = 0;

	for (int slot = 0; slot < COIN_SLOTS; slot++)
		if (cabinet->jammed[slot])
			all[count++] =
				(struct warning){ jams[slot], N_("Please call the operator.") };
	for (int i = 0; i < cabinet->health.fault_count; i++)
		if (cabinet->health.faults[i].on_screen)
			all[count++] = (struct warning){ cabinet->health.faults[i].title, NULL,
							 &cabinet->health.faults[i] };
	if (cabinet->unknown_panel)
		all[count++] = (struct warning){
			N_("NEW CONTROLS"),
			cabinet_is_always_free(cabinet)
				? N_("Hold any button for five seconds to set them up.")
				: N_("Set them up from the operator menu."),
		};
	return all[count > 0 ? cabinet->tick / WARNING_TICKS % count : 0];
}

static struct phrase say_credits(const struct cabinet *cabinet)
{
	int credits = cabinet_credits(cabinet);
	int part = cabinet->records.wallet.part;
	int price = credits_next_price(&cabinet->records.wallet, &cabinet->settings);

	if (cabinet->settings.coins.free_play)
		return say(cabinet->language, "FREE PLAY");
	if (part > 0 && credits > 0)
		return say(cabinet->language, "CREDITS %d  %d/%d", credits, part, price);
	if (part > 0)
		return say(cabinet->language, "CREDITS %d/%d", part, price);
	return say(cabinet->language, "CREDITS %d", credits);
}

struct status_line status_line_of(const struct cabinet *cabinet)
{
	const struct language *language = cabinet->language;
	struct status_line line = { .credits = say_credits(cabinet), .warning_corner = -1 };
	struct warning warning = current_warning(cabinet);

	for (int player = 0; player < cabinet->settings.game.players; player++)
		if (cabinet->games.seats[player].phase == SEAT_EMPTY)
			line.corners[player] =
				can_start(cabinet) ? say(language, "%dP PRESS START", player + 1)
						   : say(language, "%dP INSERT COIN", player + 1);
	if (warning.title && cabinet->screen == SCREEN_ATTRACT) {
		line.warning_title = translate(language, warning.title);
		if (warning.fault)
			fault_in_brief(language, warning.fault, line.warning_text,
				       sizeof(line.warning_text));
		else
			COPY_TEXT(line.warning_text, translate(language, warning.text));
	} else if (warning.title) {
		/* There is no room for the bar beside a game. */
		line.warning_corner = cabinet->games.seats[0].phase == SEAT_EMPTY;
		line.corners[line.warning_corner] =
			verbatim("%s", translate(language, warning.title));
	}
	return line;
}

const char *terminal_keys(const struct cabinet *cabinet)
{
	static const char *const keys[] = {
		[SCREEN_ATTRACT] = N_("1 or Enter start   2 player 2   5 coin   F2 operator menu"),
		[SCREEN_SELECT] = N_("left, right mode   up, down start level   Enter play"),
		[SCREEN_PLAY] =
			N_("arrows move   z x turn   space drop   c hold   1 twice: give up"),
		[SCREEN_GAME_OVER] = N_("Enter go on   5 coin"),
		[SCREEN_INITIALS] = N_("up, down letter   left, right place   x next   Enter done"),
		[SCREEN_OPERATOR] =
			N_("arrows move and change   x or Enter choose   c back   F2 close"),
		[SCREEN_SETUP] = N_("use the cabinet's own controls   F2 cancel"),
	};

	if (cabinet->screen == SCREEN_SETUP && cabinet->setup.status.phase != SETUP_RUNNING)
		return "";
	if (cabinet->screen == SCREEN_SELECT && cabinet->games.seats[1].phase != SEAT_EMPTY)
		return translate(cabinet->language,
				 "P1 arrows choose  1 play   P2 d g mode  r f level  2 play");
	if (cabinet->screen == SCREEN_PLAY && cabinet->games.seats[1].phase != SEAT_EMPTY)
		return translate(cabinet->language,
				 "P1 arrows z x space c   P2 d g f move  a s turn  e drop  w hold");
	if (cabinet->screen == SCREEN_PLAY && !shown_rules(cabinet)->hold &&
	    !shown_rules(cabinet)->hard_drop)
		return translate(cabinet->language, "arrows move   z x turn   1 twice: give up");
	return translate(cabinet->language, keys[cabinet->screen]);
}

const char *terminal_quit(const struct cabinet *cabinet)
{
	return translate(cabinet->language, "q quit");
}

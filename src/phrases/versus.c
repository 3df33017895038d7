#include "phrases/versus.h"

#include "cabinet/ladder.h"
#include "cabinet/rematch.h"

#define CLOCK_WARNING_TICKS SECONDS(10)

const struct live_match *shown_meeting(const struct cabinet *cabinet)
{
	const struct live_match *live = &cabinet->games.live[0];

	return cabinet->screen == SCREEN_PLAY && live->phase == LIVE_MEETING ? live : NULL;
}

const char *versus_page_name(const struct cabinet *cabinet)
{
	const struct live_match *live = shown_meeting(cabinet);

	if (live)
		return live->bot_well >= 0 ? "ladder" : "handicap";
	for (int player = 0; player < PLAYER_COUNT; player++)
		if (cabinet->games.seats[player].phase == SEAT_REMATCH &&
		    (cabinet->screen == SCREEN_PLAY || cabinet->screen == SCREEN_GAME_OVER))
			return "rematch";
	return NULL;
}

const char *versus_page_keys(const struct cabinet *cabinet)
{
	const struct live_match *live = shown_meeting(cabinet);

	if (!live)
		return translate(cabinet->language, "1 or 2 rematch   x or s leave   5 coin");
	return translate(cabinet->language,
			 live->bot_well >= 0
				 ? N_("x go on   1 or 2 challenge")
				 : N_("P1 up, down handicap  x ready   P2 r f handicap  s ready"));
}

struct ladder_phrases ladder_phrases_of(const struct cabinet *cabinet)
{
	const struct language *language = cabinet->language;
	int strength = cabinet->records.open_games[0].bot_strength;
	struct ladder_phrases phrases = {
		.player = cabinet->games.live[0].bot_well == 0,
		.strength = strength,
		.first = min_int(ladder_first(&cabinet->settings), strength),
		.heading = strength == RIVAL_COUNT
				   ? say(language, "THE CHAMPION")
				   : say(language, "RIVAL %d OF %d", strength, RIVAL_COUNT),
		.manner = translate(language, rival_of(strength)->manner),
		.hint = translate(language, "Clear lines to bury your rival"),
	};

	for (int i = 0; i < RIVAL_COUNT; i++)
		phrases.names[i] = translate(language, rival_of(i + 1)->name);
	return phrases;
}

struct handicap_phrases handicap_phrases_of(const struct cabinet *cabinet)
{
	const struct language *language = cabinet->language;
	const struct live_match *live = &cabinet->games.live[0];
	const struct meeting *meeting = &live->meeting;
	struct handicap_phrases phrases = {
		.heading = translate(language, meeting->rematch   ? N_("REMATCH!")
					       : live->challenged ? N_("CHALLENGE!")
								  : N_("HEAD TO HEAD")),
		.label = translate(language, "ATTACK"),
		.versus = translate(language, "VS"),
		.hint = translate(language, "Up and down set a handicap"),
		.warning = rules_have_handicap(&live->match.rules)
				   ? translate(language, "A match with a handicap scores no points")
				   : "",
	};

	if (meeting->rematch)
		phrases.tally = say(language, "%d - %d", meeting->wins[0], meeting->wins[1]);
	for (int player = 0; player < PLAYER_COUNT; player++)
		phrases.sides[player] = (struct handicap_side){
			say_player(language, player),
			say(language, "%d%%", handicap_percent(live->match.rules.handicap[player])),
			translate(language,
				  meeting->ready[player] ? N_("READY") : N_("Press a button")),
		};
	return phrases;
}

struct notice rematch_notice(const struct cabinet *cabinet, const struct shown_well *well)
{
	const struct language *language = cabinet->language;
	struct caption caption = {
		.title = say(language, "REMATCH?"),
		.below = verbatim("%s", start_prompt(cabinet)),
	};

	if (!cabinet->settings.coins.free_play)
		caption.above = say(language, "1 CREDIT");
	return (struct notice){ NOTICE_REMATCH, .caption = caption,
				.ticks_left = REMATCH_TICKS - well->seat->phase_ticks };
}

bool knock_out_is_showing(const struct cabinet *cabinet, const struct shown_well *well)
{
	const struct game *wells = well->match->wells;

	if (!well->game->rules.versus ||
	    (wells[0].end != END_TOPPED_OUT && wells[1].end != END_TOPPED_OUT))
		return false;
	for (int i = 0; i < recent_event_count(well->recent); i++)
		if (recent_event(well->recent, i)->event.type == EVENT_OVER)
			return cabinet->tick - recent_event(well->recent, i)->tick <
			       KNOCK_OUT_TICKS;
	return false;
}

struct notice knock_out_notice(const struct cabinet *cabinet, const struct shown_well *well)
{
	if (well->game->end != END_TOPPED_OUT)
		return (struct notice){ NOTICE_NONE, .ticks_left = -1 };
	return (struct notice){ NOTICE_KNOCK_OUT, .ticks_left = -1,
				.caption.title = say(cabinet->language, "K.O.!") };
}

int well_rival(const struct cabinet *cabinet, const struct shown_well *well)
{
	if (match_stage(well->match))
		return well->well == 1 ? match_rival(well->match) : 0;
	if (well->role == WELL_DEMO && well->game->rules.versus)
		return cabinet->attract.demo.bots[well->well].strength;
	if (well->role == WELL_RECORD)
		return well->match->rules.rival[well->well];
	return well->role == WELL_BOT && well->open ? well->open->bot_strength : 0;
}

struct match_clock match_clock_of(const struct cabinet *cabinet, const struct match *match)
{
	int ticks = match->wells[0].ticks;

	return (struct match_clock){ say_time(cabinet->language, ticks, false),
				     ticks >= SUDDEN_DEATH_START - CLOCK_WARNING_TICKS };
}

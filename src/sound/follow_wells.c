#include "sound/follow_wells.h"

#include "cabinet/presentation.h"
#include "engine/garbage.h"

#define ONLOOKER_LOUDNESS 50
#define FLOOR_WARNING_TICKS SECONDS(1)
#define HEAVY_ATTACK_ROWS 4

_Static_assert(JINGLE_NEXT_Z - JINGLE_NEXT_I == TETROMINO_Z, "each tetromino has its tone");

/* One well's tick, and where it is heard. */
struct listening {
	struct heard_well *heard;
	struct jingle_player *jingles;
	const struct shown_well *well;
	struct jingle_style style;
};

static const enum jingle_id event_jingles[] = {
	[EVENT_MOVE] = JINGLE_MOVE,
	[EVENT_TURN] = JINGLE_TURN,
	[EVENT_TURN_REFUSED] = JINGLE_TURN_REFUSED,
	[EVENT_HOLD] = JINGLE_HOLD,
	[EVENT_SOFT_DROP] = JINGLE_SOFT_DROP,
	[EVENT_HARD_DROP] = JINGLE_HARD_DROP,
	[EVENT_LOCK] = JINGLE_LOCK,
	[EVENT_SPIN] = JINGLE_SPIN,
	[EVENT_COLLAPSE] = JINGLE_COLLAPSE,
	[EVENT_LEVEL_UP] = JINGLE_LEVEL_UP,
	[EVENT_GRADE_UP] = JINGLE_GRADE_UP,
	[EVENT_ROLL] = JINGLE_WIN,
	[EVENT_GARBAGE_SENT] = JINGLE_ATTACK,
	[EVENT_GARBAGE_CANCELED] = JINGLE_PARRY,
	[EVENT_GARBAGE_RECEIVED] = JINGLE_INCOMING,
	[EVENT_GARBAGE_RISEN] = JINGLE_RISE,
};

static bool is_persons_hand(const struct shown_well *well, int hand)
{
	return well->role == WELL_PLAYER && hand != well->live->bot_hand;
}

/* In a shared well, each piece is heard from its player's side. */
static struct jingle_style style_of_hand(const struct listening *to, int hand)
{
	struct jingle_style style = to->style;

	if (to->well->game->rules.hands > 1)
		style.pan = pan_of_side(hand);
	if (!is_persons_hand(to->well, hand))
		style.loudness = ONLOOKER_LOUDNESS;
	return style;
}

/* Only a person needs these, and a beeper has no voice to spare for them. */
static bool hears_guides(const struct listening *to, int hand)
{
	return is_persons_hand(to->well, hand) && to->style.timbre != TIMBRE_LCD;
}

/*
 * A piece's tone is the same in every key, so that it can be learnt. An owner's shapes use the
 * seven tones again, lower.
 */
static void announce_next(const struct listening *to, int hand)
{
	const struct game *game = to->well->game;
	struct jingle_style style = style_of_hand(to, hand);
	int type = (int)game->hands[hand].next[0];

	if (game->rules.previews == 0 || !hears_guides(to, hand))
		return;

	int tone = game->rules.pieces[type].tetromino;

	if (tone == TETROMINO_OTHER)
		tone += type;
	style.transpose = -3 * (tone / TETROMINO_COUNT);
	jingle_player_add(to->jingles, JINGLE_NEXT_I + tone % TETROMINO_COUNT, style);
}

static void follow_spawn(const struct listening *to, const struct game_event *event)
{
	to->heard->landed_rows[event->hand] = 0;
	announce_next(to, event->hand);
	if (event->amount)
		jingle_player_add(to->jingles, JINGLE_TURN, style_of_hand(to, event->hand));
	if (to->well->role == WELL_PLAYER && garbage_due(to->well->game) > 0)
		jingle_player_add(to->jingles, JINGLE_RISE_DUE, to->style);
}

static void follow_clear(const struct listening *to, const struct game_event *event)
{
	/* From the fifth upwards, on a scale without the third. */
	static const int combo_steps[] = { 0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24 };
	struct jingle_style style = style_of_hand(to, event->hand);

	if (event->spin != SPIN_NONE)
		jingle_player_add(to->jingles, JINGLE_SPIN, style);
	if (event->perfect)
		jingle_player_add(to->jingles, JINGLE_PERFECT, style);
	else if (event->back_to_back)
		jingle_player_add(to->jingles, JINGLE_BACK_TO_BACK, style);
	jingle_player_add(to->jingles, JINGLE_SINGLE + clamp_int(event->amount, 1, 4) - 1, style);
	if (event->combo > 0 && style.timbre != TIMBRE_LCD) {
		style.bend = combo_steps[min_int(event->combo, ARRAY_LENGTH(combo_steps)) - 1];
		style.transpose += style.bend;
		jingle_player_add(to->jingles, JINGLE_COMBO, style);
	}
}

/* A won stage has a cue of its own. Two people hear only the winner's tune. */
static enum jingle_id verdict_of(const struct shown_well *well, enum game_end end)
{
	const struct match *match = well->match;

	if (match_stage(match))
		return match_is_over(match) ? JINGLE_GAME_OVER : JINGLE_NONE;
	if (end == END_GOAL)
		return match->rules.versus ? JINGLE_GOAL : JINGLE_WIN;
	return match->rules.versus && well->live && well->live->bot_well < 0 ? JINGLE_NONE
									     : JINGLE_GAME_OVER;
}

/* A fall in versus, or one that does not end the match, is a knock-out. The bot's is as loud. */
static void follow_end(const struct listening *to, enum game_end end)
{
	const struct shown_well *well = to->well;
	struct jingle_style style = to->style;

	if (well->role == WELL_BOT)
		style.loudness = 100;
	if (end != END_GOAL && (well->game->rules.versus || !match_is_over(well->match)))
		jingle_player_add(to->jingles, JINGLE_KNOCK_OUT, style);
	if (well->role == WELL_PLAYER)
		jingle_player_add(to->jingles, verdict_of(well, end), style);
}

static void follow_event(const struct listening *to, const struct game_event *event)
{
	bool of_a_piece = event->type < EVENT_COLLAPSE;
	struct jingle_style style = of_a_piece ? style_of_hand(to, event->hand) : to->style;

	/* The bot's moves and turns are silent, or a player would take them for their own. */
	if (to->well->live && event->type <= EVENT_SOFT_DROP &&
	    !is_persons_hand(to->well, event->hand))
		return;
	if (event->type == EVENT_TURN && event->amount < 0)
		style.transpose -= 2;
	if (event->type == EVENT_SPAWN)
		follow_spawn(to, event);
	else if (event->type == EVENT_CLEAR)
		follow_clear(to, event);
	else if (event->type == EVENT_OVER)
		follow_end(to, event->amount);
	else
		jingle_player_add(to->jingles, event_jingles[event->type], style);
}

/* Once for each row that a piece comes to rest on: not again as it slides or is kicked up. */
static void follow_landing(const struct listening *to, const struct hand *hand)
{
	const struct game *game = to->well->game;
	int *landed = &to->heard->landed_rows[hand->index];

	if (!hand_can_move(game, hand) || !hears_guides(to, hand->index)) {
		*landed = 0;
		return;
	}

	const struct shape *shape = piece_shape(&game->rules, hand->piece);
	int row = hand->piece.y - shape->bottom + 1;

	if ((*landed && row >= *landed) ||
	    field_fits(&game->board.field, shape, hand->piece.x, hand->piece.y - 1))
		return;
	*landed = row;
	jingle_player_add(to->jingles, JINGLE_LAND, style_of_hand(to, hand->index));
}

static bool has_sections(const struct rules *rules)
{
	const enum readout_kind *readouts = presentation_of(rules)->readouts;

	return readouts[0] == READOUT_SECTION || readouts[1] == READOUT_SECTION;
}

static void follow_level_stop(const struct listening *to)
{
	const struct game *game = to->well->game;
	bool stopped =
		has_sections(&game->rules) && game->level == master_section_end(game->level) - 1;

	if (stopped && !to->heard->at_level_stop)
		jingle_player_add(to->jingles, JINGLE_LEVEL_STOP, to->style);
	to->heard->at_level_stop = stopped;
}

/* An attack that is cancelled in the air never lands. */
static void follow_garbage(const struct listening *to)
{
	const struct game *game = to->well->game;
	const struct garbage *garbage = &game->garbage;

	for (int i = 0; i < garbage->count; i++) {
		struct jingle_style style = to->style;

		style.bend = garbage->attacks[i].rows >= HEAVY_ATTACK_ROWS ? -7 : 0;
		style.transpose += style.bend;
		if (garbage->attacks[i].lands_at == game->ticks)
			jingle_player_add(to->jingles, JINGLE_IMPACT, style);
	}
	if (game->rules.rise_ticks >= 2 * FLOOR_WARNING_TICKS && to->well->role == WELL_PLAYER &&
	    garbage->rise_elapsed == game->rules.rise_ticks - FLOOR_WARNING_TICKS)
		jingle_player_add(to->jingles, JINGLE_RISE_DUE, to->style);
}

void follow_well(struct heard_well *heard, struct jingle_player *jingles,
		 const struct shown_well *well, struct jingle_style style)
{
	const struct game *game = well->game;
	struct listening to = { heard, jingles, well, style };

	if (well->role != WELL_PLAYER)
		to.style.loudness = ONLOOKER_LOUDNESS;
	for (int i = 0; i < game->event_count; i++)
		follow_event(&to, &game->events[i]);
	if (well->match->phase != MATCH_PLAYING)
		return;
	for (int i = 0; i < game->rules.hands; i++)
		follow_landing(&to, &game->hands[i]);
	follow_level_stop(&to);
	follow_garbage(&to);
}

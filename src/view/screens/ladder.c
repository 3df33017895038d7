/* The ladder as a map: a trail that winds up past the eight rivals. */
#include "view/parts/face.h"
#include "view/screens/meeting.h"

#define STOP_SIDE 36
#define CHAMPION_SIDE 46
#define MARKER_SIDE 22
#define STONE_SIDE 5
#define STONE_SPACING 7.5F
#define BOW 9 /* how far the trail swings out between two stops */
#define TAUNT_TICKS 50
#define STOP_TICKS 3 /* the rivals appear in turn, which also spreads the cost of their faces */

/* In hundredths of the map; stop 0 is the foot of the trail. */
static struct point stop_at(struct box map, int stop)
{
	static const int8_t stops[RIVAL_COUNT + 1][2] = {
		{ -8, 104 }, { 16, 98 }, { 58, 99 }, { 100, 92 }, { 80, 52 },
		{ 40, 55 },  { 3, 47 },  { 24, 6 },  { 82, 4 },
	};

	return (struct point){ map.x + map.width * (float)stops[stop][0] / 100,
			       map.y + map.height * (float)stops[stop][1] / 100 };
}

/* A share `along` of the way to a stop from the one before. */
static struct point on_trail(struct box map, int stop, float along)
{
	struct point from = stop_at(map, stop - 1), to = stop_at(map, stop);
	float swing = 4 * along * (1 - along) * BOW;
	bool climbs = fabsf(to.y - from.y) > map.height / 4;

	return (struct point){
		from.x + (to.x - from.x) * along +
			(climbs ? (from.x > map.x + map.width / 2 ? 2 : -2) * swing : 0),
		from.y + (to.y - from.y) * along +
			(climbs     ? 0
			 : stop % 2 ? -swing
				    : swing),
	};
}

/* Stones are lit up to `reached`, a number of stops. */
static void draw_trail_to(struct canvas *canvas, struct box map, int stop, float reached)
{
	struct point from = stop_at(map, stop - 1), to = stop_at(map, stop);
	int count = (int)((hypotf(to.x - from.x, to.y - from.y) + BOW) / STONE_SPACING);

	for (int i = 1; i < count; i++) {
		float along = (float)i / (float)count;
		struct point at = on_trail(map, stop, along);
		struct box stone = box_around(at.x, at.y, STONE_SIDE, STONE_SIDE);
		bool lit = (float)(stop - 1) + along <= reached;

		draw_fill(canvas, box_inset(stone, -0.7F, -0.7F), ink_flat(NIGHT));
		draw_block(canvas, stone, (struct block){ BLOCK_GLOSSY, lit ? GOLD : SLATE, 0 }, 1);
	}
}

static void draw_stop(struct canvas *canvas, struct box map, const struct ladder_phrases *phrases,
		      int stop)
{
	struct point at = stop_at(map, stop);
	float side = stop == RIVAL_COUNT ? CHAMPION_SIDE : STOP_SIDE;
	struct box box = box_around(at.x, at.y, side, side);
	struct box plate = box_around(at.x, at.y + side / 2 + 4, 46, 10);
	bool behind = stop < phrases->strength, current = stop == phrases->strength;
	bool beaten = behind && stop >= phrases->first;

	if (current)
		draw_halo(canvas, box, 4, 8,
			  ink_flat(colour_fade(GOLD, 0.6F + 0.4F * pulse(canvas, 70))));
	draw_portrait(canvas, box, stop, beaten ? MOOD_KNOCKED_OUT : MOOD_IDLE, LONG_AGO);
	if (!current)
		draw_round(canvas, box, side * 0.12F,
			   ink_flat(colour_fade(NIGHT, behind ? 0.45F : 0.22F)));
	draw_round(canvas, plate, 3, ink_flat(current ? GOLD : NIGHT));
	draw_text(canvas, box_inset(plate, 2, 0),
		  style_plain(5.5F, current  ? NIGHT
				    : behind ? SLATE
					     : WHITE),
		  phrases->names[stop - 1]);
	if (beaten) {
		struct box badge = box_around(box.x + side - 2, box.y + 2, 13, 13);

		draw_round(canvas, badge, 6.5F, (struct ink){ GREEN, colour_shade(GREEN, 0.5F) });
		draw_icon(canvas, box_inset(badge, 2.5F, 2.5F), ICON_TICK, ink_flat(WHITE));
	}
}

/* The player's block hops along the trail, and stands at the corner of the rival's picture. */
static void draw_marker(struct canvas *canvas, struct box map, const struct ladder_phrases *phrases,
			float walked)
{
	struct point at = on_trail(map, phrases->strength, walked);
	float hop = 9 * fabsf(sinf(walked * TURN * 2));

	draw_face(canvas, box_around(at.x - 22, at.y - 14 - hop, MARKER_SIDE, MARKER_SIDE),
		  FACE_OF_PLAYER(phrases->player), walked < 1 ? MOOD_WON : MOOD_ATTACKING);
}

static void draw_map(struct canvas *canvas, struct box room, const struct ladder_phrases *phrases,
		     int ticks, float walked)
{
	struct box map = box_moved(box_inset(room, 27, 28), 0, -3);

	draw_round(canvas, room, 4, ink_flat(colour_fade(NIGHT, 0.55F)));
	draw_outline(canvas, room, 4, 0.7F, ink_flat(SLATE));
	for (int stop = 1; stop <= RIVAL_COUNT; stop++)
		draw_trail_to(canvas, map, stop, (float)(phrases->strength - 1) + walked);
	for (int stop = 1; stop <= RIVAL_COUNT; stop++)
		if (ticks >= stop * STOP_TICKS)
			draw_stop(canvas, map, phrases, stop);
	draw_marker(canvas, map, phrases, walked);
}

static void draw_strength(struct canvas *canvas, struct box box, int strength)
{
	box = box_centred(box, min_float(box.width, 10 * RIVAL_COUNT), box.height);
	for (int i = 0; i < RIVAL_COUNT; i++)
		draw_icon(canvas, box_centred(box_column(box, i, RIVAL_COUNT), 8.5F, 8.5F),
			  ICON_STAR,
			  i < strength ? ink_bright(GOLD) : ink_flat(colour_shade(SLATE, 0.4F)));
}

/* `age` is the ticks since the player's block arrived, when the rival pulls a face at it. */
static void draw_rival_card(struct canvas *canvas, struct box card,
			    const struct ladder_phrases *phrases, int age)
{
	uint32_t colour = face_colour(phrases->strength);
	bool wide = card.width > card.height;

	draw_card(canvas, card, colour);
	card = box_inset(card, 6, 6);
	struct box face = wide ? box_take_left(&card, card.height)
			       : box_take_top(&card, min_float(card.width, card.height - 80));

	draw_portrait(canvas, face, phrases->strength,
		      age >= 0 && age < TAUNT_TICKS ? MOOD_ATTACKING : MOOD_IDLE, age);
	card = wide ? box_inset(box_moved(card, 3, 0), 3, 0) : box_inset(card, 0, 2);
	draw_text(canvas, box_take_top(&card, 26), style_display(17, colour),
		  phrases->names[phrases->strength - 1]);
	draw_strength(canvas, box_take_top(&card, 12), phrases->strength);
	draw_paragraph(canvas, box_inset(card, 0, 1), style_plain(7, WHITE), phrases->manner);
}

void draw_ladder(struct canvas *canvas, const struct cabinet *cabinet,
		 const struct meeting *meeting, struct box room)
{
	struct ladder_phrases phrases = ladder_phrases_of(cabinet);
	float walked = meeting->climbed ? arrival(canvas, meeting->ticks, LADDER_STEP_TICKS) : 1;

	room = box_centred(room, min_float(room.width - 8, 400), min_float(room.height - 4, 400));
	struct box heading = box_take_top(&room, 26);
	struct box hint = box_take_bottom(&room, 13);
	struct box card = canvas->portrait ? box_take_top(&room, room.height * 0.27F + 8)
					   : box_take_right(&room, room.width * 0.32F);

	draw_heading(canvas, heading, GOLD, phrases.heading.text);
	draw_map(canvas, box_inset(room, 2, 3), &phrases, meeting->ticks, walked);
	draw_rival_card(canvas, box_inset(card, 2, 3), &phrases,
			meeting->ticks - LADDER_STEP_TICKS);
	draw_text(canvas, hint, style_shadowed(6.5F, WHITE), phrases.hint);
}

/* The picture and the colour by which a mode is known. */
#include "view/parts/parts.h"

/* Each has a body in the group's colour, and a highlight in white. */
static const struct {
	const char *body, *highlight;
} emblems[EMBLEM_COUNT] = {
	[EMBLEM_STICK] = { "M14 70H86L96 94H4Z M36 34H46V72H36Z O72 68 11 7", "O41 23 19 19" },
	[EMBLEM_FLAG] = { "M12 4H21V96H12Z M21 8H45V33H21Z M69 8H93V33H69Z M45 33H69V58H45Z",
			  "M45 8H69V33H45Z M21 33H45V58H21Z M69 33H93V58H69Z" },
	[EMBLEM_PIECE] = { "M2 52H32V82H2Z M35 52H65V82H35Z M68 52H98V82H68Z", "M35 19H65V49H35Z" },
	[EMBLEM_POCKET] = { "M26 2H74Q82 2 82 10V84Q82 98 68 98H26Q18 98 18 90V10Q18 2 26 2Z"
			    "X M27 11H73V53H27Z X O66 73 8 8 X M32 "
			    "64H40V70H46V78H40V84H32V78H26V70H32Z",
			    "M33 37H45V25H57V37H68V48H33Z" },
	[EMBLEM_SWORDS] = { "M96 4L92 24L40 74L49 83L42 90L31 79L14 96L4 86L21 69L10 58L17 51L26 "
			    "60L76 8Z",
			    "M4 4L8 24L60 74L51 83L58 90L69 79L86 96L96 86L79 69L90 58L83 51L74 "
			    "60L24 8Z" },
	[EMBLEM_FRIENDS] = { "O70 30 16 16 M42 88Q42 52 70 52Q98 52 98 88Z",
			     "O30 30 16 16 M2 88Q2 52 30 52Q58 52 58 88Z" },
	[EMBLEM_STOPWATCH] = { "O50 58 40 40 X O50 58 30 30 M36 2H64V12H55V20H45V12H36Z"
			       "M74 24L83 15L92 24L83 33Z",
			       "M50 58V34Q70 35 74 58Z O50 58 6 6" },
	[EMBLEM_HOURGLASS] = { "M16 2H84V13H78Q78 38 58 50Q78 62 78 87H84V98H16V87H22Q22 62 42 50"
			       "Q22 38 22 13H16Z X M31 13H69Q69 36 50 46Q31 36 31 13Z"
			       "X M50 54Q69 64 69 87H31Q31 64 50 54Z",
			       "M36 28H64Q60 40 50 46Q40 40 36 28Z M33 87L50 68L67 87Z" },
	[EMBLEM_SPADE] = { "M72 2L98 28L88 38L80 30L52 58L42 48L70 20L62 12Z",
			   "M30 36L64 70Q40 102 4 96Q-2 60 30 36Z" },
	[EMBLEM_PAD] = { "M8 22H92Q99 22 99 29V73Q99 80 92 80H8Q1 80 1 73V29Q1 22 8 22Z"
			 "X M23 34H35V45H46V57H35V68H23V57H12V45H23Z",
			 "O64 58 8 8 O84 46 8 8" },
	[EMBLEM_MEDAL] = { "M16 2H40L50 24L60 2H84L66 42H34Z O50 66 32 32",
			   "M50 43L56 58L72 59L60 70L64 85L50 77L36 85L40 70L28 59L44 58Z" },
	[EMBLEM_BOLT] = { "M44 2H82L60 38H86L26 99L42 56H16Z", "M50 10H68L46 47H30Z" },
	[EMBLEM_HOUSE] = { "M50 4L98 50H84V94H16V50H2Z",
			   "M50 38L56 53L72 54L60 65L64 80L50 72L36 80L40 65L28 54L44 53Z" },
	[EMBLEM_CUP] = { "M23 4H77V10H98Q99 46 64 56L56 62Q56 78 72 84V98H28V84Q44 78 44 62L36 56"
			 "Q1 46 2 10H23Z X M11 19H23Q24 34 28 44Q13 37 11 19Z"
			 "X M77 19H89Q87 37 72 44Q76 34 77 19Z",
			 "M50 12L55 24L68 25L58 33L61 46L50 39L39 46L42 33L32 25L45 24Z" },
};

uint32_t group_colour(enum mode_group group)
{
	static const uint32_t colours[GROUP_COUNT] = {
		[GROUP_START] = GREEN, [GROUP_TOGETHER] = PINK, [GROUP_CLOCK] = CYAN,
		[GROUP_EXPERT] = RED,  [GROUP_HOUSE] = ORANGE,  [GROUP_EVENT] = GOLD,
	};

	return colours[group];
}

void draw_emblem(struct canvas *canvas, struct box box, const struct mode_guide *guide, bool lit)
{
	uint32_t colour = group_colour(guide->group);

	box = box_square(box);
	draw_path(canvas, box, emblems[guide->emblem].body, false,
		  (struct ink){ colour_tint(colour, lit ? 0.5F : 0.15F),
				colour_shade(colour, lit ? 0 : 0.25F) });
	draw_path(canvas, box, emblems[guide->emblem].highlight, false,
		  (struct ink){ lit ? WHITE : SILVER, colour_tint(colour, lit ? 0.8F : 0.5F) });
}

void draw_marks(struct canvas *canvas, struct box box, int count, int most, uint32_t colour)
{
	float side = min_float(min_float(box.height - 3, 8), box.width / DIFFICULTY_MARKS - 1);

	box = box_take_right(&box, (side + 1) * DIFFICULTY_MARKS);
	for (int i = 0; i < most; i++) {
		struct box mark = box_centred(box_column(box, i, DIFFICULTY_MARKS), side, side);

		if (i < count)
			draw_block(canvas, mark, (struct block){ BLOCK_GLOSSY, colour, 0 }, 1);
		else
			draw_round(canvas, mark, 1, ink_flat(colour_shade(SLATE, 0.55F)));
	}
}

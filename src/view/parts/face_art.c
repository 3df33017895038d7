#include "view/parts/face_art.h"

#include "view/parts/face.h"

#define EDGED LAYER_EDGED
#define PAIRED LAYER_PAIRED
#define BOTH (LAYER_EDGED | LAYER_PAIRED)

const char face_oval[] = "O50 50 50 50";
static const char squircle[] =
	"M50 0C96 0 100 4 100 50C100 96 96 100 50 100C4 100 0 96 0 50C0 4 4 0 50 0";
static const char square[] = "M12 0H88Q100 0 100 12V88Q100 100 88 100H12Q0 100 0 88V12Q0 0 12 0";
static const char bar[] = "M0 0H100V100H0";
static const char dome[] = "M0 100C0 30 22 0 50 0C78 0 100 30 100 100";
static const char gleam[] = "M0 100Q10 6 100 0Q36 36 0 100";
static const char leaf[] = "M0 0Q90 4 100 100Q10 96 0 0";
static const char fang[] = "M0 0H100L50 100";
static const char flame[] =
	"M22 100Q-6 70 6 34Q16 52 26 50Q24 20 52 0Q50 26 68 42Q78 36 80 20Q114 62 80 100";
static const char bolt[] = "M56 0H100L62 38H90L8 100L34 54H4";

static const char smile[] = "M14 14Q50 52 86 14L92 30Q50 84 8 30";
static const char shy[] = "M28 20Q50 46 72 20L80 38Q50 80 20 38";
static const char smirk[] = "M16 40Q60 50 88 2L96 16Q68 72 14 56";
static const char goofy[] = "M0 6Q50 40 100 6Q84 76 50 76Q16 76 0 6";
static const char stern[] = "M8 34H92L84 56H16";

static const struct layer pip[] = {
	{ { 30, 84, 40, 15 }, dome, 0x8fa6c4, 0x4c5f88, EDGED },
	{ { 48, 10, 4, 14 }, bar, 0xc9d6ea, 0x7386ab, EDGED },
	{ { 43, 2, 14, 14 }, face_oval, 0xff8f8f, 0xe8243f, EDGED },
	{ { 46, 4, 5, 4 }, face_oval, 0xffffff, 0xffd0d0 },
	{ { 3, 44, 14, 24 }, squircle, 0xffc15a, 0xe06a14, BOTH },
	{ { 11, 22, 78, 66 }, squircle, 0xffffff, 0x9db4d6, EDGED },
	{ { 19, 31, 62, 48 }, squircle, 0x0b2c3c, 0x0b2c3c, EDGED },
	{ { 22, 34, 20, 12 }, gleam, 0x3f7c8c, 0x1c4c5c },
	{ { 23, 62, 11, 6 }, face_oval, 0xff7fae, 0xd84c86, PAIRED },
	{ { 0 } },
};

static const struct layer bloop[] = {
	{ { 8, 10, 24, 30 }, leaf, 0xff5fb0, 0xc21e7c, BOTH },
	{ { 1, 32, 24, 20 }, leaf, 0xff5fb0, 0xc21e7c, BOTH },
	{ { 1, 56, 20, 12 }, face_oval, 0xff5fb0, 0xc21e7c, BOTH },
	{ { 29, 80, 42, 19 }, dome, 0xf592b8, 0xd8679c, EDGED },
	{ { 12, 25, 76, 64 },
	  "M50 0C84 0 100 30 100 58C100 90 76 100 50 100C24 100 0 90 0 58C0 30 16 0 50 0",
	  0xffe0ea,
	  0xff92ba,
	  EDGED },
	{ { 38, 29, 24, 11 }, "O14 66 12 26O52 30 15 30O88 72 10 22", 0xf78fb8, 0xf78fb8 },
	{ { 17, 66, 13, 8 }, face_oval, 0xff6fa5, 0xff6fa5, PAIRED },
	{ { 55, 2, 17, 19 }, "O64 32 36 32XO64 32 25 22O18 84 18 16", 0xd8fbff, 0x62d4ff },
	{ { 0 } },
};

static const struct layer delve[] = {
	{ { 12, 24, 76, 72 },
	  "M50 0C86 0 92 30 100 66C100 96 72 100 50 100C28 100 0 96 0 66C8 30 14 0 50 0",
	  0x8a6a62,
	  0x54393c,
	  EDGED },
	{ { 28, 59, 44, 34 }, face_oval, 0xf3d6b8, 0xcfa280 },
	{ { 2, 78, 25, 21 },
	  "M100 100H20L0 30L30 52L30 0L58 40L72 4Q100 50 100 100",
	  0xfff6e6,
	  0xe59a9a,
	  BOTH },
	{ { 16, 4, 68, 32 }, dome, 0xffe75c, 0xf5a30c, EDGED },
	{ { 23, 9, 17, 18 }, gleam, 0xffffff, 0xffe98a },
	{ { 8, 32, 84, 8 }, squircle, 0xffcf2e, 0xd47c08, EDGED },
	{ { 40, 11, 20, 20 }, face_oval, 0xb7c2d8, 0x5d6888, EDGED },
	{ { 43, 14, 14, 14 }, face_oval, 0xffffff, 0x9ff2ff },
	{ { 0 } },
};

static const struct layer delve_snout[] = {
	{ { 44, 71, 5, 9 }, square, 0xffffff, 0xe6e0d4, BOTH },
	{ { 39, 57, 22, 15 }, face_oval, 0xffa9b8, 0xe8506f, EDGED },
	{ { 43, 59, 8, 4 }, face_oval, 0xffffff, 0xffd6dc },
	{ { 0 } },
};

static const struct layer hoot[] = {
	{ { 6, 3, 34, 32 }, leaf, 0x7a5bc4, 0x45307e, BOTH },
	{ { 7, 16, 86, 82 },
	  "M50 0C88 0 100 26 100 52C100 86 80 100 50 100C20 100 0 86 0 52C0 26 12 0 50 0",
	  0x9678dc,
	  0x4a3486,
	  EDGED },
	{ { 25, 72, 50, 25 }, face_oval, 0xf2e2c8, 0xc4a888 },
	{ { 33, 84, 34, 9 },
	  "M0 0L14 36L28 0L14 80M36 20L50 56L64 20L50 100M72 0L86 36L100 0L86 80",
	  0x7a5640,
	  0x7a5640 },
	{ { 11, 29, 42, 44 }, face_oval, 0xfff6e2, 0xe0c49c, PAIRED },
	{ { 32, 20, 36, 26 }, "M0 0Q50 20 100 0Q60 50 50 100Q40 50 0 0", 0x8c6ed2, 0x6a4eb0 },
	{ { 0 } },
};

static const struct layer hoot_beak[] = {
	{ { 43, 56, 14, 21 },
	  "M50 0Q100 8 100 34Q84 70 50 100Q16 70 0 34Q0 8 50 0",
	  0xffd84a,
	  0xf07a10,
	  EDGED },
	{ { 0 } },
};

static const struct layer fenn[] = {
	{ { 2, 1, 42, 52 }, leaf, 0xffc977, 0xe68c34, BOTH },
	{ { 9, 10, 26, 36 }, leaf, 0xb0465a, 0xffc9c0, PAIRED },
	{ { 24, 82, 52, 17 }, squircle, 0x2fe0d0, 0x0c7f9c, EDGED },
	{ { 9, 32, 82, 59 },
	  "M50 0C78 0 84 22 88 42L100 58L88 62L92 72Q66 80 50 100Q34 80 8 72L12 62L0 58L12 42C16 "
	  "22 22 0 50 0",
	  0xffd48a,
	  0xf09a3c,
	  EDGED },
	{ { 13, 63, 74, 27 },
	  "M0 12Q28 -8 50 26Q72 -8 100 12L91 20L95 38Q68 56 50 100Q32 56 5 38L9 20",
	  0xffffff,
	  0xffe6c8 },
	{ { 46, 35, 8, 12 }, "M50 0L100 45L50 100L0 45", 0x5ffff0, 0x0c9fb4 },
	{ { 0 } },
};

static const struct layer fenn_nose[] = {
	{ { 45, 66, 10, 7 },
	  "M50 0Q100 0 100 26Q80 90 50 100Q20 90 0 26Q0 0 50 0",
	  0x54303c,
	  0x1c0c1c },
	{ { 0 } },
};

static const struct layer squall[] = {
	{ { 12, 72, 20, 27 }, bolt, 0xfff9a8, 0xffb80c, BOTH },
	{ { 2, 17, 96, 68 },
	  "O50 56 38 42O17 62 17 25O83 62 17 25O30 30 19 26O70 32 18 25O50 24 18 24O32 78 18 22O68 "
	  "78 18 22",
	  0xb4c6f4,
	  0x3e4a94,
	  EDGED },
	{ { 15, 23, 17, 14 }, gleam, 0xffffff, 0xb4c6f4 },
	{ { 5, 47, 10, 11 }, gleam, 0xd6e0ff, 0x8898d4 },
	{ { 40, 1, 26, 35 }, bolt, 0xfffcd0, 0xffc20c, EDGED },
	{ { 0 } },
};

static const struct layer cinder[] = {
	{ { 28, 0, 44, 36 }, flame, 0xffd02e, 0xff5a14, EDGED },
	{ { 39, 13, 22, 22 }, flame, 0xffffff, 0xffe040 },
	{ { 7, 4, 26, 38 }, "M22 0Q28 44 100 58L66 100Q-24 70 22 0", 0xfff6dc, 0xb8946a, BOTH },
	{ { 1, 46, 22, 28 },
	  "M100 10L0 0L36 36L4 56L44 68L30 100L100 86",
	  0xff9a2a,
	  0xb82a1c,
	  BOTH },
	{ { 15, 26, 70, 68 },
	  "M50 0C86 0 100 18 100 46C100 70 84 100 50 100C16 100 0 70 0 46C0 18 14 0 50 0",
	  0xff5a44,
	  0x9c1230,
	  EDGED },
	{ { 26, 61, 48, 35 }, squircle, 0xffab6a, 0xe0583c, EDGED },
	{ { 38, 65, 7, 6 }, leaf, 0x4a0c1c, 0x4a0c1c, PAIRED },
	{ { 44, 30, 12, 14 },
	  "M0 0L50 24L100 0L50 56M14 52L50 72L86 52L50 100",
	  0xffb03a,
	  0xff8a2a },
	{ { 0 } },
};

static const struct layer cinder_fangs[] = {
	{ { 36, 79, 6, 9 }, fang, 0xffffff, 0xffffff, PAIRED },
	{ { 0 } },
};

static const struct layer zenith[] = {
	{ { 3, 4, 94, 90 }, "O50 50 50 50XO50 50 46 46", 0xfff0a0, 0xb648ff },
	{ { 10, 82, 80, 17 }, "M0 100L8 20L34 44H66L92 20L100 100", 0x6a4cd0, 0x24145c, EDGED },
	{ { 6, 36, 18, 36 }, "M0 0L100 30V100L30 70", 0xffe680, 0xc47c0c, BOTH },
	{ { 18, 24, 64, 70 },
	  "M14 0H86L100 22L94 64L66 100H34L6 64L0 22",
	  0xffffff,
	  0x8488c0,
	  EDGED },
	{ { 50, 24, 32, 70 }, "M0 0H72L100 22L88 64L32 100H0", 0xd0d2f0, 0x62649e },
	{ { 22, 41, 56, 45 },
	  "M0 0L50 12L100 0L96 46L72 58L66 100H34L28 58L4 46",
	  0x180a30,
	  0x180a30 },
	{ { 21, 2, 58, 34 },
	  "M0 20L24 50L50 0L76 50L100 20L90 86L50 100L10 86",
	  0xfff6b0,
	  0xe0920c,
	  EDGED },
	{ { 45, 17, 10, 14 }, "M50 0L100 50L50 100L0 50", 0xffb0f0, 0xd01ca0 },
	{ { 0 } },
};

/* A block with a headband. */
#define BLOCK_HEAD(light, colour, dark, band, dark_band)                                           \
	{                                                                                          \
		{ { 1, 14, 16, 16 }, leaf, band, dark_band, EDGED },                               \
			{ { 12, 14, 76, 76 }, square, light, dark, EDGED },                        \
			{ { 19, 21, 62, 62 }, square, colour, colour },                            \
			{ { 11, 24, 78, 11 }, bar, band, dark_band, EDGED },                       \
			{ { 44, 25, 12, 8 }, "M0 0H100V50H67V100H33V50H0", dark, dark },           \
			{ { 0 } },                                                                 \
	}

static const struct layer first_player[] =
	BLOCK_HEAD(0xc8f8ff, 0x1fccf4, 0x0a6cb4, 0xffffff, 0xb9c4e6);
static const struct layer second_player[] =
	BLOCK_HEAD(0xffe4b0, 0xff9a2a, 0xb8480c, 0xffffff, 0xb9c4e6);

static const struct face_art faces[FACE_LAST] = {
	{ .colour = 0x4cf0b4,
	  .head = pip,
	  .eye = { 30, 42, 14, 19 },
	  .mouth = { 38, 62, 24, 13 },
	  .lid = 0x0b2c3c,
	  .glow = 0x6cffd0,
	  .resting_lid = LID_OPEN,
	  .resting_mouth = shy },
	{ .colour = 0xff7fbf,
	  .head = bloop,
	  .eye = { 22, 44, 19, 20 },
	  .mouth = { 35, 66, 30, 17 },
	  .iris = 0x2a6cd8,
	  .lid = 0xffb4d0,
	  .resting_lid = LID_OPEN,
	  .resting_mouth = goofy },
	{ .colour = 0xffc928,
	  .head = delve,
	  .snout = delve_snout,
	  .eye = { 26, 44, 16, 15 },
	  .mouth = { 35, 73, 30, 16 },
	  .iris = 0x5a3420,
	  .lid = 0x6e504c,
	  .resting_lid = LID_HEAVY,
	  .resting_mouth = smile },
	{ .colour = 0xa88cff,
	  .head = hoot,
	  .snout = hoot_beak,
	  .eye = { 18, 37, 27, 28 },
	  .iris = 0xff9a14,
	  .lid = 0x7a5bc4,
	  .resting_lid = LID_HEAVY },
	{ .colour = 0xffae4a,
	  .head = fenn,
	  .snout = fenn_nose,
	  .eye = { 25, 48, 18, 17 },
	  .mouth = { 39, 73, 22, 12 },
	  .iris = 0x0cb4a8,
	  .lid = 0xe68c34,
	  .resting_lid = LID_HEAVY,
	  .resting_mouth = smirk },
	{ .colour = 0x7fa8ff,
	  .head = squall,
	  .eye = { 25, 38, 21, 22 },
	  .mouth = { 33, 62, 34, 18 },
	  .iris = 0x18b4ff,
	  .lid = 0x5866b0,
	  .resting_lid = LID_FIERCE,
	  .resting_mouth = goofy },
	{ .colour = 0xff5238,
	  .head = cinder,
	  .snout = cinder_fangs,
	  .eye = { 24, 41, 20, 19 },
	  .mouth = { 32, 74, 36, 17 },
	  .iris = 0xffb400,
	  .lid = 0xb81c30,
	  .resting_lid = LID_FIERCE,
	  .resting_mouth = smile },
	{ .colour = 0xe07cff,
	  .head = zenith,
	  .eye = { 28, 48, 18, 14 },
	  .mouth = { 40, 70, 20, 12 },
	  .lid = 0x180a30,
	  .glow = 0xff6cf0,
	  .resting_lid = LID_FIERCE,
	  .resting_mouth = stern },
	{ .colour = 0x1fdcff,
	  .head = first_player,
	  .eye = { 26, 41, 19, 21 },
	  .mouth = { 35, 65, 30, 16 },
	  .iris = 0x1c48b8,
	  .lid = 0x0f9cd8,
	  .resting_lid = LID_OPEN,
	  .resting_mouth = smile },
	{ .colour = 0xff8a1e,
	  .head = second_player,
	  .eye = { 26, 41, 19, 21 },
	  .mouth = { 35, 65, 30, 16 },
	  .iris = 0x8c3410,
	  .lid = 0xe0701a,
	  .resting_lid = LID_OPEN,
	  .resting_mouth = smirk },
};

const struct face_art *face_art(int face)
{
	return &faces[clamp_int(face, 1, FACE_LAST) - 1];
}

#include "sound/jingles.h"

/*
 * All are written in C and played in the key of the tune. Those that sound over music leave out
 * the third, so that they fit major and minor alike.
 */
/* clang-format off */
static const struct jingle jingles[JINGLE_COUNT] = {
	[JINGLE_COIN] = { "coin", 40, true, {
		{ COIN, 100, "g6:1 d6 a6 d7:6" },
		{ CLICK, 60, "c4:1" } } },
	[JINGLE_CREDIT] = { "credit", 60, true, {
		{ CHIME, 100, "-:4 d6:1 f#6 a6 e7:6" },
		{ BRASS, 60, "-:4 d5:3 a5:4" } } },
	[JINGLE_START] = { "start", 55, true, {
		{ BRASS, 100, "c5:1 g5 d5 g5 c6:5" },
		{ BRASS, 70, "c4:2 f4 g4:5" },
		{ RISER, 80, "c4:6" } } },
	[JINGLE_CURSOR] = { "cursor", 25, false, { { BLIP, 90, "g5:1 c6" } } },
	[JINGLE_CONFIRM] = { "confirm", 50, false, { { CHIME, 110, "c6:1 g6:4" } } },
	[JINGLE_REFUSE] = { "refuse", 45, false, { { BUZZ, 100, "f#3:2 -:1 c3:4" } } },
	[JINGLE_COUNT_DOWN] = { "count", 110, false, { { BLIP, 130, "g5:1" } } },
	[JINGLE_GO] = { "go", 80, false, {
		{ BLIP, 130, "c6:4" },
		{ BRASS, 70, "g4:4" },
		{ BRASS, 70, "c5:4" } } },
	[JINGLE_PAUSE] = { "pause", 90, false, { { CHIME, 100, "d6:1 c6 g5:4" } } },
	[JINGLE_GIVE_UP] = { "give-up", 80, true, { { BLIP, 130, "g4:2 f#4:1 c5:3" } } },
	[JINGLE_CHALLENGE] = { "challenge", 85, true, {
		{ BRASS, 110, "g5:1 g5 -:1 ab5:2 g5:1 db6:2 c6:8" },
		{ BRASS, 80, "c5:1 c5 -:1 db5:2 c5:1 gb5:2 g5:8" },
		{ THUD, 100, "c2:3 db2 db2:2 c2:6" },
		{ CRASH, 130, "-:8 c4:10" } } },
	[JINGLE_WIN] = { "win", 75, true, {
		{ BRASS, 110, "-:8 e5:1 g5 c6:3 g5:1 a5:2 f5:1 a5 d6:3 b5:1 d6:2 e6:12" },
		{ BRASS, 75, "-:8 c5:6 c5:4 g5:6 g5:12" },
		{ BASS, 110, "-:8 c3:6 f2:4 g2:6 c2:12" },
		{ CRASH, 130, "-:24 c4:12" } } },
	[JINGLE_HIGH_SCORE] = { "high-score", 70, true, {
		{ CHIME, 110, "c5:1 e5 g5 b5 d5 f#5 a5 c6 e5 g5 b5 d6 g6:10" },
		{ BRASS, 75, "e4:4 f#4 g4 b4:10" },
		{ BRASS, 75, "g4:4 a4 b4 e5:10" },
		{ BASS, 110, "c3:4 d3 e3 c2:10" } } },
	[JINGLE_STAGE_START] = { "stage-start", 70, true, {
		{ BRASS, 100, "g4:1 c5 d5 g5:2 f5:1 g5:6" },
		{ BRASS, 70, "c4:3 bb4 d5:6" },
		{ THUD, 90, "c2:3 bb1 g2:6" },
		{ RISER, 70, "c4:6" } } },
	[JINGLE_STAGE_CLEAR] = { "stage-clear", 70, true, {
		{ BRASS, 110, "-:4 c5:1 g5 c6:2 ab5:1 c6 eb6:2 bb5:1 d6 f6:2 g6:10" },
		{ BRASS, 75, "-:4 g4:4 eb5 f5 e5:10" },
		{ BASS, 110, "-:4 c3:4 ab2 bb2 c3:10" },
		{ CRASH, 130, "-:16 c4:12" } } },
	[JINGLE_TALLY] = { "tally", 22, false,
		{ { BLIP, 70, "c6:1 g6 -" } }, .waits_for_itself = true },
	[JINGLE_CONTINUE] = { "continue", 75, false, {
		{ CHIME, 110, "g5:2 c5:4" },
		{ THUD, 100, "c2:2 c2" } } },
	[JINGLE_ENDING] = { "ending", 45, false, {
		{ CHIME, 80, "c6:1 d6 g6 c7 g6 c7 d7 g7:8" },
		{ CRASH, 150, "c4:30" },
		{ THUD, 90, "c2:4" } } },
	[JINGLE_LAST_MINUTE] = { "last-minute", 80, true, {
		{ BRASS, 110, "c6:1 g5 c6 - d6 g5 d6 - g6:4" },
		{ CHIME, 90, "c6:4 d6 g6" } } },
	[JINGLE_LADDER_STEP] = { "ladder-step", 60, false, {
		{ CHIME, 110, "g5:1 d6 g6:4" },
		{ THUD, 90, "g2:2 c3:1" } } },

	[JINGLE_MOVE] = { "move", 14, false, { { BLIP, 80, "g5:1" } } },
	[JINGLE_TURN] = { "turn", 40, false, { { CHIRP, 90, "c6:1" }, { CLICK, 25, "c4:1" } } },
	[JINGLE_TURN_REFUSED] = { "turn-refused", 18, false, { { BUZZ, 80, "db4:1 - db4" } } },
	[JINGLE_HOLD] = { "hold", 40, false, { { CHIRP, 90, "d6:1 g5:2" }, { RISER, 40, "c4:2" } } },
	[JINGLE_SOFT_DROP] = { "soft-drop", 9, false,
		{ { BLIP, 50, "c4:1 -:3" } }, .waits_for_itself = true },
	[JINGLE_HARD_DROP] = { "hard-drop", 70, false, {
		{ THUD, 55, "c2:1" },
		{ SWISH, 80, "c4:2" } } },
	[JINGLE_LAND] = { "land", 25, false, { { TAP, 100, "d5:1" } } },
	[JINGLE_LOCK] = { "lock", 45, false, { { THUD, 60, "g2:1" }, { CLICK, 70, "c4:1" } } },
	[JINGLE_SINGLE] = { "single", 50, false, {
		{ CHIME, 100, "g5:1 c6:4" },
		{ RISER, 60, "c4:4" } } },
	[JINGLE_DOUBLE] = { "double", 48, false, {
		{ CHIME, 105, "g5:1 c6 d6:4" },
		{ RISER, 75, "c4:5" } } },
	[JINGLE_TRIPLE] = { "triple", 45, false, {
		{ CHIME, 110, "g5:1 c6 d6 g6:5" },
		{ RISER, 90, "c4:6" },
		{ BRASS, 50, "-:3 g4:4" } } },
	[JINGLE_QUAD] = { "quad", 42, true, {
		{ CHIME, 115, "c5:1 g5 c6 d6 f6 g6 c7:8" },
		{ BRASS, 100, "g4:2 c5 d5 g5:8" },
		{ BRASS, 90, "c3:6 c4:8" },
		{ CRASH, 160, "c4:20" } } },
	[JINGLE_COMBO] = { "combo", 45, false, {
		{ BRASS, 130, "g4:4" },
		{ STEEL_PAN, 100, "g5:4" } } },
	[JINGLE_SPIN] = { "spin", 32, false, {
		{ ZAP, 90, "c5:1 g5 d5 g5 c6:4" },
		{ SWISH, 50, "c4:4" } } },
	[JINGLE_BACK_TO_BACK] = { "back-to-back", 50, false, {
		{ CHIME, 80, "-:7 g6:1 c7 g6 d7:4" } } },
	[JINGLE_PERFECT] = { "perfect", 55, true, {
		{ CHIME, 100, "-:7 c6:1 d6 g6 d6 g6 c7 g6 c7 d7 g7:8" },
		{ BRASS, 90, "-:7 f5:3 g5 bb5 c6:10" },
		{ BRASS, 80, "-:7 bb4:3 c5 f5 g5:10" },
		{ CRASH, 130, "-:16 c4:16" } } },
	[JINGLE_COLLAPSE] = { "collapse", 60, false, {
		{ THUD, 60, "c2:1" },
		{ RUMBLE, 45, "c4:1" } } },
	[JINGLE_LEVEL_STOP] = { "level-stop", 110, true, { { GONG, 70, "c6:1 c6:5" } } },
	[JINGLE_LEVEL_UP] = { "level-up", 60, true, {
		{ BRASS, 100, "-:4 g5:1 c6 g5 bb5 c6 d6:6" },
		{ BRASS, 70, "-:4 c5:3 f5:2 g5:6" },
		{ RISER, 80, "-:4 c4:8" } } },
	[JINGLE_GRADE_UP] = { "grade-up", 65, false, { { CHIME, 110, "-:3 d6:1 g6 f6 c7:6" } } },
	[JINGLE_ATTACK] = { "attack", 55, false, {
		{ ZAP, 160, "-:1 g4 c4:4" },
		{ RISER, 110, "-:1 c4:7" } } },
	[JINGLE_PARRY] = { "parry", 30, false, {
		{ ZAP, 120, "g6:1 c6:3" },
		{ ANVIL, 100, "g6:3" } } },
	[JINGLE_INCOMING] = { "incoming", 55, false, { { BUZZ, 85, "-:2 db5:1 g4 db5 g4" } } },
	[JINGLE_IMPACT] = { "impact", 50, false, {
		{ ANVIL, 145, "g4:3" },
		{ THUD, 90, "g2:2" },
		{ SWISH, 70, "c4:2" } } },
	[JINGLE_RISE_DUE] = { "rise-due", 50, false,
		{ { ALARM, 220, "f#5:1 - f#5 -:3" } }, .waits_for_itself = true },
	[JINGLE_RISE] = { "rise", 45, false, { { THUD, 90, "g1:1 c2 g2" }, { RUMBLE, 90, "c4:6" } } },
	[JINGLE_KNOCK_OUT] = { "knock-out", 70, true, {
		{ ZAP, 120, "g5:1 c5 g4 c4:4" },
		{ GONG, 100, "c5:2 c5 c5:8" },
		{ THUD, 110, "c2:2 g1 c2:4" },
		{ RUMBLE, 110, "c4:8" } } },
	[JINGLE_GOAL] = { "goal", 70, true, {
		{ BRASS, 110, "-:8 g5:1 c6 d6 g6:5" },
		{ BRASS, 80, "-:8 c5:3 c5:5" },
		{ CRASH, 130, "-:8 c4:16" } } },
	[JINGLE_GAME_OVER] = { "game-over", 105, true, {
		{ BRASS, 100, "-:3 g5:2 f5:1 eb5:2 c5:1 db5:3 b4 c5:10" },
		{ BRASS, 65, "-:3 eb5:3 ab4 f4 f4 eb4:10" },
		{ BASS, 110, "-:3 c3:3 ab2 db2 g2 c2:10" },
		{ RUMBLE, 110, "c4:8" } } },

	/* Told apart by shape as well as pitch. Mirrored pieces have mirrored shapes. */
	[JINGLE_NEXT_I] = { "next-i", 32, false, { { PIP, 80, "c7:3" } } },
	[JINGLE_NEXT_J] = { "next-j", 32, false, { { PIP, 80, "d6:1 g5:2" } } },
	[JINGLE_NEXT_L] = { "next-l", 32, false, { { PIP, 80, "g5:1 d6:2" } } },
	[JINGLE_NEXT_O] = { "next-o", 32, false, { { PIP, 100, "c5:3" } } },
	[JINGLE_NEXT_S] = { "next-s", 32, false, { { PIP, 80, "f6:1 g6 a6" } } },
	[JINGLE_NEXT_T] = { "next-t", 32, false, { { PIP, 80, "c6:1 g6 c6" } } },
	[JINGLE_NEXT_Z] = { "next-z", 32, false, { { PIP, 80, "a6:1 g6 f6" } } },
};
/* clang-format on */

const struct jingle *jingle_get(enum jingle_id id)
{
	return &jingles[id];
}

#include "sound/ambience.h"

#include <string.h>

/* The room works this many bits below the mix, to leave room for its sums. */
#define ROOM_HEADROOM 3

#define ECHO_FULL 64

/* Where each line starts. The lengths are primes, so no two ring together. */
enum {
	SHORT_DIFFUSER = 0,
	LONG_DIFFUSER = SHORT_DIFFUSER + 113 + 1,
	LINE_A = LONG_DIFFUSER + 337 + 1,
	LINE_B = LINE_A + 701 + 1,
	LINE_C = LINE_B + 953 + 1,
	LINE_D = LINE_C + 1279 + 1,
	LINES_END = LINE_D + 1621 + 1,
};

_Static_assert(LINES_END + BLOCK_SLOTS <= ROOM_SLOTS, "the lines have room to slide");

/* Moving the lines back now and then is cheaper than wrapping every place in a ring. */
static int32_t *slide_lines(struct room *room)
{
	if (room->place < BLOCK_SLOTS) {
		memmove(room->samples + ROOM_SLOTS - LINES_END, room->samples + room->place,
			LINES_END * sizeof(*room->samples));
		room->place = ROOM_SLOTS - LINES_END;
	}
	room->place -= BLOCK_SLOTS;
	return room->samples + room->place + BLOCK_SLOTS;
}

/* An all-pass filter, which smears a click into a burst. */
static int32_t diffuse(int32_t *start, int32_t end, int32_t sample)
{
	*start = sample + (end >> 1);
	return end - (*start >> 1);
}

/* Four lines feed one another through a Hadamard matrix, and lose a quarter each time round. */
void room_run(struct room *room, struct mix *mix)
{
	int32_t *lines = slide_lines(room);
	int32_t tone = room->tone, a = room->damping[0], b = room->damping[1];

	for (struct mix_slot *slot = mix->slots; slot < mix->slots + BLOCK_SLOTS; slot++, lines--) {
		int32_t c = lines[LINE_D - 1], d = lines[LINES_END - 1];
		int32_t in = tone += ((pair_first(slot->sends) >> ROOM_HEADROOM) - tone) >> 1;

		a += (lines[LINE_B - 1] - a) >> 1;
		b += (lines[LINE_C - 1] - b) >> 1;
		in = diffuse(&lines[SHORT_DIFFUSER], lines[LONG_DIFFUSER - 1], in);
		in = diffuse(&lines[LONG_DIFFUSER], lines[LINE_A - 1], in) >> 1;
		lines[LINE_A] = ((a + b + (c + d)) * 3 >> 3) + in;
		lines[LINE_B] = ((a - b + (c - d)) * 3 >> 3) + in;
		lines[LINE_C] = ((a + b - (c + d)) * 3 >> 3) + in;
		lines[LINE_D] = ((a - b - (c - d)) * 3 >> 3) + in;
		slot->dull += pair_of(a + d, b + c) * (1 << ROOM_HEADROOM);
	}
	room->tone = tone;
	room->damping[0] = a;
	room->damping[1] = b;
}

static void restart_echo(struct echo *echo)
{
	echo->times = echo->wanted;
	echo->tone = 0;
	memset(echo->ring, 0, sizeof(echo->ring));
}

static void follow_wanted_times(struct echo *echo)
{
	if (echo->times.left_ms == echo->wanted.left_ms)
		echo->level = min_int(echo->level + 1, ECHO_FULL);
	else if (echo->level > 0)
		echo->level--;
	else
		restart_echo(echo);
}

void echo_run(struct echo *echo, struct mix *mix)
{
	follow_wanted_times(echo);
	if (echo->times.left_ms == 0)
		return;

	int now = echo->place_ms = (echo->place_ms + 1) % ECHO_MS_MAX;
	const int16_t *left = echo->ring[wrap_int(now - echo->times.left_ms, ECHO_MS_MAX)];
	const int16_t *right = echo->ring[wrap_int(now - echo->times.right_ms, ECHO_MS_MAX)];
	int32_t gain = echo->level * (1 << MIX_BITS) / ECHO_FULL, tone = echo->tone;

	for (int i = 0; i < BLOCK_SLOTS; i++) {
		struct mix_slot *slot = &mix->slots[i];
		int32_t again = left[i] * gain;

		slot->dull += pair_of(again, right[i] * gain);

		/* Each round is duller than the last, and rounds towards zero so that it ends. */
		tone += (pair_second(slot->sends) + (again >> 2) - tone) >> 1;
		echo->ring[now][i] =
			(int16_t)clamp_int(tone / (1 << MIX_BITS), INT16_MIN, INT16_MAX);
	}
	echo->tone = tone;
}

#include "base/spelling.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

#define WORD_MAX 48

static bool same_letter(char a, char b)
{
	return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Letters added, dropped, changed, or swapped with a neighbour. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
	uint8_t cost[WORD_MAX + 1][WORD_MAX + 1] = { 0 };

	for (int j = 0; j <= b_length; j++)
		cost[0][j] = (uint8_t)j;
	for (int i = 1; i <= a_length; i++) {
		cost[i][0] = (uint8_t)i;
		for (int j = 1; j <= b_length; j++) {
			int best = min_int(min_int(cost[i - 1][j], cost[i][j - 1]) + 1,
					   cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));

			if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
			    same_letter(a[i - 2], b[j - 1]))
				best = min_int(best, cost[i - 2][j - 2] + 1);
			cost[i][j] = (uint8_t)best;
		}
	}
	return cost[a_length][b_length];
}

bool spelling_offer(struct spelling *spelling, const char *valid)
{
	int length = (int)strnlen(spelling->word, WORD_MAX);
	int valid_length = (int)strnlen(valid, WORD_MAX);
	int distance = edit_distance(spelling->word, length, valid, valid_length);
	bool close = distance * 2 <= max_int(length, valid_length);

	/* A word cut short, or run on, is close however much is missing. */
	if (min_int(length, valid_length) >= 3 &&
	    (strcasestr(valid, spelling->word) || strcasestr(spelling->word, valid))) {
		close = true;
		distance = min_int(distance, 3);
	}
	if (close && (!spelling->nearest || distance < spelling->distance)) {
		spelling->nearest = valid;
		spelling->distance = distance;
	}
	return strcasecmp(spelling->word, valid) == 0;
}

bool spelling_suggest(const struct spelling *spelling, struct cause *cause)
{
	if (spelling->nearest)
		cause_set(cause, "%s; did you mean \"%s\"?", cause->text, spelling->nearest);
	return false;
}

int spelling_find(const char *word, const char *const *list, const char *noun, struct cause *cause)
{
	struct spelling spelling = { .word = word };
	char buffer[CAUSE_MAX];
	struct text all = text_start(buffer, sizeof(buffer));

	for (int i = 0; list[i]; i++)
		if (strcasecmp(word, list[i]) == 0)
			return i;
	for (int i = 0; list[i]; i++) {
		spelling_offer(&spelling, list[i]);
		text_add_item(&all, list[i + 1] ? ", " : " or ", list[i]);
	}
	cause_set(cause, "unknown %s \"%.40s\"", noun, word);
	if (spelling.nearest)
		spelling_suggest(&spelling, cause);
	else
		cause_set(cause, "%s; use %s", cause->text, buffer);
	return -1;
}

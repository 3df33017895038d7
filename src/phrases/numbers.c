#include "phrases/phrases.h"

struct phrase say_time(const struct language *language, int ticks, bool hundredths)
{
	int seconds = max_int(ticks, 0) / TICKS_PER_SECOND;

	if (!hundredths)
		return say(language, "%d:%02d", seconds / 60, seconds % 60);
	return say(language, "%d:%02d.%02d", seconds / 60, seconds % 60,
		   max_int(ticks, 0) % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
}

/* Each is a message of its own, since plural rules do not cover ordinals. */
struct phrase say_ordinal(const struct language *language, int rank)
{
	static const char *const ordinals[] = { N_("1ST"), N_("2ND"), N_("3RD"), N_("4TH"),
						N_("5TH"), N_("6TH"), N_("7TH"), N_("8TH"),
						N_("9TH"), N_("10TH") };

	if (rank < 1 || rank > (int)ARRAY_LENGTH(ordinals))
		return say(language, "#%d", rank);
	return verbatim("%s", translate(language, ordinals[rank - 1]));
}

struct phrase say_result(const struct language *language, const struct score *score,
			 enum ranking ranking)
{
	const char *grade = master_grade_name(score->grade);

	if (ranking == RANK_BY_TIME)
		return say_time(language, score->ticks, true);
	if (ranking != RANK_BY_GRADE)
		return say_number(language, score->score);
	if (score->level >= MASTER_LEVEL_MAX)
		return verbatim("%s · %s", grade, say_time(language, score->ticks, false).text);
	return score->grade == OVERDRIVE_GRADE_NONE
		       ? say(language, "LV %d", score->level)
		       : say(language, "%s · LV %d", grade, score->level);
}

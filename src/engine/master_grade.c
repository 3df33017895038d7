#include "engine/master_grade.h"

#include "base/util.h"
#include "engine/play.h"

static const struct grade {
	const char *name;
	int score;
} grades[MASTER_GRADE_GM + 1] = {
	{ "9", 0 },      { "8", 400 },     { "7", 800 },     { "6", 1400 },   { "5", 2000 },
	{ "4", 3500 },   { "3", 5500 },    { "2", 8000 },    { "1", 12000 },  { "S1", 16000 },
	{ "S2", 22000 }, { "S3", 30000 },  { "S4", 40000 },  { "S5", 52000 }, { "S6", 66000 },
	{ "S7", 82000 }, { "S8", 100000 }, { "S9", 120000 }, { "GM", 0 },
};

static const struct checkpoint {
	int level, score, ticks;
} checkpoints[] = {
	{ 300, 12000, 15300 },
	{ 500, 40000, 27000 },
	{ MASTER_LEVEL_MAX, 126000, 48600 },
};

const char *master_grade_name(int grade)
{
	return grades[clamp_int(grade, 0, MASTER_GRADE_GM)].name;
}

int master_next_grade_score(int grade)
{
	return grades[clamp_int(grade, 0, MASTER_GRADE_GM - 1) + 1].score;
}

int master_section_end(int level)
{
	return min_int(level / 100 * 100 + 100, MASTER_LEVEL_MAX);
}

void master_grade_clear(struct game *game, int level_before)
{
	int grade = game->grade;

	for (size_t i = 0; i < ARRAY_LENGTH(checkpoints); i++) {
		const struct checkpoint *checkpoint = &checkpoints[i];

		if (level_before < checkpoint->level && game->level >= checkpoint->level &&
		    (game->score < checkpoint->score || game->ticks > checkpoint->ticks))
			game->gm_possible = false;
	}
	while (grade + 1 < MASTER_GRADE_GM && game->score >= grades[grade + 1].score)
		grade++;
	if (game->level == MASTER_LEVEL_MAX && game->gm_possible)
		grade = MASTER_GRADE_GM;
	if (grade == game->grade)
		return;
	game->grade = grade;
	play_event(game, (struct game_event){ .type = EVENT_GRADE_UP, .amount = grade });
}

#include "daemon/players_feed.h"

#include <stdlib.h>
#include <string.h>

#include "store/players.h"

/* The worker sees only copies, since the cabinet goes on meanwhile. */
struct job {
	struct players_feed *feed;
	struct cabinet *cabinet;
	struct regulars regulars;
	bool tables; /* else only the personal bests are wanted */
	char signer[INITIALS_LENGTH + 1];
	struct standings_question questions[CONTESTS_MAX]; /* without a name where not wanted */
	struct contest_board boards[CONTESTS_MAX];
};

static void read_top(struct sql *sql, const struct job *job,
		     const struct standings_question *question, struct standings_top *top)
{
	struct standing *standings;

	top->players = players_standings(sql, question, &standings);
	top->count = min_int(top->players, SCORES_MAX);
	for (int i = 0; i < top->players; i++)
		if (i < SCORES_MAX || strcmp(standings[i].result.initials, job->signer) == 0)
			top->rows[min_int(i, SCORES_MAX - 1)] = standings[i];
	free(standings);
}

static void read_board(struct sql *sql, const struct job *job, struct standings_question question,
		       struct contest_board *board)
{
	COPY_TEXT(board->name, question.contest.name);
	board->night = question.night;
	read_top(sql, job, &question, &board->tonight);
	question.night = WHOLE_SEASON;
	if (question.contest.weekly)
		read_top(sql, job, &question, &board->season);
}

static bool is_open(const struct personal_best *best)
{
	return best->mode[0] && !best->answered;
}

static void ask(struct sql *sql, void *data)
{
	struct job *job = data;

	for (int player = 0; player < PLAYER_COUNT; player++)
		if (is_open(&job->regulars.bests[player]))
			players_answer_best(sql, &job->regulars.bests[player]);
	if (!job->tables)
		return;
	players_recent(sql, &job->regulars.recent);
	for (int i = 0; i < CONTESTS_MAX; i++)
		if (job->questions[i].contest.name[0])
			read_board(sql, job, job->questions[i], &job->boards[i]);
}

/* After an error the screens keep what they have. A disk that returns raises the revision. */
static void take_answer(void *data, struct store_answer *answer)
{
	struct job *job = data;
	struct cabinet *cabinet = job->cabinet;

	for (int player = 0; player < PLAYER_COUNT; player++) {
		struct personal_best *best = &cabinet->regulars.bests[player];
		const struct personal_best *asked = &job->regulars.bests[player];

		if (best->score.game != asked->score.game ||
		    strcmp(best->score.initials, asked->score.initials) != 0)
			continue;
		if (!answer->error[0])
			*best = *asked;
		best->answered = true;
	}
	if (job->tables && !answer->error[0]) {
		cabinet->regulars.recent = job->regulars.recent;
		memcpy(cabinet->attract.contests.boards, job->boards,
		       cabinet->catalog.contests.count * sizeof(*job->boards));
	}
	job->feed->asking = false;
	free(job);
}

static void add_questions(struct job *job, const struct catalog *catalog)
{
	for (int i = 0; i < catalog->contests.count; i++) {
		const struct contest *contest = &catalog->contests.list[i];

		if (contest_is_news(contest, catalog->minute))
			job->questions[i] = (struct standings_question){
				*contest, catalog_base(catalog, contest)->ranking,
				contest_night_at(contest, catalog->minute).number
			};
	}
}

void players_feed_follow(struct players_feed *feed, struct cabinet *cabinet, struct store *store)
{
	const struct regulars *regulars = &cabinet->regulars;
	const struct personal_best *signer = regulars_just_signed(regulars, cabinet->tick);
	bool tables = feed->revision != cabinet->records.revision;
	bool wanted = tables || is_open(&regulars->bests[0]) || is_open(&regulars->bests[1]);
	struct job *job = wanted && !feed->asking ? calloc(1, sizeof(*job)) : NULL;

	if (!job)
		return;
	job->feed = feed;
	job->cabinet = cabinet;
	job->regulars = *regulars;
	job->tables = tables;
	COPY_TEXT(job->signer, signer ? signer->score.initials : "");
	add_questions(job, &cabinet->catalog);
	feed->asking = store_ask(store, ask, take_answer, job);
	if (feed->asking)
		feed->revision = cabinet->records.revision;
	else
		free(job);
}

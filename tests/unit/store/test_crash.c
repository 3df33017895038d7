/* Checkpoints, and a process that is killed while it writes. */
#include "unit/store/rig.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"

#define GAME 5
#define KILLS 20

static void open_game(struct rig *rig)
{
	rig_open(rig);
	rig->records.open_games[1] = (struct open_game){ GAME, "brick", 2 };
	rig_save(rig);
}

static void put_and_restart(struct rig *rig, uint32_t id, int ticks, const char *text)
{
	store_checkpoint(rig->store, 1, id, ticks, text, strlen(text) + 1);
	rig_reopen(rig);
}

static void assert_resumes_from(struct rig *rig, const char *text)
{
	size_t size = 0;
	char *bytes = store_take_open_game(rig->store, GAME, &size);

	assert_int_equal(size, strlen(text) + 1);
	assert_string_equal(bytes, text);
	free(bytes);
	assert_null(store_take_open_game(rig->store, GAME, &size));
}

static void the_later_of_checkpoint_and_database_wins(void **state)
{
	struct rig *rig = *state;

	open_game(rig);
	store_put_replay(rig->store, &(struct replay_facts){ GAME, .ticks = 300 }, "database", 9);
	put_and_restart(rig, GAME, 270, "before");
	assert_resumes_from(rig, "database");
	put_and_restart(rig, GAME, 330, "a long one after");
	assert_resumes_from(rig, "a long one after");
	put_and_restart(rig, GAME, 360, "next");
	put_and_restart(rig, GAME, 390, "short");
	assert_resumes_from(rig, "short");
}

static void a_torn_checkpoint_leaves_the_one_before(void **state)
{
	struct rig *rig = *state;

	open_game(rig);
	put_and_restart(rig, GAME, 30, "one");
	put_and_restart(rig, GAME, 60, "two");

	struct bytes file = rig_read(rig, "checkpoint-2b");

	for (size_t i = 0; i < file.size; i++) {
		file.data[i] ^= 1;
		rig_write(rig, "checkpoint-2b", i % 3 ? file : (struct bytes){ file.data, i });
		file.data[i] ^= 1;
		rig_reopen(rig);
		assert_resumes_from(rig, "one");
	}
	free(file.data);
}

static void a_checkpoint_is_not_taken_for_a_later_game_with_its_id(void **state)
{
	struct rig *rig = *state;
	size_t size;

	rig_open(rig);
	put_and_restart(rig, GAME, 30, "never in the database");
	rig_close(rig);
	open_game(rig);
	rig_reopen(rig);
	assert_null(store_take_open_game(rig->store, GAME, &size));
}

/* Every save holds n coins, n games, replay n and the document "n". */
static void save_for_ever(struct rig *rig, volatile uint32_t *flushed)
{
	static char checkpoint[50000];
	char text[16];

	prctl(PR_SET_PDEATHSIG, SIGKILL);
	rig->loop = loop_create();
	rig_open(rig);
	for (;;) {
		uint32_t id = add_game(&rig->records, "brick", 1);

		snprintf(text, sizeof(text), "%u", id);
		memset(checkpoint, (int)id, sizeof(checkpoint));
		rig_put_replay(rig, id, id, 3000);
		loop_dispatch(rig->loop, 0);
		store_checkpoint(rig->store, 1, GAME, id, checkpoint, sizeof(checkpoint));
		store_put_document(rig->store, "count", text);
		store_save(rig->store, &rig->records);
		if (id % 3 == 0 && store_flush(rig->store, PATIENCE_MS))
			*flushed = id;
	}
}

static void assert_whole(struct rig *rig, uint32_t flushed)
{
	uint32_t games = rig->records.last_game_id;
	size_t size;
	char *checkpoint = store_take_open_game(rig->store, GAME, &size);

	assert_null(store_notice(rig->store));
	assert_true(games >= flushed);
	assert_int_equal(rig->records.books[BOOKS_PERIOD].coins[0], games - GAME);
	assert_int_equal(strtol(store_document(rig->store, "count"), NULL, 10), games);
	rig_assert_replay(rig, games, games, 3000);
	assert_non_null(checkpoint);
	assert_memory_equal(checkpoint, checkpoint + 1, size - 1);
	free(checkpoint);
}

static void a_kill_at_any_moment_leaves_whole_saves(void **state)
{
	struct rig *rig = *state;
	struct random random = { 7 };
	volatile uint32_t *flushed = mmap(NULL, sizeof(*flushed), PROT_READ | PROT_WRITE,
					  MAP_SHARED | MAP_ANONYMOUS, -1, 0);

	open_game(rig);
	rig->records.last_game_id = GAME;
	rig_save(rig);
	put_and_restart(rig, GAME, 0, "");
	for (int kills = 0; kills < KILLS; kills++) {
		uint32_t before = *flushed;

		rig_close(rig);

		pid_t child = fork();

		assert_true(child >= 0);
		if (!child)
			save_for_ever(rig, flushed);
		/* Every other kill may land in the start. */
		RUN_UNTIL(rig, kills % 2 || *flushed > before);
		usleep(random_below(&random, 20000));
		kill(child, SIGKILL);
		waitpid(child, NULL, 0);
		rig_open(rig);
		assert_whole(rig, *flushed);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(the_later_of_checkpoint_and_database_wins),
		RIG_TEST(a_torn_checkpoint_leaves_the_one_before),
		RIG_TEST(a_checkpoint_is_not_taken_for_a_later_game_with_its_id),
		RIG_TEST(a_kill_at_any_moment_leaves_whole_saves),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The game in a terminal. A terminal reports no releases, so each key is a tap. */
#include "ctl/play_screen.h"

#include <ctype.h>
#include <curses.h>
#include <poll.h>
#include <unistd.h>

#include "base/button.h"
#include "ctl/ctl.h"
#include "linux/clock.h"

#define FRAME_MS 16
#define DOWN_HOLD_NS (50 * NS_PER_MS)
#define KEYS_PER_FRAME_MAX 8
#define CONTROL_KEY(letter) ((letter)&0x1f)

static const struct binding {
	int key;
	const char *control;
} bindings[] = {
	{ KEY_LEFT, "left" }, { KEY_RIGHT, "right" }, { KEY_UP, "up" },   { KEY_DOWN, "down" },
	{ 'z', "ccw" },       { 'x', "cw" },          { 'c', "hold" },    { ' ', "drop" },
	{ '1', "start" },     { '\n', "start" },      { '\r', "start" },  { KEY_ENTER, "start" },
	{ 'd', "p2.left" },   { 'g', "p2.right" },    { 'r', "p2.up" },   { 'f', "p2.down" },
	{ 'a', "p2.ccw" },    { 's', "p2.cw" },       { 'w', "p2.hold" }, { 'e', "p2.drop" },
	{ '2', "p2.start" },  { '5', "coin" },        { '6', "coin2" },   { '9', "service" },
	{ KEY_F(2), "test" },
};

struct terminal_game {
	struct client *client;
	int64_t down_until_ns[PLAYER_COUNT]; /* 0 unless Down is held */
};

enum outcome {
	OUTCOME_GO_ON,
	OUTCOME_QUIT,
	OUTCOME_LOST,
};

static void draw(const cJSON *scene)
{
	struct size room = terminal_begin();
	int quit_width = print_width(json_text(scene, "quit")) + 2;

	room.rows--;
	play_draw_screen(scene, room);
	terminal_text(0, room.rows,
		      (struct field_style){ room.columns - quit_width, 'l', INK_DIM, INK_WELL },
		      " %s", json_text(scene, "keys"));
	terminal_text(room.columns - quit_width, room.rows,
		      (struct field_style){ quit_width, 'c', INK_TEXT, INK_WELL }, "%s",
		      json_text(scene, "quit"));
	refresh();
}

static bool drops_slowly(const cJSON *scene, enum control control)
{
	const cJSON *players = json_item(scene, "players");
	int well = min_int(control_player(control), cJSON_GetArraySize(players) - 1);

	return json_is(scene, "screen", "play") && !json_item(scene, "choice") &&
	       json_true(cJSON_GetArrayItem(players, max_int(well, 0)), "slow_soft_drop");
}

/* A key is a tap. But where soft drop is slow, Down is held briefly, and repeats prolong that. */
static bool take_key(struct terminal_game *play, const cJSON *scene, int key)
{
	for (size_t i = 0; i < ARRAY_LENGTH(bindings); i++) {
		const char *name = bindings[i].control;
		enum control control = control_from_name(name);

		if (bindings[i].key != key)
			continue;
		if (!client_call(play->client, WORDS("push", name), NULL))
			return false;
		if (!drops_slowly(scene, control) || !control_is_button(control) ||
		    control_button(control) != BUTTON_DOWN)
			return client_call(play->client, WORDS("release", name), NULL);
		play->down_until_ns[control_player(control)] = clock_now_ns() + DOWN_HOLD_NS;
	}
	return true;
}

static bool release_downs(struct terminal_game *play)
{
	for (int player = 0; player < PLAYER_COUNT; player++) {
		const char *name = control_name(control_of(player, BUTTON_DOWN));

		if (!play->down_until_ns[player] || clock_now_ns() < play->down_until_ns[player])
			continue;
		play->down_until_ns[player] = 0;
		if (!client_call(play->client, WORDS("release", name), NULL))
			return false;
	}
	return true;
}

static enum outcome take_keys(struct terminal_game *play, const cJSON *scene)
{
	struct pollfd input = { .fd = STDIN_FILENO, .events = POLLIN };

	if (poll(&input, 1, FRAME_MS) > 0 && input.revents & (POLLHUP | POLLERR))
		return OUTCOME_QUIT;
	for (int count = 0, key; count < KEYS_PER_FRAME_MAX && (key = getch()) >= 0; count++) {
		if (key < 128)
			key = tolower(key);
		if (key == 'q' || key == CONTROL_KEY('c') || key == CONTROL_KEY('d'))
			return OUTCOME_QUIT;
		if (key == CONTROL_KEY('l'))
			clearok(curscr, TRUE);
		/* The daemon refuses a tap when too many are waiting, and play goes on. */
		if (!take_key(play, scene, key) && play->client->fd < 0)
			return OUTCOME_LOST;
	}
	return release_downs(play) ? OUTCOME_GO_ON : OUTCOME_LOST;
}

static enum outcome play_frame(struct terminal_game *play)
{
	struct reply reply;

	if (!client_call(play->client, WORDS("scene"), &reply))
		return OUTCOME_LOST;
	draw(reply.result);

	enum outcome outcome = take_keys(play, reply.result);

	reply_finish(&reply);
	return outcome;
}

int ctl_play(struct ctl *ctl)
{
	struct terminal_game play = { .client = &ctl->client };
	enum outcome outcome = OUTCOME_GO_ON;

	if (!client_call(&ctl->client, WORDS("status"), NULL))
		return ctl_fail_call(ctl);
	if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
		return ctl_fail(
			"play needs a terminal: give ssh its -t, or script a game with press");
	if (!terminal_open())
		return ctl_fail(
			"cannot draw on this terminal; check TERM, or install ncurses-base");
	while (outcome == OUTCOME_GO_ON)
		outcome = play_frame(&play);
	terminal_close();
	return outcome == OUTCOME_QUIT ? EXIT_SUCCESS : ctl_fail_call(ctl);
}

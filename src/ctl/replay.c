/* The replay commands. The daemon only hands out the bytes; they are played here. */
#include "replay/replay.h"

#include <inttypes.h>
#include <string.h>

#include "ctl/ctl.h"

void show_replay_list(UNUSED const struct ctl *ctl, const cJSON *replays)
{
	struct text_grid grid = { "rlrrrll" };

	if (cJSON_GetArraySize(replays) == 0) {
		puts("No replays yet.");
		return;
	}
	grid_headings(&grid, "ID|MODE|SCORE|LINES|TIME|PLAYED|");
	JSON_EACH (replay, replays) {
		grid_number(&grid, json_number(replay, "id"));
		grid_text(&grid, "%s", json_text(replay, "mode"));
		grid_number(&grid, json_number(replay, "score"));
		grid_number(&grid, json_number(replay, "lines"));
		grid_text(&grid, "%s", phrase_ticks(json_int(replay, "ticks")).text);
		grid_text(&grid, "%s", phrase_date(json_number(replay, "time")).text);
		grid_text(&grid, "%s", json_true(replay, "finished") ? "" : "unfinished");
	}
	grid_print(&grid, stdout);
}

int ctl_replay_export(struct ctl *ctl)
{
	return ctl_download(ctl, WORDS("replay", ctl->arguments[0]), ctl->arguments[1]);
}

/* As text, since a JSON number cannot hold 64 bits. */
static void add_hexadecimal(cJSON *object, const char *name, uint64_t number)
{
	char text[17];

	snprintf(text, sizeof(text), "%016" PRIx64, number);
	cJSON_AddStringToObject(object, name, text);
}

static cJSON *describe_well(const struct match *match, int well)
{
	const struct game *game = &match->wells[well];
	struct match_totals totals = match_totals(match, well);
	cJSON *player = cJSON_CreateObject();

	cJSON_AddNumberToObject(player, "score", totals.score);
	cJSON_AddNumberToObject(player, "lines", totals.lines);
	cJSON_AddNumberToObject(player, "level", match_level(match, well));
	cJSON_AddNumberToObject(player, "pieces", totals.pieces);
	cJSON_AddBoolToObject(player, "gave_up", match->gave_up == well);
	cJSON_AddBoolToObject(player, "won", match->rules.versus && match->winner == well);
	if (match->rules.versus)
		cJSON_AddNumberToObject(player, "attack",
					handicap_percent(match->rules.handicap[well]));

	cJSON *board = cJSON_AddArrayToObject(player, "board");

	for (int y = game->rules.visible_rows - 1; y >= 0; y--) {
		char row[BOARD_WIDTH_MAX + 1] = "";

		for (int x = 0; x < game->rules.width; x++)
			row[x] = cell_letter(&game->rules, game->board.cells[y][x]);
		cJSON_AddItemToArray(board, cJSON_CreateString(row));
	}
	return player;
}

static void describe_replay(cJSON *facts, const struct replay_summary *summary,
			    const struct match *match)
{
	cJSON_AddStringToObject(facts, "mode", summary->rules.name);
	cJSON_AddStringToObject(facts, "title", summary->rules.title);
	cJSON_AddStringToObject(facts, "ruleset", ruleset_name(summary->rules.ruleset));
	cJSON_AddNumberToObject(facts, "ruleset_version", summary->rules.version);
	cJSON_AddNumberToObject(facts, "format_version", summary->format_version);
	add_hexadecimal(facts, "seed", summary->seed);
	add_hexadecimal(facts, "hash", summary->result.hash);
	cJSON_AddNumberToObject(facts, "score", summary->result.wells[0].score);
	cJSON_AddNumberToObject(facts, "lines", summary->result.wells[0].lines);
	cJSON_AddNumberToObject(facts, "ticks", summary->result.ticks);
	cJSON_AddNumberToObject(facts, "edges", summary->edges);
	cJSON_AddBoolToObject(facts, "finished", summary->result.finished);
	cJSON_AddBoolToObject(facts, "partial", summary->result.partial);
	if (match_stage(match)) {
		cJSON_AddNumberToObject(facts, "first_stage", match->run.first);
		cJSON_AddNumberToObject(facts, "stage", match->round);
	}

	cJSON *players = cJSON_AddArrayToObject(facts, "players");

	for (int well = 0; well < (match_stage(match) ? 1 : match->well_count); well++)
		cJSON_AddItemToArray(players, describe_well(match, well));
}

/* Plays the bytes to their end, and prints the facts or the reason why they are refused. */
static int report(const struct ctl *ctl, const char *name, const uint8_t *bytes, size_t size,
		  ctl_show_fn *show)
{
	static struct replay_summary summary;
	static struct replay_player player;
	enum replay_status status = replay_summarise(bytes, size, &summary);
	cJSON *facts = cJSON_CreateObject();

	if (status == REPLAY_OK)
		status = replay_player_start(&player, bytes, size);
	if (status == REPLAY_OK) {
		while (replay_player_step(&player, bytes, size))
			;
		status = player.status;
	}
	cJSON_AddBoolToObject(facts, "ok", status == REPLAY_OK);
	cJSON_AddStringToObject(facts, "status", replay_status_name(status));
	if (status == REPLAY_OK)
		describe_replay(facts, &summary, &player.match);
	ctl_print(ctl, facts, status == REPLAY_OK ? show : NULL);
	cJSON_Delete(facts);
	return status == REPLAY_OK ? EXIT_SUCCESS
				   : ctl_fail("%s: %s", name, replay_status_text(status));
}

static int report_file(const struct ctl *ctl, const char *path, ctl_show_fn *show)
{
	size_t size;
	uint8_t *bytes = user_file_read(path, REPLAY_SIZE_MAX, "a replay", &size);
	int status = bytes ? report(ctl, path, bytes, size, show) : EXIT_FAILURE;

	free(bytes);
	return status;
}

static void show_verdict(UNUSED const struct ctl *ctl, const cJSON *facts)
{
	struct text_grid grid = { "l" };
	int lines = json_int(facts, "lines");

	grid_text(&grid, "Verified: %s, score %d, %d line%s in %s%s", json_text(facts, "mode"),
		  json_int(facts, "score"), lines, plural(lines),
		  phrase_ticks(json_int(facts, "ticks")).text,
		  json_true(facts, "finished") ? "" : ", unfinished");
	grid_print(&grid, stdout);
}

int ctl_replay_verify(struct ctl *ctl)
{
	return report_file(ctl, ctl->arguments[0], show_verdict);
}

static void show_boards(const cJSON *players)
{
	const cJSON *first = json_item(cJSON_GetArrayItem(players, 0), "board");
	struct text_grid grid = { cJSON_GetArraySize(players) > 1 ? "ll" : "l" };
	char floor[BOARD_WIDTH_MAX + 1] = "";

	for (int row = 0; row < cJSON_GetArraySize(first); row++) {
		JSON_EACH (player, players)
			grid_text(&grid, "|%s|", json_text_at(json_item(player, "board"), row));
	}
	memset(floor, '-', strnlen(json_text_at(first, 0), BOARD_WIDTH_MAX));
	JSON_EACH (player, players)
		grid_text(&grid, "+%s+", floor);
	grid_print(&grid, stdout);
}

static void show_facts(UNUSED const struct ctl *ctl, const cJSON *facts)
{
	const cJSON *players = json_item(facts, "players");
	struct text_grid grid = { "ll" };
	int number = 0;

	grid_headings(&grid, "Mode");
	grid_text(&grid, "%s (%s)", json_text(facts, "mode"), json_text(facts, "title"));
	grid_headings(&grid, "Rules");
	grid_text(&grid, "%s, version %d", json_text(facts, "ruleset"),
		  json_int(facts, "ruleset_version"));
	grid_headings(&grid, "Time");
	grid_text(&grid, "%s%s", phrase_ticks(json_int(facts, "ticks")).text,
		  json_true(facts, "finished") ? "" : ", unfinished");
	JSON_EACH (player, players) {
		grid_text(&grid, "Player %d", ++number);
		grid_text(&grid, "score %d, lines %d, level %d, pieces %d%s%s",
			  json_int(player, "score"), json_int(player, "lines"),
			  json_int(player, "level"), json_int(player, "pieces"),
			  json_true(player, "won") ? ", won" : "",
			  json_true(player, "gave_up") ? ", gave up" : "");
	}
	if (json_int(facts, "stage") > 0) {
		grid_headings(&grid, "Stages");
		grid_text(&grid, "%d to %d", json_int(facts, "first_stage"),
			  json_int(facts, "stage"));
	}
	grid_headings(&grid, "Seed");
	grid_text(&grid, "%s", json_text(facts, "seed"));
	grid_headings(&grid, "Hash");
	grid_text(&grid, "%s, verified", json_text(facts, "hash"));
	grid_print(&grid, stdout);
	putchar('\n');
	show_boards(players);
}

int ctl_replay_show(struct ctl *ctl)
{
	const char *id = ctl->arguments[0];
	struct reply reply;
	char name[64];

	if (id[strspn(id, "0123456789")] != '\0')
		return report_file(ctl, id, show_facts);
	if (!client_call(&ctl->client, WORDS("replay", id), &reply))
		return ctl_fail_call(ctl);
	snprintf(name, sizeof(name), "replay %s", id);

	int status = report(ctl, name, reply.payload, reply.payload_size, show_facts);

	reply_finish(&reply);
	return status;
}

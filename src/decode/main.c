/* The result goes to standard output, and each fault to standard error as "LINE CAUSE". */
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "decode/decode.h"

#define MEMORY_MAX ((rlim_t)160 * 1024 * 1024)
#define BACKGROUND_PRIORITY 10

/* Music is being heard, so it gives way only to the daemon. */
static void limit_self(bool is_music)
{
	setpriority(PRIO_PROCESS, 0, is_music ? 0 : BACKGROUND_PRIORITY);
	/* The sanitizer reserves terabytes. */
#ifndef __SANITIZE_ADDRESS__
	setrlimit(RLIMIT_DATA, &(struct rlimit){ MEMORY_MAX, MEMORY_MAX });
#endif
}

static bool decode(int count, char **arguments, struct problems *problems)
{
	if (count >= 3 && strcmp(arguments[1], "language") == 0)
		return decode_language(arguments[2], arguments[3], stdout, problems);
	if (count == 3 && strcmp(arguments[1], "check-picture") == 0)
		return check_picture(arguments[2], problems);
	if (count == 3 && strcmp(arguments[1], "logo") == 0)
		return decode_logo(arguments[2], stdout, problems);
	if (count == 4 && strcmp(arguments[1], "picture") == 0)
		return decode_picture(arguments[2], arguments[3], stdout, problems);
	if (count == 4 && strcmp(arguments[1], "effect") == 0)
		return decode_sound(SOUND_EFFECT, arguments[2], strtod(arguments[3], NULL), stdout,
				    problems);
	if (count == 4 && strcmp(arguments[1], "track") == 0)
		return decode_sound(SOUND_TRACK, arguments[2], strtod(arguments[3], NULL), stdout,
				    problems);
	if (count == 3 && strcmp(arguments[1], "check-track") == 0)
		return decode_sound(SOUND_TRACK_CHECK, arguments[2], 0, stdout, problems);
	return problems_add(problems, 1, "tetrominos-decode is for tetrominod's use alone");
}

int main(int count, char **arguments)
{
	static struct problems problems;

	limit_self(count > 1 && strcmp(arguments[1], "track") == 0);

	bool decoded = decode(count, arguments, &problems) && fflush(stdout) == 0;

	for (int i = 0; i < problems.count; i++)
		fprintf(stderr, "%d %s\n", problems.list[i].line, problems.list[i].cause.text);
	/* Libraries that gave up midway still hold memory, which is no leak to report. */
	_exit(decoded ? EXIT_SUCCESS : EXIT_FAILURE);
}

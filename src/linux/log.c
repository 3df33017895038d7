#include "linux/log.h"

#include <errno.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "linux/clock.h"

#define MESSAGE_MAX 1024
#define BURST_LINES 100
#define BURST_NS (10 * NS_PER_SECOND)

/* The recent use of one format, so that one noisy device does not silence everything else. */
struct burst {
	const char *format;
	int64_t start_ns;
	int64_t lines;
};

static struct {
	pthread_mutex_t mutex;
	struct burst bursts[32];
} limiter = { .mutex = PTHREAD_MUTEX_INITIALIZER };

void log_escape(char *out, size_t size, const char *text)
{
	struct text escaped = text_start(out, size);

	while (*text) {
		const char *next = text;
		bool printable = character_is_printable(utf8_next(&next));

		if (escaped.length + (printable ? (size_t)(next - text) : strlen("\\xNN")) >= size)
			break;
		if (printable)
			text_add(&escaped, "%.*s", (int)(next - text), text);
		else
			text_add(&escaped, "\\x%02x", (unsigned char)*text);
		text = printable ? next : text + 1;
	}
}

/* The variable alone is not proof: a desktop session passes it on to its terminals. */
static bool stderr_is_journal(void)
{
	const char *stream = getenv("JOURNAL_STREAM");
	struct stat status;
	char identity[48];

	if (!stream || fstat(STDERR_FILENO, &status) < 0)
		return false;
	snprintf(identity, sizeof(identity), "%ju:%ju", (uintmax_t)status.st_dev,
		 (uintmax_t)status.st_ino);
	return strcmp(stream, identity) == 0;
}

static void write_line(int priority, const char *message)
{
	char escaped[MESSAGE_MAX], line[MESSAGE_MAX + 16];

	log_escape(escaped, sizeof(escaped), message);
	if (stderr_is_journal()) {
		int length = snprintf(line, sizeof(line), "<%d>%s\n", priority, escaped);

		/* If the journal is stuck on its disk, lose the line rather than wait. */
		send(STDERR_FILENO, line, (size_t)length, MSG_DONTWAIT | MSG_NOSIGNAL);
		return;
	}

	const char *label = priority == LOG_ERR       ? "error: "
			    : priority == LOG_WARNING ? "warning: "
						      : "";

	fprintf(stderr, "%s%s\n", label, escaped);
}

static struct burst *find_burst(const char *format)
{
	struct burst *oldest = limiter.bursts;

	for (size_t i = 0; i < ARRAY_LENGTH(limiter.bursts); i++) {
		struct burst *burst = &limiter.bursts[i];

		if (burst->format == format)
			return burst;
		if (burst->start_ns < oldest->start_ns)
			oldest = burst;
	}
	return oldest;
}

/* Counts a use of the format, and reports the lines that its last burst left out. */
static bool is_within_rate_limit(const char *format)
{
	int64_t now = clock_now_ns(), left_out = 0;

	pthread_mutex_lock(&limiter.mutex);

	struct burst *burst = find_burst(format);

	if (burst->format != format || now - burst->start_ns >= BURST_NS) {
		left_out = burst->lines - BURST_LINES;
		*burst = (struct burst){ format, now, 0 };
	}

	bool allowed = ++burst->lines <= BURST_LINES;

	pthread_mutex_unlock(&limiter.mutex);
	if (left_out > 0) {
		char note[64];

		snprintf(note, sizeof(note), "%jd repeated lines were left out",
			 (intmax_t)left_out);
		write_line(LOG_WARNING, note);
	}
	return allowed;
}

void log_line(int priority, const char *format, ...)
{
	const char *debug = getenv("TETROMINOS_DEBUG");
	int error = errno;
	char message[MESSAGE_MAX];
	va_list arguments;

	if (priority == LOG_DEBUG && (!debug || strcmp(debug, "1") != 0))
		return;
	va_start(arguments, format);
	vsnprintf(message, sizeof(message), format, arguments);
	va_end(arguments);
	if (is_within_rate_limit(format))
		write_line(priority, message);
	errno = error;
}

void log_error_lines(const char *text)
{
	while (*text) {
		int length = (int)strcspn(text, "\n");

		log_error("%.*s", length, text);
		text += length + (text[length] == '\n');
	}
}

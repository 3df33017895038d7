/* Preloaded, it makes time() give the number in the file that TETROMINOS_CLOCK names. */
#include <fcntl.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
time_t time(time_t *result)
{
	const char *path = getenv("TETROMINOS_CLOCK");
	int fd = path ? open(path, O_RDONLY | O_CLOEXEC) : -1;
	char text[24] = "";

	if (fd < 0 || read(fd, text, sizeof(text) - 1) <= 0)
		abort();
	close(fd);

	time_t now = (time_t)strtoll(text, NULL, 10);

	if (result)
		*result = now;
	return now;
}

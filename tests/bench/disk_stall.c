/*
 * A slow card for any program: with this in LD_PRELOAD, each fsync() and fdatasync() first waits
 * for TETROMINOS_STALL_MS milliseconds, 500 by default.
 */
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static int stall_and_call(long call, int fd)
{
	const char *setting = getenv("TETROMINOS_STALL_MS");

	usleep(1000 * (setting ? strtol(setting, NULL, 10) : 500));
	return (int)syscall(call, fd);
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's are reserved */
int fsync(int fd)
{
	return stall_and_call(SYS_fsync, fd);
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int fdatasync(int fd)
{
	return stall_and_call(SYS_fdatasync, fd);
}

#include "usb/update.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "usb/message.h"

/* The rest is the installer's writing. */
#define COPY_PERCENT 40

/* Only an image's unit names the socket, and the daemon's user may not open it. */
static int connect_installer(void)
{
	const char *path = getenv("TETROMINOS_INSTALL_SOCKET");
	struct sockaddr_un address = { AF_UNIX };
	int fd = path ? socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0) : -1;

	if (fd < 0)
		return -1;
	COPY_TEXT(address.sun_path, path);
	if (connect(fd, (struct sockaddr *)&address, sizeof(address)) == 0)
		return fd;
	close(fd);
	return -1;
}

static bool send_all(int fd, const char *bytes, ssize_t size)
{
	for (ssize_t sent; size > 0; bytes += sent, size -= sent) {
		sent = send(fd, bytes, (size_t)size, MSG_NOSIGNAL);
		if (sent < 0)
			return false;
	}
	return true;
}

/* False if the stick fails. An installer that stops listening says why in its answer. */
static bool send_bundle(int bundle, int installer)
{
	static char bytes[1 << 16];
	struct stat facts = { 0 };
	int64_t done = 0, shown = 0;
	ssize_t size;

	fstat(bundle, &facts);
	while ((size = read(bundle, bytes, sizeof(bytes))) > 0 &&
	       send_all(installer, bytes, size)) {
		done += size;
		if (done <= facts.st_size && done * COPY_PERCENT / facts.st_size > shown) {
			shown = done * COPY_PERCENT / facts.st_size;
			tell_daemon("progress %d", (int)shown);
		}
	}
	if (size < 0)
		tell_daemon("note cannot read the update: %s", strerror(errno));
	shutdown(installer, SHUT_WR);
	return size >= 0;
}

static enum backup_result follow(FILE *answer)
{
	char line[1024], note[USB_NAME_SIZE] = "the installer stopped; see its journal";
	enum backup_result result = BACKUP_FAILED;

	while (fgets(line, sizeof(line), answer)) {
		char *rest = line;
		const char *word = strsep(&rest, " "), *text = rest ? strsep(&rest, "\n") : "";

		if (strcmp(word, "progress") == 0) {
			int percent = clamp_int((int)strtol(text, NULL, 10), 0, 100);

			tell_daemon("progress %d",
				    COPY_PERCENT + percent * (100 - COPY_PERCENT) / 100);
		} else if (strcmp(word, "note") == 0) {
			COPY_TEXT(note, text);
		} else if (strcmp(word, "end") == 0) {
			result = backup_result_named(text);
		}
	}
	if (result != BACKUP_DONE)
		tell_daemon("note %s", note);
	return result;
}

enum backup_result update_install(int bundle)
{
	int installer = connect_installer();
	FILE *answer = installer < 0 ? NULL : fdopen(installer, "r");

	if (!answer)
		return BACKUP_NO_SERVICE;

	enum backup_result result = send_bundle(bundle, installer) ? follow(answer) : BACKUP_FAULTY;

	fclose(answer);
	return result;
}

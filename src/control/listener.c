#include "control/listener.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "linux/log.h"

#define SOCKET_MODE 0660
#define BACKLOG 256

bool socket_address(struct sockaddr_un *address, const char *path)
{
	*address = (struct sockaddr_un){ .sun_family = AF_UNIX };
	COPY_TEXT(address->sun_path, path);
	return path[0] && strlen(path) < sizeof(address->sun_path);
}

static int socket_create(void)
{
	return socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
}

/* 0 if somebody listens there, otherwise the errno of the attempt. */
static int probe(const struct sockaddr_un *address)
{
	int fd = socket_create();

	if (fd < 0)
		return errno;

	int error = connect(fd, (const struct sockaddr *)address, sizeof(*address)) ? errno : 0;

	close(fd);
	return error == EAGAIN ? 0 : error;
}

static bool clear_path(const struct sockaddr_un *address)
{
	const char *path = address->sun_path;
	struct stat file;

	if (lstat(path, &file) < 0)
		return true;
	if (!S_ISSOCK(file.st_mode)) {
		log_error("%s exists and is not a socket; move it or give another --socket", path);
		return false;
	}

	int error = probe(address);

	if (error == 0) {
		log_error("another tetrominod is already running on %s; stop it or give another "
			  "--socket",
			  path);
		return false;
	}
	if (error != ECONNREFUSED || unlink(path) < 0) {
		log_error("cannot replace the socket %s: %s", path,
			  strerror(error == ECONNREFUSED ? errno : error));
		return false;
	}
	return true;
}

/* systemd makes the folder for the service; this is for a daemon that is started from a shell. */
static void make_folder(struct sockaddr_un address)
{
	char *slash = strrchr(address.sun_path, '/');

	if (!slash)
		return;
	*slash = '\0';
	mkdir(address.sun_path, 0755);
}

bool listener_open(struct listener *listener, const char *path)
{
	struct sockaddr_un *address = &listener->address;
	struct stat file;

	listener->fd = -1;
	if (!socket_address(address, path)) {
		log_error("a socket's path takes 1 to %zu bytes; give another --socket than \"%s\"",
			  sizeof(address->sun_path) - 1, path);
		return false;
	}
	if (!clear_path(address))
		return false;
	make_folder(*address);

	int fd = socket_create();

	/* Nobody can connect before listen(), so the mode is right from the first client on. */
	if (fd < 0 || bind(fd, (const struct sockaddr *)address, sizeof(*address)) < 0 ||
	    chmod(path, SOCKET_MODE) < 0 || stat(path, &file) < 0 || listen(fd, BACKLOG) < 0) {
		log_error("cannot listen on %s: %m; --socket names another place", path);
		if (fd >= 0)
			close(fd);
		return false;
	}
	listener->fd = fd;
	listener->inode = file.st_ino;
	return true;
}

void listener_close(struct listener *listener)
{
	struct stat file;

	if (listener->fd < 0)
		return;
	/* A later daemon may have put its own socket there. */
	if (stat(listener->address.sun_path, &file) == 0 && file.st_ino == listener->inode)
		unlink(listener->address.sun_path);
	close(listener->fd);
	listener->fd = -1;
}

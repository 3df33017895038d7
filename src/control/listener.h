/* The socket's file: claiming its path and giving it up. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>
#include <sys/un.h>

struct listener {
	int fd;
	struct sockaddr_un address;
	ino_t inode;
};

/* False if the path is empty or too long for a socket. */
bool socket_address(struct sockaddr_un *address, const char *path);

/* Replaces a socket that a dead daemon left, and nothing else. Logs the cause of a failure. */
bool listener_open(struct listener *listener, const char *path);
void listener_close(struct listener *listener);

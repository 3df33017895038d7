tetrominos-net(8)

# NAME

tetrominos-net - serve a Tetrominos cabinet on the web, and join it to others

# SYNOPSIS

*tetrominos-net* [*--config* _FILE_] [*--socket* _PATH_] [*--state-dir* _DIR_]
\[*--check-config* | *--set-password*]

# DESCRIPTION

Copies the history of *tetrominod*(8) through its socket, and serves scores,
replays, event standings and the operator's pages over HTTP. With an MQTT
broker, its tables cover every cabinet of a venue. With no cabinet on the
machine, it is the venue's hub. The game plays the same without it.

It is off until *systemctl enable --now tetrominos-net*.

Over plain HTTP, anyone who can listen to the network can read the operator's
password and all that the operator sees, and can then act as the operator. Use
HTTPS, or a network that guests cannot join.

# OPTIONS

*--config* _FILE_
	The default is _/etc/tetrominos/net.conf_, which describes each key.

*--socket* _PATH_
	The cabinet's socket. The default is _/run/tetrominos/control_.

*--state-dir* _DIR_
	The default is _/var/lib/tetrominos-net_.

*--check-config*
	Report each fault in the configuration as _FILE_:_LINE_: _cause_, try the
	certificate if there is one, and exit.

*--set-password*
	Set the operator's password, of 8 to 200 characters, and exit. It is asked
	for on the terminal, or read as one line of standard input. It takes effect
	at once, and ends every session. Until there is one, the operator's pages
	stay shut.

*--help*, *--version*
	Print that, and exit.

# FILES

_/var/lib/tetrominos-net/net.db_
	The copy of each cabinet's history.

_/var/lib/tetrominos-net/password_
	The password's hash. Delete it to shut the operator's pages.

_/usr/share/doc/tetrominos/web.md_
	The guide for owners.

# EXIT STATUS

0 after SIGTERM or SIGINT; 1 if the configuration is faulty, or the port or the
state folder cannot be used; 2 for wrong usage.

# SEE ALSO

*tetrominod*(8), *tetrominoctl*(1)

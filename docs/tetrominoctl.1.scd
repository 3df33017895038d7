tetrominoctl(1)

# NAME

tetrominoctl - inspect, operate and play a Tetrominos cabinet

# SYNOPSIS

*tetrominoctl* [*--socket* _PATH_] _COMMAND_ [*--json*]

# DESCRIPTION

Talks to *tetrominod*(8) through its socket, which is open to root and to the
group _tetrominos_.

A _FILE_ of *-* is standard input or output. A file is written whole or not at
all.

# COMMANDS

*status*
	Show the screen, the players, the credits, the display, the sound, the
	daemon's own latency and frame figures, and any warnings.

*about*
	Show the cabinet's name and version, and the machine's clock, network
	addresses, free space and temperature.

*report* [_FILE_]
	Write one text file for a bug report, by default _tetrominos-report.txt_;
	- is standard output. It has the versions, the board, video modes, controls,
	sound cards, settings, timing, faults, and this boot's journal of the
	cabinet's services and the kernel. It works without the daemon, and reads
	the most as root. It leaves out passwords, keys, the operator's chord, the
	attract lines, network addresses and serial numbers.

*press* _BUTTON_...
	Tap each button in turn, and return once the last has taken effect. The
	buttons are left, right, up, down, cw, ccw, hold, drop and start, each also
	as p2.left and so on, and coin, coin2, service and test. A coin is booked as
	a service credit.

*screenshot* _FILE_
	Save the picture as a PNG, turned as it is scanned out.

*play*
	Show the game in the terminal and play it; see *KEYS*. Every mode fits in 80
	columns by 24 rows.

*devices* [*--watch*] [*--reset*]
	List the controls with their profile and player. *--watch* goes on to print
	each raw event beside its meaning. *--reset* first forgets what set-up
	learned and which port is whose.

*modes*
	List the built-in modes and your own, and which are on offer.

*get* [_KEY_|_SECTION_]
	Show settings and where each value came from. A key is _section.key_, as in
	*tetrominos.conf*(5).

*set* _KEY_ _VALUE_...
	Change a setting, and return once it is in effect. The change lasts until
	that key is edited in the configuration file.

*unset* _KEY_
	Drop such a change.

*schedules* [*trust-clock*]
	List the schedules, what each sets, and which are on. They stop when the date
	jumps; *trust-clock* says that the new date is right.

*reload*
	Read the configuration and the folders beside it again, and wait for the
	result. A fault in the main file is printed as _FILE_:_LINE_: _cause_, changes
	nothing and gives status 1. Any other bad file is printed likewise and skipped.

*scores* [_MODE_] [*--today*|*--week*] [*--csv*]
	Show the top ten of each mode: of all time, of today or of this week.

*event list*
	Show the league nights and contests; see _events.md_ in the manual.

*event create* _NAME_ _KEY_=_VALUE_...
	Make an event, or replace one that was made this way. The keys are those of
	a file in _events.d_. It starts now unless *starts* is given.

*event end* _NAME_, *event remove* _NAME_
	End an event now, or take it away with its standings.

*standings* _EVENT_ [_DATE_|*--season*] [*--csv*]
	Show an event's players, best first: of its latest night, of the night on
	that date, or of a weekly event's whole season.

*audit* [*--from* _DATE_] [*--to* _DATE_] [*--csv*]
	Show the books: takings, coins, credits, plays and time on, for the
	cabinet's life, since the last reset and by day, and what should be in the
	cash box. With a date, such as 2026-11-30, show each day and collection of
	that range instead. Both dates count.

*credit* _N_ [*--paid* _AMOUNT_ *--reference* _TEXT_]
	Give service credits, or book a cashless sale, such as *--paid 2.50*. A sale
	is on the disk when the command returns. Repeating it books nothing more,
	and another sale with the same reference is refused.

*collect* [_NOTE_]
	Show what should be in the cash box, and note that it was emptied.

*games* [*--from* _DATE_] [*--to* _DATE_] [*--csv*]
	List every game, newest first, or those of some days, both ends included. A
	date is written as in 2026-12-03.

*games hide* _ID_, *games unhide* _ID_
	Take a game off every table, so that the next best moves up, or bring it
	back. The books do not change.

*games rename* _ID_ _ABC_
	Give a game other initials: three of A to Z, 0 to 9 and the full stop, or
	*---* for none.

*watch* [*--from* _ID_|*start*]
	Print a line of JSON for each coin, sale, game, fault and other row of the
	history, as it is saved. *--from* first catches up on all that came after
	the line with that _id_ or _cursor_. A program should keep the cursor, which
	also holds across a restore. If the cursor no longer fits, a line of the kind
	_restarted_ is printed, and the whole history follows. Once it has begun, it
	waits for a daemon that has gone away, and goes on where it was.

*metrics* [_FILE_]
	Print the status and the books in Prometheus's text format, or write them to
	a file for node_exporter's textfile collector.

*backup* _FILE_
	Save the history of games and takings, replays, learned controls and changed
	settings. The files in _/etc/tetrominos_ are not part of it.

*backup --all* _FILE_
	Save a complete backup: one zip file with the database, the configuration,
	and your modes, stages, profiles, themes, events and schedules. Whatever
	could not be saved is named; with *--json*, in *left_out*.

*restore* [*--all*|*--setup*] _ZIP_
	Check a complete backup, replace the settings and the files in
	_/etc/tetrominos_ by its own, and add its games and takings. Whatever could
	not be brought back is named, as above. This needs root. *--setup* is for a
	second cabinet, and takes no books, scores, name or learned controls.
	*--all* is needed only when the zip file comes through a pipe.

*restore* _FILE_
	Check a backup of the database, add the games, takings and replays that the
	cabinet lacks, and take its settings and controls. What happened since the backup is kept,
	and the credits stay as they are now. _FILE_-wal is read too, if there is
	one. The settings of a _damaged-N.db_ go below the present ones. It is
	refused while somebody is playing.

*replay list*
	List the recorded games.

*replay export* _ID_ _FILE_
	Save one of them.

*replay show* _ID_|_FILE_
	Play one through, and print its facts and final board.

*replay verify* _FILE_
	Exit with 0 only if the presses give the recorded result. Needs no daemon.

*simulate*
	Read one position a line from standard input, and print its _cells_,
	_lines_, _spin_ and _score_ as a line of JSON. A bad line prints its _error_
	and _line_ instead, and makes the exit status 1. Needs no daemon.

	A position has _rules_, _piece_, and optionally _board_ (rows from the top,
	standing on the floor), _start_ (_cells_ and _rotation_) and _moves_ (left,
	right, down, cw, ccw, sonic, hard).

# OPTIONS

Options may stand anywhere before *--*.

*--socket* _PATH_
	The daemon's socket. The default is $TETROMINOS_SOCKET, or
	_/run/tetrominos/control_.

*--timeout* _SECONDS_
	How long the daemon may stay silent. The default is 10. *press* adds a second
	for each button after the first. *reload*, and a change of theme or language,
	allow 60.

*--json*
	Print the result as one line of JSON. Errors stay on standard error.

*--csv*
	Print CSV. Text that a spreadsheet would take for a formula gets an
	apostrophe before it.

*--help*, *--version*
	Print that, and exit.

# KEYS

A terminal does not report releases, so each key is a tap, and a held key
repeats at the terminal's own rate.

[[ *Control*
:[ *Player 1*
:[ *Player 2*
|  start
:  1, Enter
:  2
|  left, right, up, down
:  arrows
:  d, g, r, f
|  ccw, cw
:  z, x
:  a, s
|  drop
:  Space
:  e
|  hold
:  c
:  w

Start twice within two seconds gives up a game.

5 and 6 are coins, 9 is a service credit, and F2 is the operator menu. q and
Ctrl+C quit; the game goes on in the daemon.

# EXIT STATUS

0 done; 1 failed or refused; 2 wrong usage; 3 no daemon answered.

# EXAMPLES

Charge two coins a game:

```
tetrominoctl set coins.coins_per_credit 2
tetrominoctl set coins.free_play no
```

Fetch a backup from a cabinet:

```
ssh cabinet tetrominoctl backup --all - > cabinet.zip
```

Try a position:

```
echo '{"rules":"modern","piece":"T","moves":["cw","hard"]}' |
    tetrominoctl simulate
```

# SEE ALSO

*tetrominod*(8), *tetrominos.conf*(5). The JSON fields are in _protocol.md_ in
the manual, which is in _/usr/share/doc/tetrominos_.

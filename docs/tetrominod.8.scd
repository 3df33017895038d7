tetrominod(8)

# NAME

tetrominod - a falling-block arcade cabinet

# SYNOPSIS

*tetrominod* [_OPTION_]...

# DESCRIPTION

Draws straight to a monitor through KMS, reads joysticks, keyboards and coin
switches through evdev, and plays sound through ALSA. It keeps running without
any of them, and takes each up when it appears. It normally runs as a service:

```
systemctl enable --now tetrominos
```

*tetrominoctl*(1) inspects and operates it. The test switch, or F2 on a
keyboard, opens the operator menu.

# OPTIONS

*--config* _FILE_
	The configuration; see *tetrominos.conf*(5). Modes, stages and control
	profiles are read from _modes.d_, _stages.d_ and _controls.d_ beside it,
	events from _events.d_, schedules from _schedule.d_, and themes from
	_themes.d_.

*--state-dir* _DIR_
	Where scores, books, replays and changed settings are kept. It is made if it
	is missing.

*--socket* _PATH_
	The control socket. One that a dead daemon left is replaced; one that is in
	use is an error.

*--seed* _N_
	Deal the same games on every run.

*--check-config*
	Check the configuration and the files in those folders, and exit: with 0, or
	with 1 and a line of _FILE_:_LINE_: _cause_ for each fault.

*--headless* _WxH_[@_HZ_]
	Use no devices, and draw to memory against a simulated display. Its rate is
	60 Hz unless given; @0 has no vblank.

*--speed* _N_
	With *--headless*, run _N_ ticks for each one, for tests.

*--sound*
	With *--headless*, play sound all the same.

*--quit-key*
	Esc on a keyboard quits.

*--help*, *--version*
	Print that, and exit.

# SIGNALS

*SIGHUP*
	Reload the configuration. *tetrominoctl reload* and *systemctl reload* do
	the same, and also report the result.

*SIGTERM*, *SIGINT*
	Save and exit. A game in play comes back, paused, at the next start.

# ENVIRONMENT

*TETROMINOS_DEBUG*=1
	Log more.

*TETROMINOS_KMS*=legacy,rgb565
	Either or both: do not use atomic commits; use 16 bits a pixel.

*TETROMINOS_USB_SOCKET*
	The socket of _tetrominos-usb.socket_, whose service mounts a USB stick for
	the operator menu. The unit sets it; without it, the menu reaches no stick.

*TETROMINOS_DRIVE_FAULTS*, *TETROMINOS_UPDATE_RESULT*
	An image sets these: the folder that lists the mistakes on its drive, and the
	file that says how its last update went. Both are shown as faults.

# FILES

_/etc/tetrominos/tetrominos.conf_
	The default configuration. Where it is missing, an installation from source
	reads the one under its own prefix.

_/var/lib/tetrominos/_
	The default state folder.

_/run/tetrominos/control_
	The default socket.

# EXIT STATUS

0 after a signal; 1 if it cannot run, or gave up on a disk that hung as it
stopped; 2 for wrong usage; 10 when the operator chose to leave to the console,
and 11 to power off. The service acts on the last two.

# SEE ALSO

*tetrominoctl*(1), *tetrominos.conf*(5), *tetrominos-net*(8),
*tetrominos-window*(1)

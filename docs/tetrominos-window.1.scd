tetrominos-window(1)

# NAME

tetrominos-window - show and play a Tetrominos cabinet on a desktop

# SYNOPSIS

*tetrominos-window* [*--socket* _PATH_] [*--fullscreen*]

# DESCRIPTION

Shows the picture of a running *tetrominod*(8) on the same machine, upright and
at full rate, and sends it each press and release of the keyboard. Whatever is
held is released when the window loses the focus or closes. A daemon serves four
windows at once.

# OPTIONS

*--socket* _PATH_
	The daemon's socket. The default is $TETROMINOS_SOCKET, or
	_/run/tetrominos/control_.

*--fullscreen*
	Fill the screen.

*--help*, *--version*
	Print that, and exit.

# KEYS

Keys count by their place on a US keyboard, as they do on the cabinet.

[[ *Control*
:[ *Player 1*
:[ *Player 2*
|  start
:  1, Enter
:  2
|  left, right, up, down
:  arrows
:  D, G, R, F
|  ccw
:  Z, left Ctrl
:  A, I
|  cw
:  X, left Alt
:  S, K
|  drop
:  Space
:  Q
|  hold
:  C, left Shift
:  W, J

Start gives up a game if it is held, or pressed twice within two seconds.

5 and 6 are coins, 9 is a service credit, and F2 is the operator menu. F11
fills the screen, and Esc quits.

# EXIT STATUS

0 after Esc or closing the window; 1 if the daemon or the desktop is missing or
goes away; 2 for wrong usage.

# EXAMPLE

```
tetrominod --headless 1280x720 --sound --socket ~/.tetrominos/control \\
    --state-dir ~/.tetrominos &
tetrominos-window --socket ~/.tetrominos/control
```

# SEE ALSO

*tetrominod*(8), *tetrominoctl*(1)

tetrominos.conf(5)

# NAME

tetrominos.conf - settings of the Tetrominos cabinet

# SYNOPSIS

_/etc/tetrominos/tetrominos.conf_

# DESCRIPTION

The file holds *key = value* lines under *[section]* headers. A key that is left
out has its default, and of two lines for one key the later counts. *version = 1*
may stand before the first section.

A comment starts with # or ; and runs to the end of the line. Text in quotes
keeps both; inside double quotes, "" stands for one quote. Letter case,
indentation and line endings do not matter. A switch takes yes, on, true or 1,
and no, off, false or 0. The file is UTF-8 or UTF-16, and at most 1 MB.

*tetrominod --check-config* reports each fault as FILE:LINE: cause. *systemctl
reload tetrominos* applies the file; if it has a fault, the reload fails and the
running settings stay. With a fault at boot, the cabinet runs on the last good
file and the good lines of this one, and a cabinet that charged goes on charging.

A change from the operator menu or *tetrominoctl set* overrides the file until
that key is next edited there. *tetrominoctl get* shows where each value is from.

Each key below is shown with its default.

# [CABINET]

*name* = auto
	What this cabinet is called in its books and backups; auto is the host name.
	Takes any text of up to 63 bytes.

# [DISPLAY]

Margins are those of the picture as the player sees it. Two opposite margins
may add up to 80 at most.

*rotate* = auto
	Turns every screen clockwise; auto follows the panel's own orientation.
	Takes auto, 0, 90, 180 or 270.

*connector* = auto
	The output to use, such as HDMI-A-1; auto takes the first with a monitor.

*mode* = auto
	One of the monitor's modes, such as 640x480, 1920x1080@60 or 720x480i.

*modeline* = none
	Exact timings as in an X11 modeline, used in place of the video mode.
	Give the clock in MHz, four horizontal and four vertical timings, and any
	of *+hsync*, *-hsync*, *+vsync*, *-vsync*, *composite*, *+csync*,
	*-csync*, *interlace* and *doublescan*. A line from *cvt*(1), or a
	Raspberry Pi's *hdmi\_timings* or *dpi\_timings*, can be pasted whole.

*margin\_left* = 0
	Percent of the width kept clear on the left, against overscan. Takes 0 to
	80.

*margin\_right* = 0
	Percent of the width kept clear on the right. Takes 0 to 80.

*margin\_top* = 0
	Percent of the height kept clear at the top. Takes 0 to 80.

*margin\_bottom* = 0
	Percent of the height kept clear at the bottom. Takes 0 to 80.

*pixel\_aspect* = auto
	The width of one pixel to its height, such as 1:2 for 640x240 on a 4:3
	tube.

*sleep\_after* = 0
	Idle minutes before the monitor sleeps, or 0 for never; any button wakes
	it. Takes 0 to 1440.

*patterns* = no
	Marks each piece with a pattern as well as a colour. Takes yes or no.

*reduce\_motion* = no
	Calms the effects and the backdrop. Takes yes or no.

*language* = en
	The screens' language: en, de, es, fr, ja, pt, zh, or one that the theme adds.

*theme* = default
	The look and sound: default, or the name of a folder in themes.d.

# [COINS]

*free\_play* = yes
	Start begins a game without a credit. Takes yes or no.

*coins\_per\_credit* = 1
	How many coins buy one game. Takes 1 to 100.

*currency* = none
	The currency of the price and the takings, as a code such as EUR.
	Takes any code of ISO 4217.

*coin\_value* = none
	The money that one coin stands for, such as 0.50. A comma will do for the
	point; write thousands with no separator. A coin is booked at the value
	that it had when it fell, and without a currency or a value only as a pulse.

*slot1\_worth* = 1
	How many coins each pulse from slot 1 counts for. Takes 1 to 100.

*slot2\_worth* = 1
	How many coins each pulse from slot 2 counts for. Takes 1 to 100.

*bonus\_every* = 0
	How many credits, bought before a game starts, earn a bonus; 0 for none.
	Takes 0 to 99.

*bonus\_credits* = 1
	How many credits each bonus adds. Takes 0 to 99.

*credit\_limit* = 99
	The lockout refuses coins at this many credits. A coin that arrives all
	the same is credited. Takes 1 to 999.

*slot1\_normally\_closed* = no
	Slot 1's switch is closed at rest, and a coin opens it. Takes yes or no.

*slot2\_normally\_closed* = no
	Slot 2's switch is closed at rest, and a coin opens it. Takes yes or no.

*min\_pulse\_ms* = 15
	A coin pulse shorter than this many milliseconds is noise. Takes 1 to
	200.

*jam\_ms* = 2000
	A coin pulse longer than this many milliseconds also shows a warning.
	Takes 250 to 60000.

*price\_text* = ""
	Your own words for the price, shown in attract mode. When the price changes
	under them, the real price is shown until you set them again.

# [SCHEDULE]

These keys make one happy hour. For more, put files in _schedule.d_ beside this
one: each has a section *[when]*, with *days*, *from* and *until*, and then any
settings that hold meanwhile.

*enabled* = yes
	Whether the happy hour and the files in schedule.d apply.

*happy\_days* = none
	The days on which the happy hour begins, such as mon-fri.

*happy\_from* = 17:00
	The time at which the happy hour begins.

*happy\_until* = 19:00
	The time at which it ends, which may be after midnight.

*happy\_coins* = 1
	How many coins buy one game meanwhile, or 0 for free play. Takes 0 to 100.

# [GAME]

*modes* = all
	The modes on offer, in order; with one, Start skips the choice. The
	built-in modes are arcade, original, brick, marathon, sprint, ultra, dig,
	doubles, versus, classic, master and overdrive. The others are named after
	their files in _modes.d_.

*players* = 2
	How many can play at once; with 1, player 2's Start does nothing.
	The modes for two are then played with the machine. Takes 1 to 2.

*difficulty* = normal
	Sets the strength of the bot in versus; hard also raises the lowest start
	level. Takes easy, normal or hard.

*max\_minutes* = auto
	Minutes of play for one credit, or 0 for no limit; auto is 20 with a
	price. The game warns for its last minute, then ends, and its score
	stands. The time counts from the last credit spent, without pauses. Auto
	sets no limit on free play, or in a mode with a longer time goal of its
	own. Takes 0 to 720, or auto.

*idle\_seconds* = 0
	Seconds without a press before a game ends and attract returns; 0 for never.
	Its score stands. Countdowns and pauses do not count, and a match goes on
	while either player presses. Takes 0 to 600.

*continues* = yes
	After a lost stage of Arcade, a credit buys a new game from that stage.
	Takes yes or no.

*free\_restart* = yes
	A paid solo game that is lost in 20 seconds, with no line, restarts once
	for free. Takes yes or no.

*das* = auto
	Ticks before a held direction repeats, where the ruleset allows a choice.
	A tick is 1/60 s. Takes 1 to 30, or auto.

*arr* = auto
	Ticks between repeats, where the ruleset allows a choice; 0 goes to the
	wall. Takes 0 to 15, or auto.

# [CONTROLS]

*up\_drops* = yes
	Up is the hard drop, in the modes that have one. Takes yes or no.

*opposite* = last
	Which of two opposite directions counts while both are held. Takes last,
	first or neutral.

*debounce\_ms* = 5
	Milliseconds for which a switch's chatter is ignored after each change.
	The first edge is never delayed. Takes 0 to 50.

*operator\_chord* = off
	Buttons that open the operator menu when held together for three seconds.
	Join two or more buttons with +, such as *hold + p2.hold*; *on* means *up
	+ cw + ccw*.

*keyboard\_coin\_door* = yes
	Whether an ordinary keyboard's 5, 6, 9 and F2 are the coins, service and
	test. Turn it off where players can reach a keyboard, or an encoder that
	passes for one.

# [OUTPUTS]

Each is a name in _/sys/class/leds_, such as a gpio-leds label; or an evdev LED
such as *LED\_NUML*, *LED\_CAPSL* or *LED\_SCROLLL*, on every device that has
it; or *LED\_NUML:*_DEVICE_, on the devices whose name or port contains
_DEVICE_.

*start1\_lamp* = none
	The LED device behind the lamp in player 1's Start button.

*start2\_lamp* = none
	The LED device behind the lamp in player 2's Start button.

*coin\_meter* = none
	The LED device that pulses the coin meter.

*lockout* = none
	The LED device behind the lockout coil; it is on while coins are welcome.

# [SOUND]

*volume* = 80
	The loudness of all sound, in percent. Takes 0 to 100.

*music\_volume* = 70
	The loudness of the music beside the effects, in percent. Takes 0 to 100.

*attract* = sometimes
	When attract mode makes a sound. Takes always, sometimes or never.

*card* = auto
	A card's id or part of its name, hdmi for a monitor, or an ALSA device.

*buffer\_ms* = 30
	Milliseconds of sound queued ahead; raise it if the sound crackles. Takes
	5 to 500.

# [ATTRACT]

Each line is any UTF-8 text of up to 255 bytes.

*pages* = all
	The attract pages, in order, each with its seconds if you like.
	An example is *title 5, slide 20, demo*. The pages are title, slide, demo,
	feature, how-to, scores, record and message, and a time is 1 to 3600
	seconds. See _attract.md_ in the manual.

*line1* = ""
	The first line of your own text in attract mode.

*line2* = ""
	The second line.

*line3* = ""
	The third line.

*line4* = ""
	The fourth line.

# [SCORES]

*initials* = yes
	Players sign their high scores; an event always asks for initials.
	Takes yes or no.

*blocked\_initials* = ASS, CUM, CNT, COK, DIK, FAG, FCK, FUC, FUK, FUQ, KKK, NGR, NIG, NZI, SEX, TIT
	Initials that the score tables refuse; ? stands for any character. Give a
	list, or *none*. Games that already have them are hidden meanwhile.

*day\_starts* = 00:00
	The time at which a new day begins for the score tables and the books.
	With *04:00*, a night that runs past midnight stays one day.

# FILES

_/etc/tetrominos/events.d/NAME.conf_
	League nights and contests; see _events.md_ in the manual.

_/etc/tetrominos/modes.d/NAME.conf_
	The owner's modes; see _custom-modes.md_ in the manual.

_/etc/tetrominos/stages.d/NAME.conf_
	The owner's stages for Arcade; see _arcade.md_ in the manual.

_/etc/tetrominos/schedule.d/NAME.conf_
	Settings by day and hour; see _schedules.md_ in the manual.

_/etc/tetrominos/themes.d/NAME/_
	The owner's logo, colours, pictures and music; see _themes.md_ in the manual.

_/etc/tetrominos/controls.d/NAME.conf_
	The owner's control profiles; see _profiles.md_ in the manual.

_/etc/tetrominos/controls.d/gamecontrollerdb.txt_
	Controller mappings in SDL's format. They outrank a guessed layout, so adding
	the file can move a working panel's buttons and coin. They change nothing
	that set-up learned.

# SEE ALSO

*tetrominod*(8), *tetrominoctl*(1). The manual is in _/usr/share/doc/tetrominos_.

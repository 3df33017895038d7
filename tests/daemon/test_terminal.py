"""tetrominoctl play, on a pseudo-terminal whose output an emulator reads."""
import contextlib
import fcntl
import os
import select
import signal
import struct
import subprocess
import termios

import pyte
import pytest

from headless import BARS, CTL, MARATHON, PATIENCE, run, wait_for

LEFT, RIGHT, UP, DOWN, F2 = "\033OD", "\033[C", "\033OA", "\033OB", "\033OQ"


class Terminal:
    def __init__(self, daemon, environment):
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.settings = termios.tcgetattr(self.slave)
        self.process = None
        self.resize(80, 24)
        self.process = subprocess.Popen([CTL, "--socket", daemon.socket, "play"], env=environment,
                                        stdin=self.slave, stdout=self.slave, stderr=self.slave)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
        if self.process:
            self.process.send_signal(signal.SIGWINCH)

    def text(self):
        while select.select([self.master], [], [], 0)[0]:
            self.stream.feed(os.read(self.master, 65536))
        return "\n".join(self.screen.display)

    def wait(self, condition):
        wait_for(lambda: condition(self.text()), lambda: "this screen:\n" + self.text())

    def expect(self, *words):
        self.wait(lambda text: all(word in text for word in words))

    def type(self, keys):
        os.write(self.master, keys.encode())

    def expect_exit(self, code):
        self.wait(lambda _: self.process.poll() is not None)
        assert self.process.returncode == code, self.text()
        self.wait(lambda _: not self.screen.cursor.hidden)
        assert termios.tcgetattr(self.slave) == self.settings


@contextlib.contextmanager
def play(daemon, **environment):
    terminal = Terminal(daemon, {"TERM": "screen-256color", "LANG": "C.UTF-8", **environment})
    try:
        terminal.expect("q quit")
        yield terminal
    finally:
        terminal.process.kill()
        terminal.process.wait(PATIENCE)
        os.close(terminal.master)
        os.close(terminal.slave)


def test_a_game_from_start_to_initials(boot):
    daemon = boot("[game]\nmodes = brick, marathon\n", speed=2)
    with play(daemon) as terminal:
        terminal.expect("PRESS START", "1 or Enter start", "FREE PLAY")
        terminal.type("1")
        terminal.expect("CHOOSE", "Brick", "Marathon")
        terminal.type(RIGHT + UP + "\r")
        terminal.expect("SCORE", "NEXT", "HOLD", "space drop")
        first = daemon.wait_piece()
        terminal.type(LEFT + LEFT + " ")
        terminal.wait(lambda _: daemon.player()["pieces"] == 1)
        floor = daemon.player()["board"][-1]
        assert first["level"] == 2
        assert [x for x in range(10) if floor[x] != "."] == [x - 2 for x, y in first["ghost"]
                                                             if y == 0]

        def drawn_floor():
            row = [line.count("╚") for line in terminal.screen.display].index(1)
            left = terminal.screen.display[row].index("╚") + 1
            return [terminal.screen.buffer[row - 1][left + 2 * x].bg != "000000"
                    for x in range(10)]
        terminal.wait(lambda _: drawn_floor() == [letter != "." for letter in floor])

        terminal.wait(lambda text: "GAME OVER" in text or terminal.type(" "))
        terminal.expect("Enter your initials", "[A] A  A")
        terminal.type(UP)
        terminal.expect("[B] A  A")
        terminal.type("1")
        terminal.wait(lambda _: daemon.call("scores")[0]["initials"] == "BAA")
        terminal.type("q")
        terminal.expect_exit(0)


@pytest.mark.parametrize("mode", ["original", "brick", "master", "versus", "bars", "huge"])
def test_two_players_fit_in_80_by_24(make, mode):
    daemon = make(f"[game]\nmodes = {mode}\n", speed=2)
    daemon.write("modes.d/bars.conf", BARS)
    daemon.write("modes.d/huge.conf", "[mode]\nbase = modern\nwidth = 20\nheight = 40\n")
    with play(daemon.start()) as terminal:
        terminal.type("12")
        terminal.wait(lambda text: "e drop" in text and all(
            text.count(word) == 2 for word in ("PLAYER ", "SCORE", "NEXT", "╚", "╝")))


def test_a_well_stays_put_when_the_other_player_leaves(boot):
    def corners(text):
        return [line.rindex("╝") for line in text.splitlines() if "╝" in line]

    daemon = boot(MARATHON, speed=4)
    daemon.press("start", "p2.start")
    daemon.wait_piece()
    with play(daemon) as terminal:
        terminal.wait(lambda text: text.count("╝") == 2)
        before = corners(terminal.text())
        daemon.give_up()
        terminal.wait(lambda text: text.count("╝") == 1 and corners(text) == before)


def test_partners_share_one_well_in_80_by_24(boot):
    daemon = boot("[game]\nmodes = doubles\n", speed=1)
    with play(daemon) as terminal:
        terminal.type("1")
        terminal.expect("PLAYER 1", "CPU")
        terminal.type("2")
        terminal.wait(lambda text: all(text.count(word) == 1 for word in ("SCORE", "╚", "╝"))
                      and all(text.count(word) == 2 for word in ("PLAYER ", "NEXT", "HOLD")))
        daemon.wait_piece(1)

        def blocks_in_each_half():
            row = [line.count("╚") for line in terminal.screen.display].index(1)
            left = terminal.screen.display[row].index("╚") + 1
            return [sum(terminal.screen.buffer[y][left + 2 * x].bg != "000000"
                        for y in range(row - 20, row - 4) for x in half)
                    for half in (range(7), range(7, 14))]
        terminal.wait(lambda text: "╚" in text and blocks_in_each_half() == [4, 4])


@pytest.mark.parametrize("mode, words", [("dig", ["TO GO", "TIME"]), ("overdrive", ["GRADE"])])
def test_a_mode_shows_its_own_figures(boot, mode, words):
    with play(boot(f"[game]\nmodes = {mode}\n")) as terminal:
        terminal.type("1")
        terminal.expect(mode.title(), "PLAYER 1", *words)


def test_a_repeating_down_key_soft_drops_in_classic(boot):
    daemon = boot("[game]\nmodes = classic\n", speed=1)
    with play(daemon) as terminal:
        daemon.begin()
        # Only an unbroken soft drop scores here.
        terminal.wait(lambda _: daemon.player()["score"] > 0 or terminal.type(DOWN))
        terminal.wait(lambda _: daemon.status()["held"] == [])


def test_the_operator_menu_and_any_size(daemon):
    with play(daemon) as terminal:
        terminal.type(F2)
        terminal.expect("Operator", "Price", "Sound")
        terminal.type(DOWN * 3 + "x")
        terminal.expect("Volume", "80")
        terminal.type(F2)
        daemon.wait_screen("attract")
        daemon.begin("original")
        for size in (1, 1), (7, 3), (30, 12), (200, 70):
            terminal.resize(*size)
            tick = daemon.status()["tick"] + 30
            terminal.wait(lambda _: daemon.status()["tick"] > tick)
        terminal.expect("╚" + "═" * 60 + "╝")
        terminal.type("\x03")
        terminal.expect_exit(0)


def test_set_up_is_shown_and_can_be_cancelled(boot):
    daemon = boot(speed=2)
    with play(daemon) as terminal:
        daemon.press("test")
        daemon.choose("Controls", "Set up the panel")
        terminal.expect("CONTROL SET-UP", "Press", "UP", "for player 1", "1 of 22", "F2 cancel")
        terminal.type(F2)
        terminal.wait(lambda text: "CANCELLED" in text and "F2 cancel" not in text)
        terminal.expect("Set up the panel")


def test_a_direct_colour_terminal_gets_no_palette_numbers(daemon, folder):
    def colour(code):
        return rf"\E[%?%p1%{{8}}%<%t{code}%p1%d%e{code}8;2;0;0;%p1%d%;m"
    source = folder / "direct.ti"
    source.write_text(f"direct|direct colour,\n RGB, colors#0x1000000, setaf={colour(3)},\n"
                      f" setab={colour(4)}, use=screen-256color,\n")
    run("tic", "-x", "-o", folder, source)
    with play(daemon, TERM="direct", TERMINFO=folder) as terminal:
        terminal.wait(lambda _: {"red", "green"} <= {
            cell.bg for row in terminal.screen.buffer.values() for cell in row.values()})


@pytest.mark.parametrize("environment", [{"TERM": "vt100", "LC_ALL": "C"}, {"TERM": "linux"},
                                         {"TERM": "from-the-future", "LANG": "xx_XX.UTF-8"}],
                         ids=lambda environment: environment["TERM"])
def test_plain_and_unknown_terminals(boot, environment):
    with play(boot(MARATHON), **environment) as terminal:
        terminal.type("1")
        terminal.expect("SCORE", "NEXT")
        terminal.type("q")
        terminal.expect_exit(0)


def test_the_terminal_is_restored_when_the_daemon_or_the_client_is_stopped(daemon):
    with play(daemon) as terminal:
        terminal.process.terminate()
        terminal.expect_exit(1)
    with play(daemon) as terminal:
        daemon.stop()
        terminal.expect_exit(3)
        terminal.expect("closed the connection")


def test_play_needs_a_terminal(daemon):
    assert "needs a terminal" in daemon.ctl("play", code=1).stderr


def test_arcade_shows_its_gems_coach_and_tally(make):
    daemon = make("[game]\nmodes = arcade\n", speed=1)
    daemon.write("stages.d/1.conf", "goal = dig\ncoach = yes\npieces = O\n[board]\n*XXX..XXX*\n")
    with play(daemon.start()) as terminal:
        terminal.type("1")
        terminal.expect("<>", "GEMS", "DROP")
        terminal.type(" ")
        terminal.expect("CLEAR!", "GOAL +500")

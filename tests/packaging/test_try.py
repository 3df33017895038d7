"""packaging/try away from a console, which tests/vm/test_try.py covers."""
import contextlib
import json
import os
import re
import signal
import subprocess
import tempfile
from pathlib import Path
from socket import create_server
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest
from PIL import Image, ImageGrab

from machine import TOP
from qemu import colours, is_game, wait_for

TRY = TOP / "packaging/try"
CTL = Path(os.environ["TETROMINOS_BUILD"]) / "src/ctl/tetrominoctl"


@pytest.fixture
def env(tmp_path):
    """A user whose home is too long a path to hold a socket, and has spaces in it."""
    home = tmp_path / ("a long name " * 10 + "indeed")
    home.mkdir()
    return {"HOME": str(home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8",
            "TETROMINOS_BUILD": os.environ["TETROMINOS_BUILD"]}


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1366x768x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield ":" + server.stdout.readline().strip()
        server.terminate()


class Daemon:
    """The daemon that descends from a process."""

    def __init__(self, pid):
        self.process, arguments = wait_for(lambda: self.find(pid), "the daemon")
        self.socket = Path(arguments[arguments.index("--socket") + 1])
        self.state = Path(arguments[arguments.index("--state-dir") + 1])
        wait_for(self.status, "the daemon's socket")

    @staticmethod
    def find(pid):
        for child in psutil.Process(pid).children(recursive=True):
            try:
                if child.name() == "tetrominod":
                    return child, child.cmdline()
            except psutil.NoSuchProcess:
                continue

    def status(self):
        result = subprocess.run([CTL, "--socket", self.socket, "status", "--json"],
                                capture_output=True)
        return result.returncode == 0 and json.loads(result.stdout)

    def wait_until_started(self, press_start):
        wait_for(lambda: self.status()["screen"] != "attract" or press_start(), "a start", 60, 1)

    def wait_until_gone(self):
        with contextlib.suppress(psutil.NoSuchProcess):
            wait_for(lambda: self.process.status() == "zombie", "the daemon to go")


class Terminal:
    """packaging/try on a pseudo-terminal, as over SSH."""

    def __init__(self, socket, env):
        self.socket, self.env = socket, env
        script = ('before=$(stty -g); "$0"; echo "status $?"; '
                  '[ "$(stty -g)" = "$before" ] && echo restored; echo finished; sleep 600')
        self.pid = int(self.tmux("new-session", "-dP", "-F", "#{pane_pid}", "-x", "100", "-y",
                                 "30", "sh", "-c", script, TRY))

    def tmux(self, *arguments):
        return subprocess.check_output(["tmux", "-f", "/dev/null", "-S", self.socket, *arguments],
                                       env=self.env, text=True)

    def press(self, key):
        self.tmux("send-keys", key)

    def text(self):
        return self.tmux("capture-pane", "-pJ")

    def wait_for_end(self):
        wait_for(lambda: "finished" in self.text(), "packaging/try to end")
        return self.text()


@pytest.fixture
def terminal(env):
    terminals = []
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        def start(**variables):
            terminals.append(Terminal(f"{folder}/{len(terminals)}", {**env, **variables}))
            return terminals[-1]

        yield start
        for each in terminals:
            each.tmux("kill-server")


def test_with_no_terminal_it_plays_a_game_and_names_its_screenshots(env):
    result = subprocess.run([TRY], env=env, stdin=subprocess.DEVNULL, capture_output=True,
                            text=True, timeout=300)
    assert result.returncode == 0, result.stderr
    paths = [line.strip() for line in result.stdout.splitlines() if line.endswith(".png")]
    pictures = [Image.open(path).convert("RGB") for path in paths]
    assert len({picture.tobytes() for picture in pictures}) == 4
    assert all(colours(picture) > 20 for picture in pictures)


def test_over_ssh_it_plays_in_the_terminal_even_with_a_forwarded_display(terminal, env, display):
    user = terminal(SSH_CONNECTION="client 1 server 22", DISPLAY=display)
    daemon = Daemon(user.pid)
    daemon.wait_until_started(lambda: user.press("1"))
    assert daemon.state.is_relative_to(env["HOME"])
    assert not is_game(ImageGrab.grab(xdisplay=display))
    user.press("q")
    assert "status 0\nrestored" in user.wait_for_end()
    daemon.wait_until_gone()
    assert not daemon.socket.parent.exists()


def test_with_web_it_serves_the_pages_beside_the_game(env):
    with create_server(("127.0.0.1", 0)) as listener:
        address = "127.0.0.1:%d" % listener.getsockname()[1]
    config = Path(env["HOME"]) / ".local/state/tetrominos/config/net.conf"
    config.parent.mkdir(parents=True)
    config.write_text(f"[web]\nlisten = {address}\n")

    def fetch(path, body=None):
        return json.load(build_opener(ProxyHandler({})).open(f"http://{address}{path}", body))

    with subprocess.Popen([TRY, "--web"], env=env, stdin=subprocess.DEVNULL, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as run:
        try:
            assert f"http://{address}/tv" in run.stdout.readline()
            password = re.search(r"is (\w+)", run.stdout.readline().split("this run")[1])[1]
            assert fetch("/api/operator/login", json.dumps({"password": password}).encode()) == {}
            wait_for(lambda: fetch("/api/cabinets"), "the cabinet")
            children = psutil.Process(run.pid).children()
        finally:
            run.terminate()
    assert not psutil.wait_procs(children, 60)[1]


def test_a_second_run_leaves_the_first_and_its_state_alone(terminal):
    first = Daemon(terminal().pid)
    user = terminal()
    second = Daemon(user.pid)
    second.wait_until_started(lambda: user.press("1"))
    assert second.state != first.state
    user.press("q")
    assert "will not be kept" in user.wait_for_end()
    assert first.status()["screen"] == "attract"


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_no_daemon_outlives_the_script(terminal, number):
    user = terminal()
    daemon = Daemon(user.pid)
    daemon.wait_until_started(lambda: user.press("1"))
    daemon.process.parent().send_signal(number)
    daemon.wait_until_gone()
    if number != signal.SIGKILL:
        assert "restored" in user.wait_for_end()


def test_on_a_desktop_it_opens_the_true_picture_in_a_window(terminal, env, display):
    def xdotool(*arguments):
        subprocess.run(["xdotool", *arguments], env={**env, "DISPLAY": display})

    # X and GL libraries leak at exit, which would count as the window failing.
    user = terminal(DISPLAY=display, ASAN_OPTIONS="detect_leaks=0")
    daemon = Daemon(user.pid)
    wait_for(lambda: is_game(ImageGrab.grab(xdisplay=display)), "the window")
    xdotool("mousemove", "683", "384")
    daemon.wait_until_started(lambda: xdotool("key", "1"))
    xdotool("key", "Escape")
    assert "status 0" in user.wait_for_end()
    daemon.wait_until_gone()


def test_a_display_that_does_not_work_falls_back_to_the_terminal(terminal):
    user = terminal(DISPLAY="not a display", SDL_VIDEODRIVER="x11", ASAN_OPTIONS="detect_leaks=0")

    def ended():
        user.press("q")
        return "finished" in user.text()

    wait_for(ended, "packaging/try to end")
    assert "the window failed" in user.text()
    assert "status 0" in user.text()

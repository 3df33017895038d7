"""A headless tetrominod in a folder of its own, and the ways in which a user talks to it."""
import contextlib
import datetime
import json
import os
import signal
import socket
import subprocess
import threading
import time
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("TETROMINOS_BUILD", TOP / "build/test")).resolve()
DAEMON = BUILD / "src/daemon/tetrominod"
CTL = BUILD / "src/ctl/tetrominoctl"
WINDOW = BUILD / "src/window/tetrominos-window"
PATIENCE = 90
SANITIZER_WORDS = ("Sanitizer", "runtime error:")

# Makes a command obey file permissions, which root otherwise does not.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override,-dac_read_search",
                "--inh-caps=-all"] if os.geteuid() == 0 else []

PAID = "[coins]\nfree_play = no\n"
# Attract mode's other pages may not ask for a coin.
PAID_ON_TITLE = PAID + "[attract]\npages = title\n"
MARATHON = "[game]\nmodes = marathon\n"

# Every drop clears a line.
BARS = "[mode]\nbase = original\ntitle = Bars\nwidth = 4\nheight = 8\n[piece I]\nXXXX\n"


def wait_for(probe, what, patience=PATIENCE):
    """Returns the probe's first true result. `what` may be a function, asked only on failure."""
    deadline = time.monotonic() + patience
    while not (result := probe()):
        assert time.monotonic() < deadline, f"gave up on {what() if callable(what) else what}"
        time.sleep(0.01)
    return result


def run(*command, code=0, **options):
    """Runs a program, and checks its exit status unless `code` is None."""
    result = subprocess.run([str(word) for word in command], capture_output=True,
                            encoding="utf-8", timeout=PATIENCE, **options)
    assert not any(word in result.stderr for word in SANITIZER_WORDS), result.stderr
    assert code in (None, result.returncode), f"{command}: {result.returncode}: {result.stderr}"
    return result


def request_line(command, *arguments, **fields):
    request = {"version": 1, "command": command, "arguments": [str(word) for word in arguments]}
    return json.dumps({**request, **fields}).encode() + b"\n"


class Connection:
    """A client that is written from docs/protocol.md alone."""

    def __init__(self, path):
        self.socket = socket.socket(socket.AF_UNIX)
        try:
            self.socket.connect(str(path))
        except OSError:
            self.socket.close()
            raise
        self.socket.settimeout(PATIENCE)
        self.file = self.socket.makefile("rb")
        self.payload = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.file.close()
        self.socket.close()

    def receive(self):
        line = self.file.readline()
        if not line:
            raise ConnectionResetError("the daemon hung up")
        reply = json.loads(line)
        self.payload = self.file.read(reply.get("payload", 0))
        return reply

    def ask(self, command, *arguments):
        self.socket.sendall(request_line(command, *arguments))
        return self.receive()

    def call(self, command, *arguments):
        reply = self.ask(command, *arguments)
        assert reply["ok"], reply
        return reply["result"]


@contextlib.contextmanager
def stand_in(path, answer):
    """Serves one client in a daemon's place, with answer(request) as each result."""
    def serve():
        with contextlib.suppress(OSError), listener.accept()[0] as client, \
                client.makefile("rb") as lines:
            for line in lines:
                reply = {"version": 1, "ok": True, "result": answer(json.loads(line))}
                client.sendall(json.dumps(reply).encode() + b"\n")

    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind(str(path))
        listener.listen()
        threading.Thread(target=serve, daemon=True).start()
        yield


class Daemon:
    def __init__(self, folder, config="", size="320x240", speed=4, seed=1):
        self.folder = Path(folder)
        self.config = self.folder / "etc/tetrominos.conf"
        self.state = self.folder / "state"
        self.socket = self.folder / "control"
        self.size, self.speed, self.seed = size, speed, seed
        self.environment = {name: value for name, value in os.environ.items()
                            if not name.startswith(("NOTIFY_", "WATCHDOG_"))}
        self.wrapper = []
        self.process = self.connection = None
        self.write("tetrominos.conf", config)

    def write(self, name, text):
        """Writes a file of the configuration."""
        path = self.config.parent / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def set_clock(self, when):
        """Stops the clock at a time in Berlin, given with its offset. First call it unstarted."""
        options = os.environ.get("ASAN_OPTIONS", "")
        self.environment.update(
            TZ="CET-1CEST,M3.5.0,M10.5.0/3", TETROMINOS_CLOCK=str(self.folder / "clock"),
            LD_PRELOAD=str(BUILD / "tests/libset_clock.so"),
            ASAN_OPTIONS=options + ":verify_asan_link_order=0")
        new = self.folder / "clock.new"
        new.write_text(str(int(datetime.datetime.fromisoformat(when).timestamp())))
        new.rename(self.folder / "clock")

    def command(self):
        return [str(word) for word in (
            *self.wrapper, DAEMON, "--headless", self.size, "--config", self.config,
            "--state-dir", self.state, "--socket", self.socket, "--seed", self.seed,
            "--speed", self.speed)]

    def start(self):
        with open(self.folder / "log", "ab") as log:
            self.process = subprocess.Popen(self.command(), stdin=subprocess.DEVNULL, stdout=log,
                                            stderr=log, env=self.environment)
        self.connection = wait_for(self._try_connect, "the socket")
        self.status()
        return self

    def _try_connect(self):
        assert self.process.poll() is None, self.log()
        try:
            return Connection(self.socket)
        except (FileNotFoundError, ConnectionRefusedError):
            return None

    def stop(self, number=signal.SIGTERM, code=0):
        """Ends it with a signal or, given None, waits for it to end by itself."""
        process, self.process = self.process, None
        if not process:
            return
        if number:
            process.send_signal(number)
        try:
            process.wait(PATIENCE)
        finally:
            process.kill()
            if self.connection:
                self.connection.close()
        assert not any(word in self.log() for word in SANITIZER_WORDS), self.log()
        assert process.returncode == code, self.log()

    def kill(self):
        self.stop(signal.SIGKILL, -signal.SIGKILL)

    def restart(self, speed=None):
        self.stop()
        self.speed = speed or self.speed
        self.start()

    def log(self):
        return (self.folder / "log").read_text(errors="replace")

    def ctl(self, *words, **options):
        return run(CTL, "--socket", self.socket, "--timeout", PATIENCE, *words, **options)

    def json(self, *words):
        return json.loads(self.ctl(*words, "--json").stdout)

    def call(self, *words):
        return self.connection.call(*words)

    def status(self):
        return self.call("status")

    def player(self, index=0):
        return self.status()["players"][index]

    def press(self, *buttons):
        """Returns the status just after, asked for in advance so that no stall comes between."""
        self.connection.socket.sendall(request_line("press", *buttons) + request_line("status"))
        pressed, status = self.connection.receive(), self.connection.receive()
        assert pressed["ok"], pressed
        return status["result"]

    def wait(self, condition):
        """Returns the first status that meets the condition."""
        return wait_for(lambda: condition(status := self.status()) and status, self.status)

    def wait_screen(self, *screens):
        return self.wait(lambda status: status["screen"] in screens)

    def wait_ticks(self, count):
        tick = self.status()["tick"] + count
        return self.wait(lambda status: status["tick"] >= tick)

    def wait_piece(self, index=0):
        """Waits until a person can move a piece in that well, and returns the player."""
        def can_move(status):
            players = status["players"]
            return len(players) > index and players[index]["role"] == "player" \
                and players[index]["piece"]
        return self.wait(can_move)["players"][index]

    def begin(self, mode=None):
        """Starts a game for player 1 from attract: the first mode, but Original for Arcade."""
        status = self.press("start")
        if status["screen"] == "select":
            choice = status["choice"]
            mode = mode or ("original" if choice["modes"][0] == "arcade" else None)
            steps = (choice["modes"].index(mode) - choice["cursor"]) if mode else 0
            self.press(*["right" if steps > 0 else "left"] * abs(steps), "start")
        return self.wait_piece()

    def top_out(self, prefix=""):
        """Piles pieces up in the middle until that player's game is over."""
        def step():
            status = self.status()
            if not is_over(status) and player_of(status)["piece"]:
                if status["mode"] in ("brick", "master", "classic"):
                    self.call("push", prefix + "down")
                    status = self.wait_ticks(30)
                    self.call("release", prefix + "down")
                else:
                    status = self.press(prefix + "drop")
            return is_over(status) and status

        def player_of(status):
            return status["players"][-1 if prefix else 0]

        def is_over(status):
            return player_of(status)["phase"] in ("over", "initials")
        return wait_for(step, self.status)

    def give_up(self):
        self.wait(lambda status: status["players"][0]["ticks"] > 5 * 60)
        return self.press("start", "start")

    def play(self, mode=None):
        """Plays one game to its end, and returns the player as the results show them."""
        self.begin(mode)
        return self.top_out()["players"][0]

    def warnings(self):
        return "\n".join(self.status()["warnings"])

    def audit(self):
        """The books, which must balance whenever they are read."""
        audit = self.call("audit")
        for books in audit, audit["period"]:
            assert books["credits_in"] == books["credits_spent"] + books["credits_left"]
        return audit

    def choose(self, *labels):
        """Moves to each row of the operator menu in turn, and presses a button on it."""
        for label in labels:
            menu = self.status()["menu"]
            steps = [row["label"] for row in menu["rows"]].index(label) - menu["cursor"]
            self.press(*["down" if steps > 0 else "up"] * abs(steps), "cw")

    def finish(self):
        """Waits out the results, and accepts any initials as they stand."""
        def idle(status):
            if status["screen"] == "initials":
                self.press("cw")
            return status["screen"] == "attract"
        self.wait(idle)

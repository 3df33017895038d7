"""Starting and stopping, and what the daemon tells systemd."""
import re
import socket
import threading

import pytest

from headless import DAEMON, run, wait_for


class Manager:
    """Stands where systemd would. A thread reads, since a full socket would stop the daemon."""

    def __init__(self, path):
        self.path, self.messages, self.seen = str(path), [], 0
        self.socket = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.socket.bind(self.path)
        self.thread = threading.Thread(target=self.read, daemon=True)
        self.thread.start()

    def read(self):
        while message := self.socket.recv(4096):
            self.messages.append(message.decode())

    def expect(self, pattern):
        """Waits for a message that comes after the last one expected."""
        def find():
            return [index + 1 for index, message in enumerate(self.messages)
                    if index >= self.seen and re.fullmatch(pattern, message)]
        self.seen = wait_for(find, lambda: f"{pattern} in {self.messages}")[0]

    def close(self):
        self.socket.shutdown(socket.SHUT_RD)
        self.thread.join()
        self.socket.close()


@pytest.fixture
def manager(folder):
    manager = Manager(folder / "notify")
    yield manager
    manager.close()


def test_notifications(manager, make):
    daemon = make()
    daemon.environment.update(NOTIFY_SOCKET=manager.path, WATCHDOG_USEC="400000")
    daemon.start()
    manager.expect("STATUS=attract.*320x240.*free play.*")
    manager.expect("READY=1")
    for _ in range(3):
        manager.expect("WATCHDOG=1")
    daemon.begin("brick")
    manager.expect("STATUS=play.*brick.*")

    for text, code in ("", 0), ("[sound]\nvolume = loud\n", 1):
        daemon.write("tetrominos.conf", "version = 1\n" + text)
        daemon.ctl("reload", code=code)
        manager.expect("RELOADING=1")
        manager.expect("READY=1")
    assert any(f"{daemon.config}:3:" in message for message in manager.messages)
    daemon.stop()
    manager.expect("STOPPING=1")


def test_a_second_daemon_leaves_the_first_alone(daemon):
    assert "already running" in run(*daemon.command(), code=1).stderr
    assert daemon.json("status")["warnings"] == []
    daemon.stop()
    assert not daemon.socket.exists()


def test_a_file_in_the_sockets_place_is_kept(make):
    daemon = make()
    daemon.socket.write_text("precious")
    assert "not a socket" in run(*daemon.command(), code=1).stderr
    assert daemon.socket.read_text() == "precious"


@pytest.mark.parametrize("words", [["--headless", "0x0"], ["--headless", "wide"], ["--seed", "-1"],
                                   ["--speed", "0"], ["--unknown"], ["extra"]], ids=" ".join)
def test_a_wrong_option_is_named(make, words):
    assert words[0] in run(*make().command(), *words, code=2).stderr


def test_help_and_version():
    assert "--check-config" in run(DAEMON, "--help").stdout
    assert re.fullmatch(r"tetrominod \d+\.\d+\.\d+\n", run(DAEMON, "--version").stdout)

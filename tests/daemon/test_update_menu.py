"""The menu's update, through the stick's real tasks, with a stand-in for the image's installer."""
import os
import random
import socket
import subprocess

import pytest

from headless import BUILD, PATIENCE

NAME = "tetrominos-9.0.0-pi.raucb"
BUNDLE = random.Random(1).randbytes(1 << 20)


class Bench:
    def __init__(self, daemon, folder):
        self.daemon, self.folder, self.stick = daemon, folder, folder / "stick"
        self.stick.mkdir()
        self.usb = self.listen("usb", socket.SOCK_SEQPACKET)
        self.installer = self.listen("install", socket.SOCK_STREAM)
        self.tasks = []
        daemon.environment.update(TETROMINOS_USB_SOCKET=str(folder / "usb"),
                                  TETROMINOS_DRIVE_FAULTS=str(folder / "faults"),
                                  TETROMINOS_UPDATE_RESULT=str(folder / "result"))
        daemon.start().press("test")
        daemon.choose("USB stick", "Update")

    def listen(self, name, kind):
        listener = socket.socket(socket.AF_UNIX, kind)
        listener.bind(str(self.folder / name))
        listener.listen()
        listener.settimeout(PATIENCE)
        return listener

    def ask(self, *rows):
        self.daemon.choose(*rows)
        with self.usb.accept()[0] as connection:
            self.tasks.append(subprocess.Popen(
                [BUILD / "tests/usb_task", *connection.recv(512).decode().split(" ", 2)[1:]],
                stdin=connection, cwd=self.stick,
                env={**os.environ, "TETROMINOS_INSTALL_SOCKET": str(self.folder / "install")}))

    def wait_help(self, text):
        self.daemon.wait(lambda status: text in status["menu"]["help"])

    def rows(self):
        return {row["label"]: row["value"] for row in self.daemon.status()["menu"]["rows"]}

    def find(self):
        for name in NAME, "._" + NAME, "backup.zip":
            (self.stick / name).write_bytes(BUNDLE)
        self.ask("Look for updates")
        self.wait_help("Choose an update")


@pytest.fixture
def bench(make, folder):
    bench = Bench(make(), folder)
    with bench.usb, bench.installer:
        yield bench
    assert not any(task.wait(PATIENCE) for task in bench.tasks)


def test_only_an_image_offers_an_update(daemon):
    daemon.press("test")
    daemon.choose("USB stick")
    assert "Update" not in [row["label"] for row in daemon.status()["menu"]["rows"]]


def test_an_update_is_confirmed_sent_whole_and_followed(bench):
    bench.ask("Look for updates")
    bench.wait_help("There is no update on this stick")
    bench.find()
    assert bench.rows()["Update"] == "9.0.0-pi.raucb"
    bench.ask("Install", "No", "Install", "Yes")
    with bench.installer.accept()[0] as installer, installer.makefile("rb") as received:
        assert received.read() == BUNDLE
        installer.sendall(b"progress 50\n")
        bench.daemon.wait(lambda _: bench.rows()["Install"] == "70%")
        installer.sendall(b"note Version 9.0.0 is installed.\nend done\n")
    bench.wait_help("Installed.")
    assert "Cause" not in bench.rows()


def test_a_refusal_gives_its_cause_even_before_the_file_is_read(bench):
    bench.find()
    for answer, words in [(b"end other-board\n", "another kind of computer"),
                          (b"end busy\n", "three minutes"), (b"", "did not work"),
                          (b"note Not our key.\nend other-key\n", "not from the maker")]:
        bench.ask("Install", "Yes")
        with bench.installer.accept()[0] as installer:
            installer.sendall(answer)
        bench.wait_help(words)
    bench.daemon.choose("Cause")
    bench.wait_help("Not our key.")


def test_the_last_updates_fate_is_shown(bench):
    (bench.folder / "result").write_text("updated 9.0.0\n")
    bench.daemon.wait(lambda _: bench.rows().get("Last update") == "9.0.0")
    (bench.folder / "result").write_text("rolled-back 9.0.1\n")
    bench.daemon.wait(lambda status: "9.0.1 did not start" in str(status["warnings"]))
    bench.daemon.wait(lambda _: bench.rows()["Last update"] == "Failed")

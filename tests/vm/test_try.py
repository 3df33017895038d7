"""packaging/try on a real console, typed by an ordinary user at the USB keyboard.

The guest has no compiler, so it is given a build folder made from the package's programs.
"""
import json

import pytest

from machine import TOP
from qemu import is_game, wait_for

PROGRAMS = {"daemon": "bin/tetrominod", "ctl": "bin/tetrominoctl",
            "linux": "libexec/tetrominos/tetrominos-guard"}


@pytest.fixture(scope="module")
def machine(debian, deb):
    for path in ("packaging/try", "packaging/lib.sh", "config/tetrominos.conf"):
        debian.put(TOP / path, "/opt/clone/" + path)
    debian.put(deb, "/run/cabinet.deb")
    debian.run("dpkg-deb --extract /run/cabinet.deb /run/unpacked")
    for folder, program in PROGRAMS.items():
        debian.run(f"install -D -t /opt/build/src/{folder} /run/unpacked/usr/{program}")
    debian.write("/usr/local/bin/try", "#!/bin/sh\nTETROMINOS_BUILD=/opt/build "
                 "/opt/clone/packaging/try\necho ended with $?\n", 0o755)
    debian.write("/run/systemd/system/getty@tty1.service.d/login.conf",
                 "[Service]\nExecStart=\nExecStart=-/sbin/agetty --autologin player - linux\n")
    debian.run("systemctl daemon-reload; systemctl restart getty@tty1")
    wait_for_text(debian, "player@cabinet")
    return debian


def console_text(vm):
    return vm.run("cat /dev/vcs1").stdout


def wait_for_text(vm, text):
    wait_for(lambda: text in console_text(vm), f"{text!r} on the console")


def status(vm):
    result = vm.run("/opt/build/src/ctl/tetrominoctl --socket /tmp/tetrominos-try.*/control "
                    "status --json", check=False)
    return json.loads(result.stdout) if result.returncode == 0 else None


def start_a_game(vm):
    wait_for(lambda: status(vm), "the daemon")
    wait_for(lambda: status(vm)["screen"] != "attract" or vm.key("1"), "a start", interval=1)


def take_the_screen(vm):
    vm.type("clear\ntry\n")
    wait_for_text(vm, "Esc quits")
    vm.key("spc")
    wait_for(lambda: is_game(vm.screen()), "the game's picture")


def assert_console_is_back(vm):
    wait_for_text(vm, "ended with")
    assert "not found" not in console_text(vm)
    vm.type("uname\n")
    wait_for_text(vm, "Linux")
    assert not is_game(vm.screen())
    assert vm.run("pgrep tetrominod", check=False).returncode == 1


def test_it_takes_the_screen_as_the_user_and_esc_gives_it_back(machine):
    assert "input" not in machine.run("id -nG player").stdout.split()
    take_the_screen(machine)
    user, groups = machine.run("ps -C tetrominod -o user=,supgrp:200=").stdout.split()
    assert user == "player" and "input" in groups.split(",")
    start_a_game(machine)
    machine.type("zx\n")
    machine.key("esc")
    assert_console_is_back(machine)
    assert "ended with 0" in console_text(machine)
    assert "input" not in machine.run("id -nG player").stdout.split()
    owners = machine.run("stat -c %U ~player/.local/state/tetrominos/state/*").stdout.split()
    assert set(owners) == {"player"}


@pytest.mark.parametrize("kill", ["kill -KILL $(pidof tetrominod)",
                                  "kill -TERM $(ps -o ppid= -p $(pidof tetrominos-guard))"],
                         ids=["daemon-killed", "script-stopped"])
def test_the_console_comes_back_however_it_ends(machine, kill):
    take_the_screen(machine)
    machine.run(kill)
    assert_console_is_back(machine)


def test_with_no_readable_keyboard_it_plays_in_the_terminal(machine):
    machine.run("mv /usr/bin/sudo /root/sudo; rm -rf ~player/.local/state/tetrominos")
    machine.type("clear\ntry\n")
    start_a_game(machine)
    assert "--headless" in machine.run("ps -C tetrominod -o args=").stdout
    machine.key("q")
    assert_console_is_back(machine)
    assert "ended with 0" in console_text(machine)

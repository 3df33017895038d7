"""The bootable image, switched on and off as an owner would. Each test takes another bus.

TETROMINOS_IMAGE names an image to test instead of building one.
"""
import filecmp
import json
import os
import re
import statistics
import subprocess
from pathlib import Path

import pytest
from PIL import ImageChops

from installed import main_deb
from machine import TOP, accelerator
from qemu import is_game, lit, wait_for
from uefi import Disk, Pc

BASIC_DATA = "EBD0A0A2-B9E5-4433-87C0-68B6B72699C7"
PAID = b"\xef\xbb\xbf[coins]\r\nfree_play = no\r\n[game]\r\nmodes = marathon\r\n"


@pytest.fixture(scope="module")
def image():
    return Path(os.environ.get("TETROMINOS_IMAGE") or subprocess.check_output(
        [TOP / "packaging/build-image", "--deb", main_deb("bookworm"), TOP / "build/image"],
        text=True).strip())


@pytest.fixture
def disk(image, tmp_path):
    yield Disk(image, tmp_path / "disk.img")
    for path in tmp_path.glob("disk.*"):
        path.unlink()


@pytest.fixture
def key(disk, tmp_path):
    """An SSH key that the owner has put on the disk with a Windows editor."""
    path = tmp_path / "key"
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    disk.write("authorized_keys.txt",
               path.with_suffix(".pub").read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    return path


def debugfs(partition, command):
    return subprocess.run(["debugfs", "-R", command, partition], check=True, text=True,
                          capture_output=True).stdout


def ctl(pc, key, arguments):
    return json.loads(pc.ssh(key, f"tetrominoctl {arguments} --json").stdout)


def wait_until_started(pc, key):
    pc.wait_for_ssh(key)
    assert pc.ssh(key, "systemctl is-system-running --wait").stdout == "running\n"


def wait_until_saved(pc, key):
    """Longer than the half second within which a change is promised to be on the disk."""
    tick = ctl(pc, key, "status")["tick"]
    wait_for(lambda: ctl(pc, key, "status")["tick"] > tick + 120, "two seconds of the game")


def keyboard_profile(pc, key):
    return wait_for(lambda: [device["profile"] for device in ctl(pc, key, "devices")
                             if "QEMU USB Keyboard" in device["name"]], "the keyboard")[0]


def set_up_the_keyboard(pc, key):
    """Player 1 gets a row of letters. Its Start, T, skips player 2 and the coin door."""
    assert keyboard_profile(pc, key) == "keyboard"
    pc.ssh(key, "tetrominoctl press test down down down down down start start")
    for name in "qwertyuio" + "ttttt":
        pc.key(name, hold=0.2)
    wait_for(lambda: keyboard_profile(pc, key) == "learned", "set-up to end")


def upgrade_recipe():
    """The manual's commands for before and after writing a new image."""
    manual = (TOP / "docs/building-a-cabinet.md").read_text()
    return re.search(r"### Upgrading.*?```sh\n(.*?)^#.*?\n(.*?)```", manual, re.S | re.M).groups()


def ink(pc):
    return lit(pc.screen()).histogram()[255]


def leave_to_console(pc):
    """Through the operator's menu, whose third row from the end it is."""
    def left():
        for name in ("f2", "up", "up", "up", "z", "down", "z"):
            pc.key(name, hold=0.15)
        try:
            return wait_for(lambda: not is_game(pc.screen()), timeout=20)
        except TimeoutError:
            return False

    # The picture may come before the keyboard is found.
    wait_for(left, "the console")
    wait_for(lambda: ink(pc) > 1000, "the login prompt")


def answer(pc, line):
    """Waits for the next prompt too, since login throws away what is typed ahead."""
    pc.type(line)
    before = ink(pc)
    pc.key("ret")
    wait_for(lambda: ink(pc) > before + 150, "the next prompt")


def test_what_is_on_the_disk(disk):
    assert disk.partitions["config"]["type"] == BASIC_DATA
    assert sorted(disk.names()) == ["README.txt", "controls.d/", "events.d/", "modes.d/",
                                    "schedule.d/", "stages.d/", "tetrominos.conf", "themes.d/"]
    root = disk.extract("root")
    for firmware in ("amdgpu", "radeon", "i915", "nvidia"):
        assert len(debugfs(root, f"ls -p /usr/lib/firmware/{firmware}").split()) > 10
    hashes = [line.split(":")[1] for line in debugfs(root, "cat /etc/shadow").splitlines()]
    assert hashes and all(text.startswith(("*", "!")) for text in hashes)
    names = debugfs(root, "ls /etc/ssh")
    assert "sshd_config" in names and "ssh_host" not in names


def test_first_boot_is_silent_and_offline_and_the_power_button_is_clean(disk):
    root_before = disk.extract("root").rename(disk.path.with_suffix(".before"))
    with Pc(disk.path, "usb") as pc:
        _, (firmware, *later) = pc.boot(interval=0.25)
        for picture in later:
            assert not ImageChops.subtract(lit(picture), lit(firmware)).getbbox(), "boot text"
        title = pc.screen()
        wait_for(lambda: pc.screen() != title, "attract mode to move")
        # logind starts after the picture, and nothing hears the button until then.
        wait_for(lambda: pc.process.poll() is not None or pc.press_power_button(), "power-off",
                 interval=3)
        pc.wait_for_power_off()
        assert not pc.sent_packets()
    assert filecmp.cmp(root_before, disk.extract("root"), shallow=False)
    state = disk.extract("state")
    assert "needs_recovery" not in debugfs(state, "features")
    assert ".db" in debugfs(state, "ls /tetrominos")


def test_a_score_survives_a_power_cut_and_then_a_new_image(image, disk, key):
    disk.write("tetrominos.conf", PAID)
    disk.write("TimeZone.txt", b"Asia/Tokyo\r\n")
    disk.write("modes.d/._five.conf", b"\0\5\26\7 what macOS leaves beside a file")
    with Pc(disk.path, "sata", sound=True) as pc:
        pc.boot()
        wait_until_started(pc, key)
        assert pc.ssh(key, "date +%Z").stdout == "JST\n"
        assert "Read-only" in pc.ssh(key, "touch /usr/file", check=False).stderr
        assert not any("five" in warning for warning in ctl(pc, key, "status")["warnings"])
        for name in "551":
            pc.key(name, hold=0.15)

        def drop_until_over():
            for _ in range(6):
                pc.key("spc", hold=0.1)
            return ctl(pc, key, "scores")

        score = wait_for(drop_until_over, "a score", 300)[0]["score"]
        assert max(pc.sound()) > 1000
        wait_until_saved(pc, key)
        pc.cut_power()

        pc.boot()
        pc.wait_for_ssh(key)
        assert [entry["score"] for entry in ctl(pc, key, "scores")] == [score] and score > 0
        assert ctl(pc, key, "status")["credits"] == 1
        assert ctl(pc, key, "audit")["coins"] == 2

        before, after = upgrade_recipe()
        pc.owner_runs(key, before)
        pc.cut_power()
        keys = disk.read("authorized_keys.txt")
        Disk(image, disk.path).write("authorized_keys.txt", keys)
        pc.boot()
        wait_for(lambda: "HAS CHANGED" in pc.ssh(key, "true", check=False).stderr,
                 "a new host key", 300, 1)
        pc.owner_runs(key, after)
        assert [entry["score"] for entry in ctl(pc, key, "scores")] == [score]


def test_a_password_opens_the_console_and_no_port(disk):
    disk.write("password.txt", "open sesame\r\n".encode("utf-16"))
    disk.write("report", b"{ id -un; ss -Hlntuw; systemctl is-active tetrominos; echo end; }"
               b" | sed s/^/report:/ >/dev/ttyS0; systemctl start tetrominos")
    with Pc(disk.path, "nvme") as pc:
        pc.boot()
        wait_for(lambda: disk.read("password.txt").startswith(b"$6$"), "the password's hash")
        pc.cut_power()

        pc.boot()
        leave_to_console(pc)
        answer(pc, "root")
        answer(pc, "open sesame")
        pc.type("sh /etc/tetrominos/report\n")
        wait_for(lambda: "report:end" in pc.console(), "the report")
        assert pc.console().split("report:")[1:] == ["root\n", "inactive\n", "end\n"]
        wait_for(lambda: is_game(pc.screen()), "the game to return")
        assert not pc.sent_packets()


def test_learned_controls_outlive_a_hung_kernel_but_not_the_reset_file(disk, key):
    with Pc(disk.path, "usb", ["-device", "i6300esb", "-global", "ICH9-LPC.noreboot=off"]) as pc:
        pc.boot()
        wait_until_started(pc, key)
        set_up_the_keyboard(pc, key)
        wait_until_saved(pc, key)
        pc.ssh(key, "echo 0 >/proc/sys/kernel/panic; "
               "systemd-run --on-active=2 sh -c 'echo c >/proc/sysrq-trigger'")
        pc.owner_runs(key, "ssh -O exit root@tetrominos")
        wait_for(lambda: pc.console().count("BdsDxe: starting") == 2, "the watchdog", 300)
        wait_until_started(pc, key)
        assert keyboard_profile(pc, key) == "learned"
        pc.cut_power()

        disk.write("reset-controls.txt", b"")
        pc.boot()
        wait_until_started(pc, key)
        assert "reset-controls.txt" not in disk.names()
        assert keyboard_profile(pc, key) == "keyboard"
        pc.ssh(key, "systemctl kill --signal KILL tetrominos; systemctl restart tetrominos")
        assert keyboard_profile(pc, key) == "keyboard"


def test_it_still_plays_with_the_state_partition_destroyed(disk, key):
    disk.damage("state")
    with Pc(disk.path, "sata") as pc:
        pc.boot()
        pc.wait_for_ssh(key)
        pc.key("1", hold=0.15)
        status = ctl(pc, key, "status")
        assert status["screen"] != "attract"
        assert any("sav" in warning.lower() for warning in status["warnings"])


def test_a_destroyed_configuration_does_not_make_a_paid_cabinet_free(disk, key):
    disk.write("tetrominos.conf", PAID)
    with Pc(disk.path, "sata") as pc:
        pc.boot()
        pc.wait_for_ssh(key)
        pc.ssh(key, "systemctl is-system-running --wait; systemctl stop tetrominos; "
               "umount /etc/tetrominos; systemctl start tetrominos; tetrominoctl press start")
        assert ctl(pc, key, "status")["screen"] == "attract"
        pc.cut_power()
        disk.damage("config")
        pc.boot()


def test_report_power_on_to_picture_beside_stock_debian(disk, tmp_path):
    """Stock Debian is spared its boot loader, and GRUB's five-second menu with it."""
    def median_of_three(pc):
        runs = []
        with pc:
            for _ in range(3):
                runs.append(pc.boot(interval=0.25)[0])
                pc.cut_power()
        return statistics.median(runs)

    subprocess.run([TOP / "tests/packaging/build-stock", main_deb("bookworm"), tmp_path],
                   check=True)
    stock = median_of_three(Pc(tmp_path / "root.img", "sata", [
        "-kernel", tmp_path / "vmlinuz", "-initrd", tmp_path / "initrd.img",
        "-append", "root=LABEL=stock ro quiet"]))
    (tmp_path / "root.img").unlink()
    ours = median_of_three(Pc(disk.path, "sata"))
    print(f"\npower-on to first picture ({accelerator()}, median of three): image {ours:.1f} s, "
          f"stock Debian with the package {stock:.1f} s")

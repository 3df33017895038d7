"""The PC's image, switched on and off as an owner would. Each test takes another bus."""
import filecmp
import re
import statistics

from PIL import ImageChops

from disk import SIZE, Disk, debugfs
from images import released_image
from machine import TOP, accelerator
from owner import (PAID, assert_nothing_is_lost, choose, ctl, give_key, play_a_paid_game,
                   wait_until_saved, wait_until_started)
from qemu import is_game, lit, wait_for
from uefi import Pc

BASIC_DATA = "EBD0A0A2-B9E5-4433-87C0-68B6B72699C7"


def keyboard_profile(pc, key):
    return wait_for(lambda: [device["profile"] for device in ctl(pc, key, "devices")
                             if "QEMU USB Keyboard" in device["name"]], "the keyboard")[0]


def set_up_the_keyboard(pc, key):
    """Player 1 gets a row of letters. Its Start, T, skips player 2 and the coin door."""
    assert keyboard_profile(pc, key) == "keyboard"
    pc.ssh(key, "tetrominoctl press test")
    choose(pc, key, "Controls", "Set up the panel")
    for name in "qwertyuio" + "ttttt":
        pc.key(name, hold=0.2)
    wait_for(lambda: keyboard_profile(pc, key) == "learned", "set-up to end")


def upgrade_recipe():
    """The manual's commands for before and after writing a new image."""
    manual = (TOP / "docs/image-updates.md").read_text()
    return re.findall(r"```sh\n *(ssh.*?)```", manual.split("## From release 1.0.0")[1], re.S)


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
    assert set(disk.names()) >= {"README.txt", "controls.d/", "events.d/", "modes.d/",
                                 "schedule.d/", "stages.d/", "tetrominos.conf", "themes.d/"}
    root = disk.file_system("root-a")
    for firmware in ("amdgpu", "radeon", "i915", "nvidia"):
        assert len(debugfs(root, f"ls -p /usr/lib/firmware/{firmware}").split()) > 10
    hashes = [line.split(":")[1] for line in debugfs(root, "cat /etc/shadow").splitlines()]
    assert hashes and all(text.startswith(("*", "!")) for text in hashes)
    names = debugfs(root, "ls /etc/ssh")
    assert "sshd_config" in names and "ssh_host" not in names
    assert "key.pem" not in debugfs(root, "ls /etc/rauc")
    assert "NotoSansCJK-Bold" in debugfs(root, "ls /usr/share/fonts/opentype/noto")


def test_first_boot_is_silent_and_offline_and_the_power_button_is_clean(disk):
    root_before = disk.extract("root-a").rename(disk.path.with_suffix(".before"))
    choice_before = disk.choice()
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
    assert filecmp.cmp(root_before, disk.extract("root-a"), shallow=False)
    assert disk.choice() == choice_before
    state = disk.file_system("state")
    assert "needs_recovery" not in debugfs(state, "features")
    assert ".db" in debugfs(state, "ls /tetrominos")


def test_it_fills_the_disk_plays_aloud_and_keeps_a_score_through_a_power_cut(disk, key):
    disk.write("tetrominos.conf", PAID)
    disk.write("TimeZone.txt", b"Asia/Tokyo\r\n")
    disk.write("modes.d/._five.conf", b"\0\5\26\7 what macOS leaves beside a file")
    with Pc(disk.path, "sata", sound=True) as pc:
        pc.boot()
        wait_until_started(pc, key)
        assert pc.ssh(key, "date +%Z").stdout == "JST\n"
        assert "Read-only" in pc.ssh(key, "touch /usr/file", check=False).stderr
        assert not any("five" in warning for warning in ctl(pc, key, "status")["warnings"])
        state = int(pc.ssh(key, "findmnt -bno SIZE /var/lib/cabinet").stdout)
        assert state > 0.95 * (SIZE - disk.offset("state"))
        assert "[0.00dB] [on]" in pc.ssh(key, "amixer get Master").stdout
        assert "ignore" in pc.ssh(key, "loginctl show-seat -p HandleLidSwitch").stdout
        assert "skipping, existing cache is valid" in pc.ssh(
            key, "fc-cache -v /usr/share/fonts/opentype/noto", check=False).stdout
        score = play_a_paid_game(pc, key)
        assert max(pc.sound()) > 1000
        pc.cut_power()

        pc.boot()
        wait_until_started(pc, key)
        assert_nothing_is_lost(pc, key, score)


def test_the_manual_brings_scores_over_from_the_released_image(image, tmp_path):
    before, after = upgrade_recipe()
    disk = Disk(released_image(), tmp_path / "disk.img")
    key = give_key(disk, tmp_path / "key")
    disk.write("tetrominos.conf", PAID)
    with Pc(disk.path, "sata") as pc:
        pc.boot()
        wait_until_started(pc, key)
        score = play_a_paid_game(pc, key)
        pc.owner_runs(key, before)
        pc.cut_power()

        files = {name: disk.read(name) for name in ("tetrominos.conf", "authorized_keys.txt")}
        disk = Disk(image, disk.path)
        for name, data in files.items():
            disk.write(name, data)
        pc.boot()
        wait_for(lambda: "HAS CHANGED" in pc.ssh(key, "true", check=False).stderr,
                 "a new host key", 600, 1)
        pc.owner_runs(key, after)
        assert_nothing_is_lost(pc, key, score, credits=0)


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


def test_power_on_to_picture_is_no_slower_than_the_released_image(disk, tmp_path):
    """They take turns, so that other work on this machine slows both alike."""
    released = Disk(released_image(), tmp_path / "disk.released")
    runs = {disk: [], released: []}
    for each in [disk, released] * 3:
        with Pc(each.path, "sata") as pc:
            runs[each].append((pc.boot(interval=0.25)[0], pc.cpu_seconds()))
    (ours, our_cpu), (theirs, their_cpu) = (map(statistics.median, zip(*runs[each]))
                                            for each in (disk, released))
    print(f"\npower-on to first picture ({accelerator()}, median of three): {ours:.1f} s "
          f"({our_cpu:.1f} s of CPU); released image {theirs:.1f} s ({their_cpu:.1f} s of CPU)")
    assert ours <= theirs

"""Backups to and from QEMU's USB sticks, through the operator menu."""
import contextlib
import gzip
import io
import itertools
import struct
import zipfile

import pytest

from qemu import wait_for

MEGABYTE = 1 << 20
NUMBERS = itertools.count()
MODE = "[mode]\nbase = original\ntitle = House\n"


class Stick:
    """With a partition table, as sticks are sold."""

    def __init__(self, vm, megabytes):
        self.vm, self.name, self.plugged = vm, f"stick{next(NUMBERS)}", False
        path = vm.folder / self.name
        sectors = megabytes * MEGABYTE // 512
        with open(path, "wb") as image:
            image.write(struct.pack("<446x4xB3xII48xH", 0x0c, 2048, sectors - 2048, 0xaa55))
            image.truncate(megabytes * MEGABYTE)
        vm.qmp("object-add", id=self.name, limits={}, **{"qom-type": "throttle-group"})
        vm.qmp("blockdev-add", driver="throttle", file={"driver": "file", "filename": str(path)},
               **{"node-name": self.name, "throttle-group": self.name})

    def nodes(self):
        return set(self.vm.run("echo /dev/sd?1").stdout.split()) - {"/dev/sd?1"}

    def plug(self):
        others = self.nodes()
        self.plugged = f"port{next(NUMBERS)}"
        self.vm.device_add("usb-storage", self.plugged, drive=self.name)
        [self.node] = wait_for(lambda: self.nodes() - others, "the stick")

    def pull(self):
        if self.plugged:
            self.vm.device_del(self.plugged)
            self.plugged = False
            self.limit_speed()
            wait_for(lambda: self.node not in self.nodes(), "the stick to go")

    def limit_speed(self, read=0, write=0):
        """In bytes a second; 0 is no limit."""
        self.vm.qmp("qom-set", path=f"/objects/{self.name}", property="limits",
                    value={"bps-read": read, "bps-write": write})

    def run(self, command):
        return self.vm.run(f"mount {self.node} /mnt && cd /mnt && {{ {command}; }}; "
                           "status=$?; cd /; umount /mnt; exit $status").stdout

    def files(self):
        names = self.run("cp * /run 2>/dev/null; ls").split()
        return {name: self.vm.read("/run/" + name) for name in names}


@pytest.fixture
def stick(cabinet):
    """stick(MKFS, MEGABYTES) is plugged in."""
    def plug(mkfs, megabytes=40):
        new = Stick(cabinet, megabytes)
        stack.callback(new.pull)
        new.plug()
        cabinet.run(f"{mkfs} {new.node}")
        return new

    with contextlib.ExitStack() as stack:
        yield plug


def open_page(cabinet):
    cabinet.run("tetrominoctl press test")
    cabinet.choose("USB stick")


def close_page(cabinet):
    """It spares the next test a restart."""
    cabinet.run("tetrominoctl press test")


def value_of(status):
    return status["menu"]["rows"][status["menu"]["cursor"]]["value"]


def outcome(cabinet):
    """The words under the row, once its task is over."""
    return cabinet.wait_status(lambda status: value_of(status) in ("Done", "Failed"),
                               "the task to end")["menu"]["help"]


def do(cabinet, *labels):
    cabinet.choose(*labels)
    return outcome(cabinet)


def wait_midway(cabinet):
    cabinet.wait_status(lambda status: value_of(status).endswith("%") and value_of(status) != "0%",
                        "some progress")


def earn_and_save(cabinet):
    cabinet.afterwards.append("systemctl stop tetrominos; umount /etc/tetrominos; "
                              "rm -rf /etc/tetrominos/*.d/* /etc/tetrominos/before-restore")
    cabinet.write("/etc/tetrominos/modes.d/house.conf", MODE)
    cabinet.run("tetrominoctl reload; tetrominoctl set coins.coins_per_credit 3; "
                "tetrominoctl set coins.currency EUR; tetrominoctl set cabinet.name 'Red Lion'; "
                "tetrominoctl credit 1 --paid 1.50 --reference card")
    open_page(cabinet)
    assert do(cabinet, "Save to the stick").startswith("Done.")


def assert_same_setup(cabinet):
    settings = {row["key"]: row["value"] for row in cabinet.ctl("get coins")}
    assert (settings["coins.free_play"], settings["coins.coins_per_credit"]) == ("no", "3")
    assert "house" in [mode["mode"] for mode in cabinet.ctl("modes")]


def test_a_fat_stick_moves_the_cabinet_to_a_new_card(cabinet, stick):
    fat = stick("mkfs.vfat -F 32")
    earn_and_save(cabinet)
    cabinet.run(f"fsck.vfat -n {fat.node}")
    (books_name, books), (name, backup) = sorted(fat.files().items())
    assert books_name == name.replace(".zip", "-books.csv")
    assert name.startswith("tetrominos-Red-Lion-20")
    assert "Red Lion" in books.decode() and "1.50" in books.decode()
    assert zipfile.ZipFile(io.BytesIO(backup)).read("config/modes.d/house.conf") == MODE.encode()

    cabinet.run("systemctl stop tetrominos; rm -r /var/lib/tetrominos/* /etc/tetrominos/modes.d/*;"
                ": >/etc/tetrominos/tetrominos.conf; systemctl start tetrominos")
    open_page(cabinet)
    assert "Choose a backup" in do(cabinet, "Look for backups")
    assert do(cabinet, "Restore everything", "Yes").startswith("Done, but")
    cabinet.choose("Left out")
    assert "1 unspent" in cabinet.status()["menu"]["help"]
    assert_same_setup(cabinet)
    assert cabinet.ctl("audit")["takings"] == 150 and cabinet.status()["name"] == "Red Lion"


def test_an_exfat_stick_copies_the_setup_to_a_drive_like_the_images(cabinet, stick):
    stick("mkfs.exfat")
    earn_and_save(cabinet)
    cabinet.run("set -e; systemctl stop tetrominos; rm -r /var/lib/tetrominos/*; cd /etc; "
                "rm -f /run/drive; mkfs.vfat -C /run/drive 8192; mount /run/drive tetrominos; "
                "echo secret >tetrominos/password.txt; umount tetrominos; "
                "mount $(losetup --find --show /run/drive) tetrominos "
                "-o ro,nodev,nosuid,noexec,utf8,dmask=022,fmask=133; systemctl start tetrominos")
    open_page(cabinet)
    do(cabinet, "Look for backups")
    assert do(cabinet, "Copy the set-up only", "Yes").startswith("Done.")
    assert_same_setup(cabinet)
    assert cabinet.ctl("audit")["takings"] == 0 and cabinet.status()["name"] == "cabinet"
    assert cabinet.read("/etc/tetrominos/password.txt") == b"secret\n"
    assert cabinet.run("findmnt -no FS-OPTIONS /etc/tetrominos").stdout.startswith("ro,")


def test_a_full_stick_is_left_as_it_was(cabinet, stick):
    full = stick("mkfs.vfat", 2)
    full.run("cat /dev/zero >holiday; truncate -s -2K holiday")
    open_page(cabinet)
    assert "The stick is full" in do(cabinet, "Save to the stick")
    assert full.run("ls").split() == ["holiday"]
    close_page(cabinet)


@pytest.mark.slow
def test_a_missing_blank_or_second_stick_is_named(cabinet, stick):
    open_page(cabinet)
    assert "No USB stick" in do(cabinet, "Save to the stick")
    stick("true", 2)
    assert "FAT32 or exFAT" in do(cabinet, "Look for backups")
    stick("true", 2)
    assert "more than one" in do(cabinet, "Save to the stick")


def writable_mounts(cabinet):
    """Of the process that reads the stick, which must have no other way out."""
    process = "/proc/" + cabinet.run("pgrep -nx tetrominos-usb").stdout.strip()
    assert "CapPrm:\t0000000000000000" in cabinet.read(process + "/status").decode()
    ways_out = cabinet.run(f"cd {process}/root && find dev run -type s,b,c").stdout
    assert ways_out.split() == ["run/tetrominos/control"]
    mounts = [line.split() for line in cabinet.read(process + "/mountinfo").decode().splitlines()]
    return {mount[4] for mount in mounts if mount[5].startswith("rw")
            and not mount[4].startswith(("/dev", "/proc", "/sys"))}


def test_a_stick_that_is_pulled_out_during_a_save_keeps_its_earlier_backup(cabinet, stick):
    fat = stick("mkfs.vfat", 4)
    fat.run("seq 9999 >earlier.zip")
    open_page(cabinet)
    fat.limit_speed(write=2048)
    cabinet.choose("Save to the stick")
    wait_midway(cabinet)
    assert writable_mounts(cabinet) == {"/run/stick"}
    fat.pull()
    assert "pulled out" in outcome(cabinet)
    fat.plug()
    assert fat.run("seq 9999 | cmp earlier.zip && ls *.zip").split() == ["earlier.zip"]
    close_page(cabinet)


@pytest.mark.slow
def test_a_stick_that_is_pulled_out_during_a_restore_changes_nothing(cabinet, stick):
    fat = stick("mkfs.vfat -F 32")
    cabinet.run("tetrominoctl backup --all /run/small.zip")
    backup = io.BytesIO(cabinet.read("/run/small.zip"))
    with zipfile.ZipFile(backup, "a") as archive:
        archive.writestr("config/themes.d/big/filler", bytes(4 * MEGABYTE))
    cabinet.write("/run/big.gz", gzip.compress(backup.getvalue()))
    fat.run("zcat /run/big.gz >big.zip")
    before = cabinet.run("ls -AR /etc/tetrominos").stdout
    open_page(cabinet)
    do(cabinet, "Look for backups")
    fat.limit_speed(read=MEGABYTE // 4)
    cabinet.choose("Restore everything", "Yes")
    wait_midway(cabinet)
    assert writable_mounts(cabinet) == {"/etc/tetrominos"}
    fat.pull()
    assert "pulled out" in outcome(cabinet)
    assert cabinet.run("ls -AR /etc/tetrominos").stdout == before
    close_page(cabinet)

"""Updates of the PC's image. A restart ends QEMU, so that a test sees every boot."""
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from disk import Disk, debugfs
from images import bundle_of, image_of, light_bundles, pack, replace_file
from owner import (PAID, assert_nothing_is_lost, ctl, give_key, play_a_paid_game, update_status,
                   wait_until_saved, wait_until_started)
from qemu import is_game, wait_for
from uefi import Pc

MOUNT = "mountpoint -q /mnt || mount -o ro /dev/vda /mnt; "


def write_refused_bundles(folder):
    """Returns each file's name with the result that it must get."""
    root, keys = folder / "root", folder / "keys"
    root.write_bytes(os.urandom(4 << 20))
    keys.mkdir()
    subprocess.run(["openssl", "req", "-x509", "-noenc", "-subj", "/CN=Somebody else",
                    "-keyout", keys / "key.pem", "-out", keys / "certificate.pem"],
                   check=True, capture_output=True)
    pack(root, folder / "stranger", "pc", "7.0", keys)
    pack(root, folder / "pi", "pi", "7.0")
    whole = pack(root, folder / "damaged", "pc", "7.0").read_bytes()
    middle = len(whole) // 2
    for name, data in {"damaged": whole[:middle] + bytes(64) + whole[middle + 64:], "empty": b"",
                       "half": whole[:middle], "nearly": whole[:-1]}.items():
        (folder / name).write_bytes(data)
    subprocess.run(["mksquashfs", root, folder / "unsigned", "-quiet", "-no-progress"], check=True)
    return {"root": "not-a-bundle", "empty": "not-a-bundle", "missing": "not-a-bundle",
            "half": "cut-short", "nearly": "cut-short", "unsigned": "unsigned",
            "stranger": "other-key", "pi": "other-board", "damaged": "damaged"}


class Cabinet:
    """Makes PCs that have a second disk with the bundles, and copies of disks that they left."""

    def __init__(self, folder):
        self.folder = folder
        bundles = folder / "bundles"
        bundles.mkdir()
        self.refusals = write_refused_bundles(bundles)
        light_bundles("pc", bundles)
        shutil.copy(bundle_of("pc"), bundles / "built.raucb")
        subprocess.run(["mke2fs", "-q", "-t", "ext4", "-d", bundles, folder / "bundles.img", "2G"],
                       check=True, capture_output=True)
        shutil.rmtree(bundles)

    def pc(self, disk):
        bundles = f"if=virtio,format=raw,readonly=on,file={self.folder}/bundles.img"
        return Pc(disk.path, "nvme", ["-no-reboot", "-drive", bundles], size=(320, 240))

    def copy(self, disk, name="copy"):
        return Disk(disk.path, self.folder / f"{name}.img")

    def install(self, pc, name, check=True):
        return pc.ssh(self.key, f"{MOUNT} tetrominos-update --plain /mnt/{name} >/run/said; "
                      "status=$?; cat /run/said; exit $status", check, timeout=3600)

    def assert_whole(self, pc, *sentences):
        status = update_status(pc, self.key)
        assert all(sentence in status for sentence in sentences), status
        root = pc.ssh(self.key, "findmnt -no SOURCE /").stdout.strip()
        assert root.endswith("p3" if "slot A" in status else "p5")
        assert_nothing_is_lost(pc, self.key, self.score)
        wait_for(lambda: is_game(pc.screen()), "the picture")


@pytest.fixture(scope="module")
def cabinet(tmp_path_factory):
    """Its disk `played` has a score, a credit and a price."""
    cabinet = Cabinet(tmp_path_factory.mktemp("update"))
    cabinet.played = Disk(image_of("pc"), cabinet.folder / "played.img")
    cabinet.key = give_key(cabinet.played, cabinet.folder / "key")
    cabinet.played.write("tetrominos.conf", PAID)
    with cabinet.pc(cabinet.played) as pc:
        pc.boot()
        wait_until_started(pc, cabinet.key)
        cabinet.score = play_a_paid_game(pc, cabinet.key)
        wait_for(lambda: ctl(pc, cabinet.key, "status")["screen"] != "initials" or pc.key("1"),
                 "the initials to be entered")
        wait_until_saved(pc, cabinet.key)
    yield cabinet
    shutil.rmtree(cabinet.folder)


@pytest.fixture(scope="module")
def waiting(cabinet):
    """A disk whose power was cut while an installed update waited for its restart."""
    disk = cabinet.copy(cabinet.played, "waiting")
    with cabinet.pc(disk) as pc:
        pc.boot()
        pc.wait_for_ssh(cabinet.key)
        pc.ssh(cabinet.key, "tetrominoctl press test")
        cabinet.install(pc, "good.raucb")
    assert disk.choice()["ORDER"] == "B A"
    return disk


def test_refusals_name_their_cause_and_the_built_update_waits_for_the_game(cabinet):
    disk, key = cabinet.copy(cabinet.played), cabinet.key
    with cabinet.pc(disk) as pc:
        pc.boot()
        pc.wait_for_ssh(key)
        results = {name: cabinet.install(pc, name, check=False) for name in cabinet.refusals}
        assert {name: result.stdout.split()[-1] for name, result in results.items()} == \
            cabinet.refusals, [result.stdout for result in results.values()]
        assert all(result.returncode == 1 for result in results.values())
        assert "is for a Raspberry Pi, and this is a PC" in pc.ssh(
            key, "tetrominos-update - </mnt/pi", check=False).stderr
        assert disk.choice()["B_OK"] == "0"

        # The operator's menu holds the game, which would otherwise end during the writing.
        pc.key("5", hold=0.15)
        pc.ssh(key, "tetrominoctl set sound.volume 35; tetrominoctl press start; sleep 1; "
               "tetrominoctl press test")
        said = cabinet.install(pc, "built.raucb").stdout.splitlines()
        assert said[-1] == "end done" and sum("progress" in line for line in said) > 10
        pc.ssh(key, "tetrominoctl press test; sleep 15")
        assert ctl(pc, key, "status")["screen"] == "play"
        assert "starts when nobody is playing" in update_status(pc, key)
        wait_for(lambda: pc.process.poll() is not None or pc.key("spc", hold=0.1), "the restart",
                 900)
        pc.cut_power()

        pc.boot()
        status = update_status(pc, key)
        assert "slot B" in status and "went well" in status
        assert (disk.choice()["A_OK"], disk.choice()["B_OK"]) == ("0", "1")
        assert cabinet.score in [game["score"] for game in ctl(pc, key, "games")]
        assert len(ctl(pc, key, "games")) == 2 and ctl(pc, key, "audit")["coins"] == 3
        assert ctl(pc, key, "get sound.volume")["value"] == "35"


def test_an_update_that_spoils_the_database_rolls_back_to_the_one_before(cabinet):
    disk = cabinet.copy(cabinet.played)
    with cabinet.pc(disk) as pc:
        pc.boot()
        pc.wait_for_ssh(cabinet.key)
        cabinet.install(pc, "bad.raucb")
        pc.wait_for_power_off(600)
        pc.boot()
        pc.wait_for_power_off(600)
        pc.boot()
        cabinet.assert_whole(pc, "slot A", "9.0 did not start")
        assert "fut" in pc.ssh(cabinet.key, "head -c 64 /var/lib/cabinet/update/failed/"
                               "tetrominos/tetrominos.db | tail -c 3").stdout


def test_an_update_whose_kernel_panics_gets_three_tries(cabinet, waiting):
    disk = cabinet.copy(waiting)
    debugfs(disk.file_system("root-b"), "rm /usr/lib/x86_64-linux-gnu/libc.so.6", write=True)
    with cabinet.pc(disk) as pc:
        for tries in "123":
            pc.power_on()
            pc.wait_for_power_off(600)
            assert disk.choice()["B_TRY"] == tries
        pc.boot()
        cabinet.assert_whole(pc, "slot A", "8.0 did not start")
        assert disk.choice()["B_OK"] == "0"


def test_an_update_is_kept_even_if_rauc_is_slow_to_start(cabinet, waiting):
    disk = cabinet.copy(waiting)
    replace_file(disk.file_system("root-b"), "/etc/systemd/system/rauc.service.d/slow.conf",
                 "[Service]\nExecStartPre=sleep 30\n")
    with cabinet.pc(disk) as pc:
        pc.boot()
        cabinet.assert_whole(pc, "slot B", "8.0 went well")


def test_five_power_cuts_while_the_update_is_written(cabinet):
    """Each attempt starts from what the last cut left."""
    disk, key = cabinet.copy(cabinet.played), cabinet.key
    with cabinet.pc(disk) as pc, ThreadPoolExecutor() as background:
        pc.boot()
        pc.wait_for_ssh(key)
        for percent in (0, 20, 45, 70, 90):
            pc.ssh(key, "tetrominoctl press test; : >/run/said")
            attempt = background.submit(cabinet.install, pc, "good.raucb", check=False)
            pc.ssh(key, "tail -n +1 -F /run/said | { while read -r word value; do "
                   f"[ $word != end ] || exit 1; [ $value -lt {percent} ] || break; done; "
                   "kill $(pidof tail); }", timeout=3600)
            pc.cut_power()
            assert attempt.result().returncode != 0 and disk.choice()["B_OK"] == "0"
            pc.boot()
            cabinet.assert_whole(pc, "slot A")


MOMENTS = {
    "before the restart": lambda disk, pc: True,
    "once GRUB has counted the try": lambda disk, pc: disk.choice()["B_TRY"] == "1",
    "at the first picture": lambda disk, pc: is_game(pc.screen()),
    "once the new slot is good": lambda disk, pc: disk.choice()["B_TRY"] == "0" and pc.counted,
    "once the old slot is given up": lambda disk, pc: disk.choice()["A_OK"] == "0",
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_five_power_cuts_after_the_update_is_written(cabinet, waiting, moment):
    def has_come():
        pc.counted |= disk.choice()["B_TRY"] == "1"
        return MOMENTS[moment](disk, pc)

    disk = cabinet.copy(waiting)
    with cabinet.pc(disk) as pc:
        pc.counted = False
        pc.power_on()
        wait_for(has_come, moment, 900, 0.5 if "picture" in moment else 0.02)
        pc.cut_power()
        pc.boot()
        cabinet.assert_whole(pc, "slot B", "8.0 went well")
        assert disk.choice()["A_OK"] == "0"

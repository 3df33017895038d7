"""The Raspberry Pi's image.

QEMU runs no Pi firmware and has no Pi graphics. So raspi3b starts at U-Boot and shows no picture,
and the picture comes from the same card in a virt machine, which starts at the kernel.
"""
import pytest

from disk import PATIENCE, SIZE, debugfs
from images import image_of, light_bundles
from owner import (LAN, PAID, Reachable, assert_nothing_is_lost, ctl, play_a_paid_game,
                   update_status, wait_until_saved, wait_until_started)
from qemu import is_game, wait_for


class Arm(Reachable):
    def __init__(self):
        super().__init__("tcg")
        self.arguments = ["qemu-system-aarch64", "-nodefaults", "-display", "none", "-no-reboot",
                          "-netdev", LAN]


class Pi3(Arm):
    """Does the firmware's work with the card's own files."""

    def __init__(self, disk):
        super().__init__()
        for name in ("u-boot.bin", "bcm2837-rpi-3-b.dtb"):
            disk.mtools("mcopy", f"::{name}", self.folder, partition="boot")
        self.arguments += [
            "-machine", "raspi3b", "-kernel", self.folder / "u-boot.bin",
            "-dtb", self.folder / "bcm2837-rpi-3-b.dtb",
            # As if in cmdline.txt. QEMU's watchdog fires as soon as it is started.
            "-append", f"systemd.watchdog_sec=off {PATIENCE}",
            "-serial", "null", "-serial", f"file:{self.folder}/serial.log",
            "-drive", f"if=sd,format=raw,file={disk.path}", "-device", "usb-net,netdev=lan"]


class Virt(Arm):
    def __init__(self, disk):
        super().__init__()
        root = disk.file_system("root-a")
        debugfs(root, *(f"dump /boot/{name} {self.folder}/{name}"
                        for name in ("vmlinuz", "initrd")))
        options = debugfs(root, "cat /boot/options.env").split("options=")[1].strip()
        self.arguments += [
            "-machine", "virt", "-cpu", "cortex-a53", "-smp", "2", "-m", "512",
            "-kernel", self.folder / "vmlinuz", "-initrd", self.folder / "initrd",
            "-append", f"{options} {PATIENCE} root=/dev/vda3 rauc.slot=A",
            "-drive", f"if=virtio,format=raw,file={disk.path}",
            "-serial", f"file:{self.folder}/serial.log",
            "-device", "virtio-net-pci,netdev=lan,romfile=",
            "-device", "virtio-gpu-pci,xres=640,yres=480",
            "-device", "qemu-xhci", "-device", "usb-kbd"]


@pytest.fixture
def image():
    return image_of("pi")


def test_the_root_shows_a_picture_and_plays_in_the_memory_of_a_zero(disk, key):
    disk.write("tetrominos.conf", PAID)
    with Virt(disk) as virt:
        virt.power_on()
        wait_for(lambda: is_game(virt.screen()), "the game's picture", 900, 1)
        wait_until_started(virt, key)
        assert_nothing_is_lost(virt, key, play_a_paid_game(virt, key))


def test_the_card_boots_through_u_boot_updates_and_rolls_back(disk, key, tmp_path):
    def install(name):
        pi.ssh(key, f"tetrominos-update /etc/tetrominos/{name}.raucb", timeout=7200)
        pi.wait_for_power_off(900)

    def assert_running(*sentences):
        pi.power_on()
        status = update_status(pi, key)
        assert all(sentence in status for sentence in sentences), status
        status = ctl(pi, key, "status")
        assert status["storage"] == {"saving": True, "damage": None} and status["credits"] == 1

    disk.write("tetrominos.conf", PAID)
    for bundle in light_bundles("pi", tmp_path):
        disk.mtools("mcopy", bundle, "::")
        bundle.unlink()
    with Pi3(disk) as pi:
        pi.power_on()
        wait_until_started(pi, key)
        assert "Environment from FAT... OK" in pi.console() and "Hit any key" not in pi.console()
        state = int(pi.ssh(key, "findmnt -bno SIZE /var/lib/cabinet").stdout)
        assert state > 0.95 * (SIZE - disk.offset("state"))
        pi.ssh(key, "systemctl is-active tetrominos && tetrominoctl press coin")
        wait_until_saved(pi, key)

        install("good")
        assert_running("slot B", "8.0 went well")
        assert disk.choice()["BOOT_ORDER"] == "B"

        install("bad")
        pi.power_on()
        wait_for(lambda: disk.choice()["BOOT_A_LEFT"] == "2", "U-Boot to count the try", 600)
        pi.wait_for_power_off(1800)
        assert_running("slot B", "9.0 did not start")
        assert disk.choice()["BOOT_ORDER"] == "B"

"""A PC that boots a whole disk through UEFI."""
import shutil
import time

from machine import accelerator
from owner import LAN, Reachable
from qemu import is_game, wait_for

FIRMWARE = "/usr/share/OVMF/OVMF_{}_4M.fd"
BUSES = {"usb": "usb-storage", "sata": "ide-hd", "nvme": "nvme,serial=1"}


class Pc(Reachable):
    def __init__(self, disk, bus="usb", arguments=(), sound=False, size=(800, 600)):
        super().__init__(accelerator(), card="bochs-display,xres=%d,yres=%d" % size, sound=sound)
        if accelerator() == "tcg":
            # Vector instructions are slow to emulate, and each has drivers to load.
            self.arguments += ["-cpu", "qemu64,-svm"]
        shutil.copy(FIRMWARE.format("VARS"), self.folder / "vars.fd")
        self.arguments += [
            "-drive", f"if=pflash,format=raw,readonly=on,file={FIRMWARE.format('CODE')}",
            "-drive", f"if=pflash,format=raw,file={self.folder}/vars.fd",
            "-drive", f"if=none,id=disk,format=raw,file={disk}",
            "-device", f"{BUSES[bus]},drive=disk,bootindex=1",
            "-netdev", LAN,
            "-device", "virtio-net-pci,netdev=lan,romfile=",
            "-object", f"filter-dump,id=dump,netdev=lan,file={self.folder}/lan.pcap", *arguments]

    def boot(self, timeout=600, interval=1):
        """Returns the seconds from power-on to the game's picture, and the pictures before it,
        from the firmware's last."""
        pictures = []

        def game_shows():
            handed_over = "BdsDxe: starting" in self.console()
            picture = self.screen()
            if is_game(picture):
                return True
            if handed_over and pictures[-1:] != [picture]:
                pictures.append(picture)
            return False

        self.power_on()
        wait_for(game_shows, "the game's picture", timeout, interval)
        return time.monotonic() - self.started, pictures

    def sent_packets(self):
        pcap_header_size = 24
        return (self.folder / "lan.pcap").stat().st_size > pcap_header_size

"""What an owner sets up in Notepad and the operator menu, on the booted images."""
import shlex
import subprocess

import pytest

from images import image_of, light_bundles, pack
from owner import choose, ctl, update_status, wait_until_started
from qemu import wait_for
from test_pi import Pi3
from uefi import Pc

NOTEPAD = {
    "tetrominos.conf": "[cabinet]\nname = Window seat\n",
    "machine.conf": "[wifi]\nname = Bar\npassword = PLANTED-wifi\ncountry = IE\n"
                    "[network]\ntime_server = 127.0.0.1\n",
    "net.conf": "[web]\nlisten = 0.0.0.0:8080\n",
    "web-password.txt": "PLANTED-web-password\n",
    "timezone.txt": "Europe/Atlantis\n",
    "make-report.txt": "",
}


def outcome(machine, key):
    def ended():
        menu = ctl(machine, key, "status")["menu"]
        return menu["rows"][menu["cursor"]]["value"] in ("Done", "Failed") and menu
    return wait_for(ended, "the stick's task", 3600, 2)


def http_status(machine, key, path):
    script = ("exec 3<>/dev/tcp/127.0.0.1/8080; "
              f"printf 'GET {path} HTTP/1.0\\r\\nHost: localhost\\r\\n\\r\\n' >&3; cat <&3")
    return machine.ssh(key, f"bash -c {shlex.quote(script)}", check=False).stdout[9:12]


def make_stick(folder):
    """The update for the other board is the newer file, and so is offered first."""
    stick = folder / "disk.stick"
    good, bad = light_bundles("pc", folder)
    (folder / "root").write_bytes(bytes(range(256)) * 16384)
    other = pack(folder / "root", folder / "other.raucb", "pi", "8.0")
    subprocess.run(["mkfs.vfat", "-C", stick, str(1 << 20)], check=True, capture_output=True)
    subprocess.run(["mcopy", "-m", "-i", stick, good, other, "::"], check=True)
    good.unlink()
    bad.unlink()
    return stick


def test_notepad_sets_the_cabinet_up_and_a_stick_updates_it(disk, key, tmp_path):
    for name, text in NOTEPAD.items():
        disk.write(name, text.replace("\n", "\r\n").encode("utf-8-sig"))
    stick = ["-drive", f"if=none,id=stick,format=raw,file={make_stick(tmp_path)}",
             "-device", "usb-storage,drive=stick"]
    with Pc(disk.path, "nvme", ["-no-reboot", *stick]) as pc:
        pc.boot()
        wait_until_started(pc, key)
        wait_for(lambda: http_status(pc, key, "/api/info") == "200", "the web page", 600, 2)
        assert "web-password.txt" not in disk.names()
        pc.ssh(key, "grep -rq argon2 /var/lib/cabinet/tetrominos-net")
        for unit in "systemd-resolved", "systemd-timesyncd", "avahi-daemon":
            pc.ssh(key, f"systemctl is-active {unit}")
        wait_for(lambda: "Host name is window-seat.local" in
                 pc.ssh(key, "journalctl -u avahi-daemon").stdout, "the name", 600, 2)
        for fault in "timezone.txt:1: ", "machine.conf:2: this computer has no Wi-Fi":
            wait_for(lambda: fault in str(ctl(pc, key, "status")["warnings"]), fault, 1800, 2)

        wait_for(lambda: "make-report.txt" not in disk.names(), "the report", 1800, 2)
        report = disk.read("tetrominos-report.txt").decode()
        assert "bochs" in report and "QEMU USB Keyboard" in report and "PLANTED" not in report
        assert "no Wi-Fi adapter" in report.split("== Controls")[0]
        assert " UP " in report.split("== Network")[1] and "10.0.2.15" not in report

        pc.ssh(key, "tetrominoctl press test")
        choose(pc, key, "USB stick", "Update", "Look for updates")
        assert outcome(pc, key)["rows"][1]["value"] == "other.raucb"
        choose(pc, key, "Install", "Yes")
        assert "another kind of computer" in outcome(pc, key)["help"]
        pc.ssh(key, "tetrominoctl press up right")
        choose(pc, key, "Install", "Yes")
        assert outcome(pc, key)["help"].startswith("Installed.")
        assert pc.ssh(key, "stat -c '%U %a' /run/cabinet/install.socket").stdout == "root 600\n"
        pc.ssh(key, "tetrominoctl press test", check=False)
        pc.wait_for_power_off(900)
        pc.boot()
        assert "8.0 went well" in update_status(pc, key)


class TestPi:
    @pytest.fixture
    def image(self):
        return image_of("pi")

    def test_pins_become_a_controller_and_a_lamp_after_one_restart(self, disk, key):
        disk.write("pins.conf", b"[switches]\r\ncoin2 = pin 40\r\n[outputs]\r\nlockout = pin 22")
        with Pi3(disk) as pi:
            pi.power_on()
            pi.wait_for_power_off(1800)
            pi.power_on()
            wait_until_started(pi, key)
            wait_for(lambda: "pins" in [device["profile"] for device in ctl(pi, key, "devices")],
                     "the pins' profile", 600, 2)
            pi.ssh(key, "test -e /sys/class/leds/pin-lockout && "
                   "while systemctl -q is-active cabinet-pins; do sleep 1; done && "
                   "test ! -e /run/cabinet/faults/pins")

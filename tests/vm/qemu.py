"""A QEMU process seen from outside: its monitor, keyboard, loudspeaker and power."""
import array
import ctypes
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
import time
from pathlib import Path

from PIL import Image, ImageChops

CARDS = {"virtio": "virtio-gpu-pci", "bochs": "bochs-display"}
PR_SET_PDEATHSIG = 1
WAV_HEADER_SIZE = 44


def wait_for(condition, what="the condition", timeout=120, interval=0.25):
    """Polls until condition() is true, and returns that value."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {timeout} s for {what}")
        time.sleep(interval)
    return value


def colours(picture):
    """A text console has two or three; any screen of the game has dozens."""
    return len(picture.getcolors(picture.width * picture.height))


def lit(picture):
    """A mask of the pixels that are not black."""
    red, green, blue = picture.split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda v: v and 255)


def is_game(picture):
    """Text and logos leave the screen mostly black; the game has a backdrop."""
    return lit(picture.resize((64, 64), Image.NEAREST)).histogram()[255] > 64 * 64 / 2


def overlay(base, path):
    """Makes `path` a disk that starts as a copy of `base`, and returns it."""
    kind = "qcow2" if Path(base).suffix == ".qcow2" else "raw"
    subprocess.run(["qemu-img", "create", "-q", "-f", "qcow2", "-F", kind, "-b", base, path],
                   check=True)
    return path


def die_with_parent():
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)


class Qemu:
    """`card` is a key of CARDS, a whole -device argument, or None for no graphics card."""

    running = []

    def __init__(self, accelerator, card="virtio", keyboard=True, sound=False, arguments=()):
        self.folder = Path(tempfile.mkdtemp(prefix="tetrominos-vm."))
        self.process = None
        self.lock = threading.Lock()
        self.arguments = [
            "qemu-system-x86_64", "-nodefaults", "-display", "none", "-machine", "q35,vmport=off",
            "-accel", accelerator, "-cpu", "host" if accelerator == "kvm" else "max",
            "-smp", "2", "-m", "1024", "-serial", f"file:{self.folder}/serial.log",
            "-device", "qemu-xhci,id=usb", *arguments]
        if card:
            self.arguments += ["-device", f"{CARDS.get(card, card)},id=card"]
        if keyboard:
            self.arguments += ["-device", "usb-kbd,id=keyboard"]
        if sound:
            self.arguments += ["-audiodev", f"wav,id=speaker,path={self.folder}/sound.wav",
                               "-device", "intel-hda,id=hda",
                               "-device", "hda-output,audiodev=speaker"]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def power_on(self, arguments=(), fds=()):
        ours, theirs = socket.socketpair()
        with ours, theirs:
            self.started = time.monotonic()
            self.process = subprocess.Popen(
                [*self.arguments, *arguments, "-chardev", f"socket,id=qmp,fd={theirs.fileno()}",
                 "-mon", "chardev=qmp,mode=control"],
                stdin=subprocess.DEVNULL, pass_fds=[theirs.fileno(), *fds],
                preexec_fn=die_with_parent)
            Qemu.running.append(self)
            ours.settimeout(120)
            self.monitor = ours.makefile("rw")
        self.monitor.readline()
        self.qmp("qmp_capabilities")

    def cut_power(self):
        """Whatever the guest has not yet written to its disk is lost."""
        if self.process:
            self.process.kill()
            self.process.wait()
            Qemu.running.remove(self)
            self.process = None

    def close(self):
        self.cut_power()
        shutil.rmtree(self.folder)

    def qmp(self, command, **arguments):
        with self.lock:
            self.monitor.write(json.dumps({"execute": command, "arguments": arguments}) + "\n")
            self.monitor.flush()
            for line in self.monitor:
                reply = json.loads(line)
                if "error" in reply:
                    raise RuntimeError(f"{command}: {reply['error']['desc']}")
                if "return" in reply:
                    return reply["return"]
        raise RuntimeError(f"QEMU has exited; its console ended with:\n{self.console()[-2000:]}")

    def console(self):
        return (self.folder / "serial.log").read_text(errors="replace")

    def screen(self):
        """The scanned-out picture."""
        path = self.folder / "screen.ppm"
        self.qmp("screendump", filename=str(path))
        with Image.open(path) as picture:
            return picture.convert("RGB")

    def key(self, *names, hold=0.05):
        """Presses QEMU's named keys together, such as "ctrl", "alt", "f2", and lets go."""
        self.qmp("send-key", keys=[{"type": "qcode", "data": name} for name in names],
                 **{"hold-time": round(hold * 1000)})
        time.sleep(2 * hold)

    def type(self, text):
        """Types lower-case words and simple paths."""
        names = {" ": "spc", "\n": "ret", "/": "slash", "-": "minus", ".": "dot", "=": "equal"}
        for character in text:
            self.key(names.get(character, character))

    def device_add(self, driver, id, **properties):
        self.qmp("device_add", driver=driver, id=id, **properties)

    def device_del(self, id):
        self.qmp("device_del", id=id)

    def press_power_button(self):
        self.qmp("system_powerdown")

    def wait_for_power_off(self, timeout=120):
        assert self.process.wait(timeout) == 0
        self.cut_power()

    def sound(self):
        """Every sample played since power-on: 44.1 kHz, signed 16 bits, left then right."""
        data = (self.folder / "sound.wav").read_bytes()[WAV_HEADER_SIZE:]
        return array.array("h", data[:len(data) // 4 * 4])

    def cpu_seconds(self):
        """The host's processor time that the whole machine has used."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

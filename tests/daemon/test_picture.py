"""Screenshots, the shared picture, and the window that shows it."""
import io
import json
import mmap
import os
import socket
import subprocess

import pytest
from PIL import Image, ImageChops

from headless import PATIENCE, SANITIZER_WORDS, WINDOW, Connection, request_line, run, wait_for


def screenshot(daemon):
    daemon.call("screenshot")
    return Image.open(io.BytesIO(daemon.connection.payload))


def same(one, other):
    return one.size == other.size and ImageChops.difference(one, other).getbbox() is None


def show_still_picture(daemon):
    daemon.press("test")
    daemon.choose("Tests", "Colour bars")


class Viewer(Connection):
    def pull(self):
        self.socket.sendall(request_line("frame"))
        line, descriptors, _, _ = socket.recv_fds(self.socket, 4096, 1)
        frame = json.loads(line)["result"]
        for descriptor in descriptors:
            self.memory = mmap.mmap(descriptor, 0, prot=mmap.PROT_READ)
            with pytest.raises(PermissionError):
                os.ftruncate(descriptor, 0)
            with pytest.raises(PermissionError):
                os.write(descriptor, b"x")
            os.close(descriptor)
        self.size = frame["width"], frame["height"]
        return self.picture()

    def picture(self):
        return Image.frombytes("RGB", self.size, self.memory[:], "raw", "BGRX")


def test_a_screenshot_shows_the_game(boot, folder):
    daemon = boot(size="641x479")
    assert daemon.json("screenshot", folder / "title.png")["width"] == 641
    title = Image.open(folder / "title.png")
    assert title.size == (641, 479) and len(title.getcolors(1 << 20)) > 50
    daemon.begin("original")
    assert not same(title, screenshot(daemon))


def test_a_world_arrives_after_the_first_picture_and_after_a_new_size(boot):
    def has_world():
        # The sky before it is plain, with one colour to a row.
        picture = screenshot(daemon)
        if daemon.status()["display"]["rotation"]:
            picture = picture.rotate(90, expand=True)
        margin = picture.crop((0, 0, picture.width // 6, picture.height))
        return len(margin.getcolors(1 << 20)) > 2 * margin.height

    daemon = boot("[display]\nmargin_left = 20\nreduce_motion = yes\n", size="320x240")
    daemon.begin("original")
    wait_for(has_world, "the world")
    daemon.ctl("set", "display.rotate", 90)
    wait_for(has_world, "the world, turned")


def test_rotation_turns_the_picture_clockwise(boot):
    daemon, upright = boot(size="320x240"), {}
    for size, cabinet in ((320, 240), daemon), ((240, 320), boot(size="240x320")):
        show_still_picture(cabinet)
        upright[size] = cabinet
    for degrees in 90, 180, 270, 0:
        daemon.ctl("set", "display.rotate", degrees)
        assert daemon.status()["display"]["rotation"] == degrees
        turned = screenshot(daemon)
        assert turned.size == (320, 240)
        restored = turned.rotate(degrees, expand=True)
        if restored.size == turned.size:
            daemon.ctl("set", "display.rotate", 0)
        assert same(restored, screenshot(upright[restored.size]))


def test_only_the_backdrop_reaches_into_the_margins(boot):
    def bright_box():
        return screenshot(daemon).convert("L").point(lambda level: level > 128).getbbox()

    daemon = boot()
    show_still_picture(daemon)
    left, _, _, bottom = bright_box()
    assert left < 64 and bottom > 192
    daemon.ctl("set", "display.margin_left", 20)
    daemon.ctl("set", "display.margin_bottom", 20)
    left, _, _, bottom = bright_box()
    assert left >= 64 and bottom <= 192


def test_the_monitor_sleeps_and_a_coin_wakes_it(boot):
    daemon = boot("[display]\nsleep_after = 1\n", speed=20)
    daemon.wait(lambda status: status["display"]["asleep"])
    assert screenshot(daemon).getbbox() is None
    daemon.press("coin")
    assert screenshot(daemon).getbbox() and daemon.status()["credits"] == 1


def test_the_shared_picture_changes_only_when_asked_and_misses_nothing(daemon):
    with Viewer(daemon.socket) as viewer:
        first = viewer.pull()
        daemon.begin("original")
        assert same(first, viewer.picture())
        for _ in range(20):
            viewer.pull()
        show_still_picture(daemon)
        still = screenshot(daemon)
        assert same(viewer.pull(), still)
        daemon.call("set", "display.rotate", 90)
        still = screenshot(daemon).rotate(90, expand=True)
        assert same(viewer.pull(), still)


@pytest.fixture
def desktop(folder):
    """An X server of the test's own; gives the environment that leads to it."""
    reader, writer = os.pipe()
    with subprocess.Popen(["Xvfb", "-displayfd", str(writer), "-screen", "0", "320x240x24",
                           "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir", folder],
                          pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        with open(reader) as pipe:
            number = int(pipe.readline())
        # Xlib and SDL keep memory until exit.
        yield {"PATH": os.environ["PATH"], "DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11",
               "SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0",
               "DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
               "ASAN_OPTIONS": "detect_leaks=0"}
        server.terminate()


def desktop_picture(folder):
    pixels = (folder / "Xvfb_screen0").read_bytes()[-320 * 240 * 4:]
    return Image.frombytes("RGB", (320, 240), pixels, "raw", "BGRX")


def test_the_window_shows_the_true_picture_and_sends_real_edges(daemon, desktop, folder):
    def keyboard(*words):
        run("xdotool", *words, env=desktop)

    def wait_held(*controls):
        daemon.wait(lambda status: status["held"] == list(controls))

    show_still_picture(daemon)
    with subprocess.Popen([WINDOW, "--socket", daemon.socket], env=desktop, text=True,
                          stderr=subprocess.PIPE) as window:
        try:
            wait_for(lambda: same(desktop_picture(folder), screenshot(daemon)), "the picture")
            keyboard("search", "--name", "Tetrominos", "windowfocus", "--sync")
            keyboard("key", "5", "F2")
            daemon.wait(lambda status: status["credits"] == 1 and status["screen"] == "attract")
            keyboard("keydown", "Left", "keydown", "z", "keydown", "Control_L", "keydown", "g")
            wait_held("left", "ccw", "p2.right")
            keyboard("keyup", "Control_L", "keyup", "g")
            wait_held("left", "ccw")
            keyboard("key", "Escape")
            errors = window.communicate(timeout=PATIENCE)[1]
        finally:
            window.kill()
    assert window.returncode == 0 and not any(word in errors for word in SANITIZER_WORDS)
    wait_held()


def test_the_window_goes_with_the_daemon(daemon):
    command = [WINDOW, "--socket", daemon.socket]
    environment = {"SDL_VIDEODRIVER": "dummy", "ASAN_OPTIONS": "detect_leaks=0",
                   "DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:"}
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as window:
        daemon.wait(lambda status: status["clients"] == 2)
        daemon.stop()
        assert "closed the connection" in window.communicate(timeout=PATIENCE)[1]
    assert "not running" in run(*command, env=environment, code=1).stderr

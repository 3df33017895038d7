"""The packages, from lintian to a whole life on a running system."""
import subprocess

import pytest

from installed import main_deb
from machine import Machine
from qemu import is_game, wait_for

CONFIG = "/etc/tetrominos/tetrominos.conf"


def field(deb, name):
    return subprocess.check_output(["dpkg-deb", "--field", deb, name], text=True).strip()


@pytest.fixture(scope="module")
def debs():
    main = main_deb()
    return main, main.with_name(main.name.replace("tetrominos_", "tetrominos-window_"))


@pytest.fixture(scope="module")
def newer(debs, tmp_path_factory):
    """The same package with a higher version."""
    folder = tmp_path_factory.mktemp("newer")
    subprocess.run(["dpkg-deb", "--raw-extract", debs[0], folder / "tree"], check=True)
    subprocess.run(["sed", "-i", "/^Version:/s/$/+1/", folder / "tree/DEBIAN/control"], check=True)
    subprocess.run(["dpkg-deb", "--root-owner-group", "--build", folder / "tree", folder],
                   check=True)
    return next(folder.glob("*.deb"))


def test_lintian_has_no_error_or_warning(debs):
    net = debs[0].with_name(debs[0].name.replace("tetrominos_", "tetrominos-net_"))
    result = subprocess.run(["lintian", "--fail-on", "error,warning", *debs, net], text=True,
                            capture_output=True)
    assert result.returncode == 0, result.stdout


def test_only_the_window_needs_desktop_libraries(debs):
    main, window = (field(deb, "Depends") + field(deb, "Recommends") for deb in debs)
    assert "libsdl2" in window
    assert not any(name in main for name in ("libsdl", "libx11", "wayland", "libgl", "window"))
    assert not any(name in main for name in ("microhttpd", "mosquitto", "sodium"))


def test_the_embedded_font_is_declared(debs):
    assert field(debs[0], "Built-Using").startswith("fonts-")


def test_install_upgrade_remove_and_purge(debs, newer):
    def state(question):
        return vm.run(f"systemctl is-{question} tetrominos", check=False).stdout.strip()

    def exists(path):
        return vm.run(f"test -e {path}", check=False).returncode == 0

    with Machine(packages=["libsdl2-2.0-0"]) as vm:
        vm.boot()

        # Neither an install nor an upgrade takes the screen of a machine that is no cabinet.
        for packages in (debs, debs[:1]):
            vm.install(*packages)
            assert (state("enabled"), state("active")) == ("disabled", "inactive")
        assert vm.run("ls /etc/tetrominos").stdout.split() == [
            "controls.d", "events.d", "modes.d", "schedule.d", "stages.d",
            "tetrominos.conf", "themes.d"]
        assert "--socket" in vm.run("tetrominos-window --help").stdout
        vm.run("dpkg --purge tetrominos-window")

        vm.write(CONFIG, "[coins]\nfree_play = no\n[game]\nmodes = marathon\n")
        vm.run("systemctl enable --now tetrominos")
        wait_for(lambda: is_game(vm.screen()), "the picture")
        vm.run("tetrominoctl press coin coin coin start")
        vm.wait_status(lambda status: status["screen"] == "play" and status["players"][0]["piece"]
                       or vm.run("tetrominoctl press cw") is None, "a piece")
        vm.run("tetrominoctl press drop")
        before = vm.wait_status(lambda status: status["players"][0]["pieces"] > 0, "a lock")
        pid = vm.run("pidof tetrominod").stdout

        vm.install(newer)
        assert vm.run("pidof tetrominod").stdout != pid
        after = vm.wait_screen("play")
        assert after["players"][0]["phase"] == "paused"
        assert after["players"][0]["score"] >= before["players"][0]["score"] > 0
        assert after["credits"] == 2
        assert state("enabled") == "enabled"
        wait_for(lambda: is_game(vm.screen()), "the picture")

        vm.run("dpkg --remove tetrominos")
        assert not is_game(vm.screen())
        assert state("active") == "inactive"
        assert not exists("/usr/bin/tetrominod")
        assert b"marathon" in vm.read(CONFIG)

        vm.install(newer)
        vm.run("systemctl start tetrominos")
        assert vm.ctl("audit")["plays"] == 1

        vm.run("dpkg --purge tetrominos")
        assert vm.run("find /etc /lib/ /usr /var/lib -xdev -name '*tetromino*'").stdout == ""

"""What a distribution or a user without Debian's packages does with the source."""
import json
import shutil
import subprocess

import pytest
from PIL import Image

from machine import TOP
from qemu import is_game, wait_for


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def clone(folder):
    run("git", "clone", "--quiet", TOP, folder / "source")
    return folder / "source"


def tarball(folder):
    source = clone(folder)
    run("meson", "setup", folder / "dist", source)
    run("meson", "dist", "-C", folder / "dist", "--no-tests")
    shutil.rmtree(source)
    source.mkdir()
    run("tar", "-xf", next(folder.glob("dist/meson-dist/*.tar.xz")), "--strip-components=1",
        "-C", source)
    return source


@pytest.mark.parametrize("fetch, name", [(clone, "opt/games"), (tarball, "my prefix")])
def test_meson_install_gives_a_daemon_that_needs_no_checkout(tmp_path, fetch, name):
    source, build, prefix = fetch(tmp_path), tmp_path / "build", tmp_path / name
    run("meson", "setup", build, source, "--prefix", prefix, "-Dtests=disabled",
        "-Doptimization=0")
    run("meson", "install", "-C", build)
    installed = json.loads(run("meson", "introspect", "--installed", build)).values()
    assert all(path.startswith(f"{prefix}/") for path in installed)
    shutil.rmtree(source)
    shutil.rmtree(build)

    unit = (prefix / "lib/systemd/system/tetrominos.service").read_text()
    assert f"{prefix}/bin/tetrominod" in unit
    assert run("systemd-analyze", "verify", "--man=no",
               prefix / "lib/systemd/system/tetrominos.service") == ""
    # With no --config, the daemon must read the file that was installed with it.
    (prefix / "etc/tetrominos/tetrominos.conf").write_text("[sound]\nvolume = 35\n")
    ctl = [prefix / "bin/tetrominoctl", "--socket", "control"]
    with subprocess.Popen([prefix / "bin/tetrominod", "--headless", "640x480", "--socket",
                           "control", "--state-dir", tmp_path / "state"], cwd=tmp_path) as daemon:
        try:
            wait_for((tmp_path / "control").exists, "the socket")
            assert json.loads(run(*ctl, "status", "--json", cwd=tmp_path))["warnings"] == []
            assert "35" in run(*ctl, "get", "sound.volume", cwd=tmp_path)
            run(*ctl, "screenshot", "title.png", cwd=tmp_path)
            assert is_game(Image.open(tmp_path / "title.png").convert("RGB"))
        finally:
            daemon.terminate()
    assert daemon.returncode == 0


def test_build_deb_works_from_a_tarball_and_changes_no_source(tmp_path):
    def listing():
        return {path: path.stat().st_mtime_ns for path in source.rglob("*")
                if path.relative_to(source).parts[0] not in ("build", "dist")}

    source = tarball(tmp_path)
    before = listing()
    run(source / "packaging/build-deb")
    assert len(list(source.glob("dist/tetrominos_*.deb"))) == 1
    assert len(list(source.glob("dist/tetrominos-window_*.deb"))) == 1
    assert listing() == before

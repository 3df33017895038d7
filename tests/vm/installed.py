"""The packages under test, and a disk that has them installed and enabled."""
import fcntl
import functools
import hashlib
import os
import shutil
import subprocess
from pathlib import Path

from machine import SUITE, TOP, Machine, root_disk

FOLDER = TOP / "build/vm"


@functools.cache
def release_deb(release):
    """From the folder in TETROMINOS_DEBS, or else built for that release from the checkout now."""
    folder = os.environ.get("TETROMINOS_DEBS")
    if not folder:
        folder = FOLDER / f"debs-{release}"
        subprocess.run([TOP / "packaging/build-deb", "--suite", release, folder], check=True)
    return max(Path(folder).resolve().glob("tetrominos_*_amd64.deb"), key=os.path.getmtime)


def main_deb(suite=SUITE):
    """Debian 12's package must also install on 13, so one build serves both."""
    return release_deb("bookworm" if SUITE == "bookworm" else suite.removesuffix("-backports"))


def installed_disk(*packages, suite=SUITE):
    """An overlay of the root disk, kept until the package changes."""
    root = root_disk(*packages, suite=suite)
    deb = main_deb(suite)
    digest = hashlib.sha256(deb.read_bytes()).hexdigest()[:12]
    disk = FOLDER / f"{root.name}-{digest}.qcow2"
    FOLDER.mkdir(parents=True, exist_ok=True)
    with open(FOLDER / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if disk.exists():
            return disk
        for stale in FOLDER.glob(f"{root.name}-*.qcow2"):
            stale.unlink()
        with Machine(packages=packages, suite=suite) as vm:
            vm.boot()
            vm.install(deb)
            vm.run("systemctl enable tetrominos")
            vm.press_power_button()
            vm.wait_for_power_off()
            shutil.move(vm.disk, FOLDER / "new.qcow2")
        return (FOLDER / "new.qcow2").rename(disk)


if __name__ == "__main__":
    installed_disk()

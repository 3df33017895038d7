"""The images under test, and updates for them.

TETROMINOS_IMAGES names a folder of images and bundles to test instead of building them, and
TETROMINOS_KEYS the folder of the key that they were made with.
"""
import functools
import os
import re
import subprocess
import tempfile
from pathlib import Path

from disk import Disk, debugfs
from machine import TOP

FOLDER = TOP / "build/image"
KEYS = Path(os.environ.get("TETROMINOS_KEYS", FOLDER / "keys"))
RELEASE = "fdb32cf"
# No emulated machine needs these, and an emulated processor takes minutes to copy them.
BULK = ("/usr/lib/firmware", "/usr/share/fonts", "/usr/share/doc", "/usr/lib/modules")
NEEDED_MODULES = re.compile(r"/modules\.|/kernel/(?!sound|drivers/(gpu/drm/(amd|i915|nouveau|xe)"
                            r"|media/[dipu]|net/(ethernet|wireless)|iio|staging))")
# Raises the database's format, at byte 60, beyond what any release reads.
SPOILER = r"""[Service]
ExecStartPre=sh -c 'for file in /var/lib/tetrominos/*.db; do \
    printf future | dd of=$$file bs=1 seek=61 count=3 conv=notrunc; done'
"""


def output(*command):
    return subprocess.check_output(command, text=True).strip()


@functools.cache
def image_of(board):
    if folder := os.environ.get("TETROMINOS_IMAGES"):
        return next(Path(folder).glob("*-pi.img" if board == "pi" else "*-amd64.img"))
    return Path(output(TOP / "packaging/build-image", "--board", board, "--keys", KEYS, FOLDER))


def bundle_of(board):
    image = image_of(board)
    return image.with_name(f"{image.name.rsplit('-', 1)[0]}-{board}.raucb")


def released_image():
    """Built once, by that release's own recipe, which works only on Debian 12."""
    source = FOLDER / "released"
    if not list(source.glob("dist/*.img")):
        source.mkdir(parents=True, exist_ok=True)
        subprocess.run(["tar", "-xC", source], check=True,
                       input=subprocess.check_output(["git", "-C", TOP, "archive", RELEASE]))
        output(source / "packaging/build-image")
    return next(source.glob("dist/*.img"))


def pack(root, bundle, board, version, keys=KEYS):
    output(TOP / "packaging/build-bundle", board, version, keys, root, bundle)
    return bundle


def replace_file(root, path, text, mode=0o644):
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(text)
        file.flush()
        os.chmod(file.name, mode)
        folder, name = path.rsplit("/", 1)
        debugfs(root, f"cd {folder}", f"rm {name}", f"write {file.name} {name}", write=True)


def light_root(board, folder):
    """The image's root without its bulk."""
    disk = Disk(image_of(board), folder / "light.img")
    root = disk.extract("root-a")
    disk.path.unlink()
    for bulk in BULK:
        with tempfile.TemporaryDirectory(dir=folder) as copy:
            debugfs(root, f"rdump {bulk} {copy}")
            files = [Path(bulk).parent / path.relative_to(copy) for path in Path(copy).rglob("*")
                     if path.is_file() and not NEEDED_MODULES.search(str(path))]
        debugfs(root, *(f'rm "{path}"' for path in files), write=True)
    output("tune2fs", "-U", "random", root)
    subprocess.run(["resize2fs", "-fM", root], check=True, capture_output=True)
    return root


def light_bundles(board, folder):
    """good.raucb, and bad.raucb, whose game starts but leaves a database that nothing opens."""
    root = light_root(board, folder)
    good = pack(root, folder / "good.raucb", board, "8.0")
    replace_file(root, "/etc/systemd/system/tetrominos.service.d/spoil.conf", SPOILER)
    script = "/usr/local/lib/cabinet/trial"
    replace_file(root, script, debugfs(root, f"cat {script}").replace("=180\n", "=60\n"), 0o755)
    bad = pack(root, folder / "bad.raucb", board, "9.0")
    root.unlink()
    return good, bad

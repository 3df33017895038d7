#!/usr/bin/python3
"""Joins the PPM pictures on standard input, 30 to a second, into an animated WebP file."""
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from PIL import Image

BYTES_MAX = 2_000_000
QUALITIES = (80, 70, 60, 50, 40, 30)


def pictures(stream: BinaryIO) -> Iterator[Image.Image]:
    while stream.readline():
        width, height = map(int, stream.readline().split())
        stream.readline()
        yield Image.frombytes("RGB", (width, height), stream.read(width * height * 3))


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: film --every 2 - MODE | animate.py FILE.webp")
    path = Path(sys.argv[1])
    frames = list(pictures(sys.stdin.buffer))
    if not frames:
        sys.exit("animate.py: no pictures came in")
    for quality in QUALITIES:
        frames[0].save(path, "WEBP", save_all=True, append_images=frames[1:], duration=33,
                       quality=quality, method=4)
        if path.stat().st_size <= BYTES_MAX:
            print(f"{path}: {len(frames)} frames, {path.stat().st_size} bytes, quality {quality}")
            return
    sys.exit(f"animate.py: {path} is over {BYTES_MAX} bytes; ask for fewer or smaller frames")


if __name__ == "__main__":
    main()

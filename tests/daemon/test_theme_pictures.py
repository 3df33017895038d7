"""A theme's logo, backdrops, slides and theme.conf, from files as owners have them."""
import io
import json
import random
import struct
import subprocess
import zlib

import pytest
from PIL import Image, ImageChops, ImageOps

from headless import BUILD, DAEMON, MARATHON, PATIENCE, TOP, run, wait_for

THEME = MARATHON + "[display]\ntheme = bar\n"
RED, GREEN, BLUE, YELLOW = (200, 0, 0), (0, 200, 0), (0, 0, 200), (200, 200, 0)
MAGENTA, WHITE = (255, 0, 255), (255, 255, 255)


def saved(picture, kind="PNG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def plain(colour, size=(64, 48), kind="PNG"):
    return saved(Image.new("RGB", size, colour), kind)


def quarters(size):
    picture = Image.new("RGB", (2, 2))
    picture.putdata([RED, GREEN, BLUE, YELLOW])
    return picture.resize(size, Image.Resampling.NEAREST)


def png_of(width, height, rows=b"", interlaced=False):
    def chunk(name, data):
        return struct.pack(f">I4s{len(data)}sI", len(data), name, data, zlib.crc32(name + data))

    return (b"\x89PNG\r\n\x1a\n"
            + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, interlaced))
            + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))


def interlaced(picture):
    passes = (0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), \
        (0, 1, 1, 2)
    return png_of(*picture.size, interlaced=True, rows=b"".join(
        b"\0" + b"".join(bytes(picture.getpixel((x, y))) for x in range(left, picture.width, step))
        for left, top, step, down in passes for y in range(top, picture.height, down)))


def jpeg_claiming(width, height, **options):
    data = bytearray(saved(quarters((64, 48)), "JPEG", **options))
    start = data.index(b"\xff\xc2" if options else b"\xff\xc0")
    data[start + 5:start + 9] = struct.pack(">HH", height, width)
    return bytes(data)


def fitted(folder, data, size, slide=True, aspect=1):
    """What the daemon is given to show."""
    (folder / "picture").write_bytes(data)
    order = (*size, aspect * 1000, 0, 0, *(size if slide else (0, 0)))
    pixels = subprocess.run(
        [BUILD / "src/decode/tetrominos-decode", "picture", folder / "picture",
         " ".join(map(str, order))], stdout=subprocess.PIPE, check=True, timeout=PATIENCE).stdout
    return Image.frombytes("RGB", size, pixels, "raw", "BGRX")


def near(one, other):
    return all(abs(a - b) <= 12 for a, b in zip(one, other))


def assert_same_quarters(picture, wanted):
    for x in 1, 3:
        for y in 1, 3:
            assert near(*(each.getpixel((each.width * x // 4, each.height * y // 4))
                          for each in (picture, wanted)))


def screenshot(daemon):
    daemon.call("screenshot")
    return Image.open(io.BytesIO(daemon.connection.payload)).convert("RGB")


def box_of(picture, colour):
    """Round the pixels of just that colour; None if there are none."""
    difference = ImageChops.difference(picture, Image.new("RGB", picture.size, colour))
    return difference.point(lambda level: 255 * (level > 0)).convert("L").point(
        lambda level: 255 * (level == 0)).getbbox()


@pytest.mark.parametrize("kind, orientation", [*(("JPEG", n) for n in range(1, 9)), ("PNG", 6)])
def test_a_photograph_is_turned_as_its_camera_says(folder, kind, orientation):
    exif = Image.Exif()
    exif[0x112] = orientation
    data = saved(quarters((403, 301)), kind, exif=exif)
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    assert_same_quarters(fitted(folder, data, (upright.width // 5, upright.height // 5)), upright)


@pytest.mark.parametrize("mode, kind, options", [
    ("RGB", "JPEG", {"progressive": True}), ("CMYK", "JPEG", {}), ("L", "JPEG", {}),
    ("P", "PNG", {}), ("LA", "PNG", {}), ("RGBA", "PNG", {})])
def test_every_kind_of_colour_is_read(folder, mode, kind, options):
    picture = quarters((64, 48)).convert(mode, dither=Image.Dither.NONE)
    assert_same_quarters(fitted(folder, saved(picture, kind, **options), (40, 30)),
                         picture.convert("RGB"))


def test_interlaced_deep_tiny_and_long_pictures_are_read(folder):
    assert_same_quarters(fitted(folder, interlaced(quarters((32, 24))), (16, 12)), quarters((4, 4)))
    for data, colour in ((saved(Image.new("I;16", (8, 8), 0x5050)), (80, 80, 80)),
                         (plain(RED, (1, 1)), RED), (plain(RED, (40000, 3)), RED)):
        for slide in True, False:
            assert near(fitted(folder, data, (40, 30), slide).getpixel((20, 14)), colour)


@pytest.mark.parametrize("size, aspect", [((160, 90), 1), ((90, 160), 1), ((80, 90), 2)])
def test_a_square_stays_square_on_any_screen(folder, size, aspect):
    picture = Image.new("RGB", (400, 300), BLUE)
    picture.paste(RED, (150, 100, 250, 200))
    for slide, fit in (True, min), (False, max):
        shown = fitted(folder, saved(picture), size, slide, aspect)
        left, top, right, bottom = shown.getchannel("R").point(lambda red: red > 100).getbbox()
        side = 100 * fit(size[0] * aspect / 400, size[1] / 300)
        assert (right - left) * aspect == pytest.approx(side, abs=2)
        assert bottom - top == pytest.approx(side, abs=2)
        assert (left + right, top + bottom) == pytest.approx(size, abs=2)
        assert shown.getpixel((0, 0))[2] > 150


@pytest.mark.parametrize("size", [(160, 90), (90, 160)])
def test_white_words_can_be_read_over_any_backdrop(folder, size):
    busy = Image.frombytes("RGB", size, random.Random(1).randbytes(size[0] * size[1] * 3))
    for data in plain(WHITE), saved(busy):
        shown = fitted(folder, data, size, slide=False).convert("L", (0.21, 0.72, 0.07, 0))
        middle = shown.crop((size[0] // 2 - 45, 0, size[0] // 2 + 45, size[1]))
        assert 60 < middle.getextrema()[1] <= 97
        assert shown.crop((0, size[1] - 2, *size)).getextrema()[1] < 60
    assert fitted(folder, plain((40, 50, 60)), size, slide=False).getpixel((45, 45)) == (40, 50, 60)


def test_a_folder_with_only_a_logo_is_a_theme(make):
    daemon = make(THEME, speed=1)
    logo = Image.new("RGBA", (900, 900))
    logo.paste(MAGENTA, (700, 10, 820, 50))
    daemon.write("themes.d/Bar/LOGO.PNG", saved(logo))
    daemon.write("themes.d/Bar/._LOGO.PNG", b"\0\5\x16\7")
    daemon.write("themes.d/Bar/logo.svg", "<svg/>")
    daemon.start()
    left, top, right, bottom = wait_for(lambda: box_of(screenshot(daemon), MAGENTA), "the logo")
    assert right - left > 250 and (right - left) / (bottom - top) == pytest.approx(3, abs=0.1)
    assert not daemon.warnings()


def test_reload_applies_backdrops_slides_and_colours(boot):
    def wait_for_colour(colour):
        return wait_for(lambda: box_of(screenshot(daemon), colour), f"the colour {colour}")

    daemon = boot(THEME)
    backdrop = daemon.write("themes.d/bar/Backdrops/IMG_1.JPG", plain((0, 50, 60)))
    daemon.write("themes.d/bar/Backdrops/Thumbs.db", "")
    daemon.write("themes.d/bar/slides/licensed bar.png", plain(MAGENTA))
    daemon.write("themes.d/bar/Theme.conf.txt",
                 "title = Chez Zoë\r\n[colours]\r\nsign = #654321\r\n".encode("utf-16"))
    assert daemon.json("reload")["warnings"] == []
    daemon.wait(lambda status: status["page"] == "title")
    wait_for_colour((0x65, 0x43, 0x21))
    wait_for(lambda: "Chez Zoë" in json.dumps(daemon.call("scene"), ensure_ascii=False), "a title")
    wait_for_colour(MAGENTA)
    daemon.begin()
    wait_for_colour((0, 50, 60))
    backdrop.write_bytes(plain((60, 50, 0)))
    daemon.json("reload")
    wait_for_colour((60, 50, 0))


def test_a_file_in_the_wrong_place_is_named_with_the_right_one(make):
    misplaced = {
        "Font.TTF": "into fonts", "Joe's logo.PNG": "name it logo.png", "song.mp3": "into music",
        "theme.ini": "named theme.conf", "backgrounds/1.png": "name it backdrops",
        "bar/logo.png": "move its files up"}
    harmless = ("logo.png", "logo.svg", "design.psd", "notes.txt", "de.mo", "tetrominos.pot",
                "._song.mp3", "Slides/1.png", "originals.off/1.png", "__MACOSX/1.png")
    daemon = make(THEME)
    for name in *misplaced, *harmless:
        daemon.write(f"themes.d/bar/{name}", plain(RED))
    faults = run(DAEMON, "--config", daemon.config, "--check-config", code=1).stderr.splitlines()
    assert len(faults) == len(misplaced)
    for fault, (name, advice) in zip(faults, misplaced.items()):
        assert f"/bar/{name.split('/')[0]}:1: " in fault and advice in fault
    assert faults[0] in daemon.start().warnings()


def test_each_bad_file_is_named_and_the_rest_applies(make):
    photograph = saved(quarters((640, 480)), "JPEG")
    bad = {
        "theme.conf": (b"title = A title that is far too long for any sign", "longer than 40"),
        "logo.png": (saved(Image.new("RGBA", (8, 8))), "all of it is transparent"),
        "backdrops/1.jpg": (photograph[:len(photograph) // 2], "this JPEG is damaged"),
        "backdrops/2.png": (plain(RED)[:-30], "this PNG is damaged"),
        "backdrops/3.png": (png_of(60000, 60000), "60000 by 60000 pixels, and the limit is 100"),
        "backdrops/4.png": (png_of(6000, 6000, interlaced=True), "20 megapixels for an interlaced"),
        "backdrops/5.jpg": (jpeg_claiming(60000, 60000), "the limit is 210 megapixels"),
        "backdrops/10.jpg": (jpeg_claiming(12000, 9000, progressive=True), "too much memory"),
        "slides/1.HEIC": (b"\0\0\0\x18ftypheic", "not a PNG or a JPEG"),
        "slides/2.png": (b"", "the file is empty"),
        "slides/3.png": (b"", "larger than 64 MB"),
    }
    daemon = make(THEME)
    paths = [daemon.write(f"themes.d/bar/{name}", data) for name, (data, _) in bad.items()]
    with open(paths[-1], "wb") as file:
        file.truncate(65 << 20)
    daemon.write("themes.d/bar/backdrops/good.png", plain((0, 50, 60)))
    faults = run(DAEMON, "--config", daemon.config, "--check-config", code=1).stderr.splitlines()
    assert len(faults) == len(bad)
    for fault, path, (_, cause) in zip(faults, paths, bad.values()):
        assert fault.startswith(f"{path}:1: ") and cause in fault

    paths[0].unlink()
    paths[1].unlink()
    daemon.start()
    wait_for(lambda: daemon.warnings() == faults[2], daemon.warnings)
    assert daemon.json("reload")["warnings"] == faults[2:]
    wait_for(lambda: box_of(screenshot(daemon), (0, 50, 60)), "the good backdrop")


def test_there_is_a_limit_to_the_number_of_slides(make):
    daemon = make(THEME)
    paths = [daemon.write(f"themes.d/bar/slides/{number}.png", plain(RED)) for number in range(35)]
    assert run(DAEMON, "--config", daemon.config, "--check-config", code=1).stderr == (
        f"{paths[32]}:1: there is room for only 32 slides, so this and any after it are left out\n")


def test_the_menu_chooses_among_the_themes_and_the_examples_have_no_faults(make):
    examples = sorted(path.parent.name for path in (TOP / "data/themes").glob("*/theme.conf"))
    daemon = make(speed=1)  # or on a busy machine the idle menu closes during a reload
    daemon.write("themes.d/bar/logo.png", plain(MAGENTA))
    daemon.start().press("test")
    daemon.choose("Picture")
    for name in "bar", *examples, "default":
        daemon.choose("Theme")
        assert daemon.json("get", "display.theme")["value"] == name
        assert daemon.json("reload")["warnings"] == []
    assert len(examples) >= 2

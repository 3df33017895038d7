#!/usr/bin/python3
"""Draws the pictures of the two example themes. Needs python3-pil and fonts-noto-core."""
# mypy: disable-error-code="import"
import math
import random
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

HERE = Path(__file__).resolve().parent
FONTS = Path("/usr/share/fonts/truetype/noto")
SERIF, ITALIC, SANS = "NotoSerif-Bold", "NotoSerif-BoldItalic", "NotoSans-Bold"
FINE = 2  # everything is drawn this much too large, for smooth edges

# A backdrop is square, so that either way up a screen gets its middle at full sharpness.
SIDE = 1920

CREAM, BRASS, OAK, BOTTLE_GREEN = "#f6e7c1", "#e8a23c", "#3a2214", "#16382a"
PAPER, INK, RED, BLUE, YELLOW = "#f2efe6", "#18181a", "#e5322d", "#2f6be0", "#ffd21f"

Colour = str | tuple[int, ...]


class Sheet:
    def __init__(self, width: int, height: int, ground: Colour = (0, 0, 0, 0)) -> None:
        self.image = Image.new("RGBA", (width * FINE, height * FINE), ground)
        self.draw = ImageDraw.Draw(self.image)

    def box(self, x: float, y: float, width: float, height: float, colour: Colour,
            radius: int = 0) -> None:
        self.draw.rounded_rectangle(fine(x, y, x + width, y + height), radius * FINE, colour)

    def disc(self, x: float, y: float, radius: float, colour: Colour, start: int = 0,
             end: int = 360) -> None:
        self.draw.pieslice(fine(x - radius, y - radius, x + radius, y + radius), start, end, colour)

    def shape(self, points: Sequence[tuple[float, float]], colour: Colour) -> None:
        self.draw.polygon([(x * FINE, y * FINE) for x, y in points], colour)

    def text(self, x: float, y: float, words: str, font: str, size: int, colour: Colour,
             anchor: str = "ms") -> None:
        face = ImageFont.truetype(str(FONTS / f"{font}.ttf"), size * FINE)
        self.draw.text((x * FINE, y * FINE), words, colour, face, anchor)

    def light(self, lamps: Sequence[tuple[float, float]], reach: float) -> None:
        """Dims all but the surroundings of the lamps."""
        def level(x: float, y: float) -> tuple[int, ...]:
            near = sum(math.exp(-(math.dist((x, y), lamp) / reach) ** 2) for lamp in lamps)
            return tuple(min(round(dark + lit * near), 255)
                         for dark, lit in ((84, 190), (74, 165), (74, 120))) + (255,)

        light = Image.new("RGBA", (96, 96))
        light.putdata([level(x * SIDE / 95, y * SIDE / 95) for y in range(96) for x in range(96)])
        self.image.paste(ImageChops.multiply(
            self.image, light.resize(self.image.size, Image.Resampling.BICUBIC)))

    def save(self, name: str) -> None:
        path = HERE / name
        path.parent.mkdir(exist_ok=True)
        image = self.image.convert("RGBa").reduce(FINE).convert("RGBA")
        if path.suffix == ".jpg":
            image.convert("RGB").filter(ImageFilter.GaussianBlur(0.7)).save(
                path, quality=68, optimize=True)
        else:
            image.quantize(64, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def fine(left: float, top: float, right: float, bottom: float) -> tuple[int, int, int, int]:
    return round(left * FINE), round(top * FINE), round(right * FINE), round(bottom * FINE)


def varied(dice: random.Random, colour: tuple[int, ...], spread: float) -> tuple[int, ...]:
    gain = 1 + dice.uniform(-spread, spread)
    return tuple(min(round(channel * gain), 255) for channel in colour)


def bottle(sheet: Sheet, dice: random.Random, x: float, foot: float) -> float:
    """Returns its width."""
    width, height = dice.randint(40, 56), dice.randint(96, 132)
    glass = dice.choice([(46, 132, 72), (196, 108, 24), (128, 32, 36), (214, 172, 76),
                         (52, 116, 136)])
    middle, top = x + width / 2, foot - height
    sheet.box(middle - 8, top - 46, 16, 60, glass, 3)
    sheet.box(middle - 9, top - 52, 18, 16, dice.choice([BRASS, CREAM, "#a02828"]), 3)
    sheet.box(x, top, width, height - 12, glass, 18)
    sheet.box(x, foot - 40, width, 40, glass, 5)
    sheet.box(x + 3, foot - height * 0.62, width - 6, height * 0.4, CREAM, 3)
    sheet.disc(middle, foot - height * 0.42, width * 0.2, glass)
    sheet.box(x + 7, top + 14, 5, height * 0.18, tuple(min(c + 90, 255) for c in glass), 2)
    return width


def shelf(sheet: Sheet, dice: random.Random, left: float, width: float, y: float) -> None:
    x = left + 16
    while x < left + width - 64:
        x += bottle(sheet, dice, x, y) + dice.randint(8, 22)
    sheet.box(left, y, width, 22, (150, 96, 48), 3)
    sheet.box(left, y + 22, width, 14, (44, 24, 14))


def pendant(sheet: Sheet, x: float, y: float) -> None:
    sheet.box(x - 3, 0, 6, y - 60, "#120a06")
    sheet.disc(x, y, 26, "#fff3cf")
    sheet.disc(x, y, 84, "#1f5a40", 180, 360)
    sheet.box(x - 14, y - 102, 28, 24, BRASS, 4)
    sheet.box(x - 88, y - 4, 176, 9, BRASS, 4)


def pint(sheet: Sheet, x: float, foot: float, height: float, beer: Colour = "#e08e1c") -> None:
    top, wide, narrow = foot - height, height * 0.3, height * 0.21
    sheet.shape([(x - wide, top), (x + wide, top), (x + narrow, foot), (x - narrow, foot)], beer)
    sheet.shape([(x - wide * 0.7, top), (x - wide * 0.5, top), (x - narrow * 0.5, foot - 14),
                 (x - narrow * 0.68, foot - 14)], "#f7c862")
    for step in -0.72, -0.25, 0.27, 0.74:
        sheet.disc(x + wide * step, top - height * 0.06 * (1 - abs(step)), height * 0.11, "#fff6df")


def brick_wall() -> Sheet:
    sheet, dice = Sheet(SIDE, SIDE, (74, 54, 44)), random.Random(1)
    lamps = [(250, 600), (1670, 600), (700, 150), (1220, 150)]
    for row in range(SIDE // 48 + 1):
        for column in range(-1, SIDE // 128 + 1):
            sheet.box(column * 128 + row % 2 * 64, row * 48, 121, 41,
                      varied(dice, (150, 68, 44), 0.2), 4)
    for y in 920, 1170:
        for left in 30, SIDE - 500:
            shelf(sheet, dice, left, 470, y)
    sheet.box(0, 1380, SIDE, SIDE, (88, 50, 26))
    for x in range(20, SIDE, 240):
        sheet.box(x, 1460, 200, 420, (64, 36, 20), 8)
    sheet.box(0, 1360, SIDE, 44, (184, 120, 58))
    for x, beer in (150, "#e08e1c"), (280, "#40200e"), (1740, "#c8641a"):
        pint(sheet, x, 1362, 120, beer)
    sheet.light([(x, y + 190) for x, y in lamps], 420)
    for lamp in lamps:
        pendant(sheet, *lamp)
    return sheet


def barrel(sheet: Sheet, dice: random.Random, x: float, y: float) -> None:
    for radius, colour in (158, (24, 16, 12)), (150, (110, 108, 104)), (138, (84, 48, 24)):
        sheet.disc(x, y, radius, colour)
    for plank in range(-3, 3):
        edges = [plank * 41 + 2 + step * 37 / 8 for step in range(9)]
        ends = [(x + edge, math.sqrt(124 ** 2 - edge ** 2)) for edge in edges]
        sheet.shape([(at, y - half) for at, half in ends]
                    + [(at, y + half) for at, half in reversed(ends)],
                    varied(dice, (186, 122, 60), 0.14))
    sheet.text(x, y + 10, str(dice.randint(10, 99)), SERIF, 74, (70, 38, 18))
    sheet.disc(x, y + 72, 17, BRASS)
    sheet.box(x - 6, y + 72, 12, 44, BRASS, 4)


def cellar() -> Sheet:
    sheet, dice = Sheet(SIDE, SIDE, (20, 14, 10)), random.Random(2)
    lamps = [(330, 560), (1590, 560), (960, 140)]
    for x in range(0, SIDE, 96):
        sheet.box(x + 3, 0, 90, SIDE, varied(dice, (44, 92, 68), 0.14))
    for row in range(5):
        for x in range(row % 2 * 160, SIDE + 160, 320):
            if row < 2 or abs(x - SIDE / 2) > 160 * row + 40:
                barrel(sheet, dice, x, 1900 - row * 277)
    sheet.light([(x, y + 300) for x, y in lamps], 460)
    for lamp in lamps:
        pendant(sheet, *lamp)
    return sheet


def inn_sign() -> Sheet:
    sheet = Sheet(1400, 620)
    for inset, colour in (0, OAK), (12, BRASS), (24, BOTTLE_GREEN):
        sheet.box(inset, 130 + inset, 1400 - 2 * inset, 490 - 2 * inset, colour, 90 - inset)
    for inset, colour in (0, OAK), (12, BRASS), (24, BOTTLE_GREEN):
        sheet.disc(700, 190, 190 - inset, colour, 180, 360)
    sheet.box(534, 130, 332, 62, BOTTLE_GREEN)
    for x, y in (-1, 0), (0, 0), (1, 0), (0, 1):
        sheet.box(668 + x * 70, 100 + y * 70, 64, 64, BRASS, 9)
    sheet.text(700, 440, "The Full Line", ITALIC, 186, CREAM)
    sheet.text(700, 545, "A L E S   ·   P I E S   ·   G A M E S", SERIF, 52, BRASS)
    return sheet


def chalkboard(heading: str, *lines: str) -> Sheet:
    sheet = Sheet(1600, 1200, OAK)
    sheet.box(40, 40, 1520, 1120, "#9a6230", 26)
    sheet.box(76, 76, 1448, 1048, "#1f2a26", 10)
    sheet.text(800, 330, heading, ITALIC, 190, BRASS)
    for number, line in enumerate(lines):
        sheet.text(800, 520 + 125 * number, line, SERIF, 84, CREAM)
    for x, beer in (590, "#e08e1c"), (800, "#6a3416"), (1010, "#c8641a"):
        pint(sheet, x, 1050, 250, beer)
    return sheet


def tile(sheet: Sheet, dice: random.Random, x: float, y: float, side: float,
         colours: Sequence[Colour]) -> None:
    ground, figure = dice.sample(colours, 2)
    turn, kind = dice.randrange(4), dice.randrange(5)
    corners = [(x, y), (x + side, y), (x + side, y + side), (x, y + side)]
    sheet.box(x, y, side, side, ground)
    if kind == 0:
        sheet.disc(x + side / 2, y + side / 2, side * 0.4, figure)
    elif kind == 1:
        sheet.shape(corners[:turn] + corners[turn + 1:], figure)
    elif kind == 2:
        for stripe in range(3):
            sheet.box(x, y + side * stripe / 3, side, side / 6, figure)
    else:
        sheet.disc(*corners[turn], side, figure, 90 * turn, 90 * turn + 90)


def tiled_wall(seed: int, colours: Sequence[Colour], quiet: Sequence[Colour]) -> Sheet:
    """Its middle, where the words stand, is in the quiet colours."""
    sheet, dice = Sheet(SIDE, SIDE), random.Random(seed)
    for row in range(12):
        for column in range(12):
            loud = column in (0, 1, 10, 11) or row in (0, 11)
            tile(sheet, dice, column * 160, row * 160, 160, colours if loud else quiet)
    return sheet


def museum_mark() -> Sheet:
    sheet = Sheet(1400, 440)
    sheet.box(0, 0, 210, 210, RED)
    sheet.disc(335, 105, 105, BLUE)
    sheet.shape([(0, 440), (210, 440), (105, 230)], YELLOW)
    sheet.disc(230, 440, 210, INK, 270, 360)
    sheet.text(500, 180, "museum", SANS, 204, INK, "ls")
    sheet.text(500, 390, "of shapes", SANS, 188, INK, "ls")
    return sheet


def poster(seed: int, ground: str, ink: str, heading: str, line: str) -> Sheet:
    sheet, dice = Sheet(1600, 1200, ground), random.Random(seed)
    colours = [colour for colour in (PAPER, INK, RED, BLUE, YELLOW) if colour != ground]
    for row in range(2):
        for column in range(5):
            tile(sheet, dice, 100 + column * 280, 100 + row * 280, 280, colours)
    sheet.text(92, 900, heading, SANS, 190, ink, "ls")
    sheet.text(100, 1060, line, SANS, 70, ink, "ls")
    return sheet


def main() -> None:
    inn_sign().save("taproom/logo.png")
    brick_wall().save("taproom/backdrops/1-bar.jpg")
    cellar().save("taproom/backdrops/2-cellar.jpg")
    chalkboard("League night", "Every Thursday from seven", "The best score wins a round").save(
        "taproom/slides/1-league.png")
    chalkboard("On tap", "Long Bar Pale  ·  Hard Drop Stout", "Four Line Amber").save(
        "taproom/slides/2-on-tap.png")

    museum_mark().save("gallery/logo.png")
    tiled_wall(3, [RED, BLUE, "#c89a12", INK], [INK, "#26262a"]).save("gallery/backdrops/1.png")
    tiled_wall(4, [BLUE, "#12307a", "#8f9bb4", RED], ["#12307a", "#0e2662"]).save(
        "gallery/backdrops/2.png")
    tiled_wall(5, [RED, "#781a18", "#c89a12", INK], ["#781a18", "#621412"]).save(
        "gallery/backdrops/3.png")
    poster(6, PAPER, INK, "four squares", "They make seven pieces. Find them all.").save(
        "gallery/slides/1-four-squares.png")
    poster(7, BLUE, PAPER, "fill the plane", "Tilings, old and new, on the first floor.").save(
        "gallery/slides/2-tilings.png")


if __name__ == "__main__":
    main()

#!/usr/bin/python3
"""Makes the music and effects of the two example themes. Needs vorbis-tools."""
import array
import functools
import math
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
RATE = 32000
STEPS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}

# An instrument is its partials: each has a ratio to the note, a size, and seconds to die away.
Instrument = tuple[tuple[float, float, float], ...]

# The two strings of each note disagree a little, as in a pub.
PIANO: Instrument = tuple((n * tuning * (1 + n * n / 5000), n ** -1.1, 0.7 / n ** 0.6)
                          for n in range(1, 9) for tuning in (0.997, 1.003))
MARIMBA: Instrument = ((1, 1, 0.35), (3.93, 0.35, 0.08), (9.5, 0.12, 0.025))
GLASS: Instrument = ((1, 1, 0.35), (1.003, 0.5, 0.3), (2.32, 0.6, 0.15), (4.25, 0.3, 0.06))
BELL: Instrument = ((0.5, 0.4, 0.7), (1, 1, 0.6), (1.19, 0.6, 0.4), (1.5, 0.3, 0.3),
                    (2, 0.7, 0.3), (2.66, 0.3, 0.15))
TINE: Instrument = ((1, 1, 1.1), (2, 0.25, 0.6), (4, 0.1, 0.25))
WOOD: Instrument = ((1, 1, 0.025), (1.72, 0.7, 0.015), (2.9, 0.5, 0.008), (5.3, 0.3, 0.004))


def number(name: str) -> int:
    """The MIDI number of a note such as "f#4" or "eb5"."""
    return 12 * (int(name[-1]) + 1) + STEPS[name[0]] + name[1:].count("#") - name[1:].count("b")


@functools.cache
def strike(instrument: Instrument, note: int, held: float) -> list[float]:
    pitch = 440 * 2 ** ((note - 69) / 12)
    length = int(RATE * min(held + 0.3, 6 * max(decay for _, _, decay in instrument)))
    partials = [(2 * math.pi * pitch * ratio, size, decay) for ratio, size, decay in instrument
                if pitch * ratio < 0.45 * RATE]
    return [min(1, time / 0.002) * math.exp(-max(0, time - held) / 0.05)
            * sum(size * math.sin(speed * time) * math.exp(-time / decay)
                  for speed, size, decay in partials)
            for time in (frame / RATE for frame in range(length))]


class Take:
    """What rings on past its end comes round to its start, so that music loops without a seam."""

    def __init__(self, seconds: float) -> None:
        self.samples = [0.0] * (2 * int(seconds * RATE))

    def play(self, instrument: Instrument, note: int, at: float, size: float = 1,
             held: float = 9, pan: float = 0) -> None:
        left, right = size * math.sqrt(1 - pan), size * math.sqrt(1 + pan)
        for frame, sample in enumerate(strike(instrument, note, held), int(at * RATE)):
            index = 2 * frame % len(self.samples)
            self.samples[index] += left * sample
            self.samples[index + 1] += right * sample

    def save(self, name: str) -> None:
        scale = 28000 / max(abs(sample) for sample in self.samples)
        (HERE / name).parent.mkdir(exist_ok=True)
        subprocess.run(["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}", "--quality=0",
                        "--serial=1", f"--output={HERE / name}", "-"], check=True,
                       input=array.array("h", (int(s * scale) for s in self.samples)).tobytes())


def effect(name: str, instrument: Instrument, notes: str, gap: float = 0) -> None:
    words = notes.split()
    take = Take(gap * len(words) + 6 * max(decay for _, _, decay in instrument))
    for index, word in enumerate(words):
        take.play(instrument, number(word), index * gap)
    take.save(name)


def boogie() -> None:
    """Two choruses of a blues in C. Each word is a swung eighth, and "+" joins a chord."""
    beat = 60 / 138
    roots = "c2 c2 c2 c2 f2 f2 c2 c2 g2 f2 c2 g2".split() * 2
    bars = """
        . g4 a4 c5 eb5 e5 c5 a4 | c5+g5 . . a4 c5 . . . | . g4 a4 c5 eb5 e5 g5 a5
        | e5+bb5 . a5 g5 e5 c5 . . | . a4 c5 d5 eb5 . d5 c5 | eb5+a5 . . c5 d5 c5 . .
        | . g4 a4 c5 eb5 e5 c5 a4 | e4+c5 . . . . e5 f5 f#5 | b4+g5 . g5 f5 d5 b4 . .
        | a4+f5 . f5 eb5 c5 a4 . . | c5 eb5 e5 g5 a5 g5 c6 . | . b4+f5 . b4+f5 g5 . . .
        | e5+c6 . e5+c6 e5+c6 . a5 g5 . | e5+c6 . e5+c6 e5+c6 . d6 c6 . | eb6 d6 c6 a5 c6 a5 g5 e5
        | g5+bb5 . . g5+bb5 . . . . | eb5+c6 . eb5+c6 eb5+c6 . a5 f5 . | eb6 d6 c6 a5 c6 . . .
        | e5+c6 . e5+c6 e5+c6 . a5 g5 . | eb5 e5 g5 c5 . . a5 bb5 | f5+b5 . d6 b5 g5 f5 . .
        | eb5+a5 . c6 a5 f5 eb5 . . | e5+g5 . eb5+f#5 . d5+f5 . c5+e5 . | . b4+g5 . . b4+f5 . . .
    """.split("|")
    take = Take(4 * beat * len(bars))
    for bar, (root, melody) in enumerate(zip(roots, bars, strict=True)):
        for eighth, (word, walk) in enumerate(zip(melody.split(), (0, 12, 4, 7, 9, 7, 10, 9),
                                                  strict=True)):
            at = beat * (4 * bar + eighth // 2 + eighth % 2 * 0.64)
            take.play(PIANO, number(root) + walk, at, 0.6 if eighth % 2 else 0.85, 0.16, -0.5)
            for name in word.strip(".").replace("+", " ").split():
                take.play(PIANO, number(name), at, 0.75, 0.22, 0.45)
            if eighth in (2, 6):
                take.play(WOOD, number("e5"), at, 0.7)
    take.save("taproom/music/last-orders.ogg")


def canon() -> None:
    """One figure on two marimbas, the second a step later with each chord, under a slow tune."""
    step = 0.19
    figure = (0, 2, None, 1, 3, None, 2, 4, 1, None, 3, 2)
    chords = ["d3 a3 e4 f#4 a4", "b2 f#3 d4 f#4 a4", "g2 d4 f#4 a4 b4", "a2 e4 a4 b4 c#5",
              "f#2 c#4 e4 a4 c#5", "g2 b3 d4 f#4 b4", "e2 b3 d4 g4 b4", "a2 a3 d4 e4 a4"]
    tune = ("f#5 . e5 a5 f#5 . d5 . b5 . a5 f#5 e5 . . . "
            "a5 . c#6 a5 b5 . f#5 d5 g5 . f#5 d5 e5 . . .").split()
    take = Take(step * 24 * len(chords))
    for index, chord in enumerate(chords):
        notes = [number(name) for name in chord.split()]
        take.play(TINE, notes[0], 24 * index * step, 0.8, 4)
        for place in range(24):
            at = (24 * index + place) * step
            if (first := figure[place % 12]) is not None:
                take.play(MARIMBA, notes[first], at, 0.55, pan=-0.7)
            if (second := figure[(place - index - 1) % 12]) is not None:
                take.play(MARIMBA, notes[second] + 12, at, 0.35, pan=0.7)
    for index, word in enumerate(tune):
        if word != ".":
            take.play(TINE, number(word), 6 * index * step, 0.5, 2)
    take.save("gallery/music/tilings.ogg")


def main() -> None:
    boogie()
    effect("taproom/sounds/coin.ogg", GLASS, "g7 e7 g7 c7", 0.045)
    effect("taproom/sounds/lock.ogg", WOOD, "g3")
    effect("taproom/sounds/clear.ogg", GLASS, "g6 c7", 0.07)
    effect("taproom/sounds/quad.ogg", PIANO, "c5 eb5 e5 g5 a5 c6 eb6 e6 g6 c7", 0.035)
    effect("taproom/sounds/game-over.ogg", BELL, "c6 c6", 0.35)
    canon()
    effect("gallery/sounds/start.ogg", MARIMBA, "d4 a4 e5 a5", 0.09)
    effect("gallery/sounds/lock.ogg", WOOD, "d5")
    effect("gallery/sounds/clear.ogg", MARIMBA, "a5 d6", 0.08)
    effect("gallery/sounds/quad.ogg", GLASS, "d5 a5 d6 e6 a6", 0.06)


if __name__ == "__main__":
    main()

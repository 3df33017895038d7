"""The wall switch. tests/bench/bench_power_cuts.py makes twenty cuts, with less grace."""
import random

from cabinet import on_cards
from power_cut import SETTINGS, cut_during_play


@on_cards("virtio", "bochs")
def test_a_power_cut_loses_and_doubles_nothing(cabinet):
    cabinet.start_afresh()
    cabinet.configure(SETTINGS)
    cabinet.run("sync")
    seen, found = cut_during_play(cabinet, random.Random(cabinet.card), grace=3, seconds=6)
    assert seen.coins > 0 and seen.plays > 0
    assert found.game or found.replays
    cabinet.wait_picture()

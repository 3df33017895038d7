"""Kills QEMU twenty times during paid play, and checks the books and scores after each boot.

The guest loses its page cache, as it would at the wall switch. A disk that tears or reorders
writes is not simulated.
"""
import random
import sys

from cabinet import Cabinet
from power_cut import SETTINGS, cut_during_play

GRACE_SECONDS = 0.5


def main(cuts):
    chance = random.Random(1)
    in_game = resumed = returned = ticks_lost = 0
    with Cabinet(sound=False) as vm:
        vm.boot()
        vm.configure(SETTINGS)
        vm.run("sync")
        for cut in range(1, cuts + 1):
            seen, found = cut_during_play(vm, chance, GRACE_SECONDS, seconds=10)
            in_game += bool(seen.game)
            returned += found.returned - seen.returned
            if seen.game and found.game:
                resumed += 1
                ticks_lost = max(ticks_lost, seen.game["ticks"] - found.game["ticks"])
            print(f"cut {cut}: {found.coins} coins, {found.plays} plays, "
                  f"{len(found.replays)} scores", flush=True)
    print(f"{cuts} power cuts: nothing doubled, and nothing lost that had been on show for "
          f"{GRACE_SECONDS} s (target: 20 cuts; any loss ends the run)")
    print(f"{resumed} of {in_game} games came back paused, at most {ticks_lost / 60:.1f} s before "
          f"they were last seen (target: 10 s); {returned} gave their credit back")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 20)

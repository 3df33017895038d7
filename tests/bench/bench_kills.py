"""SIGKILL at random moments of paid play. Usage: bench_kills.py [KILLS]

The game runs at four times its speed, so that a life of up to two seconds can hold a whole one.
A lost coin or score is judged by real time, from the first reply that showed it to the kill.
"""
import random
import sys
import tempfile

from headless import Daemon
from kills import GAME_SLACK_TICKS, PROMISE_SECONDS, Killer

kills = int(sys.argv[1]) if len(sys.argv) > 1 else 500
with tempfile.TemporaryDirectory(prefix="tetrominos-", dir="/var/tmp") as folder:
    killer = Killer(Daemon(folder, speed=4), random.Random(1))
    try:
        for _ in range(kills):
            killer.round()
    finally:
        killer.daemon.stop()

print(f"{kills} kills, {killer.coins} coins, {killer.games} games ended, "
      f"{len(killer.scores)} high scores, {killer.resumed} games resumed, "
      f"{killer.refunded} credits returned")
print(f"longest on screen and then lost: {killer.worst_loss_seconds * 1000:.0f} ms "
      f"(target: under {PROMISE_SECONDS * 1000:.0f})")
print(f"furthest that a game went back: {killer.worst_rewind_ticks} ticks "
      f"(target: at most {GAME_SLACK_TICKS})")
print(f"faults: {len(killer.faults)} (target: 0)", *killer.faults, sep="\n")
sys.exit(bool(killer.faults) or not killer.scores)

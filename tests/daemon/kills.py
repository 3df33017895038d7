"""Plays paid games, kills the daemon at a random moment, and checks what comes back."""
import time
from collections import Counter

from headless import MARATHON, PAID

PROMISE_SECONDS = 0.5
LONGEST_LIFE_SECONDS = 2.0
GAME_SLACK_TICKS = 60


class Killer:
    """Whatever a reply has shown counts as having been on screen from then on.

    With `settle`, what was shown before a call of it is owed, and the clock plays no part.
    """

    def __init__(self, daemon, generator, settle=None):
        self.daemon, self.random, self.settle = daemon, generator, settle
        self.coins = self.games = self.resumed = self.refunded = 0
        self.scores = set()
        self.faults, self.sightings = [], []
        self.worst_loss_seconds = self.worst_rewind_ticks = 0
        daemon.write("tetrominos.conf", PAID + "credit_limit = 999\n" + MARATHON)
        daemon.start()

    def look(self):
        sighting = {"status": self.daemon.status(), "audit": self.daemon.audit(),
                    "scores": self.daemon.call("scores"), "time": time.monotonic()}
        sighting["ended"] = sum(mode["games_ended"] for mode in sighting["audit"]["modes"])
        return sighting

    def act(self, status):
        """Never waits for a piece, so that the kill can come at any point of a game."""
        if status["credits"] == 0 or self.random.random() < 0.01:
            self.coins += 1
            self.daemon.press("coin")
        elif status["screen"] == "play":
            self.daemon.press(self.random.choice(["drop"] * 6 + ["left", "right", "cw", "hold"]))
        else:
            self.daemon.press("start")

    def round(self):
        deadline = time.monotonic() + self.random.uniform(0, LONGEST_LIFE_SECONDS)
        self.sightings = [self.look()]
        while time.monotonic() < deadline:
            self.act(self.sightings[-1]["status"])
            self.sightings.append(self.look())
        if self.settle:
            self.settle(self.daemon)
        # The last press is not waited for, so the kill may fall in the middle of its save.
        button = self.random.choice(["coin", "start", "drop"])
        self.coins += button == "coin"
        self.daemon.call("push", button)
        time.sleep(self.random.uniform(0, 0.03))
        killed = time.monotonic()
        self.daemon.kill()
        self.daemon.start()
        self.judge(self.look(), killed)

    def judge(self, now, killed):
        audit, players = now["audit"], now["status"]["players"]
        running = now["status"]["screen"] == "play"
        ids = Counter(score["replay"] for score in now["scores"])
        self.expect(audit["service_credits"] <= self.coins, "a coin was doubled")
        self.expect(max(ids.values(), default=1) == 1, "a score was doubled")
        self.expect(audit["credits_spent"] == audit["plays"], "plays and credits differ")
        self.expect(audit["plays"] == now["ended"] + running, "a game was lost or doubled")
        self.expect(audit["credits_returned"] - self.refunded <= 1, "a refund was doubled")
        self.expect(now["status"]["warnings"] == [], f"warnings: {now['status']['warnings']}")
        for seen in self.sightings:
            if self.lost(seen, now):
                age = killed - seen["time"]
                self.worst_loss_seconds = max(self.worst_loss_seconds, age)
                self.expect(age < PROMISE_SECONDS and not self.settle,
                            f"something was lost after {age:.2f} s on screen")
        last = self.sightings[-1]
        if running and last["status"]["screen"] == "play" and last["ended"] == now["ended"]:
            rewind = last["status"]["players"][0]["ticks"] - players[0]["ticks"]
            self.worst_rewind_ticks = max(self.worst_rewind_ticks, rewind)
            self.expect(rewind <= GAME_SLACK_TICKS or self.settle,
                        f"the game went back {rewind} ticks")
        self.resumed += running
        self.scores |= ids.keys()
        self.coins, self.games = audit["service_credits"], now["ended"]
        self.refunded = audit["credits_returned"]

    @staticmethod
    def lost(seen, now):
        kept = {(score["replay"], score["score"]) for score in now["scores"]}
        lowest = now["scores"][-1]["score"] if len(kept) == 10 else 0
        return (now["audit"]["service_credits"] < seen["audit"]["service_credits"]
                or now["ended"] < seen["ended"]
                or any((score["replay"], score["score"]) not in kept and score["score"] > lowest
                       for score in seen["scores"]))

    def expect(self, condition, fault):
        if not condition:
            self.faults.append(fault)

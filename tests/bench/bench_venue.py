"""A new hub takes in a venue's history through Mosquitto. Usage: bench_venue.py [GAMES [CABINETS]]

The cabinets are simulated: each is a connection that answers as docs/venue.md says. Each game has a
coin, a play and a result, and every third has initials. The replays are copies of a few real games
of some seconds, so the hub verifies every one, but faster than it would a game of minutes.
"""
import base64
import contextlib
import datetime
import json
import sqlite3
import sys
import tempfile
import time
from pathlib import Path

import psutil

from broker import VENUE, Broker
from headless import Daemon, wait_for
from service import Service

GAMES = int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000
CABINETS = int(sys.argv[2]) if len(sys.argv) > 2 else 100
EACH = GAMES // CABINETS
PAGE_GAMES = 90
MODES = ["marathon", "ultra", "original", "classic"]
GAMES_A_DAY = 30
STALL_SECONDS = 120


def record_games(folder):
    """Returns the inside of each game's row in JSON, and its replay in Base64."""
    daemon = Daemon(folder, speed=16).start()
    try:
        for mode in MODES:
            daemon.begin(mode)
            daemon.press("down", "down", "drop")
            daemon.give_up()
            daemon.finish()
        games = []
        for row in daemon.call("watch", "start")["rows"]:
            if row["kind"] == "game":
                daemon.call("replay", row["replay"])
                kept = {key: value for key, value in row.items()
                        if key not in ("id", "match", "time", "date", "cursor")}
                games.append((json.dumps(kept)[1:-1],
                              base64.b64encode(daemon.connection.payload).decode()))
        return games
    finally:
        daemon.stop()


class Cabinet:
    def __init__(self, broker, number, games):
        self.number, self.games = number, games
        self.topic = f"tetrominos/1/{VENUE}/simulated/{number:08x}"
        self.client = broker.client(f"tetrominos/1/{VENUE}/+/+/ask/simulated/{number:08x}")
        self.client.paho.on_message = lambda *given: self.answer(given[2])
        state = {"running": True, "cabinet": {"name": f"Cabinet {number}", "currency": "EUR"}}
        self.client.publish(f"{self.topic}/state", state, True)
        self.client.publish(f"{self.topic}/status", "online", True)

    def rows_of(self, game):
        first = (self.number + 1 << 40) + game * 8
        day = datetime.date.today() - datetime.timedelta((EACH - game) // GAMES_A_DAY)
        when = f'"time":{1700000000 + game * 2880},"date":"{day}"'
        yield (f'{{"id":"{first}","kind":"coin",{when},"period":1,"amount":1,"credits":1,'
               f'"slot":1,"worth":1,"money":50,"currency":"EUR"}}')
        yield f'{{"id":"{first + 1}","kind":"play",{when},"period":1,"amount":1,"credits":-1}}'
        yield (f'{{"id":"{first + 2}","match":"{first + 3}",{when},'
               f'{self.games[game % len(self.games)][0]}}}')
        if game % 3 == 0:
            yield (f'{{"id":"{first + 4}","kind":"initials",{when},"subject":"{first + 2}",'
                   f'"text":"{game % 1000:03}"}}')

    def answer(self, ask):
        after = json.loads(ask.payload)["after"]
        games = range(int(after or 0), min(int(after or 0) + PAGE_GAMES, EACH))
        rows = ",".join(row for game in games for row in self.rows_of(game))
        replays = {(self.number + 1 << 40) + game * 8 + 3: self.games[game % len(self.games)][1]
                   for game in games}
        rest = json.dumps({"after": after, "next": str(games.stop), "more": games.stop < EACH,
                           "season": 1, "period": 1, "replays": replays})
        asker = "/".join(ask.topic.split("/")[3:5])
        self.client.paho.publish(f"{self.topic}/rows/{asker}", f'{{"rows":[{rows}],{rest[1:]}', 1)


def count(hub, query):
    with contextlib.closing(sqlite3.connect(hub.state / "net.db")) as database:
        return database.execute(query).fetchone()[0] or 0


def follow(hub):
    """Waits until all is verified, and returns how long each request for a table took meanwhile."""
    waits, progress, moved = [], None, time.monotonic()
    while progress != (EACH * CABINETS, 0):
        time.sleep(0.5)
        began = time.monotonic()
        hub.json("/api/scores?mode=marathon")
        waits.append(time.monotonic() - began)
        now = (count(hub, "SELECT sum(plays) FROM takings"),
               count(hub, "SELECT count(*) FROM history"
                          " WHERE kind = 'game' AND verified < 1 AND verified = 0"))
        moved = moved if now == progress else began
        progress = now
        assert began - moved < STALL_SECONDS, f"stalled at {progress}\n{hub.log()}"
    return sorted(waits)


def measure(hub):
    began = time.monotonic()
    waits = follow(hub.start())
    seconds = time.monotonic() - began
    process = psutil.Process(hub.process.pid)
    status = Path(f"/proc/{process.pid}/status").read_text()
    print(f"{EACH * CABINETS} games from {CABINETS} cabinets: {seconds:.0f} s, and"
          f" {sum(process.cpu_times()[:2]):.1f} s of the hub's processor time")
    print(f"the hub's peak memory: {int(status.split('VmHWM:')[1].split()[0]) / 1024:.1f} MB;"
          f" its database: {(hub.state / 'net.db').stat().st_size / 1e6:.0f} MB")
    print(f"a table meanwhile: median {waits[len(waits) // 2] * 1000:.0f} ms,"
          f" longest {waits[-1] * 1000:.0f} ms, of {len(waits)}")
    assert count(hub, "SELECT count(*) FROM history WHERE kind = 'game' AND verified = 1") \
        == EACH * CABINETS, hub.log()
    totals = hub.log_in().operator("takings?from=2000-01-01")["totals"]
    assert [line["takings"] for line in totals] == [50 * EACH * CABINETS], totals
    assert len(wait_for(lambda: hub.json("/api/cabinets"), hub.log)) == CABINETS
    print("every game counts once, and so does every coin")


def main():
    with tempfile.TemporaryDirectory(prefix="tetrominos-") as name:
        folder = Path(name)
        games = record_games(folder / "cabinet")
        broker = Broker(folder / "broker", config="set_tcp_nodelay true\n").start()
        hub = Service(folder / "hub", None, broker.config())
        try:
            for number in range(CABINETS):
                Cabinet(broker, number, games)
            measure(hub)
        finally:
            broker.stop()
            hub.stop()


main()

"""tetrominos-net: 200 phones beside a cabinet in play, and then a hub with a long history.

An argument gives another number of games for the hub.
"""
import asyncio
import random
import sqlite3
import sys
import tempfile
import time
from pathlib import Path

from headless import MARATHON, Daemon
from service import Service

PHONES, SECONDS = 200, 20
CABINETS, GAMES, DAYS = 100, 1_000_000, 365
TARGET_MS, TARGET_MB, TARGET_LIVE_MS = 50, 20, 2000
PATHS = ["/", "/static/style.css", "/api/info", "/api/modes", "/api/scores?mode=marathon",
         "/api/scores?list=today", "/api/events", "/api/recent"]
# All the phones share one address here.
CONFIG = "requests_per_second = 100000\n"


def report(what, value, target, baseline=""):
    met = value <= target
    print(f"{what}: {value:.1f} (target {target}: {'met' if met else 'MISSED'}{baseline})")
    return met


async def phone(port, paths, end, times):
    """Asks for something about twice a second, over one connection."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    while time.monotonic() < end:
        await asyncio.sleep(random.random())
        began = time.monotonic()
        writer.write(f"GET {random.choice(paths)} HTTP/1.1\r\nHost: bench\r\n\r\n".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 200"), head
        await reader.readexactly(int(head.split(b"Content-Length: ")[1].split()[0]))
        times.append((time.monotonic() - began) * 1000)
    writer.close()


def crowd(service, paths, meanwhile):
    """The 99th percentile in milliseconds, while meanwhile() is called over and over."""
    times, end = [], time.monotonic() + SECONDS

    def repeat():
        while time.monotonic() < end:
            meanwhile()

    async def everyone():
        await asyncio.gather(asyncio.to_thread(repeat),
                             *(phone(service.port, paths, end, times) for _ in range(PHONES)))

    asyncio.run(everyone())
    return sorted(times)[len(times) * 99 // 100]


def peak_megabytes(service):
    status = Path(f"/proc/{service.process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def live_delay(daemon, service, game):
    began = time.monotonic()
    revision = service.json("/api/changes")["revision"]
    daemon.call("games-rename", game, "ZOE")
    service.json(f"/api/changes?after={revision}")
    service.wait("/api/scores", lambda scores: "ZOE" in str(scores))
    return (time.monotonic() - began) * 1000


def beside_a_cabinet(daemon, service):
    def play():
        daemon.play()
        daemon.finish()

    def missed():
        return daemon.status()["timing"]["missed_frames"]

    start = missed()
    play()
    quiet = missed() - start
    service.start()
    game = service.wait("/api/scores", bool)[0]["id"]
    start = missed()
    slow = crowd(service, [*PATHS, f"/api/games/{game}", f"/api/games/{game}/replay"], play)
    frames = missed() - start
    service.log_in()
    return [report(f"99th percentile for {PHONES} phones, ms", slow, TARGET_MS),
            report("frames missed meanwhile", frames, 0, f"; baseline, one game alone: {quiet}"),
            report("from a change to the television, ms", live_delay(daemon, service, game),
                   TARGET_LIVE_MS),
            report("peak resident memory, with a login, MB", peak_megabytes(service), TARGET_MB)]


def add_games(database, first, count, total):
    """Straight into net.db: each game, its initials and its coin. One in 50 is in the league."""
    today = int(time.time()) // 86400
    with database:
        database.execute(f"""
            WITH RECURSIVE n(i) AS (SELECT {first} UNION ALL SELECT i + 1 FROM n
                                    WHERE i < {first + count - 1}),
            g AS (SELECT i, min({today}, {today - DAYS + 1} + i * {DAYS} / {total}) AS day FROM n),
            k(place, kind) AS (VALUES (0, 'coin'), (1, 'game'), (2, 'initials'))
            INSERT INTO history (cabinet, id, kind, time, date, amount, slot, money, currency, mode,
                                 occurrence, subject, text, score, lines, ticks, finished, verified)
            SELECT 2 + i % {CABINETS}, i * 3 + place, kind, day * 86400 + i % 86400, day, 1, 1, 50,
                iif(place, NULL, 'EUR'),
                iif(i % 50 = 0, 'league', iif(i % 3, 'marathon', 'sprint')),
                iif(place = 1 AND i % 50 = 0, day, NULL), iif(place = 2, i * 3 + 1, NULL),
                char(65 + i % 23, 65 + i % 19, 65), random() & 1048575, 40, random() & 65535, 1, 1
            FROM g CROSS JOIN k""")


def as_a_hub(hub, games):
    hub.start().stop()
    database = sqlite3.connect(hub.state / "net.db", check_same_thread=False)
    database.execute("PRAGMA cache_size = -500000")
    database.executemany("INSERT INTO cabinets (number, key, name) VALUES (?1, ?1, ?1)",
                         [(2 + number,) for number in range(CABINETS)])
    database.execute("INSERT INTO modes (mode, ranking) VALUES ('sprint', 'time')")
    first = time.strftime("%Y-%m-%d", time.gmtime(time.time() - (DAYS - 1) * 86400))
    database.execute("INSERT INTO events VALUES ('league', 2, json_object('name', 'league', 'mode',"
                     " 'marathon', 'starts', ?, 'ends', '23:00', 'repeat', 'weekly'))",
                     [first + " 00:00"])
    add_games(database, 1, games, games)
    hub.start().log_in()
    numbers = iter(range(games + 1, sys.maxsize))

    def one_more():
        add_games(database, next(numbers), 1, games)
        time.sleep(1)

    paths = [*PATHS, "/api/scores?list=week", "/api/games/4", "/api/standings?event=league",
             "/api/standings?event=league&night=season"]
    for path in (*paths[2:], "/api/operator/games?initials=AAA", "/api/operator/takings",
                 f"/api/operator/takings?from={first}"):
        began = time.monotonic()
        hub.json(path)
        print(f"  first answer to {path}: {(time.monotonic() - began) * 1000:.1f} ms")
    return [report(f"99th percentile with {CABINETS} cabinets, {games} games and one more a "
                   "second, ms", crowd(hub, paths, one_more), TARGET_MS)]


def main(games=GAMES):
    with tempfile.TemporaryDirectory(prefix="tetrominos-") as name:
        folder = Path(name)
        daemon = Daemon(folder / "cabinet", MARATHON, size="1280x720", speed=1)
        service = Service(folder / "net", daemon, CONFIG)
        hub = Service(folder / "hub", config=CONFIG)
        try:
            met = beside_a_cabinet(daemon.start(), service)
            service.stop()
            daemon.stop()
            met += as_a_hub(hub, int(games))
        finally:
            for program in service, hub, daemon:
                program.stop()
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

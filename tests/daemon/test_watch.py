"""Following the history, as a service that mirrors it would."""
import contextlib
import json
import select
import shutil
import sqlite3
import subprocess

from headless import CTL, PATIENCE, UNPRIVILEGED, Connection, request_line


class Mirror:
    """Keeps a copy by the rules in docs/protocol.md."""

    def __init__(self):
        self.cursor, self.rows, self.given, self.restarts = "start", {}, 0, 0

    def follow(self, daemon):
        """Gives the daemon a new row first, so that no request has to wait."""
        daemon.press("service")
        more = True
        while more:
            page = daemon.call("watch", self.cursor)
            self.rows |= {row["id"]: row for row in page["rows"]}
            self.given += len(page["rows"])
            self.restarts += page["restarted"]
            self.cursor, more = page["next"], page["more"]
        return self


@contextlib.contextmanager
def database(daemon):
    with contextlib.closing(sqlite3.connect(daemon.state / "tetrominos.db")) as connection:
        with connection:
            yield connection


def stored_ids(daemon):
    with database(daemon) as connection:
        return {str(row[0]) for row in connection.execute("SELECT id FROM history")}


@contextlib.contextmanager
def watching(daemon, *options):
    """Yields a function that returns the next line of a kind."""
    with subprocess.Popen([CTL, "--socket", daemon.socket, "--timeout", "90", "watch", *options],
                          stdout=subprocess.PIPE) as process:
        try:
            yield lambda kind: next(row for row in map(json.loads, process.stdout)
                                    if row["kind"] == kind)
        finally:
            process.kill()


def test_a_game_comes_with_its_replay_and_a_client_catches_up(boot):
    daemon = boot("[game]\nmodes = marathon\n", speed=16)
    with watching(daemon, "--from", daemon.call("watch")["next"]) as next_of:
        daemon.press("service")
        credit = next_of("service")
        score = daemon.play()["score"]
        game = next_of("game")
    assert (game["mode"], game["score"], game["cut_off"]) == ("marathon", score, False)
    assert isinstance(game["id"], str) and game["id"] in stored_ids(daemon)
    assert daemon.call("replay", game["replay"])["match"] == game["match"]
    daemon.kill()
    daemon.start()
    for place in credit["id"], credit["cursor"], "start":
        with watching(daemon, "--from", place) as next_of:
            assert next_of("game") == game
    for wrong in "123", "yesterday", "4.", "9" * 20, "9" * 20 + ".1", "4.-1", "4." + "f" * 17:
        assert wrong in daemon.ctl("watch", "--from", wrong, code=1).stderr


def test_watch_outlasts_the_daemon_and_gives_each_row_once(daemon):
    cursor = daemon.call("watch")["next"]
    daemon.call("credit", 1)
    with watching(daemon, "--from", cursor) as next_of:
        assert next_of("service")["credits"] == 1
        for credits, end in (2, daemon.stop), (3, daemon.kill):
            end()
            daemon.start().call("credit", credits)
            assert next_of("service")["credits"] == credits
    daemon.stop()
    assert "not running" in daemon.ctl("watch", code=3).stderr


def test_a_fault_is_noted_once_and_so_is_its_end(boot):
    daemon = boot("[display]\nrotate = sideways\n")
    with watching(daemon, "--from", "start") as next_of:
        fault = next_of("fault")
        assert "sideways" in fault["text"]
        daemon.write("tetrominos.conf", "")
        daemon.ctl("reload")
        assert next_of("mended")["subject"] == fault["id"]
    assert [row["kind"] for row in Mirror().follow(daemon).rows.values()].count("fault") == 1


def test_pages_give_each_row_once_across_a_crash(daemon):
    daemon.call("watch")
    daemon.stop()
    with database(daemon) as connection:
        connection.executemany("INSERT INTO history (id, kind, amount, slot) VALUES"
                               " (?, 'coin', 1, 1)", [(2**62 + n,) for n in range(450)])
    mirror = Mirror().follow(daemon.start())
    daemon.kill()
    mirror.follow(daemon.start())
    assert mirror.rows.keys() == stored_ids(daemon)
    assert (mirror.given, mirror.restarts) == (len(mirror.rows), 0)


def test_a_clone_and_a_restore_lose_and_double_nothing(make, folder):
    first, clone, new = make().start(), make(), make()
    mirror = Mirror().follow(first)
    first.stop()
    shutil.copytree(first.state, clone.state)
    mirror.follow(first.start())
    first.ctl("backup", folder / "first.db")

    # The clone has another row at the cursor's place, and gets the first card's row later.
    clone.start().press("service", "service")
    clone.ctl("restore", folder / "first.db")
    assert mirror.follow(clone).restarts == 1
    assert mirror.rows.keys() >= stored_ids(clone)

    clone.ctl("backup", folder / "clone.db")
    new.start().ctl("restore", folder / "clone.db")
    assert mirror.follow(new).restarts == 2
    assert mirror.rows.keys() == stored_ids(new)
    assert new.audit()["service_credits"] == 6 == sum(
        row["credits"] for row in mirror.rows.values() if row["kind"] == "service")


def test_watchers_have_a_limit_and_leave_room_for_others(daemon):
    cursor = Mirror().follow(daemon).cursor
    with contextlib.ExitStack() as stack:
        watchers = [stack.enter_context(Connection(daemon.socket)) for _ in range(33)]
        for watcher in watchers:
            watcher.socket.sendall(request_line("watch", cursor))
        answered = select.select([watcher.socket for watcher in watchers], [], [], PATIENCE)[0]
        refused = next(watcher for watcher in watchers if watcher.socket in answered)
        assert refused.receive()["error"]["code"] == "busy"
        assert daemon.call("replays") == []
        daemon.press("service")
        for watcher in set(watchers) - {refused}:
            rows = watcher.receive()["result"]["rows"] or watcher.call("watch", cursor)["rows"]
            assert [row["kind"] for row in rows] == ["service"]
        assert refused.call("watch", cursor)["rows"] == rows


def test_rows_wait_for_the_disk_and_the_fault_is_told_meanwhile(make):
    daemon = make()
    daemon.wrapper = UNPRIVILEGED
    cursor = Mirror().follow(daemon.start()).cursor
    daemon.stop()
    daemon.state.chmod(0o500)
    try:
        daemon.start().press("service")
        with watching(daemon, "--from", "start") as next_of:
            assert "not being saved" in next_of("fault")["text"]
        assert daemon.call("watch")["warning"]
    finally:
        daemon.state.chmod(0o700)
    with watching(daemon, "--from", cursor) as next_of:
        assert next_of("service")["id"] in stored_ids(daemon)

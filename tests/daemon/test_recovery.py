"""What survives a crash, a restart and a bad disk."""
import contextlib
import random
import signal
import sqlite3

import pytest

from headless import MARATHON, PAID, UNPRIVILEGED, request_line, wait_for
from kills import Killer


def settle(daemon):
    """Waits until the store has written what it has: its requests are served in order."""
    daemon.call("replays")


def paid_game(boot):
    daemon = boot(PAID + MARATHON)
    daemon.press("coin")
    daemon.begin()
    daemon.press("left", "drop", "hold", "drop")
    daemon.wait_ticks(60)
    settle(daemon)
    return daemon, daemon.player()


@pytest.mark.parametrize("number, code", [(signal.SIGKILL, -signal.SIGKILL), (signal.SIGTERM, 0)])
def test_a_paid_game_comes_back_paused(boot, number, code):
    daemon, before = paid_game(boot)
    daemon.stop(number, code)
    status = daemon.start().status()
    after, = status["players"]
    assert (status["screen"], status["credits"], after["phase"]) == ("play", 0, "paused")
    assert all(after[field] == before[field] for field in ("board", "score", "hold", "next"))
    assert after["ticks"] >= before["ticks"] - 60

    assert daemon.press("cw")["players"][0]["phase"] == "ready"
    score = daemon.top_out()["players"][0]["score"]
    replay = max(daemon.json("replay", "list"), key=lambda replay: replay["id"])
    assert daemon.json("replay", "show", replay["id"])["score"] == score
    assert daemon.audit().items() >= {"plays": 1, "credits_returned": 0}.items()


def assert_refunded_once(daemon, player):
    for _ in range(2):
        assert daemon.audit().items() >= {"credits_left": 1, "credits_returned": 1}.items()
        assert [score["score"] for score in daemon.call("scores")] == [player["score"]]
        settle(daemon)
        daemon.kill()
        assert daemon.start().status()["screen"] == "attract"


def test_a_game_that_nobody_resumes_returns_its_credit(boot):
    daemon, player = paid_game(boot)
    daemon.restart(speed=40)
    daemon.wait_screen("attract")
    assert_refunded_once(daemon, player)


def test_a_game_is_given_up_after_two_crashes_but_any_number_of_restarts(boot):
    daemon, player = paid_game(boot)
    daemon.restart()
    daemon.restart()
    daemon.kill()
    assert daemon.start().player()["phase"] == "paused"
    daemon.kill()
    daemon.start()
    assert_refunded_once(daemon, player)


def test_the_score_is_safe_before_the_initials(boot):
    daemon = boot(PAID + MARATHON)
    daemon.press("coin")
    score = daemon.play()["score"]
    settle(daemon)
    daemon.kill()
    assert [found["score"] for found in daemon.start().call("scores")] == [score]
    assert daemon.audit()["credits_left"] == 0


def test_kills_at_random_moments(make):
    killer = Killer(make(), random.Random(1), settle=settle)
    for _ in range(8):
        killer.round()
    assert killer.faults == [] and killer.coins > 0


def with_two_credits(boot):
    daemon = boot(PAID)
    daemon.press("coin", "coin")
    daemon.stop()
    return daemon, daemon.state / "tetrominos.db"


@pytest.mark.parametrize("damage", [lambda data: b"rubbish" * 999, lambda data: data[:5000]],
                         ids=["overwritten", "cut"])
def test_a_damaged_database_is_set_aside_and_the_copy_restored(boot, damage):
    daemon, database = with_two_credits(boot)
    damaged = damage(database.read_bytes())
    database.write_bytes(damaged)
    assert daemon.start().status()["credits"] == 2
    wait_for(lambda: damaged in [file.read_bytes() for file in daemon.state.glob("damaged-*.db")],
             "the damaged file to be set aside")
    daemon.restart()
    assert "damaged" in daemon.warnings()
    assert "damaged" in daemon.status()["storage"]["damage"]
    daemon.press("test")
    daemon.choose("Faults", "Dismiss notices")
    daemon.wait(lambda status: not status["warnings"])
    assert daemon.status()["storage"] == {"saving": True, "damage": None}


def test_a_newer_database_is_left_untouched(boot):
    daemon, database = with_two_credits(boot)
    with contextlib.closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = database.read_bytes()
    daemon.start().press("coin")
    daemon.begin()
    assert "newer" in daemon.warnings() and not daemon.status()["storage"]["saving"]
    daemon.stop()
    assert database.read_bytes() == before


def test_a_read_only_disk_warns_plays_on_and_saves_later(boot):
    daemon, _ = with_two_credits(boot)
    files = list(daemon.state.iterdir())
    for path in [*files, daemon.state]:
        path.chmod(path.stat().st_mode & ~0o222)
    daemon.wrapper = UNPRIVILEGED
    try:
        daemon.start().press("coin")
        wait_for(daemon.warnings, "a warning")
        assert daemon.status()["credits"] == 3
        assert "not saved" in daemon.ctl("set", "sound.volume", "5").stderr
        daemon.begin()
    finally:
        for path in [daemon.state, *daemon.state.iterdir()]:
            path.chmod(path.stat().st_mode | 0o200)
    daemon.wait(lambda status: not status["warnings"])
    daemon.kill()
    assert daemon.start().status()["credits"] == 2
    assert daemon.call("get", "sound.volume")["value"] == "5"


def test_a_late_database_keeps_its_price_beside_later_changes(boot):
    daemon = boot()
    daemon.ctl("set", "coins.free_play", "no")
    daemon.ctl("set", "sound.volume", "11")
    daemon.ctl("set", "sound.music_volume", "12")
    daemon.stop()
    daemon.write("tetrominos.conf", "[sound]\nmusic_volume = 33\n")
    daemon.state.chmod(0)
    daemon.wrapper = UNPRIVILEGED
    try:
        daemon.start().ctl("set", "sound.volume", "22")
    finally:
        daemon.state.chmod(0o700)
    daemon.wait(lambda status: not status["warnings"])
    for _ in range(2):
        assert [daemon.call("get", key)["value"] for key in (
            "coins.free_play", "sound.volume", "sound.music_volume")] == ["no", "22", "33"]
        daemon.restart()


def test_a_restore_neither_undoes_a_later_edit_nor_drops_the_price(boot, folder):
    daemon, backup = boot(), folder / "backup.db"
    daemon.ctl("set", "sound.volume", "11")
    daemon.ctl("backup", backup)
    daemon.ctl("set", "coins.free_play", "no")
    daemon.write("tetrominos.conf", "[sound]\nvolume = 33\n")
    daemon.restart()
    daemon.ctl("restore", backup)
    for _ in range(2):
        assert [daemon.call("get", key)["value"] for key in (
            "coins.free_play", "sound.volume")] == ["no", "33"]
        daemon.restart()


def test_a_crash_just_after_a_restore_leaves_the_price(boot):
    daemon = boot()
    daemon.call("backup")
    backup = daemon.connection.payload
    daemon.call("set", "coins.free_play", "no")
    daemon.connection.socket.sendall(request_line("restore", payload=len(backup)) + backup)
    assert daemon.connection.receive()["ok"]
    daemon.kill()
    assert not daemon.start().status()["free_play"]

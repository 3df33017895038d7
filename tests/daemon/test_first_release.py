"""What release 1.0.0 stored, as its own binary wrote it. Never change data/release-1.tar.xz.

state             after a SIGKILL during a paid game, with the books reset once
expected.json     what that release answered for it
backup.db         made before that game, and older-backup.db before the reset
second-card       a new cabinet on which that release restored backup.db
debian-13         after four starts on SQLite 3.46; debian-13-runs.json has the first three's books
"""
import contextlib
import json
import shutil
import sqlite3

import pytest

from headless import PAID, TOP, run


@pytest.fixture
def release(folder):
    run("tar", "-xf", TOP / "tests/data/release-1.tar.xz", "-C", folder)
    return folder / "release-1"


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_text())


def upgrade(make, state):
    daemon = make(PAID, speed=1)
    shutil.copytree(state, daemon.state)
    return daemon.start()


def totals(audit):
    """That release's fields, without those that go on changing."""
    return [{name: value for name, value in books.items()
             if "credits" in name or name in ("coins", "slot1_coins", "slot2_coins", "plays",
                                              "since", "modes")}
            for books in (audit, audit["period"])]


def test_a_state_folder_opens_whole_and_its_game_resumes(make, release, expected):
    daemon = upgrade(make, release / "state")
    for _ in range(2):
        assert daemon.warnings() == "" and daemon.call("scores") == expected["scores"]
        assert totals(daemon.audit()) == totals(expected["audit"])
        assert daemon.audit()["seconds_on"] >= expected["audit"]["seconds_on"]
        assert daemon.call("replays")[1:] == expected["replays"][1:]
        assert daemon.call("get", "sound.volume")["value"] == "11"
        for field in "phase", "board", "score", "hold", "next", "ticks":
            assert daemon.player()[field] == expected["player"][field]
        daemon.restart(speed=4)
    daemon.press("cw")
    daemon.top_out()
    for score in daemon.call("scores"):
        assert daemon.json("replay", "show", score["replay"])["ok"]
    assert len(daemon.call("scores")) == len(expected["scores"]) + 1
    assert daemon.audit()["credits_left"] == expected["audit"]["credits_left"]


def test_a_migration_that_waits_for_room_keeps_the_old_file_once(make, release, expected):
    daemon = make(PAID, speed=1)
    shutil.copytree(release / "state", daemon.state)
    shutil.copy(release / "older-backup.db", daemon.state / "replaced-1.db")
    edit(daemon.state / "tetrominos.db", "PRAGMA wal_checkpoint(TRUNCATE)")
    # Room for a copy of the old file, but not for the new tables.
    daemon.wrapper = ["bash", "-c", 'trap "" XFSZ; ulimit -S -f 70; exec "$@"', "bash"]
    daemon.start().wait(lambda status: "not being saved" in "".join(status["warnings"]))
    run("prlimit", "--pid", daemon.process.pid, "--fsize=unlimited")
    daemon.wait(lambda status: not status["warnings"])
    assert daemon.call("scores") == expected["scores"]
    assert (daemon.state / "replaced-2.db").read_bytes() \
        == (release / "older-backup.db").read_bytes()


def test_the_documented_tables_still_answer(make, release, expected):
    daemon = upgrade(make, release / "state")
    daemon.call("replays")
    with contextlib.closing(sqlite3.connect(daemon.state / "tetrominos.db")) as database:
        database.row_factory = sqlite3.Row
        assert database.execute("PRAGMA user_version").fetchone()[0] == 2
        for table in "cabinet", "books", "modes", "mode_books", "scores":
            rows = [dict(row) for row in database.execute(f"SELECT * FROM {table}")]
            assert sorted(rows, key=str) == sorted(expected["tables"][table], key=str)


@pytest.mark.parametrize("state", ["state", "second-card"])
def test_a_backup_of_a_migrated_history_doubles_nothing(make, release, state):
    daemon = upgrade(make, release / state)
    daemon.restart(speed=40)
    daemon.wait_screen("attract")
    before = totals(daemon.audit()), daemon.call("scores")
    for backup in "backup.db", "older-backup.db", "backup.db":
        daemon.ctl("restore", release / backup)
        assert (totals(daemon.audit()), daemon.call("scores")) == before


def edit(path, script):
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.executescript("DROP TABLE IF EXISTS seal;" + script)


def test_a_second_card_knows_its_backup_after_the_scores_were_erased(make, release):
    edit(release / "second-card/tetrominos.db", "DELETE FROM scores")
    daemon = upgrade(make, release / "second-card")
    before = totals(daemon.audit()), daemon.call("replays")
    daemon.ctl("restore", release / "backup.db")
    assert (totals(daemon.audit()), daemon.call("replays")) == before


def test_a_clone_that_was_on_for_longer_takes_no_coin_away(boot, release):
    busy, idle = release / "backup.db", release / "clone.db"
    shutil.copy(busy, idle)
    edit(busy, "UPDATE books SET coins_1 = 50, credits_bought = 50; UPDATE days SET coins = 50")
    edit(idle, "UPDATE books SET coins_1 = 2, credits_bought = 2, seconds_on = 9000;"
               "UPDATE days SET coins = 2")
    daemon = boot(PAID)
    for backup in busy, idle:
        daemon.ctl("restore", backup)
        audit = daemon.audit()
        assert (audit["coins"], audit["credits_bought"], audit["credits_left"]) == (50, 50, 0)
        assert (audit["period"]["coins"], audit["days"][0]["coins"]) == (50, 50)


def test_a_backup_restores_on_a_new_card(boot, release, expected):
    daemon = boot(PAID)
    for backup in "backup.db", "older-backup.db":
        daemon.ctl("restore", release / backup)
        assert daemon.call("scores") == expected["scores"]
        audit = daemon.audit()
        assert (audit["plays"], audit["period"]["plays"], audit["credits_left"]) == (4, 2, 0)
        assert audit["since"] == expected["audit"]["since"]


def test_what_was_set_aside_on_debian_13_all_comes_back(make, release):
    runs = json.loads((release / "debian-13-runs.json").read_text())
    daemon = upgrade(make, release / "debian-13")
    for file in sorted(daemon.state.glob("damaged-*.db"), reverse=True) * 2:
        daemon.ctl("restore", file)
    daemon.restart()
    for item in "service_credits", "plays":
        assert daemon.audit()[item] == sum(start["audit"][item] for start in runs)
    assert [score["score"] for score in daemon.call("scores")] == sorted(
        (start["scores"][0]["score"] for start in runs), reverse=True)
    assert [daemon.call("get", key)["value"] for key in ("sound.volume", "sound.music_volume")] \
        == ["13", "12"]
    assert daemon.warnings() == ""


def test_a_last_good_copy_that_was_set_aside_replaces_no_setting(boot, release):
    daemon, copy = boot(PAID), release / "damaged-2.db"
    shutil.copy(release / "state/last-good.db", copy)
    daemon.call("set", "coins.coins_per_credit", "4")
    daemon.ctl("restore", copy)
    assert [daemon.call("get", key)["value"]
            for key in ("coins.coins_per_credit", "sound.volume")] == ["4", "11"]


def test_a_plain_copy_of_the_database_restores_its_settings(boot, release):
    daemon = boot(PAID)
    daemon.call("set", "sound.volume", "3")
    daemon.ctl("restore", release / "state/tetrominos.db")
    assert daemon.call("get", "sound.volume")["value"] == "11"

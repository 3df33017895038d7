"""Listing, hiding and renaming games."""
import contextlib
import csv
import datetime
import sqlite3

import pytest

from headless import wait_for

FIRST_DAY = datetime.date(2026, 1, 1)
FIRST_ID = 2**61
COUNT = 620


@pytest.fixture
def played(daemon):
    """Game n scores n. There are twenty a day, and those above 320 are signed BAD, but the best."""
    daemon.call("games")
    daemon.stop()
    first_date = (FIRST_DAY - datetime.date(1970, 1, 1)).days
    with contextlib.closing(sqlite3.connect(daemon.state / "tetrominos.db")) as database, database:
        for n in range(1, COUNT + 1):
            date = first_date + (n - 1) // 20
            database.execute(
                "INSERT INTO history (period, season, id, kind, time, date, amount, mode, score,"
                " lines, level, ticks, grade) VALUES (1, 1, ?, 'game', ?, ?, 1, 'marathon', ?, 0,"
                " 1, 60, 0)", (FIRST_ID + n, date * 86400, date, n))
            database.execute("INSERT INTO history (id, kind, subject, text) VALUES"
                             " (?, 'initials', ?, ?)",
                             (n, FIRST_ID + n, "BAD" if 320 < n < COUNT else "AMY"))
    return daemon.start()


def table(daemon):
    return [score["score"] for score in daemon.call("scores", "marathon")]


def books(daemon):
    audit = daemon.audit()
    return [{name: value for name, value in part.items()
             if name not in ("seconds_on", "days", "period")} for part in (audit, audit["period"])]


def test_games_are_listed_newest_first_by_date_and_in_pages(played):
    games = played.json("games")
    assert [game["id"] for game in games] == [str(FIRST_ID + n) for n in range(COUNT, 0, -1)]
    rows = list(csv.DictReader(played.ctl(
        "games", "--csv", "--from", "2026-01-02", "--to", "2026-01-13").stdout.splitlines()))
    assert [int(row["score"]) for row in rows] == list(range(260, 20, -1))
    assert list(rows[0].values())[:5] == [str(FIRST_ID + 260), "marathon", "AMY", "260", "no"]
    assert len(played.json("games", "--to", "2026-01-10")) == 200
    assert played.json("games", "--from", "2027-01-01") == []
    assert str(FIRST_ID + 1) in played.ctl("games").stdout
    assert "1/2" in played.ctl("games", "--from", "1/2", code=1).stderr
    assert "after" in played.ctl("games", "--from=2026-02-01", "--to=2026-01-01", code=1).stderr


def test_the_next_best_moves_up_and_the_books_stay(played):
    before, best = books(played), FIRST_ID + COUNT
    assert played.json("games", "hide", best)["hidden"]
    assert table(played) == list(range(COUNT - 1, COUNT - 11, -1))
    played.kill()
    assert played.start().json("games")[0]["hidden"] and COUNT not in table(played)
    played.ctl("games", "unhide", best)
    for initials in "z.9", "---":
        played.ctl("games", "rename", best, initials)
        assert played.call("scores", "marathon")[0]["initials"] == initials.upper()
    for wrong in "", "AB", "ABCD", "A'B", "ÅB", "ass":
        assert played.ctl("games", "rename", best, wrong, code=1).stderr
    for wrong in "1", "top", "9" * 30:
        assert wrong in played.ctl("games", "hide", wrong, code=1).stderr
    assert table(played)[0] == COUNT and books(played) == before


def test_blocked_initials_are_hidden_until_they_are_allowed_or_changed(played, boot, folder):
    before = books(played)
    played.ctl("backup", folder / "backup.db")
    played.ctl("games", "hide", FIRST_ID + 619)
    played.call("set", "scores.blocked_initials", "B?D")
    assert table(played) == [COUNT, *range(320, 311, -1)]
    assert "blocked" in played.ctl("games", "unhide", FIRST_ID + 618, code=1).stderr
    played.ctl("games", "rename", FIRST_ID + 400, "BOB")
    assert table(played)[:3] == [COUNT, 400, 320]
    played.call("set", "scores.blocked_initials", "none")
    assert table(played) == [COUNT, *range(618, 609, -1)]
    assert books(played) == before

    other = boot("[scores]\nblocked_initials = BAD\n")
    other.ctl("restore", folder / "backup.db")
    wait_for(lambda: table(other)[1:2] == [320], "the restored games to be hidden")


def test_the_menu_hides_renames_and_brings_back(played):
    def labels(status):
        return [row["label"] for row in status["menu"]["rows"]]

    played.press("test")
    played.choose("Scores", "1. AMY", "Hide", "Back")
    wait_for(lambda: table(played) == list(range(COUNT - 1, COUNT - 11, -1)), "the next best")
    played.choose("List", "List", "List")
    played.wait(lambda status: len(labels(status)) == 62)
    played.choose("List")
    played.wait(lambda status: labels(status) == ["List", "AMY  Marathon", "Back"])
    played.choose("AMY  Marathon", "Letter 1", "Rename", "Bring back", "Back")
    played.wait(lambda status: "No games" in labels(status))
    wait_for(lambda: table(played)[0] == COUNT, "the game to return")
    assert played.call("scores", "marathon")[0]["initials"] == "BMY"

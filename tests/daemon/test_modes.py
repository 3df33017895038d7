"""Dig, Doubles and Overdrive through the daemon, and owners' modes that have their names."""
import contextlib
import shutil
import sqlite3

import pytest

from headless import BARS, PAID, TOP, run, wait_for

NEW_MODES = ["dig", "doubles", "overdrive"]


def only(mode):
    return f"[game]\nmodes = {mode}\n"


def verified(daemon):
    """The facts of the latest replay, from an exported file."""
    path = daemon.folder / "latest.replay"
    daemon.ctl("replay", "export", daemon.json("replay", "list")[0]["id"], path)
    return daemon.json("replay", "verify", path)


def crash(daemon):
    """Returns the players as they were just before the kill and as they come back."""
    daemon.wait_ticks(60)
    daemon.call("replays")
    before = daemon.status()["players"]
    daemon.kill()
    return before, daemon.start().status()["players"]


@pytest.mark.parametrize("mode", NEW_MODES)
def test_a_killed_game_resumes_and_its_replay_verifies(boot, mode):
    daemon = boot(PAID + only(mode))
    daemon.press("coin")
    daemon.begin()
    daemon.press("left", "down" if mode == "overdrive" else "drop")
    before, after = crash(daemon)
    assert [player["role"] for player in after] == [player["role"] for player in before]
    assert after[0]["phase"] == "paused" and after[0]["pieces"] >= 1
    assert after[0]["ticks"] >= before[0]["ticks"] - 60

    daemon.press("cw")
    daemon.wait_piece()
    last = daemon.give_up()["players"][0]
    facts = verified(daemon)
    assert (facts["mode"], facts["finished"], facts["score"]) == (mode, True, last["score"])
    assert facts["players"][0]["board"] == last["board"]
    assert daemon.audit().items() >= {"plays": 1, "credits_returned": 0}.items()


@pytest.mark.parametrize("mode", NEW_MODES)
def test_the_demo_clears_lines(boot, mode):
    daemon = boot(only(mode), speed=20)
    status = daemon.wait(lambda status: status.get("page") == "demo"
                         and status["players"][0]["lines"] > 0)
    assert (status["mode"], status["players"][0]["role"]) == (mode, "demo")


def test_dig_starts_on_ten_rows_and_ranks_only_a_finish(boot):
    daemon = boot(only("dig"))
    board = daemon.begin()["board"]
    gaps = [row.index(".") for row in board[10:]]
    assert board[:10] == ["." * 10] * 10 and all(row.count("#") == 9 for row in board[10:])
    assert all(upper != lower for upper, lower in zip(gaps, gaps[1:]))
    assert daemon.top_out()["players"][0]["score"] > 0 and daemon.call("scores") == []


def test_a_finished_dig_is_ranked_by_its_time(make):
    daemon = make(only("dots"))
    daemon.write("modes.d/dots.conf", "[mode]\nbase = dig\ngarbage_rows = 3\n[piece]\nX\n")
    daemon.start().begin()
    for _ in range(3):
        player = daemon.wait_piece()
        gap = next(row for row in player["board"] if "#" in row).index(".")
        steps = gap - player["piece"]["cells"][0][0]
        status = daemon.press(*["right" if steps > 0 else "left"] * abs(steps), "drop")
    score, = daemon.call("scores")
    assert (score["by_time"], score["ticks"]) == (True, status["players"][0]["ticks"])
    assert verified(daemon)["lines"] == 3


def test_a_partner_pays_to_replace_the_bot_and_both_survive_a_kill(boot):
    daemon = boot(PAID + only("doubles"))
    daemon.press("coin")
    assert len(daemon.begin()["board"][0]) == 14
    status = daemon.wait(lambda status: status["players"][0]["pieces"] >= 2)
    assert [player["role"] for player in status["players"]] == ["player", "bot"]
    assert daemon.press("p2.start")["players"][1]["role"] == "bot"

    first, second = daemon.press("coin", "p2.start")["players"]
    assert second["role"] == "player" and second["shared_well"]
    assert first["board"] == second["board"] and first["score"] == second["score"] > 0
    assert [player["role"] for player in crash(daemon)[1]] == ["player", "player"]

    daemon.press("p2.cw")
    daemon.wait_piece(1)
    first, second = daemon.press("p2.hold")["players"]
    assert first["hold"] is None and second["hold"]
    last = daemon.give_up()["players"][0]
    daemon.call("replays")
    daemon.restart()
    assert [score["score"] for score in daemon.call("scores")] == [last["score"]]
    assert daemon.audit().items() >= {"plays": 2, "credits_left": 0}.items()
    assert verified(daemon)["score"] == last["score"]


def test_overdrive_keeps_a_grade_with_its_score(make):
    daemon = make(only("quick"), speed=100)
    daemon.write("modes.d/quick.conf", BARS.replace("original", "overdrive"))
    daemon.start().press("start")
    daemon.call("push", "down")
    wait_for(lambda: daemon.call("scores"), daemon.status)
    daemon.call("replays")
    daemon.restart()
    score, = daemon.call("scores")
    assert (score["grade"], score["level"]) == ("GM", 999)


@pytest.fixture
def release(folder):
    run("tar", "-xf", TOP / "tests/data/release-1.tar.xz", "-C", folder)
    return folder / "release-1"


def with_old_scores(daemon, release, mode, games):
    """Gives the first release's state a table of (initials, score, grade, level, ticks)."""
    shutil.copytree(release / "state", daemon.state)
    with contextlib.closing(sqlite3.connect(daemon.state / "tetrominos.db")) as database, database:
        database.execute("INSERT INTO modes VALUES (3, ?, 0, 0)", [mode])
        database.executemany(
            "INSERT INTO scores (mode, list, rank, replay, lines, time, initials, score, grade,"
            " level, ticks) VALUES (?, 'all-time', ?, 0, 1, 1798281514, ?, ?, ?, ?, ?)",
            [(mode, rank + 1, *game) for rank, game in enumerate(games)])
    return daemon.start()


def test_the_first_releases_master_games_rank_by_grade_level_and_time(make, release):
    daemon = with_old_scores(make(PAID), release, "master", [
        ("SLO", 240517, 17, 999, 52000), ("LOW", 200000, 17, 950, 40000),
        ("QIK", 150000, 17, 999, 50000), ("TOP", 130000, 18, 999, 40800)])
    for _ in range(2):
        assert [(score["initials"], score["grade"]) for score in daemon.json("scores", "master")] \
            == [("TOP", "GM"), ("QIK", "S9"), ("SLO", "S9"), ("LOW", "S9")]
        daemon.call("replays")
        daemon.restart()


@pytest.mark.parametrize("mode", [*NEW_MODES, "arcade"])
def test_an_owners_mode_of_a_new_name_keeps_its_place_and_scores(make, release, mode):
    daemon = make(PAID)
    daemon.write(f"modes.d/{mode}.conf", BARS)
    for number in range(23):
        daemon.write(f"modes.d/own{number}.conf", BARS)
    with_old_scores(daemon, release, mode, [("OLD", 50, 0, 5, 900), ("TWO", 20, 0, 2, 300)])
    titles = [found["title"] for found in daemon.json("modes")]
    assert daemon.warnings() == "" and titles.count("Bars") == 24
    assert mode.title() not in titles
    assert [(score["score"], score["by_time"], score["grade"])
            for score in daemon.json("scores", mode)] == [(50, False, None), (20, False, None)]


def test_24_modes_load_beside_the_built_in_ones_and_no_more(make):
    daemon = make()
    for number in range(25):
        daemon.write(f"modes.d/own{number}.conf", BARS)
    assert "room for only 24 modes" in daemon.start().warnings()
    assert [found["title"] for found in daemon.json("modes")].count("Bars") == 24

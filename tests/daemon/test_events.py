"""League nights and contests, and initials as a light identity."""
import contextlib
import json
import re
import sqlite3

from headless import BARS, wait_for

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def set_clock(daemon, when):
    """Takes a day of December 2026 and a time. The 3rd is a Thursday."""
    daemon.set_clock(f"2026-12-{when}+01:00")
    if not daemon.process:
        daemon.start()
    daemon.wait_ticks(2)


def bar(make, event=None, config="[game]\nmodes = bars\n", speed=8):
    daemon = make(config, speed=speed)
    daemon.write("modes.d/bars.conf", BARS)
    if event:
        daemon.write("events.d/league.conf", f"[event]\ntitle = The League\nmode = bars\n{event}")
    return daemon


def end_game(daemon):
    """Gives up, and waits to be asked for initials."""
    daemon.give_up()
    # Hold takes the cursor back, should the initials have begun just before the button.
    wait_for(lambda: daemon.press("cw", "hold")["screen"] == "initials", daemon.status)


def play(daemon, lines):
    daemon.begin()
    if lines:
        daemon.press(*["drop"] * lines)
    end_game(daemon)


def sign(daemon, first_letter):
    return daemon.press(*["up"] * LETTERS.index(first_letter), "start")


def enter(daemon, first_letter, lines):
    play(daemon, lines)
    return sign(daemon, first_letter)


def table(daemon, *words):
    return [(row["initials"], row["score"], row["games"])
            for row in daemon.json("standings", *words)]


def scene_when(daemon, condition):
    return wait_for(lambda: condition(scene := daemon.call("scene")) and scene,
                    lambda: daemon.call("scene"))


def query(daemon, statement):
    with contextlib.closing(sqlite3.connect(daemon.state / "tetrominos.db")) as database:
        return database.execute(statement).fetchall()


def test_a_league_night_holds_across_midnight_and_restarts_and_ends_on_a_podium(make):
    daemon = bar(make, "starts = 2026-12-03 19:00\nends = 01:00\nonly = yes\nbest = 2\nseed = 1")
    set_clock(daemon, "03 23:00")
    assert [mode["mode"] for mode in daemon.json("modes") if mode["offered"]] == ["league"]
    assert daemon.status()["page"] == "standings"
    enter(daemon, "B", 3)
    assert enter(daemon, "C", 0)["page"] == "standings"
    set_clock(daemon, "04 00:15")
    enter(daemon, "D", 4)

    # The last game begins in time, and ends after a restart, when the event is over.
    daemon.begin()
    daemon.press("drop", "drop")
    daemon.stop()
    set_clock(daemon, "04 01:00")
    daemon.press("hold")
    daemon.wait_piece()
    end_game(daemon)
    sign(daemon, "B")
    assert daemon.ctl("standings", "League", "--csv").stdout.splitlines() == [
        "rank,initials,score,games", "1,BAA,5,2", "2,DAA,4,1", "3,CAA,0,1"]

    daemon.ctl("replay", "export", 1, daemon.folder / "replay")
    daemon.ctl("replay", "verify", daemon.folder / "replay")

    assert [mode["mode"] for mode in daemon.json("modes") if mode["offered"]] == ["bars"]
    # The screen's standings come from the store, a moment after the last game.
    scene_when(daemon, lambda scene: scene["page"] == "podium" and [
        row["initials"] for row in scene["scores"]["rows"]] == ["BAA", "DAA", "CAA"])
    assert query(daemon, "SELECT DISTINCT event, date(occurrence * 86400, 'unixepoch')"
                 " FROM games") == [("league", "2026-12-03")]

    ids = {game["score"]: game["id"] for game in daemon.json("games")}
    daemon.ctl("games", "hide", ids[3])
    daemon.ctl("games", "rename", ids[0], "EVE")
    assert table(daemon, "league") == [("DAA", 4, 1), ("BAA", 2, 1), ("EVE", 0, 1)]
    daemon.ctl("set", "scores.blocked_initials", "DAA")
    scene_when(daemon, lambda scene: scene["page"] == "podium" and [
        row["initials"] for row in scene["scores"]["rows"]] == ["BAA", "EVE"])


def test_the_time_left_is_true_on_the_nights_when_the_clocks_change(make):
    daemon = bar(make)
    for now, ends, left in [
            ("2026-10-24T22:10+02:00", "2026-10-25 03:00", "5 H 50 MIN"),
            ("2026-10-25T02:10+02:00", "2026-10-25 02:30", "20 MIN"),
            ("2026-10-25T02:50+02:00", "2026-10-25 03:00", "1 H 10 MIN"),
            ("2026-10-25T02:10+01:00", "2026-10-25 03:00", "50 MIN"),
            ("2026-10-25T03:10+01:00", "2026-10-25 04:00", "50 MIN"),
            ("2027-03-28T01:35+01:00", "2027-03-28 02:30", "25 MIN"),
            ("2027-03-28T01:40+01:00", "2027-03-28 04:00", "1 H 20 MIN")]:
        daemon.set_clock(now)
        daemon.write("events.d/league.conf",
                     f"[event]\nmode = bars\nstarts = 2026-10-24\nends = {ends}\n")
        daemon.start().wait_ticks(2)
        scene = scene_when(daemon, lambda scene: scene["page"] == "standings")
        assert re.search(r"ENDS IN\W+([^\"]*MIN)", json.dumps(scene))[1] == left
        daemon.stop()


def test_a_weekly_event_has_a_table_for_each_night_and_for_the_season(make):
    daemon = bar(make, "starts = 2026-12-03 19:00\nends = 23:00\nrepeat = weekly\nonly = yes\n")
    set_clock(daemon, "03 20:00")
    enter(daemon, "B", 3)
    enter(daemon, "C", 1)
    set_clock(daemon, "03 23:00")
    scene_when(daemon, lambda scene: scene["page"] == "podium")
    set_clock(daemon, "10 19:00")
    assert table(daemon, "league") == []
    enter(daemon, "C", 1)
    assert table(daemon, "league") == [("CAA", 1, 1)]
    assert table(daemon, "league", "2026-12-03") == [("BAA", 3, 1), ("CAA", 1, 1)]
    assert daemon.ctl("standings", "league", "--season", "--csv").stdout.splitlines() == [
        "rank,initials,score,games,nights,wins", "1,CAA,18,2,2,1", "2,BAA,10,1,1,1"]
    season = scene_when(daemon, lambda scene: scene["page"] == "season")
    assert [row["value"] for row in season["scores"]["rows"]] == ["18 PTS", "10 PTS"]
    assert "does not run on" in daemon.ctl("standings", "league", "2026-12-08", code=1).stderr


def test_the_menu_makes_ends_and_removes_an_event_which_a_backup_keeps(make):
    daemon = bar(make)
    set_clock(daemon, "03 20:00")
    daemon.press("test")
    daemon.choose("Events", "New event", "Every week", "Create")
    [event] = daemon.json("event", "list")
    assert (event["name"], event["mode"], event["state"], event["repeat"]) == \
        ("event-2026-12-03", "ultra", "running", "weekly")
    assert event["seed"] is not None
    daemon.ctl("backup", daemon.folder / "backup")
    daemon.kill()
    daemon.start()
    assert daemon.json("event", "list") == [event]
    daemon.press("test")
    daemon.choose("Events", "League Night", "End now", "Yes")
    assert daemon.json("event", "list")[0]["state"] == "over"
    daemon.choose("League Night", "Remove", "Yes")
    assert daemon.json("event", "list") == []
    daemon.ctl("restore", daemon.folder / "backup")
    assert daemon.json("event", "list") == [event]


def test_the_client_makes_and_removes_events_and_names_each_mistake(make):
    daemon = bar(make, "starts = 2026-12-06\nends = 2026-12-07\n")
    bad = daemon.write("events.d/duel.conf", "starts = 2026-12-03\nends = 23:00\nmode = versus\n")
    set_clock(daemon, "03 20:00")
    assert f"{bad}:3: versus is played by two" in daemon.warnings()
    title = 'Jo\'s "Cup" #1; 100%'
    cup = daemon.json("event", "create", "Cup", "mode=bars", "ends=22:00", f"title={title}")
    assert (cup["name"], cup["title"], cup["state"]) == ("cup", title, "running")
    daemon.json("reload")
    assert [(event["title"], event["state"]) for event in daemon.json("event", "list")] == [
        ("The League", "coming"), (title, "running")]
    for words, cause in (
            (["create", "x", "mode=ultar", "ends=22:00"], 'did you mean "ultra"'),
            (["create", "x", "mode=ultra"], 'needs "ends'),
            (["create", "x", "ultra"], "not KEY=VALUE"),
            (["create", "sprint", "mode=ultra", "ends=22:00"], "name of a mode"),
            (["create", "league", "mode=ultra", "ends=22:00"], "is a file"),
            (["remove", "league"], "is a file"),
            (["remove", "cupp"], 'did you mean "cup"')):
        assert cause in daemon.ctl("event", *words, code=1).stderr
    assert "only a weekly" in daemon.ctl("standings", "cup", "--season", code=1).stderr

    (daemon.config.parent / "modes.d/bars.conf").unlink()
    daemon.write("tetrominos.conf", "")
    daemon.json("reload")
    assert 'the event "cup" cannot run' in daemon.warnings()
    assert daemon.json("event", "remove", "cup") == {"name": "cup"}
    daemon.wait(lambda status: "cannot run" not in str(status["warnings"]))


def test_recent_initials_a_personal_best_and_the_day_and_week(make):
    daemon = bar(make, config="[game]\nmodes = bars\n[scores]\nday_starts = 04:00\n", speed=2)
    set_clock(daemon, "03 23:00")
    enter(daemon, "B", 2)
    enter(daemon, "C", 5)
    set_clock(daemon, "04 03:59")
    play(daemon, 3)
    assert daemon.player()["recent_initials"] == ["CAA", "BAA"]
    daemon.press("left")
    scene_when(daemon, lambda scene: "Your best: 5" in scene["players"][0]["notice"])
    daemon.press("left", "cw")
    scene_when(daemon, lambda scene: "BAA: PERSONAL BEST!" in scene["lines"])
    assert [row["score"] for row in daemon.json("scores", "--today")] == [5, 3, 2]
    set_clock(daemon, "04 04:00")
    assert daemon.json("scores", "--today") == []
    enter(daemon, "D", 1)
    set_clock(daemon, "07 03:59")
    assert [row["score"] for row in daemon.json("scores", "--week")] == [5, 3, 2, 1]
    daemon.restart()
    assert [row["score"] for row in daemon.json("scores", "--week")] == [5, 3, 2, 1]
    set_clock(daemon, "07 04:00")
    assert daemon.json("scores", "--week") == []

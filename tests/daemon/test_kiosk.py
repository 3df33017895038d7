"""The shipped example of a kiosk."""
from headless import TOP


def test_a_visitor_who_walks_away_leaves_a_score_and_a_free_seat(boot):
    daemon = boot((TOP / "config/kiosk.conf").read_text(), speed=16)
    assert daemon.warnings() == ""
    assert daemon.press("p2.start")["screen"] == "attract"
    assert daemon.press("start")["mode"] == "marathon"
    daemon.wait_piece()
    daemon.press("drop")
    assert daemon.wait(lambda status: status["screen"] != "play")["screen"] == "attract"
    game, = daemon.json("games")
    assert game["initials"] == "---" and not game["cut_off"]
    assert daemon.json("replay", "show", game["replay"])["ok"]

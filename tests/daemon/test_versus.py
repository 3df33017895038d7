"""The ladder, the handicap and the rematch, through the socket."""
from headless import PAID
from test_terminal import play

VERSUS = "[game]\nmodes = versus\n"


def wait_page(daemon, page):
    """Returns once the page takes presses. Any initials on the way are accepted."""
    def there(status):
        if any(player["phase"] == "initials" for player in status["players"]):
            daemon.press("p2.cw" if status["players"][1]["phase"] == "initials" else "cw")
        return status.get("page") == page
    daemon.wait(there)
    return daemon.wait_ticks(45)


def kill_and_resume(daemon):
    daemon.call("replays")  # answered once the store has written what came before
    daemon.kill()
    assert daemon.start().player()["pause"] == "restored"
    return daemon.press("cw")


def test_a_place_on_the_ladder_outlasts_a_challenge_and_a_kill(boot):
    daemon = boot(VERSUS + "difficulty = hard\n")
    status = daemon.press("start")
    assert (status["screen"], status["page"]) == ("play", "ladder")
    assert (status["players"][0]["phase"], status["players"][1]["rival"]) == ("ready", "DELVE")
    daemon.ctl("set", "game.difficulty", "normal")
    daemon.press("p2.start")
    assert kill_and_resume(daemon)["page"] == "handicap"
    daemon.top_out("p2.")
    assert wait_page(daemon, "ladder")["players"][1]["rival"] == "DELVE"


def test_a_handicap_survives_a_kill_and_stays_out_of_the_tables(boot):
    daemon = boot(VERSUS, speed=2)
    daemon.press("start", "p2.start")
    wait_page(daemon, "handicap")
    daemon.press("down", "down", "p2.up", "cw", "p2.cw")
    daemon.wait_piece()
    daemon.press("drop", "p2.drop")
    daemon.wait_ticks(60)
    daemon.speed = 8
    assert [player["attack"] for player in kill_and_resume(daemon)["players"]] == [50, 125]
    assert {"label": "ATTACK", "value": "50%"} in daemon.call("scene")["players"][0]["readouts"]
    daemon.top_out("p2.")
    assert daemon.json("scores", "versus") == []
    replay = max(daemon.json("replay", "list"), key=lambda replay: replay["ticks"])
    facts = daemon.json("replay", "show", replay["id"])
    assert [player["attack"] for player in facts["players"]] == [50, 125]


def test_a_rematch_takes_one_credit(boot):
    daemon = boot(PAID + VERSUS)
    daemon.press("coin")
    daemon.begin()
    daemon.top_out()
    wait_page(daemon, "rematch")
    assert daemon.press("start")["page"] == "rematch"
    status = daemon.press("coin", "start")
    assert (status["page"], status["credits"]) == ("ladder", 0)
    assert daemon.audit().items() >= {"plays": 2, "credits_spent": 2}.items()


def test_the_terminal_shows_the_ladder_the_handicaps_and_the_clock(boot):
    daemon = boot(VERSUS, speed=2)
    with play(daemon) as terminal:
        terminal.type("1")
        terminal.expect("RIVAL 1 OF 8", "> PIP <", "ZENITH", "Slow and shy")
        terminal.type("2")
        terminal.expect("CHALLENGE!", "PLAYER 2   ATTACK 100%")
        terminal.expect("NEXT", "0:01")

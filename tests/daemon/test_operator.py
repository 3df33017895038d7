"""The operator menu, worked with the stick and one button."""
import pytest

from headless import MARATHON, PAID


def rows(daemon):
    return {row["label"]: row["value"] for row in daemon.status()["menu"]["rows"]}


def test_only_the_test_switch_opens_it_and_a_game_waits_meanwhile(daemon):
    daemon.begin("original")
    daemon.press("service", "coin", "left", "cw", "hold")
    assert daemon.status()["screen"] == "play"
    daemon.press("test")
    before = daemon.player()
    status = daemon.wait_ticks(90)
    assert status["screen"] == "operator" and status["players"] == [before]
    daemon.press("test")
    assert daemon.wait_piece()["board"] == before["board"]


def test_a_change_holds_at_once_and_after_a_restart(daemon):
    daemon.press("test")
    daemon.choose("Price", "Free play")
    daemon.press("hold")
    daemon.choose("Game", "Modes on offer", "Original")
    assert not daemon.status()["free_play"]
    daemon.restart()
    assert daemon.json("get", "coins.free_play").items() >= {"value": "no",
                                                             "source": "changed"}.items()
    assert [mode["mode"] for mode in daemon.json("modes") if not mode["offered"]] == ["original"]


def test_every_page_opens_and_leads_back(daemon):
    def visit(title):
        titles = {title}
        for row in daemon.status()["menu"]["rows"]:
            if row["kind"] != "page":
                continue
            daemon.choose(row["label"])
            titles |= visit(daemon.call("scene")["menu"]["title"])
            daemon.call("push", "hold")
            daemon.wait(lambda status: status["menu"]["title"] == title)
            daemon.call("release", "hold")
        return titles

    daemon.press("test")
    assert visit("Operator") >= {"Price", "Game", "Sound", "Attract", "Picture", "Controls",
                                 "Switch test", "Colour bars", "Sound test", "Lamp test", "Faults",
                                 "Lifetime", "By day", "Resets"}


def test_resets_ask_first_and_spare_the_lifetime_books(boot):
    daemon = boot(PAID + MARATHON)
    daemon.press("coin", "coin")
    daemon.play()
    daemon.finish()
    daemon.press("test")
    daemon.choose("Resets", "Erase the scores")
    daemon.press("cw")
    assert len(daemon.call("scores")) == 1
    daemon.choose("Erase the scores", "Yes", "Reset the books", "Yes", "Clear the credits", "Yes")
    daemon.choose("Back", "Books", "Lifetime")
    assert rows(daemon).items() >= {"Service credits": "2", "Plays": "1"}.items()
    daemon.restart()
    audit = daemon.audit()
    assert (audit["plays"], audit["period"]["plays"], audit["credits_left"]) == (1, 0, 0)
    assert daemon.call("scores") == []


def test_set_up_can_be_cancelled(daemon):
    daemon.press("test")
    daemon.choose("Controls", "Set up the panel")
    status = daemon.wait(lambda status: status.get("setup", {}).get("phase") == "running")
    assert (status["screen"], status["setup"]["asking"]) == ("setup", "up")
    daemon.press("test")
    daemon.wait_screen("operator")


@pytest.mark.parametrize("label, code", [("Leave to the console", 10), ("Power off", 11)])
def test_leaving_is_an_exit_status_for_the_unit_to_act_on(daemon, label, code):
    daemon.press("service", "test")
    daemon.choose(label)
    daemon.press("down")
    daemon.call("push", "cw")
    daemon.stop(None, code)
    assert daemon.start().status()["credits"] == 1

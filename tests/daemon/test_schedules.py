"""Schedules, on a clock that the test sets, and the price that players are shown."""
import pytest

from headless import PAID

PRICE = PAID + "coins_per_credit = 2\ncurrency = EUR\ncoin_value = 0.50\n"
LATE = "[when]\ndays = sat\nfrom = 22:00\nuntil = 02:30\n[coins]\nfree_play = yes\n"


def set_clock(daemon, when):
    daemon.set_clock(when)
    return daemon.wait_ticks(100)


@pytest.fixture
def boot_at(make):
    def boot(when, config, **schedules):
        daemon = make(config, speed=16)
        for name, text in schedules.items():
            daemon.write(f"schedule.d/{name}.conf", text)
        daemon.set_clock(when)
        return daemon.start()
    return boot


def shown_price(daemon):
    """A coin brings up the title, which has the price."""
    daemon.press("service")
    return str(daemon.call("scene"))


def test_a_schedule_crosses_midnight_and_both_changes_of_the_clocks(boot_at):
    daemon = boot_at("2026-03-28 21:59+01:00", PRICE, late=LATE)
    for when, free in [("03-28 21:59+01:00", False), ("03-28 22:00+01:00", True),
                       ("03-29 01:59+01:00", True), ("03-29 03:00+02:00", False),
                       ("10-24 21:59+02:00", False), ("10-24 22:00+02:00", True),
                       ("10-25 02:29+02:00", True), ("10-25 02:30+02:00", False),
                       ("10-25 02:10+01:00", False), ("10-25 22:30+01:00", False)]:
        assert set_clock(daemon, "2026-" + when)["free_play"] == free, when
    assert daemon.warnings() == ""


def test_get_names_the_schedule_and_set_changes_the_usual_value(boot_at):
    daemon = boot_at("2026-12-05 23:00+01:00", PRICE, bad="[when]\ndays = sam\n", late=LATE + (
        "[sound]\nvolume = 30\n[game]\nmodes = sprint\n[display]\nsleep_after = 5\n"))
    assert "bad.conf:2:" in daemon.warnings()
    assert [mode["mode"] for mode in daemon.json("modes") if mode["offered"]] == ["sprint"]
    assert daemon.json("set", "sound.volume", 60).items() >= {
        "value": "30", "source": "schedule", "schedule": "late", "usual": "60"}.items()
    assert "schedule late; usually no" in daemon.ctl("get", "coins.free_play").stdout
    assert "sat 22:00-02:30  on" in daemon.ctl("schedules").stdout
    daemon.press("test")
    daemon.choose("Sound", "Volume", "Back")
    daemon.restart()
    assert daemon.status()["free_play"]
    assert not set_clock(daemon, "2026-12-06 02:30+01:00")["free_play"]
    assert [daemon.call("get", key)["value"] for key in ("sound.volume", "game.modes")] \
        == ["60", "all"]


def test_a_wrong_clock_never_starts_free_play(boot_at):
    daemon = boot_at("1970-01-03 23:00+01:00", PRICE, late=LATE)
    assert not daemon.status()["free_play"] and "1970-01-03" in daemon.warnings()
    daemon.ctl("schedules", "trust-clock", code=1)
    assert set_clock(daemon, "2026-12-05 23:00+01:00")["free_play"]
    for saturday in "2099-01-03", "2031-01-04", "2026-01-03":
        assert not set_clock(daemon, saturday + " 23:00+01:00")["free_play"]
    daemon.restart()
    assert not daemon.status()["free_play"] and "after 2026-12-05" in daemon.warnings()
    daemon.press("test")
    daemon.choose("Schedules", "Trust the clock", "Yes")
    daemon.wait(lambda status: status["free_play"] and not status["warnings"])


def test_a_happy_hour_is_made_with_the_stick(boot_at):
    daemon = boot_at("2026-12-07 17:00+01:00", PRICE + "price_text = A euro a go\n")
    assert "A euro a go" in shown_price(daemon)
    daemon.press("test")
    daemon.choose("Schedules", "Happy hour days", "Back", "Back to the game")
    assert daemon.status()["price"] == 50
    assert "€0.50 = 1 PLAY" in shown_price(daemon)
    assert set_clock(daemon, "2026-12-07 19:00+01:00")["price"] == 100
    assert "A euro a go" in shown_price(daemon) and daemon.warnings() == ""


def test_the_price_text_gives_way_when_the_price_changes_under_it(boot, folder):
    daemon = boot(PAID + "price_text = 50p a game\n")
    daemon.call("set", "coins.currency", "GBP")
    assert "price_warning" not in daemon.call("set", "coins.coin_value", "0.50")
    assert "coins.price_text" in daemon.ctl("set", "coins.coins_per_credit", 2).stderr
    daemon.restart()
    daemon.ctl("backup", "--all", folder / "all.zip")
    daemon = boot()
    daemon.ctl("restore", folder / "all.zip")
    assert "coins.price_text" in daemon.warnings()
    assert "£1.00 = 1 PLAY" in shown_price(daemon) and "50p" not in shown_price(daemon)
    daemon.press("test")
    daemon.choose("Price")
    assert "50p a game" in [row["value"] for row in daemon.status()["menu"]["rows"]]
    daemon.choose("Price text", "Keep the text")
    daemon.wait(lambda status: not status["warnings"])
    daemon.call("set", "coins.coin_value", "1")
    daemon.wait(lambda status: status["warnings"])
    daemon.choose("Remove the text", "Yes")
    daemon.wait(lambda status: not status["warnings"])
    assert daemon.call("get", "coins.price_text")["value"] == ""

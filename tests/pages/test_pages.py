"""The pages in Chromium, against tetrominos-net and a headless daemon."""
import csv
import json
import tempfile
import zipfile

import pytest
from browser import TELEVISION, Browser
from headless import BUILD, Daemon, wait_for
from PIL import Image
from selenium.webdriver import Keys
from service import PASSWORD, Service

NAME = '<img src=x> & "Co"'
CONFIG = f"""
[cabinet]
name = {NAME}
[game]
modes = marathon
[coins]
currency = EUR
coin_value = 0.50
"""


@pytest.fixture(scope="module")
def chromium():
    browser = Browser()
    yield browser
    browser.driver.quit()


@pytest.fixture
def service():
    with tempfile.TemporaryDirectory(prefix="tetrominos-") as folder:
        daemon = Daemon(folder, CONFIG)
        service = Service(daemon.folder / "net", daemon)
        try:
            daemon.start()
            yield service.start()
        finally:
            try:
                service.stop()
            finally:
                daemon.stop()


@pytest.fixture
def page(chromium):
    yield chromium
    chromium.driver.get("about:blank")
    assert chromium.faults() == []


def play(daemon, initials, mode=None):
    """Returns the game's row, once it is signed."""
    count = len(daemon.call("games")["games"])
    daemon.play(mode)
    daemon.finish()
    games = wait_for(lambda: (found := daemon.call("games")["games"])[count:] and found, "a row")
    return daemon.call("games-rename", games[0]["id"], initials)


def log_in(page, service, tab):
    service.set_password()
    page.open(f"{service.url}/operator#{tab}")
    page.type("[name=password]", PASSWORD, Keys.ENTER)
    page.see("Log out")


def test_a_player_finds_a_game_and_watches_it(page, service, tmp_path):
    page.open(service.url)
    page.see("Play a game at the cabinet", "#scores")
    assert page.text("#venue") == NAME
    game = play(service.daemon, "ANN")
    page.see("1 ANN", "#scores")
    assert page.fits()

    page.click("ANN", "#scores a")
    page.see(f"ANN {game['score']:,} Marathon", "#summary")
    page.see("SCORE 0 ", ".readouts")
    start = page.script("return document.querySelector('canvas').toDataURL()")
    page.type("[type=range]", Keys.END)
    page.see(f"SCORE {game['score']:,} ", ".readouts")
    assert page.script("return document.querySelector('canvas').toDataURL()") != start
    page.press(Keys.HOME, ".", ".")
    assert page.value("[type=range]") == "2"
    page.click("8×")
    page.click("", "[aria-label=Play]")
    page.see(f"SCORE {game['score']:,} ", ".readouts")
    assert page.fits()
    service.daemon.call("replay", game["replay"])
    saved = page.download("Save the replay", tmp_path / "saved")
    assert saved.read_bytes() == service.daemon.connection.payload

    service.daemon.call("games-hide", game["id"])
    page.see("No such game")
    assert "ANN" not in page.text()


def test_the_television_follows_an_event_through_a_restart_of_the_service(page, service):
    page.open(service.url + "/tv", TELEVISION)
    page.see("No scores yet")
    service.daemon.call("event-create", "cup", "mode=marathon", "ends=2099-01-01", "seed=7",
                        "only=yes", "title=<b>Cup</b>")
    page.see("<b>Cup</b>", ".card")
    service.kill()
    page.see("No connection")
    game = play(service.daemon, "BOB")
    service.start()
    page.see(f"1 BOB Games: 1 {game['score']:,}", ".card")
    page.see_no("No connection")

    page.open(service.url)
    page.click("BOB", "#event a")
    page.see("Come back after the event")

    page.open(service.url + "/tv", TELEVISION)
    service.daemon.call("event-end", "cup")
    page.see("<b>Cup</b> FINISHED 1 BOB", ".card")
    assert "127.0.0.1" not in page.text()
    service.daemon.call("event-remove", "cup")
    page.see("No scores yet")


def test_the_operator_logs_in_and_tidies_the_scores_by_keyboard(page, service):
    daemon = service.daemon
    game = play(daemon, "BAD")
    page.open(service.url + "/operator")
    page.type("[name=password]", "guess", Keys.ENTER)
    page.see("--set-password", ".problem")
    service.set_password()
    page.press("guess", Keys.ENTER)
    page.see("That is not the password", ".problem")
    page.press(PASSWORD, Keys.ENTER)
    page.see(NAME, "#panel h2")
    assert page.fits()

    page.type("[href='#games']", Keys.ENTER)
    page.type("#games button", Keys.ENTER)
    daemon.call("games-rename", game["id"], "ODD")
    page.see("ODD", "#games")
    page.press("zoe", Keys.ENTER)
    wait_for(lambda: not page.script("return document.querySelector('dialog')"), "its closing")
    page.see("ZOE", "#games")
    assert daemon.call("scores")[0]["initials"] == "ZOE"
    page.press(Keys.TAB, Keys.ENTER)
    page.see("Bring back", "#games")
    assert daemon.call("scores") == [] and page.focus() == "Bring back" and page.fits()
    page.press(Keys.ENTER)
    wait_for(lambda: daemon.call("scores"), "the game's return")

    page.click("Log out")
    page.see("Password")
    page.driver.refresh()
    page.see("Password")
    assert "ZOE" not in page.text()


def test_the_operator_reads_the_takings_and_runs_an_event(page, service, tmp_path):
    log_in(page, service, "takings")
    page.see("Choose other dates")
    service.daemon.play()
    page.see("€0.00", ".total")
    assert "Cashless sales" not in page.text()
    service.daemon.call("credit", 3, "2.50", "till-1")
    page.see("€2.50", ".total")
    assert page.script("return [...document.querySelectorAll('rect.series-1')]"
                       ".filter(bar => bar.height.baseVal.value > 0).length") == 1
    assert page.fits()
    with open(page.download("CSV", tmp_path / "csv"), encoding="utf-8-sig") as file:
        assert sum(int(row["takings"]) for row in csv.DictReader(file)) == 250

    page.click("Events")
    page.see("No events")
    modes = page.script("return [...document.querySelectorAll('option')].map(one => one.value)")
    assert {mode["mode"] for mode in service.daemon.call("modes")} - set(modes) \
        == {"versus", "doubles"}
    page.click("Every week")
    page.type("[name=title]", "<i>Größter</i> Cup")
    page.click("Same pieces")
    page.click("Create")
    page.see("<i>Größter</i> Cup ON NOW", "#events")
    [event] = service.daemon.call("event-list")
    assert event["title"] == "<i>Größter</i> Cup" and event["seed"] is not None and page.fits()
    page.click("End now")
    page.see("This ends the season too.", "dialog")
    page.click("Back", "dialog button")
    page.click("Remove")
    page.click("Remove", "dialog button")
    page.see("No events")
    assert service.daemon.call("event-list") == []


def test_an_open_page_follows_the_day_and_shows_a_full_disk(page, service):
    def shows(first, last):
        wait_for(lambda: (page.value("[name=from]"), page.value("[name=to]")) == (first, last),
                 f"{first} to {last}")

    log_in(page, service, "takings")
    page.click("This month")
    page.alter_answers("/api/info", "answer.today = '2031-03-07'")
    shows("2031-03-01", "2031-03-07")
    page.click("Last 7 days")  # which are the same days
    page.see("Last 7 days", "[aria-pressed=true]")
    page.type("[name=from]", Keys.ARROW_DOWN)
    page.see_no("Last 7 days", "[aria-pressed=true]")
    shows("2031-02-01", "2031-03-07")

    page.alter_answers("/api/operator/cabinets", "answer[0].state.free_bytes = 0")
    page.click("Cabinets")
    page.see("Free space 0 GB")


def test_the_operator_sets_up_the_cabinet(page, service, tmp_path):
    daemon = service.daemon
    log_in(page, service, "settings")
    page.type("[id='coins.coins_per_credit']", "x", Keys.ENTER)
    page.see("coins_per_credit", ".problem:not(:empty)")
    page.press(Keys.BACKSPACE, "2", Keys.ENTER)
    page.see("Reset")
    assert daemon.call("get", "coins.coins_per_credit")["value"] == "12" and page.fits()
    page.click("Reset")
    wait_for(lambda: page.value("[id='coins.coins_per_credit']") == "1", "the usual price")

    daemon.call("set", "attract.pages", "title")
    Image.new("RGB", (200, 100), "#00ff00").save(tmp_path / "logo.png")
    page.click("This cabinet")
    page.see("Choose a picture")
    page.driver.find_element("css selector", "[type=file]").send_keys(str(tmp_path / "logo.png"))
    wait_for(lambda: page.script(
        "return [...picture.getContext('2d').getImageData(160, 75, 1, 1).data]")
        == [0, 255, 0, 255], "the logo in the cabinet's picture")
    with zipfile.ZipFile(page.download("Download", tmp_path / "backup")) as backup:
        assert any(name.endswith(".db") for name in backup.namelist())

    daemon.stop()
    page.see(f"{NAME} is away")
    page.click("Cabinets")
    page.see("Last seen")


def test_a_new_hub_says_what_to_do(page, tmp_path):
    hub = Service(tmp_path)
    try:
        log_in(page, hub.start(), "")
        page.see("Give each cabinet the same broker")
        assert "Settings" not in page.text("nav") and "Events" in page.text("nav")
    finally:
        hub.stop()


def test_the_pages_follow_the_cabinet_s_language(page, service):
    page.open(service.url)
    page.see("Latest games")
    for language in "de", "ja":
        phrases = json.loads((BUILD / f"web/{language}.json").read_text())
        service.daemon.call("set", "display.language", language)
        page.see(phrases["Latest games"])
        assert phrases["HIGH SCORES"] in page.text() and "Latest games" not in page.text()
        assert page.script("return document.documentElement.lang") == language and page.fits()

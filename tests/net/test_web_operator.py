"""What the operator can do once logged in."""
import csv
import io
import zipfile

from PIL import Image

from headless import MARATHON

MONEY = "[coins]\nfree_play = no\ncurrency = EUR\n[cabinet]\nname = =Bar, \"one\"\n"


def test_takings_are_those_of_the_cabinets_own_books(boot, serve):
    daemon = boot(MONEY)
    service = serve(daemon).log_in()
    daemon.call("credit", 2, "2.50", "first")
    daemon.call("credit", 1, "1.25", "second")
    daemon.call("credit", 3)
    takings = service.wait("/api/operator/takings", lambda found: found["totals"]
                           and found["totals"][0]["service_credits"] == 3)
    assert [line["takings"] for name in ("days", "cabinets", "totals")
            for line in takings[name]] == [375] * 3

    def read(text):
        return [{**line, "seconds_on": None} for line in csv.DictReader(io.StringIO(text))]
    assert read(service.ask("/api/operator/takings.csv").body.decode()) == read(
        daemon.ctl("audit", "--csv", "--from", takings["from"]).stdout)
    assert service.operator("takings?cabinet=2")["days"] == []
    assert service.ask("/api/operator/takings?from=01/02").refusal() == (400, "bad-argument")


def test_games_events_and_settings_change_on_the_cabinet(boot, serve):
    daemon = boot(MARATHON, speed=20)
    service = serve(daemon).log_in()
    daemon.play()
    daemon.finish()
    game = service.wait("/api/scores", bool)[0]["id"]
    service.operator(f"games/{game}/rename", {"initials": "ZOE"})
    service.operator(f"games/{game}/hide", {})
    service.wait("/api/operator/games?hidden=yes&initials=zoe&mode=marathon",
                 lambda page: page["games"])
    assert daemon.call("scores") == []
    assert service.operator(f"games?before={game}") == {"games": [], "next": None}
    service.operator(f"games/{game}/unhide", {})
    assert daemon.call("scores")[0]["initials"] == "ZOE"

    service.operator("events", {"name": "cup", "title": "A = B", "mode": "ultra", "seed": 7,
                                "ends": "2099-01-01 00:00", "only": False, "until": None})
    [event] = service.wait("/api/operator/events", bool)
    assert (event["title"], event["seed"], event["state"]) == ("A = B", 7, "running")
    assert service.ask("/api/operator/events", {"name": "x"}).refusal() == (400, "bad-argument")
    service.operator("events/cup/remove", {})
    service.wait("/api/events", lambda events: not events)

    service.operator("settings", {"key": "display.language", "value": "de"})
    service.wait("/api/info", lambda info: info["language"] == "de")
    assert service.operator("settings", {"key": "display.language", "value": None})["value"] == "en"
    assert service.operator("settings") == daemon.call("get")


def test_the_logo_the_picture_and_the_backup(boot, serve):
    daemon = boot("[attract]\npages = title\n")
    service = serve(daemon).log_in()

    def shows_logo():
        picture = Image.open(io.BytesIO(service.ask("/api/operator/picture").body)).convert("RGB")
        return sum(count for count, colour in picture.getcolors(1 << 20)
                   if colour == (255, 0, 254)) > 200

    logo = io.BytesIO()
    Image.new("RGB", (400, 200), (255, 0, 254)).save(logo, "PNG")
    assert not shows_logo()
    service.operator("logo", logo.getvalue())
    assert service.ask("/api/operator/logo", b"<svg/>").refusal() == (400, "bad-argument")
    daemon.stop()
    assert service.ask("/api/operator/picture").refusal() == (503, "away")
    assert service.ask("/api/operator/backup").refusal() == (503, "away")
    daemon.start().wait(lambda _: shows_logo())

    backup = zipfile.ZipFile(io.BytesIO(service.ask("/api/operator/backup").body))
    assert backup.read("config/tetrominos.conf") == daemon.config.read_bytes()
    assert backup.read("logo") == logo.getvalue()
    assert not list(service.state.glob("*.zip"))
    assert service.ask("/api/operator/logo", method="DELETE").status == 200
    daemon.wait(lambda _: not shows_logo())

    with_logo, without = daemon.folder / "with.zip", daemon.folder / "without.zip"
    with_logo.write_bytes(backup.fp.getvalue())
    without.write_bytes(service.ask("/api/operator/backup").body)
    assert daemon.json("restore", "--setup", with_logo)["left_out"] == []
    daemon.wait(lambda _: shows_logo())
    assert daemon.json("restore", without)["left_out"] == []
    daemon.wait(lambda _: not shows_logo())


def test_a_fault_is_listed_and_then_mended(boot, serve):
    daemon = boot()
    service = serve(daemon).log_in()
    broken = daemon.write("modes.d/broken.conf", "[mode]\nbase = nothing\n")
    daemon.call("reload")
    service.wait("/api/operator/cabinets", lambda found: found[0]["state"]["warnings"])
    assert "broken.conf" in service.wait("/api/operator/faults", bool)[0]["text"]
    broken.unlink()
    daemon.call("reload")
    service.wait("/api/operator/faults", lambda faults: faults[0]["mended"])

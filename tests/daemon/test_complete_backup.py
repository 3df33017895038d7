"""`backup --all`, its restore, and the menu's end of the USB stick."""
import io
import json
import socket
import sqlite3
import subprocess
import warnings
import zipfile

import pytest

from headless import BARS, CTL, PAID, PATIENCE, TOP, UNPRIVILEGED, run

MONEY = PAID + "currency = EUR\ncoin_value = 0.50\n"
CONFIG = (MONEY + "coins_per_credit = 2\n[cabinet]\nname = Red Lion\n"
          "[game]\nmodes = bars\nfree_restart = no\n")
# No line of this well can be filled, so its game is soon over.
OWN_FILES = {"modes.d/bars.conf": BARS.replace("width = 4", "width = 5").encode(),
             "stages.d/mine.conf": (TOP / "config/stages/01-first-splash.conf").read_bytes(),
             "controls.d/mine.conf": (TOP / "config/controls/picade.conf").read_bytes(),
             "schedule.d/quiet.conf": b"[when]\ndays = daily\n[sound]\nmusic_volume = 11\n",
             "events.d/cup.conf": b"[event]\nmode = ultra\nstarts = 2020-01-01 19:00\n"
                                  b"ends = 2020-01-01 23:00\n",
             "themes.d/pub/notes/Café ü.txt": bytes(range(256))}


def files_of(daemon):
    top = daemon.config.parent
    return {str(path.relative_to(top)): path.is_file() and path.read_bytes()
            for path in top.rglob("*")}


def settings_of(daemon):
    return {row["key"]: (row["value"], row["source"]) for row in daemon.call("get")}


def identity_of(daemon):
    daemon.ctl("backup", daemon.folder / "plain.db")
    return sqlite3.connect(daemon.folder / "plain.db").execute(
        "SELECT identity FROM cabinet").fetchone()


def events_of(daemon):
    return {event["name"] for event in daemon.call("event-list")}


def sell(daemon, amount):
    daemon.call("credit", "1", amount, "sale of " + amount)


def all_of(daemon):
    return files_of(daemon), settings_of(daemon), daemon.audit()["takings"]


def entries_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    """`entries` is pairs of a name or a ZipInfo, and bytes."""
    result = io.BytesIO()
    with zipfile.ZipFile(result, "w", method) as archive, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for name, data in entries:
            archive.writestr(name, data)
    return result.getvalue()


@pytest.fixture
def old(make):
    """A cabinet with a price from its file and from `set`, takings, and a backup of it all."""
    daemon = make(CONFIG)
    for name, data in OWN_FILES.items():
        daemon.write(name, data)
    daemon.start()
    daemon.call("set", "coins.coins_per_credit", "3")
    daemon.call("event-create", "derby", "mode=bars", "starts=2020-02-01 19:00", "ends=23:00")
    sell(daemon, "1.50")
    daemon.play()
    daemon.archive = daemon.folder / "all.zip"
    assert daemon.json("backup", "--all", daemon.archive)["left_out"] == []
    return daemon


def test_a_new_card_becomes_the_same_cabinet(old, make):
    assert set(entries_of(old.archive)) == {"manifest.json", "tetrominos.db",
                                            "config/tetrominos.conf",
                                            *("config/" + name for name in OWN_FILES)}
    new = make("[sound]\nvolume = 3\n")
    new.write("modes.d/other.conf", BARS)
    new.start().call("set", "display.patterns", "yes")
    assert new.json("restore", old.archive) == {"restored": "all", "left_out": []}
    for _ in range(2):
        assert settings_of(new) == settings_of(old)
        assert settings_of(new)["coins.coins_per_credit"] == ("3", "changed")
        assert settings_of(new)["sound.music_volume"] == ("11", "schedule")
        assert new.call("scores") == old.call("scores") and new.call("modes") == old.call("modes")
        assert new.audit()["takings"] == 150 and identity_of(new) == identity_of(old)
        assert new.call("replays") == old.call("replays") != []
        assert events_of(new) == {"cup", "derby"}
        assert new.warnings() == ""
        new.restart()
    files = files_of(new)
    assert files.items() >= files_of(old).items() and "modes.d/other.conf" not in files
    assert files["before-restore/modes.d/other.conf"] == BARS.encode()


@pytest.mark.parametrize("encoding, newline", [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_a_second_cabinet_gets_the_setup_alone(old, boot, encoding, newline):
    old.write("tetrominos.conf", CONFIG.replace("\n", newline).encode(encoding))
    old.ctl("backup", "--all", old.archive)
    second = boot("[cabinet]\nname = Crown\n")
    identity = identity_of(second)
    second.ctl("restore", "--setup", old.archive)
    assert settings_of(second) == settings_of(old) | {"cabinet.name": ("Crown", "changed")}
    assert second.audit()["takings"] == 0 and second.call("replays") == []
    assert identity_of(second) == identity and events_of(second) == {"cup", "derby"}
    assert second.call("unset", "cabinet.name")["source"] == "default"


def test_a_name_that_was_the_host_name_comes_along(old, boot):
    entries = entries_of(old.archive)
    manifest = json.loads(entries["manifest.json"])
    manifest["setup"]["name"] = "old-host"
    old.archive.write_bytes(zipped((entries | {"manifest.json": json.dumps(manifest),
                                               "config/tetrominos.conf": MONEY}).items()))
    new = boot()
    new.ctl("restore", old.archive)
    assert new.status()["name"] == "old-host"


def test_a_cabinet_with_takings_keeps_its_identity(old, boot):
    used = boot(MONEY)
    sell(used, "2.00")
    identity = identity_of(used)
    used.ctl("restore", old.archive)
    assert identity_of(used) == identity and used.audit()["takings"] == 350


def test_what_cannot_come_back_is_named_and_the_price_still_does(old, boot):
    old.press("service")
    old.write("password.txt", "secret")
    old.write("tetrominos.conf", "[coins]\nfree_plai = no\n")
    (old.config.parent / "modes.d/gone.conf").symlink_to("nowhere")
    assert "password.txt" in old.ctl("backup", "--all", old.archive).stderr
    entries = entries_of(old.archive)
    assert b"secret" not in b"".join(entries.values())
    old.archive.write_bytes(zipped([*entries.items(), ("config/authorized_keys.txt", b"key")]))
    new = boot()
    named = new.ctl("restore", old.archive).stderr
    for thing in "password.txt", "gone.conf", "authorized_keys.txt", "free_plai", "1 unspent":
        assert thing in named
    assert "authorized_keys.txt" not in files_of(new)
    for _ in range(2):
        assert settings_of(new)["coins.free_play"][0] == "no"
        assert settings_of(new)["sound.music_volume"] == ("11", "schedule")
        new.restart()


def test_another_time_zone_is_named_and_the_cards_own_file_stays(old, make):
    run("env", "TZ=XYZ-5:07", CTL, "--socket", old.socket, "backup", "--all", old.archive)
    new = make()
    new.write("timezone.txt", "Europe/Paris")
    [line] = new.start().json("restore", old.archive)["left_out"]
    assert line.startswith("the time zone: it was XYZ +0507")
    assert files_of(new)["timezone.txt"] == b"Europe/Paris"


def test_a_bad_archive_changes_nothing(old, boot):
    good, entries = old.archive.read_bytes(), entries_of(old.archive)
    link = zipfile.ZipInfo("config/modes.d/link")
    link.external_attr = 0o120777 << 16
    manifest = json.loads(entries["manifest.json"])
    stored = zipped(entries.items(), zipfile.ZIP_STORED)
    new = boot(PAID)
    outside = new.folder / "outside"

    def plus(*more):
        return zipped([*entries.items(), *more])

    def changed(name, data):
        return zipped(pair for pair in (entries | {name: data}).items() if pair[1] is not None)

    cases = [
        *((good[:size], "cut short") for size in (0, 2, len(good) // 2, len(good) - 30)),
        (stored.replace(b"title = Bars", b"title = Cars"), "damaged"),
        (stored.replace(b"config/modes.d/bars", b"config/modes.d/cars"), "lacks modes.d/bars"),
        (plus(("config/modes.d/../../outside", b"x")), "leads out"),
        (plus(("config\\modes.d\\..\\..\\outside", b"x")), "leads out"),
        (plus((str(outside), b"x")), "leads out"),
        (plus((link, str(new.folder)), ("config/modes.d/link/outside", b"x")), "is a link"),
        (plus(("tetrominos.db", b"x")), "two databases"),
        (plus(*((f"config/modes.d/{n}", b"") for n in range(4096))), "more than 4096"),
        (changed("manifest.json", b" " * (5 << 20)), "larger than 4 MB"),
        (changed("manifest.json", None), "not a backup"),
        (changed("manifest.json", b"{"), "not JSON"),
        (changed("manifest.json", json.dumps(manifest | {"version": 2})), "newer release"),
        (changed("tetrominos.db", None), "lacks tetrominos.db"),
        (changed("tetrominos.db", entries["tetrominos.db"][:-5000]), "damaged"),
    ]
    before = all_of(new)
    for data, cause in cases:
        old.archive.write_bytes(data)
        error = new.ctl("restore", "--all", old.archive, code=1).stderr
        assert cause in error and "nothing was changed" in error
        assert all_of(new) == before and not outside.exists()

    old.archive.write_bytes(good)
    new.config.parent.chmod(0o555)
    error = run(*UNPRIVILEGED, CTL, "--socket", new.socket, "restore", old.archive, code=1).stderr
    new.config.parent.chmod(0o755)
    assert "cannot write in" in error and all_of(new) == before


def test_an_archive_may_be_zipped_anew_or_piped(old, boot):
    entries = entries_of(old.archive)
    entries["config/tetrominos.conf"] += b"[sound]\r\nvolume = 7\r\n"
    old.archive.write_bytes(zipped([
        ("my backup/", b""), ("__MACOSX/my backup/._manifest.json", b"x"),
        ("my backup/config/.DS_Store", b"x"),
        *(("my backup/" + name, data) for name, data in sorted(entries.items()))]))
    new = boot()
    assert new.json("restore", old.archive)["left_out"] == []
    assert settings_of(new)["sound.volume"] == ("7", "file")

    data = subprocess.check_output([CTL, "--socket", old.socket, "backup", "--all", "-"])
    subprocess.run([CTL, "--socket", new.socket, "restore", "--all", "-"], input=data, check=True)
    assert settings_of(new) == settings_of(old)


def test_the_menu_follows_the_usb_service(make, folder):
    def row(label):
        return next(row for row in daemon.status()["menu"]["rows"] if row["label"] == label)

    def serve(request, *messages):
        connection = listener.accept()[0]
        assert connection.recv(500) == request
        for message in messages:
            connection.send(message)
        return connection

    def wait_help(text):
        daemon.wait(lambda status: text in status["menu"]["help"])

    daemon = make()
    daemon.environment["TETROMINOS_USB_SOCKET"] = str(folder / "usb")
    daemon.start().press("test")
    daemon.choose("USB stick", "Save to the stick")
    wait_help("does not answer")
    with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as listener:
        listener.bind(str(folder / "usb"))
        listener.listen()
        listener.settimeout(PATIENCE)
        daemon.choose("Save to the stick")
        with serve(b"1 save ", b"progress 45") as service:
            daemon.wait(lambda _: row("Save to the stick")["value"] == "45%")
            service.send(b"end full")
            wait_help("The stick is full")
        daemon.choose("Look for backups")
        with serve(b"1 list ", b"backup a.zip", b"backup b c.zip", b"end done"):
            wait_help("Choose a backup")
        daemon.press("down", "right")
        daemon.choose("Restore everything", "No", "Copy the set-up only", "Yes")
        with serve(b"1 copy b c.zip", b"note a theme", b"end done"):
            wait_help("but for the things listed")
        daemon.choose("Left out")
        wait_help("a theme")


def test_a_bad_logo_is_named_and_one_past_the_limit_is_refused(daemon):
    archive = daemon.folder / "all.zip"
    daemon.ctl("backup", "--all", archive)
    entries = entries_of(archive)
    archive.write_bytes(zipped({**entries, "logo": b"<svg/>"}.items()))
    [note] = daemon.json("restore", archive)["left_out"]
    assert note.startswith("the logo from the web page: ")
    archive.write_bytes(zipped({**entries, "logo": bytes((4 << 20) + 1)}.items()))
    assert "its logo is larger than 4 MB" in daemon.ctl("restore", archive, code=1).stderr

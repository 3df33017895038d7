"""The QR code on the results screen, read back from screenshots by ZBar."""
import pytest
from headless import MARATHON, run, wait_for

ADDRESS = "http://192.168.100.200:8080"
LONGEST = "https://" + "a" * 92


def scan(daemon):
    picture = daemon.folder / "screen.png"
    daemon.call("screenshot")
    picture.write_bytes(daemon.connection.payload)
    return run("zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", picture,
               code=None).stdout.split()


def finish_a_game(daemon, address):
    """Returns the address of the game's page."""
    daemon.call("web-address", address)
    daemon.play()
    games = wait_for(lambda: daemon.call("games")["games"], "the game's row")
    return f"{address.rstrip('/')}/game/{games[0]['id']}"


@pytest.mark.parametrize("size, address", [
    ("1920x1080", ADDRESS + "/"), ("320x240", LONGEST), ("240x320", ADDRESS)],
    ids=["large", "small", "upright"])
def test_the_code_leads_to_the_game_s_page(boot, size, address):
    daemon = boot(MARATHON, size=size, speed=1)
    page = finish_a_game(daemon, address)
    assert wait_for(lambda: scan(daemon), "a code") == [page]


def test_the_code_follows_the_address(boot):
    daemon = boot(MARATHON, speed=1)
    page = finish_a_game(daemon, ADDRESS)
    wait_for(lambda: scan(daemon), "a code")
    daemon.call("web-address", "")
    assert scan(daemon) == []
    daemon.call("web-address", "https://bar.local")
    assert scan(daemon) == [page.replace(ADDRESS, "https://bar.local")]


def test_what_is_no_address_is_refused(daemon):
    for text in "bar.local", "http://", "http:///", "http://a b", "http://é", LONGEST + "a":
        error = daemon.connection.ask("web-address", text)["error"]
        assert error["code"] == "bad-argument" and "http://" in error["message"]

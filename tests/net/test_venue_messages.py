"""What a cabinet publishes, and what it makes of a member that is written from docs/venue.md."""
import base64
import json
from types import SimpleNamespace

import pytest

from headless import request_line, wait_for
from venue_fixtures import on_screen, table, takings, wait_until

ROOT = "tetrominos/1/my-bar"


class Member:
    def __init__(self, broker, name="Stranger", topic="script/0000abcd"):
        self.client = broker.client()
        self.topic, self.cursor = f"{ROOT}/{topic}", ""
        self.say("state", {"running": True, "cabinet": {"name": name, "currency": "EUR"}}, True)
        self.say("status", "online", True)

    def say(self, kind, message, retain=False):
        self.client.publish(f"{self.topic}/{kind}", message, retain)

    def send(self, rows, replays=None):
        page = {"after": self.cursor, "next": rows[-1]["id"], "rows": rows, "replays": {
            match: base64.b64encode(data).decode() for match, data in (replays or {}).items()}}
        self.cursor = page["next"]
        self.say("rows", page)
        return page


def join(broker, service):
    service.log_in()
    member = Member(broker)
    service.wait("/api/cabinets", lambda found: {"name": "Stranger", "online": True} in found)
    # Subscriptions are made in order, so one that has asked for rows hears them.
    member.client.subscribe(f"{ROOT}/+/+/ask/#")
    wait_for(lambda: member.say("status", "online") or member.client.heard, service.log)
    return member


def own_game(daemon):
    """A game's row as its cabinet gives it, and its replay."""
    row = next(row for row in daemon.call("watch", "start")["rows"] if row["kind"] == "game")
    daemon.call("replay", row["replay"])
    return row, daemon.connection.payload


def sale(number, cents):
    return {"id": str(number), "kind": "sale", "date": "2026-11-01", "amount": 1, "credits": 5,
            "money": cents, "currency": "EUR"}


def november(service):
    lines = service.operator("takings?from=2026-11-01&to=2026-11-30")["totals"]
    return sum(line["takings"] for line in lines)


def test_a_game_counts_only_if_its_replay_gives_its_result(broker, cabinet, serve):
    daemon = cabinet("Window")
    daemon.call("credit", 1)
    daemon.play()
    row, replay = own_game(daemon)
    hub = serve(None, broker.config())
    member = join(broker, hub)
    damaged = replay[:-9] + bytes([replay[-9] ^ 1]) + replay[-8:]
    changes = [{"score": row["score"] + 1}, {"lines": 40}, {"ticks": 1}, {"finished": True},
               {"mode": "ultra"}, {"grade": 9}, {"level": 15}]
    claims = [(change, replay) for change in changes] \
        + [({}, damaged), ({}, replay[:20]), ({}, None), ({}, replay)]
    for number, (change, data) in enumerate(claims, 1):
        member.send([{**row, **change, "id": str(number), "match": str(100 + number)}],
                    data and {str(100 + number): data})
    wait_for(lambda: hub.log().count("does not count") == len(claims) - 1, hub.log)
    scores = hub.wait("/api/scores", bool)
    assert [(score["id"], score["score"]) for score in scores] == [("11", row["score"])]
    assert "its replay is no longer kept" in hub.log()
    assert len(hub.operator("games")["games"]) == len(claims)


@pytest.mark.parametrize("mode", ["arcade", "versus", "doubles", "master", "sprint", "original"])
def test_real_games_of_each_kind_count(broker, boot, serve, mode):
    daemon = boot(f"[game]\nmodes = {mode}\ncontinues = no\n", speed=16)
    daemon.press("start")
    daemon.wait_piece()
    daemon.press("drop")
    daemon.give_up()
    wait_for(lambda: daemon.call("games")["games"], daemon.status)
    row, replay = own_game(daemon)
    daemon.stop()
    hub = serve(None, broker.config())
    join(broker, hub).send([row], {row["match"]: replay})
    wait_until(hub, lambda: [game["verified"] for game in hub.operator("games")["games"]] == [True])


def test_a_page_counts_once_and_a_gap_is_asked_for(broker, serve):
    hub = serve(None, broker.config())
    member = join(broker, hub)
    page = member.send([sale(1, 100)])
    member.say("rows", page)
    member.send([sale(1, 100), sale(2, 20)])
    member.say("rows", {**page, "after": "3", "next": "4", "rows": [sale(4, 4000)]})
    wait_for(lambda: [json.loads(ask) for ask in member.client.latest("#").values()]
             == [{"after": "2"}], hub.log)
    assert november(hub) == 120


def test_nothing_from_the_broker_gives_a_credit_or_changes_a_setting(broker, cabinet, serve):
    daemon = cabinet("Window")
    settings = daemon.call("get")
    service = serve(daemon, broker.config())
    member = join(broker, service)
    event = {"name": "cup", "mode": "marathon", "starts": "2998-01-01", "ends": "2998-01-02"}
    decisions = {
        "credit/5": "5", "set/coins.free_play": "yes", "hidden/1 OR 1": "yes", "initials/1": "<b>",
        "event/../x": "", "event/two": json.dumps(event),
        "event/odd": json.dumps({**event, "name": "odd", "title": "A\n[coins]\nfree_play = yes"})}
    for what, value in decisions.items():
        member.say(f"decided/{what}", {"value": value, "clock": 5})
    for kind in "state", "modes", "rows", "decided/hidden/1":
        for text in b"\xff\x00", b"[" * 5000, b"[1]", b'{"rows": 7}', b" " * 1100000 + b"{}":
            member.say(kind, text)
    member.send([sale(1, 100)])
    member.say("decided/event/cup", {"clock": 5, "value": json.dumps(
        {**event, "coins.free_play": "yes", "credits": 5})})

    wait_until(service, lambda: daemon.call("event-list"))
    assert [found["name"] for found in daemon.call("event-list")] == ["cup"]
    assert november(service) == 100 and table(service) == set()
    assert daemon.call("get") == settings
    assert (daemon.audit()["credits_in"], daemon.audit()["takings"]) == (0, 0)
    assert "it is too large" in service.log()


def test_a_cabinet_announces_its_sensors_and_leaves_a_will(broker, cabinet, serve):
    name, venue = "{{ Joe's \"+/\" }}", "Joe's Bär/+1"
    daemon = cabinet(name)
    daemon.call("credit", 2, "1.50", "till")
    listener = broker.client("#")
    service = serve(daemon, broker.config(venue=venue)).log_in()
    wait_for(lambda: len(listener.latest("homeassistant/#")) == 8, service.log)
    configs = map(json.loads, listener.latest("homeassistant/+/+/+/config").values())
    sensors = {config["name"]: config for config in configs}
    money = sensors["Takings today"]
    assert len({sensor["unique_id"] for sensor in sensors.values()}) == 8
    assert (money["device"]["name"], money["unit_of_measurement"]) == (name, "EUR")
    assert money["state_topic"].split("/")[:4] == ["tetrominos", "1", "Joe's B%C3%A4r%2F%2B1",
                                                   "anonymous"]

    def said(key):
        return listener.latest(money[key])[money[key]]

    def value_of(sensor):
        state = json.loads(said("state_topic"), object_hook=lambda found: SimpleNamespace(**found))
        return eval(sensors[sensor]["value_template"].strip("{ }"), {"value_json": state})

    wait_for(lambda: value_of("Takings today") == 1.5, service.log)
    assert [value_of(sensor) for sensor in ("Credits", "Screen", "Running", "Plays today")] \
        == [2, "attract", "ON", 0]
    assert said("availability_topic") == b"online" and takings(service) == {name: 150}
    service.kill()
    wait_for(lambda: said("availability_topic") == b"offline", "the will")


def test_a_cabinet_forgets_the_venue_when_the_service_falls_silent(make):
    daemon = make("[game]\nmodes = marathon\n[attract]\npages = scores\n"
                  "[scores]\nblocked_initials = BAD\n")
    daemon.set_clock("2026-11-01 20:00+01:00")
    daemon.start()
    rows = [{"id": "1", "initials": "BAD", "score": 999, "cabinet": "Cellar"},
            {"id": "2", "initials": "BOB", "score": 99, "cabinet": "Cellar"}]
    payload = json.dumps({"all": rows})
    daemon.connection.socket.sendall(
        request_line("venue-scores", "marathon", payload=len(payload)) + payload.encode())
    assert daemon.connection.receive()["ok"]
    wait_for(lambda: on_screen(daemon) == {("BOB", "Cellar")}, lambda: on_screen(daemon))
    assert daemon.call("scores") == []
    daemon.set_clock("2026-11-01 20:01+01:00")
    wait_for(lambda: on_screen(daemon) == set(), lambda: on_screen(daemon))
    assert daemon.call("venue")["empty"]

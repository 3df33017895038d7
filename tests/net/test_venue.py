"""Real cabinets, services and a real Mosquitto, any of which may be killed."""
import shutil

from headless import BARS, wait_for
from venue_fixtures import on_screen, play, table, takings, wait_until


def test_three_cabinets_play_through_a_broker_that_is_restarted(broker, cabinet, serve):
    daemons = {name: cabinet(name) for name in ("Window", "Cellar", "Pool/+Bär")}
    services = {name: serve(daemon, broker.config()) for name, daemon in daemons.items()}
    hub = serve(None, broker.config()).log_in()
    games = set()

    def play_on(name, initials):
        games.add((initials, name, play(daemons[name], initials)["score"]))

    play_on("Window", "ANN")
    wait_until(hub, lambda: table(hub) == games)
    broker.stop()
    hub.wait("/api/cabinets", lambda found: not any(one["online"] for one in found))
    play_on("Cellar", "BOB")
    services["Cellar"].kill()
    broker.start()
    play_on("Pool/+Bär", "CAT")
    daemons["Pool/+Bär"].kill()
    daemons["Pool/+Bär"].start()
    hub.kill()
    services["Cellar"].start()
    hub.start().log_in()

    for service in hub, *services.values():
        wait_until(service, lambda: table(service) == games)
    wait_until(hub, lambda: takings(hub) == {name: 50 for name in daemons})
    hub.wait("/api/cabinets", lambda found: [one["online"] for one in found] == [True] * 3)
    for name, daemon in daemons.items():
        wait_for(lambda: on_screen(daemon) == {game[:2] for game in games},
                 lambda: on_screen(daemon))
        assert [(score["initials"], name, score["score"]) for score in daemon.call("scores")] \
            == [game for game in games if game[1] == name]
        assert daemon.audit()["takings"] == 50

    services["Window"].kill()
    hub.wait("/api/cabinets", lambda found: {"name": "Window", "online": False} in found)
    daemons["Cellar"].kill()
    hub.wait("/api/cabinets", lambda found: {"name": "Cellar", "online": False} in found)


def test_events_and_moderation_reach_every_cabinet(broker, cabinet, serve):
    window, cellar = cabinet("Window"), cabinet("Cellar")
    services = [serve(daemon, broker.config()) for daemon in (window, cellar)]
    hub = serve(None, broker.config()).log_in()

    def events(daemon):
        return {event["name"]: event["title"] for event in daemon.call("event-list")}

    def standings(service):
        return [row["initials"] for row in service.json("/api/standings?event=cup")]

    def own_game():
        game = cellar.call("games")["games"][0]
        return game["initials"], game["hidden"]

    cup = {"name": "cup", "title": "Joe's \"Cup\" #1", "mode": "marathon", "ends": "2999-01-01",
           "seed": 7}
    assert hub.ask("/api/operator/events", {**cup, "mode": "versus"}).status == 400
    hub.operator("events", cup)
    window.call("event-create", "late", "mode=ultra", "starts=2998-01-01", "ends=2998-01-02")
    for daemon in window, cellar:
        wait_until(hub, lambda: events(daemon) == {"cup": cup["title"], "late": "late"})
    cellar.call("event-remove", "late")
    wait_until(hub, lambda: list(events(window)) == ["cup"])

    game = play(cellar, "BOB", "cup")["id"]
    wait_until(hub, lambda: standings(hub) == ["BOB"])
    wait_until(services[0], lambda: on_screen(window) == {("BOB", "Cellar")})
    assert hub.json("/api/standings?event=cup")[0]["cabinet"] == "Cellar"
    assert window.call("standings", "cup") == []

    # It holds while the game's own cabinet is away, and reaches that later.
    services[1].kill()
    hub.operator(f"games/{game}/rename", {"initials": "rob"})
    wait_until(hub, lambda: standings(hub) == ["ROB"])
    wait_until(services[0], lambda: on_screen(window) == {("ROB", "Cellar")})
    hub.operator(f"games/{game}/hide", {})
    wait_until(services[0], lambda: standings(services[0]) == [])
    services[1].start()
    wait_until(services[1], lambda: own_game() == ("ROB", True))

    # The last word counts, wherever it is spoken.
    cellar.call("games-unhide", game)
    wait_until(hub, lambda: standings(hub) == ["ROB"])
    hub.operator("events/cup/remove", {})
    wait_until(hub, lambda: not events(window) and not events(cellar))
    hub.wait("/api/events", lambda found: found == [])
    hub.wait("/api/modes", lambda found: [(mode["event"], mode["offered"]) for mode in found
                                          if mode["mode"] == "cup"] == [(True, False)])


def test_a_hub_has_the_modes_that_its_cabinets_have_now(broker, cabinet, serve):
    window, cellar = cabinet("Window"), cabinet("Cellar")
    files = [daemon.write("modes.d/bars.conf", BARS) for daemon in (window, cellar)]
    cellar.write("modes.d/pair.conf", "[mode]\nbase = doubles\n")
    for daemon in window, cellar:
        daemon.call("reload")
        serve(daemon, broker.config())
    hub = serve(None, broker.config()).log_in()

    def modes(flag):
        return {mode["mode"] for mode in hub.json("/api/modes") if mode[flag]}

    def create(name, mode):
        return hub.ask("/api/operator/events", {"name": name, "mode": mode, "ends": "2999-01-01"})

    window.call("set", "game.modes", "sprint")
    wait_until(hub, lambda: modes("offered") == {"marathon", "sprint"})
    assert {mode["mode"] for mode in hub.json("/api/modes")} - modes("takes_events") \
        == {"versus", "doubles", "pair"}
    assert create("cup", "bars").status == 200
    wait_until(hub, lambda: "cup" in modes("offered"))
    assert [create("other", mode).status for mode in ("pair", "cup")] == [400, 400]
    hub.operator("events/cup/remove", {})
    wait_until(hub, lambda: modes("offered") == {"marathon", "sprint"})

    files[0].unlink()
    window.call("reload")
    window.call("set", "game.modes", "ultra")
    wait_until(hub, lambda: modes("offered") == {"marathon", "ultra"})
    assert "bars" in modes("takes_events")
    files[1].unlink()
    cellar.call("reload")
    wait_until(hub, lambda: "bars" not in modes("takes_events"))


def test_a_cloned_card_is_another_cabinet_and_their_past_counts_once(broker, cabinet, serve, make,
                                                                     make_service):
    original = cabinet("Window")
    service = serve(original, broker.config())
    hub = serve(None, broker.config()).log_in()
    shared = play(original, "ANN")
    wait_until(hub, lambda: takings(hub) == {"Window": 50})
    service.stop()
    original.stop()
    clone = make(original.config.read_text().replace("Window", "Cellar"), seed=9)
    clone_service = make_service(clone, broker.config())
    shutil.copytree(original.state, clone.state)
    shutil.copytree(service.state, clone_service.state)

    original.start()
    service.start()
    clone.start().call("credit", 1, "2.00", "only on the clone")
    original.call("credit", 1, "1.00", "only on the original")
    clone_service.start()
    wait_until(hub, lambda: sum(takings(hub).values()) == 350 and len(takings(hub)) == 2)
    hub.wait("/api/cabinets", lambda found: {(one["name"], one["online"]) for one in found}
             == {("Window", True), ("Cellar", True)})
    for each in hub, service, clone_service:
        each.wait("/api/scores", lambda found: [score["id"] for score in found] == [shared["id"]])
    original.call("games-hide", shared["id"])
    wait_until(clone_service, lambda: clone.call("scores") == [])
    assert sum(takings(hub).values()) == 350


def test_a_week_away_is_caught_up_by_a_hub_that_is_never_on_at_the_same_time(broker, serve,
                                                                             make):
    daemon = make("[coins]\nfree_play = no\ncurrency = EUR\n[cabinet]\nname = Window\n")
    daemon.set_clock("2026-11-01 20:00+01:00")
    daemon.start()
    listener = broker.client("tetrominos/1/my-bar/#")
    hub = serve(None, broker.config())
    wait_for(lambda: listener.latest("+/+/+/+/+/state"), hub.log)
    hub.stop()
    for day in range(1, 8):
        daemon.set_clock(f"2026-11-0{day} 20:00+01:00")
        daemon.wait_ticks(2)
        for sale in range(50):
            daemon.call("credit", 1, "0.10", f"{day} {sale}")
    service = serve(daemon, broker.config())
    wait_for(lambda: any(b'"7 49"' in page for page in listener.latest("+/+/+/+/+/rows").values()),
             service.log)
    service.kill()

    def days():
        return [day["takings"] for day in
                hub.operator("takings?from=2026-11-01&to=2026-11-30")["days"] if day["currency"]]

    hub.start().log_in()
    wait_until(hub, lambda: days() == [500] * 7)

    # A hub that has lost its database asks for everything again.
    hub.stop()
    shutil.rmtree(hub.state)
    service.start()
    hub.start().log_in()
    wait_until(hub, lambda: days() == [500] * 7)

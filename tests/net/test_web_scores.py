"""What the public sees, through restarts of either side."""
import shutil
import signal
import socket
import threading

from headless import MARATHON


def sign(daemon, initials):
    game = daemon.call("games")["games"][0]["id"]
    daemon.call("games-rename", game, initials)
    return game


def play(daemon, initials, mode=None):
    daemon.play(mode)
    daemon.finish()
    return sign(daemon, initials)


def wait_same(service, path, expected):
    """Until the list has the cabinet's own fields and values."""
    assert expected
    return service.wait(path, lambda found: len(found) == len(expected) and all(
        ours.items() >= theirs.items() for ours, theirs in zip(found, expected)))


def test_the_tables_are_the_cabinets_through_restarts(boot, serve):
    daemon = boot(MARATHON + "[cabinet]\nname = <b>\"Ann's\"</b>\n", speed=20)
    first = play(daemon, "ANN")
    service = serve(daemon)
    [score] = wait_same(service, "/api/scores?mode=marathon", daemon.call("scores"))
    assert (score["id"], score["cabinet"]) == (first, "<b>\"Ann's\"</b>")
    daemon.call("replay", score["replay"])
    assert service.ask(f"/api/games/{first}/replay").body == daemon.connection.payload

    daemon.kill()
    service.wait("/api/cabinets", lambda found: not found[0]["online"])
    assert service.json(f"/api/games/{first}")["rank"] == 1
    daemon.start()
    play(daemon, "BOB")
    wait_same(service, "/api/scores", daemon.call("scores"))

    service.kill()
    play(daemon, "CAT")
    service.start()
    for name, command in ("all-time", "scores"), ("today", "scores-today"), ("week", "scores-week"):
        wait_same(service, f"/api/scores?list={name}", daemon.call(command))

    service.stop()
    (service.state / "net.db").write_bytes(b"rubbish" * 999)
    service.start()
    wait_same(service, "/api/scores", daemon.call("scores"))
    assert len(list(service.state.glob("damaged-*.db"))) == 1

    daemon.ctl("backup", daemon.folder / "backup.db")
    daemon.stop()
    shutil.rmtree(daemon.state)
    daemon.start()
    service.wait("/api/scores", lambda scores: not scores)
    daemon.ctl("restore", daemon.folder / "backup.db")
    wait_same(service, "/api/scores", daemon.call("scores"))


def test_a_hidden_game_goes_from_every_public_route_and_wakes_those_who_wait(boot, serve):
    daemon = boot(MARATHON, speed=20)
    service = serve(daemon)
    game = play(daemon, "ANN")
    service.wait("/api/recent", lambda games: games and games[0]["initials"] == "ANN")
    assert service.ask(f"/game/{game}").status == 200
    revision, answers = service.json("/api/changes")["revision"], []
    waiter = threading.Thread(
        target=lambda: answers.append(service.json(f"/api/changes?after={revision}")))
    waiter.start()
    daemon.call("games-hide", game)
    waiter.join()
    assert answers[0]["revision"] != revision
    service.wait("/api/scores", lambda scores: not scores)
    assert service.json("/api/recent") == service.json("/api/scores?list=today") == []
    for path in f"/api/games/{game}", f"/api/games/{game}/replay", "/api/games/1":
        assert service.ask(path).refusal() == (404, "not-found")
    assert service.ask(f"/game/{game}").status == 404


def test_a_seeded_event_shows_its_standings_but_not_its_pieces(boot, serve):
    daemon = boot(MARATHON, speed=20)
    service = serve(daemon)
    daemon.call("event-create", "cup", "mode=marathon", "ends=2099-01-01 00:00", "seed=424242",
                "only=yes")
    game = play(daemon, "ANN")
    play(daemon, "BOB")
    expected = [{name: value for name, value in standing.items() if name != "replay"}
                for standing in daemon.call("standings", "cup")]
    service.wait("/api/events", bool)
    wait_same(service, "/api/standings?event=cup", expected)
    daemon.call("games-rename", game, "ZOE")
    service.wait("/api/standings?event=cup", lambda standings: "ZOE" in str(standings))
    assert b"424242" not in service.ask("/api/events").body
    assert service.ask(f"/api/games/{game}/replay").refusal() == (403, "withheld")
    assert service.ask("/api/standings?event=cup&night=season").refusal() == (400, "bad-argument")
    daemon.call("event-end", "cup")
    service.wait(f"/api/games/{game}", lambda found: found["replay_state"] == "ready")
    assert service.ask(f"/api/games/{game}/replay").status == 200


def test_the_game_goes_on_while_the_service_is_frozen_and_a_wait_does_not_hold_a_stop(boot, serve):
    daemon = boot(MARATHON, speed=20)
    service = serve(daemon)
    service.process.send_signal(signal.SIGSTOP)
    game = play(daemon, "ANN")
    service.process.send_signal(signal.SIGCONT)
    assert service.wait("/api/scores", bool)[0]["id"] == game
    revision = service.json("/api/changes")["revision"]
    with socket.create_connection(("127.0.0.1", service.port)) as waiting:
        waiting.sendall(f"GET /api/changes?after={revision} HTTP/1.1\r\nHost: x\r\n\r\n".encode())
        service.json("/api/info")
        service.stop()


def test_with_no_cabinet_the_lists_are_empty(serve):
    hub = serve()
    for name in "cabinets", "scores", "scores?mode=x'--", "modes", "recent", "events":
        assert hub.json(f"/api/{name}") == []
    assert hub.json("/api/info")["language"] == "en"


def test_a_page_is_sent_once_and_may_load_only_our_files(serve):
    hub = serve()
    for path, kind in ("/", "text/html"), ("/tv", "text/html"), ("/operator", "text/html"), \
            ("/static/engine.wasm", "application/wasm"):
        answer = hub.ask(path)
        assert (answer.status, answer.headers.get_content_type()) == (200, kind)
        assert "default-src 'self'" in answer.headers["Content-Security-Policy"]
        assert hub.ask(path, headers={"If-None-Match": answer.headers["ETag"]}).status == 304

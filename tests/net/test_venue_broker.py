"""The shipped configuration of Mosquitto: TLS, logins and access rules."""
import pytest

from broker import make_certificate
from headless import run, wait_for
from venue_fixtures import takings, wait_until

ROOT = "tetrominos/1/my-bar"


@pytest.fixture
def shipped(make_broker):
    return make_broker(["window", "cellar", "office", "homeassistant"])


def test_a_venue_works_under_the_shipped_rules(shipped, cabinet, serve):
    daemon = cabinet("Window")
    daemon.call("credit", 1, "2.50", "till")
    assistant = shipped.client("#", login="homeassistant")
    serve(daemon, shipped.config("window"))
    hub = serve(None, shipped.config("office")).log_in()
    wait_until(hub, lambda: takings(hub) == {"Window": 250})
    hub.operator("events", {"name": "cup", "mode": "marathon", "ends": "2999-01-01", "seed": 7})
    wait_until(hub, lambda: daemon.call("event-list"))
    wait_for(lambda: len(assistant.latest("homeassistant/+/window/+/config")) == 8, shipped.log)
    assert assistant.latest(f"{ROOT}/window/+/state")
    assert not assistant.latest(f"{ROOT}/+/+/rows/#")
    assert not assistant.latest(f"{ROOT}/+/+/decided/#")


def test_a_login_speaks_only_in_its_own_name(shipped):
    assert not shipped.client().accepted and not shipped.client(login="nobody").accepted
    listener = shipped.client("#", login="office")
    cellar, assistant = shipped.client(login="cellar"), shipped.client(login="homeassistant")
    assistant.subscribe("homeassistant/#")
    for client in assistant, cellar:
        client.publish(f"{ROOT}/window/0000abcd/status", "offline")
        client.publish(f"{ROOT}/homeassistant/0000abcd/decided/hidden/1", "{}")
    cellar.publish("homeassistant/sensor/window/x/config", "{}")
    allowed = {listener: f"{ROOT}/cellar/0000abcd/status",
               assistant: "homeassistant/sensor/cellar/x/config"}
    for client, topic in allowed.items():
        cellar.publish(topic, "x")
        assert wait_for(lambda: client.heard, shipped.log) == [(topic, b"x")]


@pytest.mark.parametrize("fault, cause", [
    ("password", "not authorised"), ("authority", "certificate verify failed"),
    ("host", "host name verification failed"), ("missing", "cannot read"), ("plain", ""),
    ("system", "certificate verify failed")])
def test_a_connection_that_cannot_be_trusted_is_not_made(shipped, serve, folder, fault, cause):
    config = shipped.config("office")
    if fault == "host":
        shipped.stop()
        make_certificate(shipped.certificate.with_suffix(""), "DNS:another.invalid")
        shipped.start()
    hub = serve(None, {
        "password": config.replace("secret", "guess"),
        "authority": config.replace(str(shipped.certificate), str(make_certificate(folder / "x"))),
        "missing": config.replace("tetrominos.crt", "lost.crt"),
        "system": config.replace(f"ca_file = {shipped.certificate}", "tls = yes"),
        "plain": config + "tls = no\n"}.get(fault, config))
    wait_for(lambda: "no connection to the broker" in hub.log(), hub.log)
    assert cause in hub.log() and "connected to" not in hub.log()
    assert hub.json("/api/cabinets") == []


@pytest.mark.parametrize("lines, cause", [
    ("broker = 127.0.0.1\n", "net.conf:4: a broker needs a venue"),
    ("password = x\n", "net.conf:4: a password needs a username"),
    (f"venue = {'x' * 65}\n", "net.conf:4: venue: it has at most 64 bytes")])
def test_a_mistake_in_the_settings_is_named(make_service, lines, cause):
    service = make_service(None, "[mqtt]\n" + lines)
    assert cause in run(*service.command("--check-config"), code=1).stderr

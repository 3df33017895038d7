"""Cabinets that share a broker."""
import time

import pytest

from broker import Broker
from headless import PAID, wait_for

CABINET = PAID + """currency = EUR
coin_value = 0.50
[cabinet]
name = {name}
[game]
modes = marathon
free_restart = no
[attract]
pages = scores
"""


@pytest.fixture
def make_broker(folder):
    brokers = []

    def make_one(*arguments, **options):
        brokers.append(Broker(folder / f"broker{len(brokers)}", *arguments, **options))
        return brokers[-1].start()

    yield make_one
    for made in brokers:
        made.stop()


@pytest.fixture
def broker(make_broker):
    return make_broker()


@pytest.fixture
def cabinet(boot):
    seeds = iter(range(1, 100))
    return lambda name: boot(CABINET.format(name=name), seed=next(seeds))


def play(daemon, initials, mode=None):
    """Sells a credit for 50 cents, plays it, and returns the signed game."""
    count = len(daemon.call("games")["games"])
    daemon.call("credit", 1, "0.50", f"{daemon.status()['name']} {count}")
    daemon.play(mode)
    daemon.finish()
    return daemon.call("games-rename", daemon.call("games")["games"][0]["id"], initials)


def table(service, mode="marathon"):
    return {(score["initials"], score["cabinet"], score["score"])
            for score in service.json(f"/api/scores?mode={mode}")}


def on_screen(daemon):
    """The initials and cabinets in the table that attract shows now."""
    rows = daemon.call("scene").get("scores", {}).get("rows", [])
    return {(row["initials"], row["label"]) for row in rows if row["initials"] != "HOUSE PAR"}


def takings(service):
    return {line["cabinet"]: line["takings"] for line in service.operator("takings")["cabinets"]
            if line["currency"]}


def wait_until(service, probe):
    """Asks at a pace that the service's limit on requests allows."""
    return wait_for(lambda: probe() or time.sleep(0.1), service.log)

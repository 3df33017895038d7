"""Takings, cashless sales and the cash box. Real coins need a kernel, so these are stored rows."""
import concurrent.futures
import contextlib
import csv
import datetime
import re
import sqlite3

from headless import TOP, run

NAME = '=Joe\'s, "bar"'
EUROS = f"[cabinet]\nname = {NAME}\n[coins]\nfree_play = no\ncurrency = eur\ncoin_value = 0,50\n"


def add_coins(daemon, coins):
    """Each is a date, a slot, its pulses, their money and its currency."""
    daemon.stop()
    with contextlib.closing(sqlite3.connect(daemon.state / "tetrominos.db")) as database, database:
        database.executemany(
            "INSERT INTO history (id, period, kind, time, date, slot, amount, worth, money,"
            " currency) VALUES (random(), 1, 'coin', strftime('%s', ?1),"
            " strftime('%s', ?1) / 86400, ?2, ?3, ?3, ?4, ?5)", coins)
    daemon.start()


def sell(daemon, reference, credits=3, paid="2.50", **options):
    return daemon.ctl("credit", credits, "--paid", paid, "--reference", reference, **options)


def books(daemon, first, last):
    return daemon.json("audit", "--from", first, "--to", last)


def test_a_sale_is_booked_once_through_repeats_a_crash_and_a_restore(boot, folder):
    daemon = boot(EUROS)
    reference = "ch_1'; DROP TABLE history; -- é"
    with concurrent.futures.ThreadPoolExecutor() as pool:
        said = sorted(pool.map(lambda _: sell(daemon, reference).stdout, range(4)))
    assert said[0] == "Sold 3 credits for 2.50 EUR. The cabinet has 3.\n"
    assert all("booked already" in text for text in said[1:])
    daemon.kill()
    daemon.start().ctl("backup", folder / "backup.db")
    assert daemon.call("credit", 3, "2,5", reference)["repeated"]
    assert "another sale" in sell(daemon, reference, paid="3", code=1).stderr
    assert daemon.json("credit", 2) == {"added": 2, "credits": 5}
    assert daemon.audit().items() >= {
        "cabinet": NAME, "currency": "EUR", "takings": 250, "cashless_sales": 1, "coins": 0,
        "credits_bought": 3, "service_credits": 2}.items()
    assert daemon.audit()["cash_box"]["takings"] == 0
    assert 'tetrominos_takings_total{currency="EUR"} 250\n' in daemon.ctl("metrics").stdout

    card = boot(EUROS)
    sell(card, reference)
    card.ctl("restore", folder / "backup.db")
    assert card.audit()["takings"] == 250


def test_a_bad_sale_is_named_and_gives_nothing(boot):
    daemon = boot(EUROS)
    for words, cause in [
            ((0, "1", "r"), "from 1 to 999"), ((1, "0.005", "r"), "more decimals than EUR"),
            ((1, "1,000", "r"), "thousands"), ((1, "-1", "r"), "not an amount"),
            ((1, "$2", "r"), "not in the cabinet's currency"), ((1, "1", " "), "needs a reference"),
            ((1, "1"), "needs a reference"), ((1, "1", "r" * 101), "at most 100 bytes")]:
        assert cause in daemon.connection.ask("credit", *words)["error"]["message"]
    assert "both" in daemon.ctl("credit", 1, "--paid", 1, code=2).stderr
    daemon.call("set", "coins.currency", "none")
    assert "coins.currency" in sell(daemon, "r", code=1).stderr
    assert daemon.audit()["credits_in"] == 0


def test_a_sale_that_cannot_be_saved_is_refused_for_good(make):
    daemon = make(EUROS)
    daemon.wrapper = ["bash", "-c", 'trap "" XFSZ; exec "$@"', "bash"]
    sell(daemon.start(), "first")
    run("prlimit", "--pid", daemon.process.pid, "--fsize=1000:unlimited")
    assert "no credit was given" in sell(daemon, "second", code=1).stderr
    run("prlimit", "--pid", daemon.process.pid, "--fsize=unlimited")
    daemon.wait(lambda status: not status["warnings"])
    assert daemon.audit()["takings"] == 250
    sell(daemon, "second")
    assert daemon.status()["credits"] == 6


def test_any_range_of_years_adds_up(boot):
    daemon = boot(EUROS)
    dates = [str(datetime.date(2019, 1, 1) + datetime.timedelta(day)) for day in range(1096)]
    add_coins(daemon, [(date, slot, 2, 100 * slot, "EUR") for date in dates for slot in (1, 2)]
              + [("2020-02-29", 1, 1, 20, "GBP"), ("2020-02-28", 1, 4, 0, None)])
    assert daemon.audit()["takings"] == books(daemon, "2019-01-01", "2021-12-31")["takings"] \
        == 1096 * 300
    february = books(daemon, "2020-02-01", "2020-02-29")
    assert [day["date"] for day in february["days"]] == dates[396:425]
    assert february.items() >= {"takings": 8700, "slot1_takings": 2900, "slot2_takings": 5800,
                                "unvalued_coins": 4, "from": "2020-02-01"}.items()
    assert [(line["currency"], line["takings"]) for line in february["other_currencies"]] \
        == [("GBP", 20)]
    assert daemon.json("audit", "--to", "2019-01-02")["takings"] == 600
    assert books(daemon, "2010-01-01", "2010-12-31")["days"] == []

    words = "audit", "--from", "2020-02-29", "--to", "2020-02-29"
    rows = csv.DictReader(daemon.ctl(*words, "--csv").stdout.splitlines())
    assert [[row[name] for name in ("cabinet", "date", "currency", "amount", "takings", "coins")]
            for row in rows] == [["'" + NAME, "2020-02-29", "EUR", "3.00", "300", "5"],
                                 ["'" + NAME, "2020-02-29", "GBP", "0.20", "20", "0"]]
    assert re.search(r"^Total +1.00 +2.00 +0.00 +3.00 +5 +0 +also 0.20 GBP$",
                     daemon.ctl(*words).stdout, re.M)
    heading, *rows = csv.reader(daemon.ctl("audit", "--csv").stdout.splitlines())
    assert heading == ["books", "mode", "item", "value"]
    assert {tuple(row[:3]): int(row[3]) for row in rows}["cabinet", "'" + NAME, "EUR"] == 328800
    for first, cause in ("01/02/2020", "year first"), ("2021-01-01", "is after the last"):
        assert cause in daemon.ctl("audit", "--from", first, "--to", "2020-03-01", code=1).stderr


def test_each_collection_takes_what_fell_since_the_last(boot):
    daemon = boot(EUROS)
    add_coins(daemon, [("2020-01-01", 1, 3, 150, "EUR"), ("2020-01-01", 2, 1, 200, "EUR")])
    sell(daemon, "card")
    assert daemon.json("collect", "Sam").items() >= {"takings": 350, "slot1_coins": 3,
                                                     "last_collection": 0}.items()
    add_coins(daemon, [("2020-01-02", 1, 1, 50, "EUR")])
    daemon.press("test")
    daemon.choose("Resets", "Reset the books", "Yes", "Back", "Collect")
    assert daemon.status()["menu"]["rows"][0]["value"] == "€0.50"
    daemon.choose("Note the collection", "Yes")
    daemon.restart()
    box = daemon.audit()["cash_box"]
    assert box["takings"] == 0 < box["last_collection"]
    assert sorted((entry["takings"], entry["note"])
                  for entry in daemon.json("audit", "--from", "2020-01-01")["collections"]) \
        == [(50, ""), (350, "Sam")]
    assert daemon.audit()["takings"] == 650


def test_the_first_release_s_days_are_marked_as_pulses(make):
    daemon = make(EUROS)
    daemon.state.mkdir()
    with contextlib.closing(sqlite3.connect(daemon.state / "tetrominos.db")) as database:
        database.executescript((TOP / "tests/data/database-1.sql").read_text())
        coins = dict(database.execute("SELECT date(date * 86400, 'unixepoch'), coins FROM days"))
    past = books(daemon.start(), min(coins), max(coins))
    assert sum(coins.values()) > 0 and past["takings"] == 0
    assert {day["date"]: day["coins"] for day in past["days"] if day["in_pulses"]} == coins
    assert "counted in pulses" in daemon.ctl("audit").stdout

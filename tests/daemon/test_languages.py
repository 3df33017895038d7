"""The shipped languages, and the menu's page for them."""
import json
import re

from headless import PAID_ON_TITLE, wait_for
from test_fonts import check_config, mapped, with_fonts_only_in

NAMES = ["English", "Deutsch", "Español", "Français", "Português", "日本語", "简体中文"]


def words(daemon):
    return json.dumps(daemon.call("scene"), ensure_ascii=False)


def test_the_menu_sets_the_language_for_good_and_json_stays_english(boot):
    daemon = boot(PAID_ON_TITLE)
    daemon.press("test")
    daemon.choose("Language", "Deutsch")
    wait_for(lambda: "de, aktiv" in words(daemon), lambda: words(daemon))
    assert all(f'"{name}"' in words(daemon) for name in NAMES) and "Zurück" in words(daemon)
    menu = daemon.status()["menu"]
    assert menu["title"] == "Language"
    assert [row["label"] for row in menu["rows"]] == NAMES + ["Back"]
    daemon.stop()
    assert "MÜNZE EINWERFEN" in words(daemon.start())


def test_the_menu_writes_dates_in_the_language_and_status_does_not(boot):
    daemon = boot("[display]\nlanguage = de\n")
    daemon.press("test")
    daemon.choose("About")
    assert re.search(r"\d\d\.\d\d\.\d{4} \d\d:\d\d", words(daemon))
    assert re.search(r"\d{4}-\d\d-\d\d \d\d:\d\d", json.dumps(daemon.status()["menu"]))


def test_each_language_loads_and_the_latin_ones_need_no_more_fonts(boot):
    daemon = boot(PAID_ON_TITLE)
    for code, prompt in (("es", "INSERTA MONEDA"), ("fr", "INSÉREZ UNE PIÈCE"),
                         ("pt_BR", "INSIRA FICHA"), ("de", "MÜNZE EINWERFEN"),
                         ("ja", "コインを入れてね"), ("zh", "请投币")):
        assert daemon.json("set", "display.language", code)["warnings"] == []
        assert prompt in words(daemon)
        assert ("harfbuzz" in mapped(daemon)) == (code in ("ja", "zh"))
    assert not daemon.warnings()


def test_an_owner_rewords_one_phrase_of_a_shipped_language_and_adds_another(make):
    daemon = make(PAID_ON_TITLE + "[display]\ntheme = bar\nlanguage = de\n")
    daemon.write("themes.d/bar/de.po", 'msgid "INSERT COIN"\nmsgstr "KARTE AUFLEGEN"\n')
    daemon.write("themes.d/bar/nl.po",
                 'msgid "English"\nmsgstr "Nederlands"\nmsgid "Back"\nmsgstr "Terug"\n')
    assert "KARTE AUFLEGEN" in words(daemon.start()) and "1 MÜNZE = 1 SPIEL" in words(daemon)
    daemon.press("test")
    daemon.choose("Language", "Nederlands")
    wait_for(lambda: "nl, in use" in words(daemon), lambda: words(daemon))
    assert "Terug" in words(daemon)


def test_a_language_a_blurb_and_a_stage_without_a_font_are_named(make, folder):
    daemon = with_fonts_only_in(make("[display]\nlanguage = ja\n"), folder)
    daemon.write("modes.d/star.conf", "[mode]\nbase = marathon\ndescription = ★\n")
    daemon.write("stages.d/01.conf", "[stage]\ntitle = สวัสดี\ngoal = lines\nlines = 5\n")
    language, blurb, stage = check_config(daemon).splitlines()
    assert language.startswith("warning: display.language: no font has ")
    assert language.endswith("install fonts-noto-cjk")
    assert blurb == 'warning: star: no font has "★" (U+2605); install fonts-noto-core'
    assert stage == 'warning: stage 1: no font has "ส" (U+0E2A); install fonts-noto-core'

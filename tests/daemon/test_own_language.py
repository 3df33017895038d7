"""A theme's .po files and fonts."""
import json

import pytest

from headless import DAEMON, PAID_ON_TITLE, run

THEME = PAID_ON_TITLE + "[display]\ntheme = bar\n"
REWORDED = 'msgid "INSERT COIN"\nmsgstr "TAP YOUR CARD – 100% fun"\n'
POLISH = r'''msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; "
"plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;\n"

msgid "English"
msgstr "Polski"

msgid "%d COIN = 1 PLAY"
msgid_plural "%d COINS = 1 PLAY"
msgstr[0] "%d MONETA"
msgstr[1] "%d MONETY"
msgstr[2] "%d MONET"
'''


def words(daemon):
    return json.dumps(daemon.call("scene"), ensure_ascii=False)


def check_config(daemon, code):
    return run(DAEMON, "--config", daemon.config, "--check-config", code=code).stderr


@pytest.mark.parametrize("name, encoding, newline", [
    ("en.po", "utf-8", "\n"), ("EN.PO", "utf-8-sig", "\r\n"), ("en.po.txt", "utf-16", "\r\n"),
    ("en.po", "utf-8", "\r"), ("en.po", "utf-8", "\n\u00a0\u00a0")])
def test_two_lines_reword_a_phrase(make, name, encoding, newline):
    daemon = make(THEME)
    daemon.write(f"themes.d/Bar/{name}",
                 f"# ours\n{REWORDED}".replace("\n", newline).encode(encoding))
    daemon.write("themes.d/Bar/._en.po", b"\0\5\x16\7")
    check_config(daemon, 0)
    assert "TAP YOUR CARD – 100% fun" in words(daemon.start())
    assert not daemon.warnings()


def test_a_theme_adds_a_language_with_its_own_plurals(make):
    daemon = make(THEME)
    daemon.write("themes.d/bar/pl.po", POLISH)
    assert daemon.start().json("set", "display.language", "pl_PL")["warnings"] == []
    for count, text in (3, "3 MONETY"), (5, "5 MONET"), (22, "22 MONETY"):
        daemon.json("set", "coins.coins_per_credit", count)
        assert f'"{text}"' in words(daemon)
    assert "INSERT COIN" in words(daemon)


@pytest.mark.parametrize("entry, line, cause", [
    ('msgid "CREDITS %d"\nmsgstr "%s LEFT"', 5, "a placeholder is wrong"),
    ('msgid "CREDITS %d"\nmsgstr "%d %d"', 5, "a placeholder is wrong"),
    ('msgid "CREDITS %d"\nmsgstr "%2$d"', 5, "a placeholder is wrong"),
    ('msgid "CREDITS %d"\nmsgstr "%d%n"', 5, "a placeholder is wrong"),
    ('msgid "CREDITS %d"\nmsgstr "%999999999d"', 4, "too wide"),
    ('msgid "CREDITS %d"\nmsgstr "\\351 %d"', 4, "not UTF-8"),
    ('msgid "CREDITS %d"\nmsgstr “%d LEFT”', 5, "this line cannot be read"),
    ('msgid "INSERT COINS"\nmsgstr "PAY"', 4, 'no phrase "INSERT COINS"'),
])
def test_a_wrong_entry_is_refused_with_its_line_and_the_rest_applies(make, entry, line, cause):
    daemon = make(THEME)
    path = daemon.write("themes.d/bar/en.po", f"{REWORDED}\n{entry}\n")
    fault = check_config(daemon, 1)
    assert fault.startswith(f"{path}:{line}: ") and cause in fault
    assert "TAP YOUR CARD" in words(daemon.start()) and "CREDITS 0" in words(daemon)
    assert daemon.warnings() == fault.splitlines()[0]


def test_reload_applies_a_file_and_reports_a_broken_one(boot):
    daemon = boot(THEME)
    assert 'there is no folder "bar"' in daemon.warnings()
    path = daemon.write("themes.d/bar/en.po", REWORDED)
    assert daemon.json("reload")["warnings"] == []
    assert "TAP YOUR CARD" in words(daemon) and not daemon.warnings()
    path.write_text('msgid "INSERT COIN"\nmsgstr “PAY”\n')
    assert daemon.json("reload")["warnings"][0].startswith(f"{path}:2: this line cannot be read")
    assert "INSERT COIN" in words(daemon)


def test_an_unknown_language_is_named_with_those_that_there_are(daemon):
    assert "there are en, de, es" in daemon.ctl("set", "display.language", "xx").stderr
    assert "such as de" in daemon.ctl("set", "display.language", "German", code=None).stderr
    assert daemon.json("set", "display.language", "EN")["value"] == "en"
    assert not daemon.warnings()


def test_a_themes_font_draws_the_text_and_a_bad_one_is_skipped(boot):
    def picture():
        daemon.call("screenshot")
        return daemon.connection.payload

    daemon = boot()
    daemon.press("test")
    daemon.choose("Tests", "Colour bars")
    before = picture()
    font = run("fc-match", "-f", "%{file}", "Noto Serif").stdout
    with open(font, "rb") as file:
        daemon.write("themes.d/bar/Fonts/SERIF.TTF", file.read())
    daemon.write("themes.d/bar/Fonts/OFL.txt", "a licence")
    bad = daemon.write("themes.d/bar/Fonts/bad.otf", "not a font")
    assert daemon.json("set", "display.theme", "bar")["warnings"] == [
        f"{bad}:1: this is not a TrueType or OpenType font, or it is damaged"]
    assert picture() != before
    daemon.json("unset", "display.theme")
    assert picture() == before

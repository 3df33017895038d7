"""The file as owners type it, reloading it, and changes made with set."""
import re
import signal

import pytest

from headless import BARS, DAEMON, PAID, TOP, run, wait_for

CLEAN = '[coins]\nfree_play = no\n[sound]\nvolume = 55\n[attract]\nline1 = "Beat #1; win"\n'
MESSY = ('\ufeff [ Coins ] ; the door\r\n\tFREE_PLAY="Off"  # paid\r\n\r\n[SOUND]\r\n'
         '    Volume =  55 ; quiet\r\n[attract]\r\nline1="Beat #1; win"')


def check_config(daemon, code):
    result = run(DAEMON, "--config", daemon.config, "--check-config", code=code)
    return result.stdout + result.stderr


def setting(daemon, key):
    found = daemon.json("get", key)
    return found["value"], found["source"]


def values(daemon):
    return {found["key"]: found["value"] for found in daemon.json("get")}


def test_the_shipped_file_is_good_and_changes_nothing(boot):
    daemon = boot((TOP / "config/tetrominos.conf").read_text())
    check_config(daemon, 0)
    assert values(daemon) == values(boot())


def test_a_messy_file_reads_like_a_clean_one(boot):
    messy = boot(MESSY)
    assert values(messy) == values(boot(CLEAN)) and messy.warnings() == ""
    assert values(messy)["attract.line1"] == "Beat #1; win"


@pytest.mark.parametrize("text, line, cause", [
    ("[sound]\n\nvolum = 5\n", 3, "volume"),
    ("[sond]\nvolume = 5\n", 1, "sound"),
    ("[sound]\nvolume = 101\n", 2, "100"),
    ("[display]\nrotate = 45\n", 2, "270"),
    ("[game]\nmodes = original, brik\n", 2, "brick"),
    ("[sound]\nvolume\n", 2, "="),
    ("version = 99\n", 1, "newer"),
    pytest.param("#" * 1024 * 1024 + "\n", 1, "1 M", id="too large"),
])
def test_check_config_names_the_file_the_line_and_the_cause(make, text, line, cause):
    daemon = make(text)
    assert re.search(f"^{daemon.config}:{line}: .*{cause}", check_config(daemon, 1), re.M)
    assert not daemon.state.exists()


@pytest.mark.parametrize("piece, cause", [("...", "empty"), ("XXXXX", "wide")])
def test_a_bad_mode_is_skipped_and_the_others_run(make, piece, cause):
    daemon = make()
    daemon.write("modes.d/bars.conf", BARS)
    bad = daemon.write("modes.d/bad.conf", BARS.replace("XXXX", piece))
    fault = f"{bad}:[67]: .*{cause}"
    assert re.search(fault, check_config(daemon, 1))
    daemon.start()
    assert re.search(fault, daemon.warnings()) and re.search(fault, daemon.log())
    assert re.search(fault, daemon.ctl("reload").stderr)
    assert [mode["mode"] for mode in daemon.json("modes")][-1] == "bars"


def test_a_good_reload_takes_effect_and_a_bad_one_changes_nothing(boot):
    daemon = boot("[sound]\nvolume = 10\n")
    daemon.begin("original")
    daemon.write("tetrominos.conf", "[sound]\nvolume = 20\n")
    assert daemon.ctl("reload").stderr == ""
    assert setting(daemon, "sound.volume") == ("20", "file")

    daemon.write("tetrominos.conf", "[sound]\nvolume = 30\nvolumes = 1\n[coins]\nfree_play = 7\n")
    errors = daemon.ctl("reload", code=1).stderr
    assert f"\n{daemon.config}:3: " in errors and f"\n{daemon.config}:5: " in errors
    assert setting(daemon, "sound.volume") == ("20", "file")
    assert f"{daemon.config}:3: " in daemon.warnings()

    daemon.write("tetrominos.conf", "[sound]\nvolume = 40\n")
    daemon.process.send_signal(signal.SIGHUP)
    wait_for(lambda: setting(daemon, "sound.volume") == ("40", "file"), "the reload")
    assert daemon.warnings() == "" and daemon.status()["screen"] == "play"


@pytest.mark.parametrize("text", [
    "[coins]\nfree_play = noo\n", "[coins\nfree_play = no\n", "\0" * 512, "", None,
], ids=["value", "section", "zeros", "empty", "missing"])
def test_a_bad_file_at_boot_keeps_the_price(boot, text):
    daemon = boot(PAID + "coins_per_credit = 3\n")
    daemon.stop()
    if text is None:
        daemon.config.unlink()
    else:
        daemon.write("tetrominos.conf", text)
    status = daemon.start().wait(lambda status: status["timing"]["frames"] > 0)
    assert (status["free_play"], status["coins_per_credit"]) == (False, 3)
    assert f"{daemon.config}:" in daemon.warnings()


@pytest.mark.parametrize("empty", [b"", b"\xef\xbb\xbf", b"\xff\xfe", b" \r\n\t\n",
                                   "\r\n".encode("utf-16")])
def test_an_emptied_file_keeps_the_price_on_reload_and_at_boot(boot, empty):
    daemon = boot(PAID)
    daemon.config.write_bytes(empty)
    assert "the file is empty" in daemon.ctl("reload", code=1).stderr
    assert not daemon.status()["free_play"]
    daemon.restart()
    assert not daemon.status()["free_play"] and "the file is empty" in daemon.warnings()


def test_an_emptied_file_keeps_a_price_that_set_turned_on(boot):
    daemon = boot("")
    daemon.ctl("set", "coins.free_play", "no")
    daemon.ctl("reload")
    daemon.write("tetrominos.conf", "[coins]\nfree_play = yes\ncoins_per_credit = 3\n")
    daemon.ctl("reload")
    daemon.ctl("set", "coins.free_play", "no")
    daemon.write("tetrominos.conf", "")
    daemon.ctl("reload", code=1)
    daemon.restart()
    assert (daemon.status()["free_play"], daemon.status()["coins_per_credit"]) == (False, 3)


@pytest.mark.parametrize("name, encoding", [
    ("modes.d/bars.conf.txt", "utf-16"), ("modes.d/BARS.CONF.TXT", "utf-16-be"),
    ("Modes.d/Bars.Conf", "utf-8-sig")])
def test_files_are_read_as_notepad_saves_them(make, name, encoding):
    daemon = make(PAID)
    daemon.write(name, "").write_text(BARS, encoding)
    daemon.config.rename(f"{daemon.config}.txt").write_text(PAID, encoding)
    daemon.start()
    assert daemon.json("modes")[-1]["mode"] == "bars"
    assert not daemon.status()["free_play"] and daemon.warnings() == ""


def test_a_misnamed_file_is_named_with_the_mend_and_litter_is_not(make):
    daemon = make(PAID)
    for name in ["modes.d/bars.conf", "modes.d/bars.conf.bak", "modes.d/README.txt",
                 "modes.d/off.conf.disabled", "modes.d/desktop.ini", "tetrominos.conf.dpkg-old"]:
        daemon.write(name, BARS)
    daemon.write("controls.d/notes.txt", "Buy more buttons\n")
    check_config(daemon, 0)
    for name, right in [("modes.d/bars.conf.txt", "bars.conf"), ("modes.d/a.txt", "a.conf"),
                        ("modes.d/b", "b.conf"), ("controls.d/c.conf.rtf", "c.conf"),
                        ("controls.d/d.ini", "d.conf"), ("tetrominos.conf.txt", "tetrominos.conf"),
                        ("tetrominos.conf.conf", "tetrominos.conf"),
                        ("tetrominos (1).conf", "tetrominos.conf"),
                        ("modes.d/e.conf.md", "e.conf"), ("modes.d/f.cof", "f.conf"),
                        ("gamecontrollerdb.txt", "gamecontrollerdb.txt"),
                        ("modes.d/gamecontrollerdb.txt", "gamecontrollerdb.txt"),
                        ("Tetrominos.txt", "tetrominos.conf")]:
        path = daemon.write(name, BARS)
        assert re.fullmatch(f'{re.escape(str(path))}:1: this file is not read.*"{right}"\n',
                            check_config(daemon, 1))
        path.unlink()


def test_a_chosen_mode_that_has_gone_is_a_warning(boot):
    daemon = boot("")
    mode = daemon.write("modes.d/league.conf", BARS)
    daemon.ctl("reload")
    daemon.ctl("set", "game.modes", "league")
    mode.unlink()
    assert 'unknown mode "league"' in daemon.ctl("reload").stderr
    assert 'unknown mode "league"' in daemon.warnings()
    daemon.restart()
    assert 'unknown mode "league"' in daemon.warnings()
    daemon.write("modes.d/league.conf", BARS)
    assert daemon.ctl("reload").stderr == "" and daemon.warnings() == ""


def test_a_mistyped_price_on_the_first_boot_gives_no_free_games(boot):
    assert not boot("[coins]\nfre_play = no\n").status()["free_play"]


def test_the_later_of_set_and_an_edit_wins(boot):
    daemon = boot("[sound]\nvolume = 10\n")
    assert setting(daemon, "sound.music_volume")[1] == "default"
    assert daemon.ctl("get", "sound.volume").stdout == "sound.volume  10  file, line 2\n"
    daemon.ctl("set", "Sound.Volume", "20")
    daemon.write("tetrominos.conf", "# another key\n[sound]\nmusic_volume = 5\nvolume = 10\n")
    daemon.ctl("reload")
    daemon.restart()
    assert setting(daemon, "sound.volume") == ("20", "changed")

    daemon.write("tetrominos.conf", "[sound]\nvolume = 30\n")
    daemon.restart()
    assert setting(daemon, "sound.volume") == ("30", "file")
    daemon.write("tetrominos.conf", "[sound]\nvolume = 10\n")
    daemon.restart()
    assert setting(daemon, "sound.volume") == ("10", "file")

    daemon.ctl("set", "sound.volume", "40")
    daemon.ctl("unset", "sound.volume")
    daemon.restart()
    assert setting(daemon, "sound.volume") == ("10", "file")


def test_set_refuses_with_the_nearest_spelling(daemon):
    before = daemon.json("get")
    for words, cause in [(("sound.volum", "5"), '"sound.volume"'), (("sound.volume", "-5"), "100"),
                         (("game.modes", "orignal"), '"original"'),
                         (("attract.line1", "a\nb"), "attract.line1"),
                         (("attract.line1", "\033[2J"), "attract.line1"),
                         (("attract.line1", "caf\udce9"), "UTF-8"),
                         (("attract.line1", "a" * 5000), "4096")]:
        error = daemon.ctl("set", *words, code=1).stderr
        assert cause in error and "\033" not in error
    assert daemon.json("get") == before


def test_every_value_can_be_set_as_get_gives_it(daemon):
    text = """ "it's" #1; \\ 100% %s 日本語 '); DROP TABLE scores;--"""
    daemon.ctl("set", "attract.line2", text)
    daemon.ctl("set", "game.modes", "brick,", "original")
    before = values(daemon)
    assert (before["attract.line2"].strip(), before["game.modes"]) == (text.strip(),
                                                                       "brick, original")
    for key, value in before.items():
        daemon.call("set", key, value)
    daemon.restart()
    assert values(daemon) == before
    assert [found["key"] for found in daemon.json("get", "attract")] == [
        f"attract.line{number}" for number in (1, 2, 3, 4)] + ["attract.pages"]


def test_wide_margins_are_taken_while_a_picture_remains(boot):
    daemon = boot("[display]\nmargin_bottom = 58\n", size="640x480")
    assert daemon.warnings() == ""
    assert "makes 81%" in daemon.ctl("set", "display.margin_top", 23, code=1).stderr
    daemon.ctl("set", "display.margin_top", 22)
    assert "narrower ones apply" in daemon.warnings()
    daemon.write("tetrominos.conf", "[display]\nmargin_left = 50\nmargin_right = 50\n")
    assert re.search(":3: display.margin_right: .*makes 100%", check_config(daemon, 1))

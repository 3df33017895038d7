"""Text that the built-in font cannot draw."""
import shutil
from pathlib import Path

from headless import DAEMON, run, wait_for

JAPANESE = "[coins]\nfree_play = no\nprice_text = １回 100円\n"
WARNING = 'coins.price_text: no font has "１" (U+FF11); install fonts-noto-cjk'


def with_fonts_only_in(daemon, folder):
    daemon.environment["FONTCONFIG_FILE"] = str(folder / "fonts.conf")
    (folder / "fonts").mkdir()
    (folder / "fonts.conf").write_text(
        f"<fontconfig><dir>{folder}/fonts</dir><cachedir>{folder}/cache</cachedir></fontconfig>")
    return daemon


def check_config(daemon):
    return run(DAEMON, "--config", daemon.config, "--check-config", env=daemon.environment).stderr


def mapped(daemon):
    return Path(f"/proc/{daemon.process.pid}/maps").read_text()


def test_fonts_are_loaded_only_once_text_needs_them(daemon):
    daemon.json("set", "attract.line1", "Grüße, Привет")
    assert "harfbuzz" not in mapped(daemon)
    assert "font_warning" not in daemon.json("set", "attract.line1", "ようこそ ★ ₹ สวัสดี")
    assert "NotoSansCJK" in mapped(daemon) and "NotoSansThai" in mapped(daemon)
    assert not daemon.warnings()


def test_installed_fonts_give_no_warning(make):
    daemon = make(JAPANESE)
    assert check_config(daemon) == ""
    assert not daemon.start().warnings()


def test_a_missing_font_is_named_with_its_package(make, folder):
    daemon = with_fonts_only_in(make(JAPANESE), folder)
    daemon.write("modes.d/star.conf", "[mode]\nbase = marathon\ntitle = ★ Star\n")
    assert check_config(daemon).splitlines() == [
        f"warning: {WARNING}", 'warning: star: no font has "★" (U+2605); install fonts-noto-core']
    assert daemon.start().warnings() == WARNING
    assert 'attract.line1: no font has "ส" (U+0E2A); install fonts-noto-core' in \
        daemon.ctl("set", "attract.line1", "สวัสดี").stderr
    assert daemon.json("get", "attract.line1")["value"] == "สวัสดี"


def test_the_warning_ends_with_the_text_or_with_a_new_font(make, folder):
    daemon = with_fonts_only_in(make(JAPANESE), folder).start()
    daemon.json("set", "coins.price_text", "100 yen")
    assert not daemon.warnings()
    assert daemon.json("unset", "coins.price_text")["font_warning"] == WARNING
    shutil.copy(run("fc-match", "-f", "%{file}", "Noto Sans CJK JP").stdout, folder / "fonts")
    daemon.json("reload")
    wait_for(lambda: not daemon.warnings(), daemon.warnings)

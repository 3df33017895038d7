"""tetrominos-drive against a folder, and its faults on the cabinet's screen."""
import re
from pathlib import Path

import pytest

from headless import BUILD, run

TOP = Path(__file__).resolve().parents[2]
SHIPPED = [*(TOP / "packaging/image/drive").iterdir(), TOP / "packaging/image/pi/drive/pins.conf",
           TOP / "config/tetrominos.conf"]
WIFI = '[wifi]\nname = "Café #1"\npassword = "open; sesame"\ncountry = uk\n'
BASE_TREE = """/dts-v1/; / { gpio: gpio { gpio-controller; #gpio-cells = <2>;
    pinctrl-names = "default"; }; i2c1: i2c { status = "okay"; }; };"""


@pytest.fixture
def read(tmp_path_factory):
    """Gives the files made of a drive that has these."""
    def read_drive(files, board="pi"):
        drive, out = tmp_path_factory.mktemp("drive"), tmp_path_factory.mktemp("out")
        for name, text in files.items():
            (drive / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        run(BUILD / "src/drive/tetrominos-drive", board, drive, out)
        assert all(path.stat().st_mode & 0o077 == 0 for path in out.glob("wpa*"))
        return {path.name: path.read_text() for path in out.iterdir()}
    return read_drive


@pytest.mark.parametrize("files", [{}, {path.name: path.read_text() for path in SHIPPED}])
def test_a_new_drive_and_an_old_one_ask_for_nothing(read, files):
    assert read(files) == {"faults": "", "hostname": "tetrominos\n", "pins.dts": ""}


def test_wifi_is_the_same_however_notepad_saves_it(read):
    made = read({"machine.conf": WIFI})
    assert set(made) >= {"network", "timesyncd.conf"} and made["wifi-line"] == "machine.conf:2\n"
    for line in "country=GB", "ssid=" + "Café #1".encode().hex(), 'psk="open; sesame"':
        assert line + "\n" in made["wpa_supplicant.conf"]
    windows = WIFI.replace("[wifi]", "[Wi-Fi]").replace("name", "SSID").replace("\n", "\r\n")
    for encoding in "utf-8-sig", "utf-16":
        again = read({"Machine.conf.txt": windows.encode(encoding)})
        assert again == {**made, "wifi-line": "Machine.conf.txt:2\n"}


@pytest.mark.parametrize("files, name", [
    ({"tetrominos.conf": "[cabinet]\nname = Zoë's Window seat!"}, "zoes-window-seat"),
    ({"tetrominos.conf": "[cabinet]\nname = 窓際"}, "tetrominos"),
    ({"tetrominos.conf": "[cabinet]\nname = Bar",
      "machine.conf": "[network]\nhost name = Two.local"}, "two")])
def test_the_host_name(read, files, name):
    assert read(files)["hostname"] == name + "\n"


@pytest.mark.parametrize("name, text, asked", [
    ("machine.conf", "[network]\nwired = yes", {"network", "timesyncd.conf"}),
    ("machine.conf", "[network]\nwired = yes\ntime_server = none", {"network"}),
    ("net.conf", "[web]\nlisten = 0.0.0.0:8080", {"network", "timesyncd.conf", "web"}),
    ("net.conf", "[web]\nlisten = 127.0.0.1:8080", {"web"}),
    ("net.conf", "[web]\nlisten = none\n[mqtt]\nbroker = hub.example\nvenue = bar",
     {"network", "timesyncd.conf", "web"})])
def test_only_what_is_asked_for_starts(read, name, text, asked):
    assert set(read({name: text}, "pc")) == {"faults", "hostname"} | asked


@pytest.mark.parametrize("line", [
    "password hunter2hunter2", "password hunter2:hunter2", "pasword = hunter2hunter2",
    "password = hunter2", 'password = "hunter2hunter2', "password = hunter2hunter2 #1",
    "password = #hunter2hunter2", "[hunter2]", 'hunter2"hunter2', 'password = hunter"2#2'])
def test_a_bad_password_line_is_named_but_never_shown_or_taken_for_an_open_network(read, line):
    made = read({"machine.conf": f"[wifi]\nname = Bar\ncountry = US\n{line}\n"})
    assert made["faults"].startswith("machine.conf:4: ") and "hunter" not in made["faults"]
    assert "wpa_supplicant.conf" not in made


@pytest.mark.parametrize("name, text, fault", [
    ("machine.conf", "[wifi]\nname = Bar", "2: Wi-Fi needs a country, as in country = US"),
    ("machine.conf", "[network]\nwird = yes", '2: unknown key; did you mean "wired"?'),
    ("machine.conf", "[network]\nhost_name = a b", "2: host_name: it takes up to 63"),
    ("machine (1).conf", "", "1: this file is not read; to use it, name it machine.conf"),
    ("net.conf", "[web]\nlisten = 0.0.0.0\n[mqtt]\npassword hunter2", '4: "..." is neither'),
    ("pins.conf", "[switches]\nleft = 17", "2: left: write GPIO17, or pin 17 if you count"),
    ("pins.conf", "[switches]\nleft = pin 2", "2: left: pin 2 is power or ground"),
    ("pins.conf", "[switches]\nleft = GPIO28", "2: left: the header has no GPIO28"),
    ("pins.conf", "[switches]\nleft = pin 8", "2: left: GPIO14 (pin 8) is the serial port"),
    ("pins.conf", "[switches]\nleft = GPIO17\nup = Pin 11", "3: up: GPIO17 (pin 11) is already"),
    ("pins.conf", "[outputs]\ncoin meter = GPIO4", "2: coin_meter: GPIO4 (pin 7) would switch")])
def test_a_mistake_has_its_file_and_line_and_turns_nothing_on(read, name, text, fault):
    made = read({name: text})
    assert made["faults"].startswith(f"{name}:{fault}")
    assert not {"network", "web"} & set(made) and ("pins.dts" in made) != (name == "pins.conf")


def test_a_pc_has_no_pins(read):
    assert read({"pins.conf": "[switches]\ncoin = GPIO17"}, "pc")["faults"] == \
        "pins.conf:2: only a Raspberry Pi has these pins\n"


def test_the_overlay_sends_the_keys_of_the_profile_from_the_pins_of_the_file(read, tmp_path):
    def get(node, name, kind="u"):
        return run("fdtget", "-t", kind, tmp_path / "both", node, name).stdout.strip()

    profile = (TOP / "config/controls/pins.conf").read_text()
    keys = dict(re.findall(r"^(\S+) = (KEY_\w+)$", profile, re.M))
    codes = dict(re.findall(r"#define (KEY_\w+)\s+(\d+)",
                            Path("/usr/include/linux/input-event-codes.h").read_text()))
    gpios = dict(zip(keys, [*range(2, 14), *range(16, 26)], strict=True))
    switches = "".join(f"{name} = GPIO{gpio}\n" for name, gpio in gpios.items())
    made = read({"pins.conf": f"[switches]\n{switches}[outputs]\nlockout = pin 13"})
    run("dtc", "-@", "-o", tmp_path / "base", input=BASE_TREE)
    run("dtc", "-o", tmp_path / "overlay", input=made["pins.dts"])
    run("fdtoverlay", "-i", tmp_path / "base", "-o", tmp_path / "both", tmp_path / "overlay")
    assert f"name = {get('/cabinet-switches', 'label', 's')}\n" in profile
    for name, key in keys.items():
        assert get(f"/cabinet-switches/{name}", "linux,code") == codes[key]
        assert get(f"/cabinet-switches/{name}", "gpios").split()[1:] == [str(gpios[name]), "1"]
    assert get("/cabinet-outputs/lockout", "gpios").split()[1:] == ["27", "0"]
    assert get("/i2c", "status", "s") == "disabled"
    assert get("/gpio", "pinctrl-names", "s") != "default"


def test_the_tutorials_wiring_is_the_drives_example(read):
    example = re.sub(r"^# (\w+ = pin)", r"\1", SHIPPED[-2].read_text(), flags=re.M)
    assert read({"pins.conf": example})["faults"] == ""
    tutorial = re.findall(r"^\w+ = pin \d+$", (TOP / "docs/tutorial.md").read_text(), re.M)
    assert len(tutorial) == 12 and set(tutorial) <= set(example.splitlines())


def test_one_start_names_several_mistakes(boot):
    daemon = boot("[display]\nlanguage = English\n[coins]\ncurrency = euros\ncoin_value = 50c\n")
    assert re.findall(r"tetrominos.conf:(\d+): ", daemon.warnings()) == ["2", "4", "5"]


@pytest.mark.parametrize("language, source, words", [
    ("en", "files", "power or ground"), ("de", "files", "Konfiguration"), ("de", "wifi", "WLAN")])
def test_the_screen_shows_a_mistake_until_it_is_mended(make, folder, language, source, words):
    def shown(_):
        scene = str(daemon.call("scene"))
        return "pins.conf:2" in scene and words in scene

    daemon = make(config=f"[display]\nlanguage = {language}\n")
    daemon.environment.update(TETROMINOS_DRIVE_FAULTS=str(folder / "faults"),
                              TETROMINOS_UPDATE_RESULT=str(folder / "result"))
    daemon.start()
    (folder / "faults").mkdir()
    (folder / "faults" / source).write_text("pins.conf:2: left: pin 2 is power or ground\n")
    daemon.wait(shown)
    (folder / "faults" / source).unlink()
    daemon.wait(lambda status: not shown(status))

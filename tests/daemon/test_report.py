"""tetrominoctl report, with a stand-in for the journal."""
import os

import pytest

from headless import CTL, run

KEPT = ["[    1.203040] vc4-drm gpu: bound fe400000.hvs (ops vc4_hvs_ops [vc4])",
        "[    2.000000] input: Pad as /devices/pci0000:00/0000:00:14.0/usb1/1-1.2/input/input3",
        "[    2.500000] tetrominod[301]: no permission to set the LED input3::capslock"]
PLANTED = {
    'net.conf:4: "pass PLANTED1" is not an address': "PLANTED1",
    "wifi: psk=PLANTED2 more": "PLANTED2",
    "Password: two PLANTED3": "PLANTED3",
    "cannot reach mqtt://ann:PLANTED4@hub": "PLANTED4",
    "usb 1-1: SerialNumber: PLANTED5": "PLANTED5",
    "root $6$PLANTED6$abc": "PLANTED6",
    "ssh-ed25519 AAAAPLANTED7 ann@home": "PLANTED7",
    "256 SHA256:abc PLANTED9@home (ED25519)": "PLANTED9",
    "Trying to associate with SSID 'PLANTED8'": "PLANTED8",
    "wlan0: authenticate with 02:5a:5a:11:22:33": "02:5a",
    "wlx025a5a112233: renamed from wlan0": "025a5a",
    "eth0 UP 198.51.100.7/24 fd05:a5a::7/64 fe80::5a:5aff:fe11:2233/64": "5aff",
    "login from 192.0.2.77 and 192.0.2.78:80": "192.0.2",
    "login from [2001:db8::77]": "db8",
    "\x1b[2Jcleared": "\x1b",
}


@pytest.fixture
def report(folder):
    (folder / "journal").write_text("\n".join([*KEPT, *PLANTED]))
    (folder / "journalctl").write_text(f"#!/bin/sh\ncat {folder}/journal\n")
    (folder / "journalctl").chmod(0o755)

    def write(socket):
        run(CTL, "--socket", socket, "report", cwd=folder,
            env={**os.environ, "PATH": f"{folder}:{os.environ['PATH']}"})
        return (folder / "tetrominos-report.txt").read_text()
    return write


def test_it_has_the_cabinets_facts_and_none_of_its_secrets(make, report):
    daemon = make(config='[attract]\nline1 = "Our Wi-Fi: PLANTED-LINE"\n[sound]\nvolume = 33\n'
                  "[controls]\noperator_chord = up + hold + ccw\nPLANTED-TYPO\n")
    for name in "net.conf", "machine.conf", "password.txt", "web-password.txt":
        daemon.write(name, "[mqtt]\npassword = PLANTED-FILE\n")
    daemon.start()
    assert "PLANTED-TYPO" in str(daemon.status()["warnings"])
    text = report(daemon.socket)
    assert "PLANTED" not in text and "ccw" not in text
    assert [secret for secret in PLANTED.values() if secret in text] == []
    for fact in (*KEPT, '"width":320', '"missed_frames"', "\nmarathon\n", "tetrominos.conf:7:",
                 "sound.volume (file) = 33", os.uname().release, "== Sound cards",
                 "== Network"):
        assert fact in text


def test_it_is_written_while_the_daemon_is_down(folder, report):
    text = report(folder / "nobody")
    assert "no answer: " in text and KEPT[0] in text and os.uname().release in text

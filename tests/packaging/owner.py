"""What an owner does with a running cabinet of either board, from a computer beside it."""
import json
import re
import shlex
import subprocess

from qemu import Qemu, wait_for

LAN = "user,id=lan,restrict=on,ipv6=off,hostfwd=tcp:127.0.0.1:0-:22"
PAID = b"\xef\xbb\xbf[coins]\r\nfree_play = no\r\n[game]\r\nmodes = marathon\r\n"
OWNERS_SSH = """
ssh() { command ssh -F ssh_config "$@"; }
ssh-keygen() { command ssh-keygen -f known_hosts "$@"; }
"""


class Reachable(Qemu):
    """Its network, LAN, leads nowhere, but for one loopback port that reaches its SSH port."""

    def owner_runs(self, key, script, check=True, timeout=600):
        """Runs commands on the owner's computer, in the key's folder. To ssh, this machine is
        `tetrominos`, and must have the host key that it had when they first met."""
        forwards = self.qmp("human-monitor-command", **{"command-line": "info usernet"})
        port = re.search(r"HOST_FORWARD\]\s+\d+\s+127\.0\.0\.1\s+(\d+)", forwards)[1]
        options = ["HostName=127.0.0.1", f"Port={port}", f"IdentityFile={key.name}",
                   "BatchMode=yes", "IdentitiesOnly=yes", "ConnectTimeout=90", "LogLevel=ERROR",
                   "HostKeyAlias=tetrominos", "StrictHostKeyChecking=accept-new",
                   "UserKnownHostsFile=known_hosts",
                   # An emulated processor takes seconds over each new connection.
                   "ControlMaster=auto", "ControlPath=master-%p", "ControlPersist=60",
                   "KexAlgorithms=curve25519-sha256"]
        (key.parent / "ssh_config").write_text("\n".join(options))
        result = subprocess.run(["bash", "-ec", OWNERS_SSH + script], cwd=key.parent, text=True,
                                capture_output=True, stdin=subprocess.DEVNULL, timeout=timeout)
        assert result.returncode == 0 or not check, f"{script}: {result.stdout}{result.stderr}"
        return result

    def ssh(self, key, command, check=True, timeout=600):
        return self.owner_runs(key, f"ssh root@tetrominos {shlex.quote(command)}", check, timeout)

    def wait_for_ssh(self, key):
        wait_for(lambda: self.ssh(key, "true", check=False).returncode == 0, "SSH", 900, 1)


def give_key(disk, path):
    """Makes an SSH key, and puts it on the disk as a Windows editor would."""
    if not path.exists():
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    disk.write("authorized_keys.txt",
               path.with_suffix(".pub").read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    return path


def ctl(machine, key, arguments):
    return json.loads(machine.ssh(key, f"tetrominoctl {arguments} --json").stdout)


def choose(machine, key, *labels):
    """Walks the operator menu, which must be open, through the rows with these labels."""
    for label in labels:
        menu = ctl(machine, key, "status")["menu"]
        steps = [row["label"] for row in menu["rows"]].index(label) - menu["cursor"]
        machine.ssh(key, "tetrominoctl press" + (" down" if steps > 0 else " up") * abs(steps)
                    + " cw")


def wait_until_started(machine, key):
    machine.wait_for_ssh(key)
    state = machine.ssh(key, "systemctl is-system-running --wait", check=False).stdout
    assert state == "running\n", machine.ssh(key, "journalctl -p warning").stdout


def wait_until_saved(machine, key):
    """Longer than the half second within which a change is promised to be on the disk."""
    tick = ctl(machine, key, "status")["tick"]
    wait_for(lambda: ctl(machine, key, "status")["tick"] > tick + 120, "two seconds of the game")


def scores(machine, key):
    return [entry["score"] for entry in ctl(machine, key, "scores")]


def play_a_paid_game(machine, key):
    """Two coins and one game on the keyboard, under the PAID settings. Returns its score."""
    def drop_until_over():
        for _ in range(6):
            machine.key("spc", hold=0.1)
        return scores(machine, key)

    wait_for(lambda: "Keyboard" in str(ctl(machine, key, "devices")), "the keyboard")
    for name in "551":
        machine.key(name, hold=0.15)
    score, = wait_for(drop_until_over, "a score", 600)
    assert score > 0
    wait_until_saved(machine, key)
    return score


def assert_nothing_is_lost(machine, key, score, credits=1):
    """Of what play_a_paid_game left."""
    status = ctl(machine, key, "status")
    assert status["storage"] == {"saving": True, "damage": None}
    assert (status["credits"], status["free_play"]) == (credits, False), status
    assert scores(machine, key) == [score]
    assert ctl(machine, key, "audit")["coins"] == 2


def update_status(machine, key):
    """Once any trial is over."""
    machine.wait_for_ssh(key)
    return machine.ssh(key, "while systemctl -q is-active cabinet-trial; do sleep 1; done; "
                       "! systemctl -q is-failed cabinet-trial || { journalctl -n 200; exit 1; }; "
                       "tetrominos-update --status").stdout

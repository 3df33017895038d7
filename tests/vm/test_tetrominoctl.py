"""What tetrominoctl can show only beside real controls, or through the service's sandbox."""
import re

from qemu import wait_for


def test_devices_watch_shows_events_beside_their_meaning(cabinet):
    encoder = cabinet.plug("dragonrise-hat")
    wait_for(lambda: encoder.node in [row["node"] for row in cabinet.ctl("devices")], "the encoder")
    cabinet.run("systemd-run --unit watch -p StandardOutput=truncate:/run/watch "
                "tetrominoctl devices --watch")

    def seen():
        encoder.tap("p1.left")
        return re.search(f"{encoder.node} +ABS_HAT0X -1 +left pressed",
                         cabinet.run("cat /run/watch").stdout)
    try:
        wait_for(seen, "the event")
        assert re.search(f"^{encoder.node} +1 ", cabinet.run("cat /run/watch").stdout, re.M)
    finally:
        cabinet.run("systemctl stop watch")
        encoder.unplug()


def test_files_and_frames_cross_the_sandbox(cabinet):
    cabinet.run("cd /root && tetrominoctl backup b && tetrominoctl screenshot s.png")
    assert cabinet.ctl("about")["free_bytes"] > 0
    assert "Restored" in wait_for(lambda: cabinet.run("tetrominoctl restore /root/b",
                                                      check=False).stdout, "a restore")
    cabinet.write("/run/frame.py", """import socket
client = socket.socket(socket.AF_UNIX)
client.connect("/run/tetrominos/control")
client.send(b'{"version":1,"command":"frame"}\\n')
print(len(socket.recv_fds(client, 4096, 1)[1]))
""")
    assert cabinet.run("python3 /run/frame.py").stdout == "1\n"


def test_a_user_outside_the_group_is_told_the_mend(cabinet):
    result = cabinet.run("tetrominoctl status", user="player", check=False)
    assert result.returncode == 3 and "adduser $USER tetrominos" in result.stderr

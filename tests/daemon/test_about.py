"""What the cabinet says of itself and of its machine."""
import socket


def test_the_name_is_the_host_name_until_one_is_set(daemon):
    assert daemon.call("status")["name"] == socket.gethostname()
    daemon.ctl("set", "cabinet.name", "Fenêtre, 2")
    assert daemon.call("status")["name"] == "Fenêtre, 2"
    daemon.ctl("set", "cabinet.name", "auto")
    assert daemon.call("status")["name"] == socket.gethostname()

"""What the cabinet says of itself and of its machine."""
import ipaddress
import shutil
import socket
import time


def test_the_name_is_the_host_name_until_one_is_set(daemon):
    assert daemon.call("status")["name"] == socket.gethostname()
    daemon.ctl("set", "cabinet.name", "Fenêtre, 2")
    assert daemon.call("status")["name"] == "Fenêtre, 2"
    daemon.ctl("set", "cabinet.name", "auto")
    assert daemon.call("status")["name"] == socket.gethostname()


def test_about_agrees_with_the_machine(make):
    daemon = make()
    daemon.environment["TZ"] = "XYZ-5:30"
    began = int(time.time())
    about = daemon.start().json("about")
    assert began <= about["time"] <= time.time()
    assert about["local_time"] == time.strftime("%F %T", time.gmtime(about["time"] + 19800))
    assert (about["time_zone"], about["version"]) == ("XYZ", daemon.status()["version"])
    assert 0 < about["free_bytes"] <= about["total_bytes"] == shutil.disk_usage(daemon.state).total
    for entry in about["addresses"]:
        assert socket.if_nametoindex(entry["interface"])
        assert not ipaddress.ip_address(entry["address"]).is_loopback
    assert about["name"] in daemon.ctl("about").stdout

    daemon.press("test")
    daemon.choose("About")
    rows = daemon.wait(lambda status: "XYZ" in status["menu"]["rows"][2]["value"])["menu"]["rows"]
    assert {about["name"], about["version"], *(entry["address"] for entry in about["addresses"])} \
        <= {row["value"] for row in rows}

"""The installed tetrominos-net, in its sandbox."""
import json

from installed import main_deb
from qemu import wait_for

CLIENT = """
import io, json, urllib.request, zipfile
browser = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())
def get(path, body=None):
    return browser.open("http://127.0.0.1:8080" + path, body).read()
get("/api/operator/login", b'{"password": "correct horse"}')
print(json.dumps({
    "page": b"<html" in get("/"), "engine": get("/static/engine.wasm")[1:4].decode(),
    "cabinets": json.loads(get("/api/cabinets")),
    "csv": get("/api/operator/takings.csv")[:7].decode(),
    "backup": zipfile.ZipFile(io.BytesIO(get("/api/operator/backup"))).namelist()}))
"""


def test_it_is_off_until_enabled_and_then_serves_from_its_sandbox(cabinet):
    cabinet.afterwards.append("dpkg --purge tetrominos-net")
    cabinet.install(main_deb().with_name(main_deb().name.replace("tetrominos_", "tetrominos-net_")))
    assert cabinet.run("systemctl is-active tetrominos-net", check=False).stdout == "inactive\n"
    assert cabinet.run("stat -c %G:%a /etc/tetrominos/net.conf").stdout == "tetrominos-net:640\n"
    cabinet.run("echo correct horse | tetrominos-net --set-password; "
                "systemctl enable --now tetrominos-net")
    wait_for(lambda: "following" in cabinet.run("journalctl -u tetrominos-net").stdout, "the copy")

    cabinet.write("/run/client.py", CLIENT)
    seen = json.loads(cabinet.run("python3 /run/client.py").stdout)
    assert {"tetrominos.db", "config/tetrominos.conf"} <= set(seen.pop("backup"))
    assert seen == {"page": True, "engine": "asm", "csv": "cabinet",
                    "cabinets": [{"name": cabinet.status()["name"], "online": True}]}

    process = "/proc/" + cabinet.run("systemctl show -P MainPID tetrominos-net").stdout.strip()
    assert cabinet.run(f"ps -o user:20= -p {process[6:]}").stdout.strip() == "tetrominos-net"
    assert cabinet.run(f"ls -A {process}/root/var/lib/tetrominos").stdout == ""
    mounts = [line.split() for line in cabinet.read(process + "/mountinfo").decode().splitlines()]
    last = {mount[4]: mount[5] for mount in mounts}
    assert {path for path, options in last.items() if options.startswith("rw")
            and not path.startswith(("/dev", "/proc", "/sys", "/tmp", "/var/tmp", "/run"))} == {
        "/var/lib/tetrominos-net"}

"""tetrominos-net in a folder of its own, on loopback, and a client written from docs/web-api.md."""
import http.client
import json
import signal
import socket
import subprocess
from dataclasses import dataclass
from pathlib import Path

from headless import BUILD, PATIENCE, SANITIZER_WORDS, run, wait_for

NET = BUILD / "src/net/tetrominos-net"
PASSWORD = "correct horse"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    def json(self):
        return json.loads(self.body)

    def refusal(self):
        return self.status, self.json()["error"]["code"]


class Service:
    """With no daemon it is a hub. `config` follows the line web.listen."""

    def __init__(self, folder, daemon=None, config=""):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.config, self.state = self.folder / "net.conf", self.folder / "state"
        self.socket = daemon.socket if daemon else self.folder / "no-cabinet"
        self.daemon = daemon
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.config.write_text(f"[web]\nlisten = 127.0.0.1:{self.port}\n{config}")
        self.process = self.cookie = self.tls = None

    def command(self, *flags):
        return [str(word) for word in (NET, "--config", self.config, "--socket", self.socket,
                                       "--state-dir", self.state, *flags)]

    def start(self):
        """Returns once it answers and, if its daemon runs, shows it."""
        with open(self.folder / "log", "ab") as log:
            self.process = subprocess.Popen(self.command(), stdin=subprocess.DEVNULL, stdout=log,
                                            stderr=log)
        wait_for(self._answers, self.log)
        if self.daemon and self.daemon.process:
            name = self.daemon.status()["name"]
            self.wait("/api/cabinets", lambda found: {"name": name, "online": True} in found)
        return self

    def _answers(self):
        assert self.process.poll() is None, self.log()
        try:
            return self.ask("/api/changes")
        except ConnectionError:
            return None

    def stop(self, number=signal.SIGTERM, code=0):
        process, self.process = self.process, None
        if not process:
            return
        process.send_signal(number)
        try:
            process.wait(PATIENCE)
        finally:
            process.kill()
        assert not any(word in self.log() for word in SANITIZER_WORDS), self.log()
        assert process.returncode == code, self.log()

    def kill(self):
        self.stop(signal.SIGKILL, -signal.SIGKILL)

    def log(self):
        return (self.folder / "log").read_text(errors="replace")

    def connect(self):
        if self.tls:
            return http.client.HTTPSConnection("127.0.0.1", self.port, timeout=PATIENCE,
                                               context=self.tls)
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)

    def ask(self, path, body=None, method=None, headers=None):
        """A dictionary as the body is sent as JSON."""
        connection = self.connect()
        try:
            connection.request(method or ("GET" if body is None else "POST"), path,
                               json.dumps(body) if isinstance(body, dict) else body,
                               {**({"Cookie": self.cookie} if self.cookie else {}),
                                **(headers or {})})
            answer = connection.getresponse()
            return Answer(answer.status, answer.headers, answer.read())
        finally:
            connection.close()

    def json(self, path, body=None):
        answer = self.ask(path, body)
        assert answer.status == 200, answer.body
        return answer.json()

    def wait(self, path, condition):
        """Returns the first answer that meets the condition."""
        return wait_for(lambda: condition(found := self.json(path)) and [found],
                        lambda: f"{path}: {self.json(path)}\n{self.log()}")[0]

    def set_password(self, password=PASSWORD, **options):
        return run(*self.command("--set-password"), input=password + "\n", **options)

    def log_in(self):
        self.set_password()
        answer = self.ask("/api/operator/login", {"password": PASSWORD})
        assert answer.status == 200, answer.body
        self.cookie = answer.headers["Set-Cookie"].split(";")[0]
        return self

    def operator(self, path, body=None):
        return self.json(f"/api/operator/{path}", body)

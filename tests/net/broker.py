"""Mosquitto in a folder of its own, on a free loopback port, and a client for it."""
import json
import os
import pwd
import queue
import shutil
import signal
import socket
import ssl
import subprocess
from pathlib import Path

import paho.mqtt.client as paho

from headless import PATIENCE, TOP, run, wait_for
from service import free_port

MOSQUITTO = shutil.which("mosquitto", path=os.environ["PATH"] + ":/usr/sbin")
SHIPPED = TOP / "config/mosquitto"
VENUE = "my-bar"


def make_certificate(stem, names="IP:127.0.0.1"):
    """As docs/venue.md does."""
    run("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
        "-days", 7300, "-subj", "/CN=Tetrominos broker", "-addext", f"subjectAltName={names}",
        "-keyout", f"{stem}.key", "-out", f"{stem}.crt")
    return Path(f"{stem}.crt")


def password_of(login):
    return f"secret of {login}"


class Broker:
    """With `logins` it has the shipped configuration. Without, it is open and keeps nothing."""

    def __init__(self, folder, logins=(), config=""):
        self.folder = Path(folder)
        (self.folder / "certs").mkdir(parents=True)
        self.port = free_port()
        self.process = self.certificate = None
        self.clients = []
        listener = f"listener {self.port} 127.0.0.1"
        text = f"{listener}\nallow_anonymous true\n"
        if logins:
            text = (SHIPPED / "tetrominos.conf").read_text().replace("listener 8883", listener) \
                .replace("/etc/mosquitto", str(self.folder))
            self._add_files(logins)
        user = pwd.getpwuid(os.geteuid()).pw_name
        (self.folder / "mosquitto.conf").write_text(f"user {user}\n{text}{config}")

    def _add_files(self, logins):
        shutil.copy(SHIPPED / "tetrominos.acl", self.folder)
        self.certificate = make_certificate(self.folder / "certs/tetrominos")
        passwords = self.folder / "tetrominos.passwords"
        passwords.touch(0o600)
        for login in logins:
            run("mosquitto_passwd", "-b", passwords, login, password_of(login))

    def start(self):
        with open(self.folder / "log", "ab") as log:
            self.process = subprocess.Popen([MOSQUITTO, "-c", self.folder / "mosquitto.conf"],
                                            stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        wait_for(self._listens, self.log)
        return self

    def _listens(self):
        assert self.process.poll() is None, self.log()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def log(self):
        return (self.folder / "log").read_text(errors="replace")

    def stop(self, number=signal.SIGKILL):
        while self.clients:
            self.clients.pop().close()
        if self.process:
            self.process.send_signal(number)
            self.process.wait(PATIENCE)
        self.process = None

    def config(self, login=None, venue=VENUE):
        """The lines of net.conf."""
        text = f"[mqtt]\nbroker = 127.0.0.1:{self.port}\nvenue = {venue}\n"
        if login:
            text += f"username = {login}\npassword = {password_of(login)}\n"
        return text + (f"ca_file = {self.certificate}\n" if self.certificate else "")

    def client(self, *subscriptions, login=None):
        self.clients.append(Client(self, login))
        for topic in subscriptions:
            self.clients[-1].subscribe(topic)
        return self.clients[-1]


class Client:
    def __init__(self, broker, login):
        versions = getattr(paho, "CallbackAPIVersion", None)
        self.paho = paho.Client(versions.VERSION2) if versions else paho.Client()
        self.heard, self.answers = [], queue.Queue()
        self.paho.on_message = lambda *given: self.heard.append((given[2].topic, given[2].payload))
        self.paho.on_connect = lambda *given: self.answers.put(given[3])
        self.paho.on_subscribe = lambda *given: self.answers.put(None)
        if broker.certificate:
            self.paho.tls_set_context(ssl.create_default_context(cafile=broker.certificate))
        if login:
            self.paho.username_pw_set(login, password_of(login))
        self.paho.connect("127.0.0.1", broker.port)
        self.paho.loop_start()
        self.accepted = self.answers.get(timeout=PATIENCE) == 0

    def close(self):
        self.paho.disconnect()
        self.paho.loop_stop()

    def subscribe(self, topic):
        self.paho.subscribe(topic)
        self.answers.get(timeout=PATIENCE)

    def publish(self, topic, message, retain=False):
        """Returns once the broker has dealt with it. A dictionary is sent as JSON."""
        payload = json.dumps(message) if isinstance(message, dict) else message
        self.paho.publish(topic, payload, 1, retain).wait_for_publish(PATIENCE)

    def latest(self, pattern):
        """The last payload of each topic that matches."""
        return {topic: payload for topic, payload in list(self.heard)
                if paho.topic_matches_sub(pattern, topic)}

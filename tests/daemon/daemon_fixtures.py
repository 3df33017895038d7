"""Fixtures for every test that needs a headless daemon."""
import shutil
import tempfile
from pathlib import Path

import pytest

from headless import Daemon


@pytest.fixture
def folder():
    """Not tmp_path, which can be longer than a socket's path may be."""
    path = Path(tempfile.mkdtemp(prefix="tetrominos-"))
    yield path
    shutil.rmtree(path)


@pytest.fixture
def make(folder):
    """Makes daemons that are not yet started. Each must stop cleanly at the end of the test."""
    daemons = []

    def make_daemon(*arguments, **options):
        daemons.append(Daemon(folder / str(len(daemons)), *arguments, **options))
        return daemons[-1]

    yield make_daemon
    processes = [daemon.process for daemon in daemons if daemon.process]
    try:
        for daemon in daemons:
            daemon.stop()
    finally:
        for process in processes:
            process.kill()


@pytest.fixture
def boot(make):
    return lambda *arguments, **options: make(*arguments, **options).start()


@pytest.fixture
def daemon(boot):
    return boot()

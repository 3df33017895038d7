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


def maker_of(kind, folder, prefix=""):
    """For a fixture. Yields a maker of programs, each of which must stop cleanly afterwards."""
    made = []

    def make_one(*arguments, **options):
        made.append(kind(folder / f"{prefix}{len(made)}", *arguments, **options))
        return made[-1]

    yield make_one
    processes = [program.process for program in made if program.process]
    try:
        for program in made:
            program.stop()
    finally:
        for process in processes:
            process.kill()


@pytest.fixture
def make(folder):
    """Makes daemons that are not yet started."""
    yield from maker_of(Daemon, folder)


@pytest.fixture
def boot(make):
    return lambda *arguments, **options: make(*arguments, **options).start()


@pytest.fixture
def daemon(boot):
    return boot()

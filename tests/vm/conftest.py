"""A boot costs some 20 s of emulation, so tests share a module's machine where they can."""
import contextlib
import re

import pytest

from installed import FOLDER, installed_disk, main_deb
from machine import Machine
from qemu import Qemu


@pytest.fixture(scope="session")
def deb():
    return main_deb()


@pytest.fixture
def boot():
    """boot(**hardware) gives a cabinet of this test's own, with the service enabled."""
    with contextlib.ExitStack() as stack:
        yield lambda **hardware: stack.enter_context(Machine(installed_disk(), **hardware)).boot()


@pytest.fixture(scope="module")
def cabinet(request):
    """A booted cabinet with the service enabled and a sound card, shared by a module.

    It has virtio-gpu, or the card named by parametrize("cabinet", [...], indirect=True).
    """
    with Machine(installed_disk(), card=getattr(request, "param", "virtio"), sound=True) as vm:
        yield vm.boot()


@pytest.fixture(scope="module")
def debian():
    """A booted machine without our package, shared by a module."""
    with Machine() as vm:
        yield vm.boot()


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item):
    """A failure comes with the screen and the journal of each running machine."""
    report = (yield).get_result()
    if not report.failed:
        return
    for number, vm in enumerate(Qemu.running):
        path = FOLDER / "failures" / (re.sub(r"\W+", "-", item.name) + f"-{number}.png")
        path.parent.mkdir(parents=True, exist_ok=True)
        with contextlib.suppress(OSError, RuntimeError):
            vm.screen().save(path)
            report.sections.append(("screen", str(path)))
        if isinstance(vm, Machine):
            with contextlib.suppress(OSError, RuntimeError):
                journal = vm.run("journalctl -b -n 60 -o short-monotonic", timeout=30)
                report.sections.append(("journal", journal.stdout))

"""A boot costs some 20 s of emulation, so tests share a machine where they can."""
import contextlib
import re

import pytest

from cabinet import Cabinet
from installed import FOLDER, main_deb
from machine import Machine
from qemu import Qemu


@pytest.fixture(scope="session")
def deb():
    return main_deb()


@pytest.fixture
def boot():
    """boot(**hardware) gives a cabinet of this test's own, with the service enabled."""
    with contextlib.ExitStack() as stack:
        yield lambda **hardware: stack.enter_context(Cabinet(**hardware)).boot()


@pytest.fixture(scope="session")
def machines():
    """Holds the one shared machine that exists at a time, under the name of its card."""
    machines = {}
    yield machines
    for vm in machines.values():
        vm.close()


@pytest.fixture
def cabinet(request, machines):
    """A running cabinet in attract mode, at one coin a game, with a keyboard and a sound card.

    It has virtio-gpu, unless the test is marked with cabinet.on_cards().
    """
    card = getattr(request, "param", "virtio")
    if card not in machines:
        while machines:
            machines.popitem()[1].close()
        machines[card] = Cabinet(card)
    vm = machines[card]
    vm.prepare()
    yield vm
    if vm.process:
        vm.tidy()


def pytest_collection_modifyitems(items):
    """Tests of one card run together, and those that switch the machine off come last."""
    def place(item):
        if "cabinet" not in item.fixturenames:
            return "", False
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        return parameters.get("cabinet", "virtio"), bool(item.get_closest_marker("ends_off"))

    items.sort(key=place)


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

"""Memory, start time and processor use of the installed package in the test cabinet.

Always under emulation, so that the figures mean the same on a host that has KVM.
"""
import statistics
import sys
import time

from installed import installed_disk
from machine import Machine
from photograph import photograph
from qemu import is_game, wait_for

THEME = "/etc/tetrominos/themes.d/full"


def process_file(vm, name):
    return vm.run(f"cat /proc/$(systemctl show -P MainPID tetrominos)/{name}").stdout


def resident_megabytes(vm):
    return int(process_file(vm, "status").split("VmRSS:")[1].split()[0]) * 1024 / 1e6


def cpu_percent(vm, seconds):
    """Of one core, by the guest's own accounts, for all the threads."""
    def used():
        fields = process_file(vm, "stat").rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / 100, time.monotonic()

    before = used()
    time.sleep(seconds)
    after = used()
    return 100 * (after[0] - before[0]) / (after[1] - before[1])


def start_ms(vm):
    """From the daemon's fork until it is ready, which follows its first picture; median of five."""
    def microseconds(name):
        return int(vm.run(f"systemctl show -P {name}TimestampMonotonic tetrominos").stdout)

    def once():
        vm.run("systemctl restart tetrominos")
        return (microseconds("ActiveEnter") - microseconds("ExecMainStart")) / 1000

    return statistics.median(once() for _ in range(5))


def default_figures():
    with Machine(installed_disk(), accel="tcg", sound=True) as vm:
        vm.boot()
        wait_for(lambda: is_game(vm.screen()), "the picture")
        print("virtio-gpu at {}x{}, emulated".format(*vm.screen().size))
        yield "CPU in attract, %", cpu_percent(vm, 90), 25
        yield "resident memory, MB", resident_megabytes(vm), 25
        yield "start, ms", start_ms(vm), None
        vm.run("tetrominoctl set display.sleep_after 1")
        vm.wait_status(lambda status: status["display"]["asleep"], "the monitor to sleep", 300)
        yield "CPU asleep, %", cpu_percent(vm, 20), 2


def themed_figures():
    """In Japanese, with all of the pub's theme, and a photograph among its backdrops and slides."""
    with Machine(installed_disk("fonts-noto-cjk"), accel="tcg", sound=True) as vm:
        vm.boot()
        vm.run(f"cp -r /usr/share/tetrominos/themes/taproom {THEME}")
        for seed, folder in enumerate(("backdrops", "slides")):
            vm.write(f"{THEME}/{folder}/0.jpg", photograph(seed))
        vm.write("/etc/tetrominos/tetrominos.conf", "[display]\nlanguage = ja\ntheme = full\n")
        yield "Japanese, full theme: start, ms", start_ms(vm), None
        time.sleep(90)
        status = vm.wait_status(lambda status: status["display"]["pictures_shown"] >= 3, "pictures")
        if any(THEME in warning or "display." in warning for warning in status["warnings"]):
            sys.exit(f"the theme or the language did not apply: {status['warnings']}")
        yield "Japanese, full theme: memory, MB", resident_megabytes(vm), None


def main():
    figures = [*default_figures(), *themed_figures()]
    for name, value, target in figures:
        verdict = f"  target {target}  {'met' if value <= target else 'MISSED'}" if target else ""
        print(f"{name:33} {value:6.1f}{verdict}")
    return any(target and value > target for _, value, target in figures)


if __name__ == "__main__":
    sys.exit(main())

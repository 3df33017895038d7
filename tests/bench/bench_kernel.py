"""The real daemon on a kernel's vblank, under QEMU's instruction clock.

Each guest instruction takes a fixed time whatever the host does, so a run repeats itself. The
guest has one processor, no disk and no systemd; kernel/init is its whole system.
"""
import argparse
import concurrent.futures
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import namedtuple
from pathlib import Path

from photograph import photograph

HERE = Path(__file__).resolve().parent
BUILD = Path(os.environ["TETROMINOS_BUILD"])
MODULES = ("bochs", "uinput", "evdev", "snd-hda-codec-generic", "snd-hda-intel", "loop", "ext4")

# The last two limits are a tenth above what a plain backdrop measured, and guard against growth.
Machine = namedtuple("Machine",
                     "mips width height rotate misses_in_1000 latency_ms start_ms change_millions"
                     " photographs", defaults=[0])
MACHINES = {
    "720": Machine(1000, 1280, 720, 0, 0, 11, 107, 26),
    "720-turned": Machine(1000, 1280, 720, 90, 0, 11, 109, 29),
    "1080": Machine(1000, 1920, 1080, 0, 0, 11, 139, 39),
    "1080-turned": Machine(1000, 1920, 1080, 90, 0, 11, 144, 43),
    "1080-photograph": Machine(1000, 1920, 1080, 0, 0, 11, 139, 39, photographs=2),
    "slow": Machine(250, 1280, 720, 0, 1, 13, 384, 29),
}
FULL_DECORATION_MIPS = 1000
CONFIG = """\
[display]
rotate = {rotate}
theme = {theme}
[coins]
free_play = no
[sound]
attract = always
"""


def output(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, **options).stdout


def add_program(root, program):
    shutil.copy(program, root / "bin")
    libraries = subprocess.run(["ldd", program], capture_output=True, text=True).stdout
    for library in re.findall(r"(/\S+) \(0x", libraries):
        copy = root / library[1:]
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(library, copy)


def add_modules(root, system):
    version = next((system / "lib/modules").iterdir()).name
    listing = output("/sbin/modprobe", "-d", system, "-S", version, "-C", "/dev/null",
                     "--show-depends", "-a", *MODULES, text=True)
    for number, module in enumerate(dict.fromkeys(re.findall(r"insmod (\S+)", listing))):
        (root / "modules" / f"{number:02}.ko").write_bytes(output("xz", "-dc", module))


def add_photographs(root, count):
    """As backdrops. / is made to look like a build, so that the daemon finds the decoder there."""
    add_program(root, BUILD / "src/decode/tetrominos-decode")
    (root / "build.ninja").touch()
    (root / "src").mkdir()
    (root / "src/decode").symlink_to("../bin")
    folder = root / "etc/tetrominos/themes.d/photographs/backdrops"
    folder.mkdir(parents=True)
    for number in range(count):
        (folder / f"{number}.jpg").write_bytes(photograph(number))


def make_initramfs(folder, system, machine, options):
    root = folder / "root"
    for name in ("bin", "dev", "proc", "sys", "tmp", "modules", "etc/tetrominos", "run/tetrominos",
                 "run/udev/data", "var/lib/tetrominos"):
        (root / name).mkdir(parents=True)
    for program in (options.daemon, BUILD / "tests/bench/guest", shutil.which("busybox"),
                    *([shutil.which("perf")] if options.profile else [])):
        add_program(root, program)
    add_modules(root, system)
    shutil.copy(HERE / "kernel/init", root)
    shutil.copytree("/usr/share/alsa", root / "usr/share/alsa", ignore=lambda *_: ["ucm2"])
    (root / "etc/group").write_text("audio:x:29:\n")
    (root / "etc/tetrominos/tetrominos.conf").write_text(CONFIG.format(
        rotate=machine.rotate, theme="photographs" if machine.photographs else "default"))
    if machine.photographs:
        add_photographs(root, machine.photographs)
    same = "00000000-0000-4000-8000-000000000001"
    output("/sbin/mke2fs", "-q", "-t", "ext4", "-b", "4096", "-U", same, "-E", f"hash_seed={same}",
           root / "state.img", "32M", env={"E2FSPROGS_FAKE_TIME": "1"})
    # File times and order would otherwise move the guest's every instruction.
    subprocess.run("find . -exec touch -h -d @1 {} + && find . | LC_ALL=C sort |"
                   "cpio --quiet -o -H newc --reproducible -R 0:0 >../initramfs",
                   shell=True, cwd=root, check=True)
    return folder / "initramfs"


def boot(system, machine, options):
    """Returns all that the guest printed."""
    shift = {1000: 0, 250: 2}[machine.mips]
    sample_ns = (250000 if options.seconds else 50000) << shift
    profile = f"sample_ns={sample_ns}" if options.profile else ""
    with tempfile.TemporaryDirectory(prefix="tetrominos-kernel.") as folder:
        return output(
            "qemu-system-x86_64", "-nodefaults", "-display", "none", "-machine", "q35",
            "-accel", "tcg", "-icount", f"shift={shift},sleep=off", "-smp", "1", "-m", "1024",
            # Like a Pi's, its vectors have 128 bits, and it does not copy byte by byte.
            "-cpu", "Nehalem", "-rtc", "base=2026-01-01,clock=vm", "-seed", "1", "-no-reboot",
            "-device", f"bochs-display,xres={machine.width},yres={machine.height},"
                       "refresh_rate=60000",
            "-audiodev", "none,id=speaker,timer-period=2500", "-device", "intel-hda",
            "-device", "hda-output,audiodev=speaker", "-serial", "stdio",
            "-kernel", next(system.rglob("vmlinuz*")),
            "-initrd", make_initramfs(Path(folder), system, machine, options),
            "-append", "console=ttyS0 quiet panic=-1 nokaslr norandmaps iomem=relaxed "
                       f"mitigations=off seconds={options.seconds} {profile}",
            stdin=subprocess.DEVNULL, text=True, errors="replace", timeout=3600)


class Run:
    """The figures of one boot, from the statuses that the guest printed."""

    def __init__(self, console):
        steps = [(name, json.loads(status))
                 for name, status in re.findall(r"^STEP (\S+) (.*)$", console, re.MULTILINE)]
        if "FAILED" in console or not steps:
            sys.exit(f"the guest failed:\n{console[-3000:]}")
        self.start_ms = dict(steps)["start"]["ms"]
        self.steps = steps[2:]
        self.games = [(before, after) for (_, before), (name, after)
                      in zip(self.steps, self.steps[1:]) if name == "play"]

    def in_play(self, figure):
        return sum(figure(after) - figure(before) for before, after in self.games)

    def missed(self):
        """Vblanks, by the kernel's count, that brought no new frame; or the daemon's count."""
        return max(self.in_play(lambda status: status["vblank"] - status["timing"]["frames"]),
                   self.in_play(lambda status: status["timing"]["missed_frames"]))

    def dearest_frame(self):
        """Its microseconds, and the step that it came in."""
        name, status = max(self.steps, key=lambda step: step[1]["timing"]["frame_cost"]["max_us"])
        return status["timing"]["frame_cost"]["max_us"], name


def figures(machine, run):
    """Yields each as its name, its value in words, and whether it meets its target."""
    yield ("start to picture", f"{run.start_ms:.0f} ms; limit {machine.start_ms} ms",
           run.start_ms <= machine.start_ms)
    if not run.steps:
        return
    last = run.steps[-1][1]
    latency = last["timing"]["latency"]
    frames = run.in_play(lambda status: status["vblank"])
    wells = [well for _, after in run.games for well in after["players"]]
    pieces, lines = (sum(well[name] for well in wells) for name in ("pieces", "lines"))
    dearest_us, step = run.dearest_frame()
    millions = dearest_us * machine.mips / 1e6

    yield ("played", f"{frames} frames, {latency['count']} presses, {pieces} pieces, {lines} lines",
           all(well["role"] == "player" and well["phase"] == "playing" for well in wells)
           and len(wells) == 4 and not last["warnings"])
    if machine.photographs:
        changes = run.in_play(lambda status: status["display"]["pictures_shown"])
        yield ("new backdrops", f"{changes} in play; at least 1", changes >= 1)
    yield ("missed in play", f"{run.missed()}; target {machine.misses_in_1000} in 1,000",
           run.missed() * 1000 <= machine.misses_in_1000 * frames)
    yield ("press to flip", f"mean {latency['mean_us'] / 1000:.2f} ms, 99th percentile "
           f"{latency['p99_us'] / 1000:.1f} ms; target {machine.latency_ms} ms",
           latency["mean_us"] <= machine.latency_ms * 1000)
    decorations = {status["timing"]["decoration"] for _, status in run.steps}
    yield ("decoration", ", ".join(sorted(decorations)),
           machine.mips < FULL_DECORATION_MIPS or decorations == {"full"})
    yield ("gaps in the sound", f"{last['sound']['underruns']}; target 0",
           last["sound"]["playing"] and last["sound"]["underruns"] == 0)
    yield ("change of screen", f"{millions:.1f} million instructions (the dearest: {step}); "
           f"limit {machine.change_millions}", millions <= machine.change_millions)


def report(name, console, options):
    """Returns whether every target was met."""
    machine = MACHINES[name]
    if options.profile or options.verbose:
        print(re.sub(r"^(STEP|SPAN) .*\n", "", console, flags=re.MULTILINE))
    results = list(figures(machine, Run(console)))
    print(f"{name}: {machine.width}x{machine.height} turned {machine.rotate} degrees, "
          f"{machine.mips} million instructions a second, emulated")
    for figure, value, met in results:
        print(f"  {figure:18} {value}{'' if met else '  MISSED'}", flush=True)
    return all(met for _, _, met in results)


def main():
    parser = argparse.ArgumentParser(prog="tests/run bench kernel", description=__doc__)
    parser.add_argument("machines", nargs="*", metavar="MACHINE", help=", ".join(MACHINES))
    parser.add_argument("--seconds", type=int, default=40, help="of each game; 0: only the start")
    parser.add_argument("--profile", action="store_true", help="where the instructions go")
    parser.add_argument("--verbose", action="store_true", help="show the daemon's log")
    parser.add_argument("--daemon", default=BUILD / "src/daemon/tetrominod")
    options = parser.parse_args()
    names = options.machines or list(MACHINES)
    if not set(names) <= set(MACHINES):
        parser.error(f"the machines are {', '.join(MACHINES)}")
    system = Path(output(HERE / "kernel/fetch-kernel", text=True).strip())
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        consoles = pool.map(lambda name: boot(system, MACHINES[name], options), names)
        met = [report(name, console, options) for name, console in zip(names, consoles)]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()

"""The tick's rate in the test cabinet, quiet and then beside an encoder that floods."""
import json
import time

from cabinet import Cabinet

SECONDS = 15


def tick_rate(vm):
    def sample():
        lines = vm.run("tetrominoctl status --json; cat /proc/uptime").stdout.strip().splitlines()
        return json.loads("".join(lines[:-1]))["tick"], float(lines[-1].split()[0])

    first = sample()
    time.sleep(SECONDS)
    last = sample()
    return (last[0] - first[0]) / (last[1] - first[1])


def main():
    with Cabinet() as vm:
        vm.boot()
        encoder = vm.plug_control("dragonrise-axis")
        quiet = tick_rate(vm)
        stop = vm.flood(encoder)
        flooded = tick_rate(vm)
        print(f"ticks a second beside {stop():.0f} events a second: {flooded:.1f} "
              f"(target: 60 beside 8000; baseline, quiet: {quiet:.1f})")


if __name__ == "__main__":
    main()

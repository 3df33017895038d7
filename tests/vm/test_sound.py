"""The sound card, judged by what QEMU records."""
import io
import wave

import pytest

from qemu import wait_for

QUIET = {"sound.attract": "never"}
DRIVER = "/sys/bus/pci/drivers/snd_hda_intel"


def loudness(samples):
    return max(map(abs, samples), default=0)


def assert_a_coin_is_heard(vm):
    vm.wait_status(lambda status: status["sound"]["playing"] and not status["warnings"], "sound")
    start = len(vm.sound())
    wait_for(lambda: len(samples := vm.sound()) > start + 20000 and not loudness(samples[-20000:]),
             "silence")
    start = len(vm.sound())
    vm.key("5")
    wait_for(lambda: loudness(vm.sound()[start:]) > 1000, "the sound of a coin")


@pytest.mark.parametrize("card", ["intel", pytest.param("hw:0,0", marks=pytest.mark.slow)])
def test_a_coin_is_heard_through_a_short_buffer_from_a_muted_card_after_an_underrun(cabinet, card):
    cabinet.run("amixer set Master 0 mute")
    cabinet.configure(QUIET | {"sound.card": card})
    before = cabinet.wait_status(lambda status: status["sound"]["playing"], "sound")["sound"]
    cabinet.run("pid=$(pidof tetrominod); kill -STOP $pid; sleep 0.3; kill -CONT $pid")
    cabinet.wait_status(lambda status: status["sound"]["underruns"] > before["underruns"])
    assert_a_coin_is_heard(cabinet)
    granted = cabinet.run("cat /proc/asound/card0/pcm0p/sub0/hw_params").stdout
    granted = dict(line.split(": ") for line in granted.splitlines())
    assert granted["rate"].startswith("48000") and int(granted["buffer_size"]) <= 48 * 30


def test_sound_returns_by_itself_to_a_card_that_was_missing_busy_or_unplugged(cabinet):
    cabinet.configure(QUIET | {"sound.card": "Missing"})
    cabinet.wait_warning("no sound card named Missing")

    let_go = cabinet.background("aplay -q -D plughw:0 -f dat /dev/zero")
    wait_for(lambda: "RUNNING" in cabinet.run("cat /proc/asound/card0/pcm0p/sub0/status").stdout)
    cabinet.configure(QUIET)
    cabinet.wait_warning("another program is using the sound card")
    cabinet.run(let_go)
    cabinet.wait_status(lambda status: status["sound"]["playing"], "sound")

    device = cabinet.run(f"ls {DRIVER} | grep :").stdout.strip()
    cabinet.afterwards.append(f"echo {device} > {DRIVER}/bind")
    cabinet.run(f"echo {device} > {DRIVER}/unbind")
    tick = cabinet.wait_warning("no sound card was found")["tick"]
    cabinet.wait_status(lambda status: status["tick"] > tick, "a tick")
    cabinet.run(cabinet.afterwards.pop())
    assert_a_coin_is_heard(cabinet)


def test_a_device_that_alsa_defines_for_each_card_plays_on_a_card_that_comes_late(cabinet):
    """QEMU has no HDMI sound, but front: comes from the same file of definitions as hdmi:."""
    device = cabinet.run(f"ls {DRIVER} | grep :").stdout.strip()
    cabinet.afterwards.append(f"echo {device} > {DRIVER}/bind")
    cabinet.run(f"echo {device} > {DRIVER}/unbind")
    cabinet.write_config(QUIET | {"sound.card": "front:0,0"})
    cabinet.run("systemctl restart tetrominos")
    cabinet.wait_warning("cannot play sound on front:0,0")
    cabinet.run(cabinet.afterwards.pop())
    assert_a_coin_is_heard(cabinet)


def square_wave(pitch):
    """Two seconds, at a rate that must be converted."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 1, 8000, 0, "NONE", ""))
        writer.writeframes(bytes(96 + 64 * (n * 2 * pitch // 8000 % 2) for n in range(16000)))
    return file.getvalue()


def listen_for(vm, pitch):
    """Returns a function that waits for a twentieth of a second of it, as the card leaves gaps."""
    def is_heard():
        left = vm.sound()[start::2]
        rises = [n for n in range(1, len(left)) if left[n - 1] < 500 <= left[n]]
        steady = "".join("+" if abs(after - before - 44100 / pitch) < 2 else " "
                         for before, after in zip(rises, rises[1:]))
        return "+" * (pitch // 20) in steady

    start = len(vm.sound())
    return lambda: wait_for(is_heard, f"{pitch} Hz")


def test_a_themes_music_and_effect_are_decoded_inside_the_services_sandbox(cabinet):
    theme = "/etc/tetrominos/themes.d/bar"
    cabinet.afterwards.append(f"rm -r {theme}")
    cabinet.run(f"mkdir -p {theme}/music {theme}/sounds")
    cabinet.write(f"{theme}/music/song.wav", square_wave(500))
    cabinet.write(f"{theme}/sounds/coin.wav", square_wave(1000))
    wait_for_music = listen_for(cabinet, 500)
    cabinet.configure({"display.theme": "bar", "sound.attract": "always"})
    wait_for_music()
    cabinet.configure(QUIET | {"display.theme": "bar"})
    wait_for_coin = listen_for(cabinet, 1000)
    cabinet.key("5")
    wait_for_coin()
    assert not cabinet.status()["warnings"]

"""A theme's music/ and sounds/, judged by what the daemon gives to ALSA."""
import contextlib
import io
import os
import re
import select
import threading
import time

import numpy
import psutil
import pytest
import soundfile

from headless import BUILD, DAEMON, PAID, TOP, Daemon, run, wait_for

RATE = 48000
CONFIG = PAID + "[display]\ntheme = bar\n[sound]\nattract = always\n"
DECODER = BUILD / "src/decode/tetrominos-decode"
ENCODINGS = {"ogg": ("OGG", "VORBIS"), "opus": ("OGG", "OPUS"), "flac": ("FLAC", "PCM_24"),
             "mp3": ("MP3", "MPEG_LAYER_III"), "wav": ("WAV", "PCM_16"), "float": ("WAV", "FLOAT")}

# At 1 kHz, a sine of this size in both channels has the loudness of our tunes, -20 LUFS.
MUSIC_SIZE = 0.1


def encode(samples, kind="wav", rate=RATE):
    file = io.BytesIO()
    container, coding = ENCODINGS[kind]
    soundfile.write(file, samples, rate, coding, format=container)
    return file.getvalue()


def sine(pitch, seconds, rate=RATE, size=0.5):
    return size * numpy.sin(2 * numpy.pi * pitch * numpy.arange(int(seconds * rate)) / rate)


def tone(pitch, kind="wav", seconds=1.5, rate=RATE, channels=(1,), size=0.5):
    return encode(numpy.outer(sine(pitch, seconds, rate, size), channels), kind, rate)


def stereo_of(data):
    return numpy.frombuffer(data[:len(data) // 4 * 4], "<i2").reshape(-1, 2) / 32768


def size_of(samples):
    return numpy.sqrt(2 * numpy.mean(samples ** 2, axis=0))


def is_tone(stereo, pitch):
    """Whether nearly all of it is at that pitch, which it is not if it has gaps."""
    power = abs(numpy.fft.rfft(stereo.sum(axis=1) * numpy.hanning(len(stereo)))) ** 2
    near = abs(numpy.fft.rfftfreq(len(stereo), 1 / RATE) - pitch) < 25
    return power[near].sum() > 0.999 * power.sum()


class Speaker(Daemon):
    """Plays through ALSA's file plugin into a pipe, which is emptied at about a card's pace."""

    def __init__(self, folder):
        super().__init__(folder, CONFIG, speed=1)
        pipe = self.folder / "card"
        os.mkfifo(pipe)
        self.environment["ALSA_CONFIG_PATH"] = str(self.write(
            "alsa.conf", f'pcm.default {{ type file file "{pipe}" slave.pcm {{ type null }} }}'))
        self.card = os.open(pipe, os.O_RDWR)
        self.heard = bytearray()
        self.listening = True
        self.listener = threading.Thread(target=self.listen)
        self.listener.start()

    def command(self):
        return super().command() + ["--sound"]

    def listen(self):
        while self.listening:
            if select.select([self.card], [], [], 0.1)[0]:
                self.heard += os.read(self.card, RATE // 50 * 4)
                time.sleep(0.01)
        os.close(self.card)

    def put(self, name, data):
        return self.write(f"themes.d/bar/{name}", data)

    def hear(self, condition, what, seconds=0.25):
        """Returns the first stretch from now on that meets the condition."""
        start, size = len(self.heard) // 4 * 4, int(seconds * RATE) * 4

        def probe():
            nonlocal start
            while len(self.heard) >= start + size:
                stereo = stereo_of(self.heard[start:start + size])
                start += RATE // 20 * 4
                if condition(stereo):
                    return [stereo]
        return wait_for(probe, what)[0]

    def hear_tone(self, pitch, **options):
        return self.hear(lambda stereo: is_tone(stereo, pitch), f"{pitch} Hz", **options)

    def hear_ours(self, instead_of):
        self.hear(lambda stereo: size_of(stereo[:, 0] - stereo[:, 1]) > 0.01
                  and not is_tone(stereo, instead_of), "a tune in stereo")

    def decoders(self):
        return psutil.Process(self.process.pid).children()


@pytest.fixture
def speaker(folder):
    speaker = Speaker(folder)
    try:
        yield speaker
        speaker.stop()
    finally:
        if speaker.process:
            speaker.process.kill()
        speaker.listening = False
        speaker.listener.join()


def decode(folder, use, data, name="file"):
    (folder / name).write_bytes(data)
    with open(folder / "decoded", "wb") as output:
        assert psutil.Popen([DECODER, use, folder / name, "-20"], stdout=output).wait() == 0
    return stereo_of((folder / "decoded").read_bytes())


def test_songs_play_in_turn_as_loud_as_our_tunes_and_reload_changes_them(speaker):
    songs = [speaker.put("Music/01 Loud.MP3", tone(1000, "mp3", rate=44100, size=0.9)),
             speaker.put("Music/Licence to Sing.flac", tone(900, "flac", rate=96000, size=0.01))]
    for stray in "._01 Loud.MP3", ".DS_Store", "Cover.jpg", "album.m3u", "Thumbs.db":
        speaker.put(f"Music/{stray}", b"\0\5\x16\7")
    speaker.start()
    for pitch in 1000, 900, 1000:
        speaker.hear_tone(pitch)
        assert size_of(speaker.hear_tone(pitch)) == pytest.approx([MUSIC_SIZE] * 2, rel=0.1)
    assert not speaker.warnings()

    speaker.put("Music/Attract 2.wav", tone(500, seconds=1))
    speaker.ctl("reload")
    speaker.hear_tone(500, seconds=2.5)
    for song in songs[0].parent.iterdir():
        song.unlink()
    speaker.ctl("reload")
    speaker.hear_ours(instead_of=500)
    wait_for(lambda: not speaker.decoders(), "the decoder's end")


def test_an_effect_replaces_ours_and_the_rest_stay(speaker):
    speaker.write("tetrominos.conf", CONFIG.replace("always", "never"))
    speaker.put("sounds/Coin.OGG", tone(700, "ogg", seconds=2, rate=22050, size=0.02))
    speaker.start().ctl("reload")
    speaker.wait(lambda status: status["sound"]["playing"])

    def hear_whole_coin():
        """The daemon drops an effect if the card stalls, as this one may on a busy machine."""
        start = len(speaker.heard) // 4 * 4
        speaker.press("coin")
        wait_for(lambda: len(speaker.heard) > start + 3 * RATE * 4, "three seconds")
        stereo = stereo_of(speaker.heard[start:])
        stereo = stereo[numpy.argmax(stereo[:, 0] != 0):][:2 * RATE]
        return len(stereo) == 2 * RATE and is_tone(stereo[-RATE // 4:], 700) and [stereo]

    [heard] = wait_for(hear_whole_coin, "the coin")
    assert 0.08 < size_of(heard[RATE * 17 // 10:RATE * 19 // 10, 0]) < 0.3
    assert not is_tone(heard[RATE // 4:RATE // 2], 700), "our sound for the credit"


def test_a_track_that_fails_as_it_plays_is_named_and_our_tunes_return(speaker):
    song = speaker.put("music/song.wav", tone(1000))
    speaker.start().hear_tone(1000)
    song.unlink()
    speaker.hear_ours(instead_of=1000)
    wait_for(lambda: f"{song}:1: No such file" in speaker.warnings(), speaker.warnings)


def test_a_long_track_is_streamed_and_its_decoder_ends_with_the_daemon(speaker):
    header = bytearray(tone(1000, seconds=1)[:44])
    header[4:8] = header[40:44] = (900 << 20).to_bytes(4, "little")
    song = speaker.put("music/hours.wav", bytes(header) + tone(1000, seconds=30)[44:])
    os.truncate(song, 44 + (900 << 20))
    speaker.start().hear_tone(1000)
    [decoder] = speaker.decoders()
    assert decoder.io_counters().read_chars < 20 << 20
    speaker.kill()
    with contextlib.suppress(psutil.NoSuchProcess):
        wait_for(lambda: decoder.status() == psutil.STATUS_ZOMBIE, "the decoder's end")


def test_each_bad_file_is_named_everywhere_and_the_good_one_plays(speaker):
    noise = numpy.random.default_rng(1)
    bad = {
        "music/a.mp3": (noise.bytes(50000), "not Ogg, FLAC, MP3 or WAV"),
        "music/b.ogg": (b"\x89PNG\r\n\x1a\n" + bytes(500), "not Ogg, FLAC, MP3 or WAV"),
        "music/c.wav": (b"", "it is empty"),
        "music/e.wav": (tone(500, seconds=0.2), "1 second at least"),
        "music/f.wav": (tone(500), "larger than 1024 MB"),
        "music/g.wav": (tone(50, rate=500), "its rate is 500 Hz"),
        "music/h.vox": (noise.bytes(50000), "not Ogg, FLAC, MP3 or WAV"),
        "sounds/coin.wav": (tone(500, seconds=11, rate=8000), "10 seconds at most"),
        "sounds/lock.wav": (tone(500, seconds=0), "no sound in it"),
        "sounds/kerching.wav": (tone(500), "no effect has this name"),
        "sounds/hard_drop.wav": (tone(500), 'the effect "hard-drop" already'),
    }
    for kind in "flac", "mp3", "ogg", "wav":
        whole = encode(noise.uniform(-0.5, 0.5, 3 * RATE), kind)
        bad[f"music/half.{kind}"] = (whole[:len(whole) // 2], "damaged or cut short")
    causes = {speaker.put(name, data): cause for name, (data, cause) in bad.items()}
    music = speaker.put("music/good.wav", tone(1000)).parent
    speaker.put("sounds/Hard Drop.wav", tone(500))
    causes[speaker.put("music/album/song.wav", tone(500)).parent] = "move its files up"
    os.truncate(music / "f.wav", 1025 << 20)
    os.mkfifo(music / "pipe.wav")
    causes[music / "pipe.wav"] = "not an ordinary file"

    checked = run(DAEMON, "--config", speaker.config, "--check-config", code=1).stderr
    reloaded = speaker.start().ctl("reload", code=None)
    assert len(checked.splitlines()) == len(causes), checked
    for report in checked, reloaded.stdout + reloaded.stderr:
        for path, cause in causes.items():
            assert re.search(f"{re.escape(str(path))}:1: .*{re.escape(cause)}", report), report
    assert "sounds/coin.wav" in speaker.warnings()
    speaker.hear_tone(1000)


def test_the_manual_names_every_effect():
    names = re.findall(r'\] = \{ "([a-z-]+)"', (TOP / "src/sound/jingles.c").read_text())
    table = (TOP / "docs/themes.md").read_text().split("| For | Names |")[1].split("\n\n")[0]
    assert sorted(re.findall("`(.*?)`", table)) == sorted([*names, "clear"])


@pytest.mark.parametrize("theme", ["gallery", "taproom"])
def test_the_examples_play_their_own_music(speaker, theme):
    speaker.write("tetrominos.conf", CONFIG.replace("bar", theme))
    speaker.start().ctl("reload")
    speaker.hear(lambda stereo: size_of(stereo).min() > 0.02, "music")
    assert not speaker.warnings()
    wait_for(speaker.decoders, "a decoder")


def test_the_effects_together_have_a_limit(make):
    daemon = make(CONFIG)
    for name in "clear", "coin", "start", "win":
        daemon.write(f"themes.d/bar/sounds/{name}.wav", tone(500, seconds=9))
    report = run(DAEMON, "--config", daemon.config, "--check-config", code=1).stderr
    assert "clear.wav:1: the effects together may last 60 seconds at most" in report


@pytest.mark.parametrize("kind, rate, channels, sides", [
    ("wav", 8000, [1], "LR"), ("float", 192000, [0, 1], "R"), ("mp3", 22050, [1, 1], "LR"),
    ("opus", 48000, [1], "LR"), ("ogg", 44100, [0, 0, 1, 0, 0, 0], "R"),
    ("flac", 88200, [0, 0, 1, 0, 0, 0], "LR"), ("wav", 11025, [0] * 11 + [1], "LR")])
def test_any_rate_and_channels_keep_their_pitch_length_and_side(folder, kind, rate, channels,
                                                                sides):
    stereo = decode(folder, "track", tone(1000, kind, rate=rate, channels=channels))
    assert len(stereo) == pytest.approx(1.5 * RATE, abs=RATE // 100)
    assert is_tone(stereo, 1000)
    size = MUSIC_SIZE * (2 / len(sides)) ** 0.5
    assert size_of(stereo) == pytest.approx([size * (side in sides) for side in "LR"], abs=0.005)


@pytest.mark.parametrize("padding", [0, 700])
def test_an_mp3_may_begin_with_a_large_tag(folder, padding):
    tag = b"ID3\3\0\0" + bytes([0, 32, 0, 0]) + bytes((32 << 14) + padding)
    assert is_tone(decode(folder, "track", tag + tone(1000, "mp3"), "song.MP3"), 1000)


def test_a_wav_need_not_give_its_length(folder):
    wav = bytearray(tone(1000))
    wav[4:8] = wav[40:44] = b"\xff" * 4
    assert len(decode(folder, "track", wav)) == 1.5 * RATE


def test_an_mp3_need_not_give_its_length(folder):
    assert is_tone(decode(folder, "track", tone(1000, "mp3", seconds=9).replace(b"Xing", bytes(4)))
                   [RATE // 10:RATE // 2], 1000)


def test_an_effect_loses_the_silence_round_it_and_a_silent_one_stays_silent(folder):
    padded = numpy.pad(sine(1000, 0.5), RATE)
    padded[5] = numpy.nan
    stereo = decode(folder, "effect", encode(padded, "float"))
    assert len(stereo) == pytest.approx(RATE / 2, abs=5)
    assert size_of(stereo) == pytest.approx([MUSIC_SIZE] * 2, rel=0.05)
    assert decode(folder, "effect", tone(1000, size=0)).tolist() == [[0, 0]]

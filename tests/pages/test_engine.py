"""engine.wasm, through the pages' own engine.js, in Node.js."""
import json
import shutil

import pytest
from headless import BUILD, TOP, run

REPLAYS = TOP / "tests/data/replays"
SCRIPT = """
import { readFileSync } from "node:fs";
import { Engine } from "./engine.mjs";

const engine = await Engine.create(readFileSync(process.argv[2]));
console.log(JSON.stringify(process.argv.slice(3).map(path => {
    const verdict = engine.open(readFileSync(path));
    if (verdict !== "ok")
        return { verdict };
    const hash = engine.hash;
    const ticks = Array.from({ length: 21 }, (_, i) => Math.floor(engine.length * i / 20));
    const at = tick => JSON.stringify(engine.sceneAt(tick)) + engine.hash;
    const forwards = ticks.map(at), backwards = ticks.reverse().map(at).reverse();
    const last = engine.sceneAt(engine.length);
    return { verdict, hash, sought: engine.hash, last, scenes: new Set(forwards).size,
             reversible: forwards.join() === backwards.join() };
})));
"""


@pytest.fixture
def play(tmp_path):
    shutil.copy(BUILD / "web/engine.js", tmp_path / "engine.mjs")
    (tmp_path / "play.mjs").write_text(SCRIPT)
    return lambda *paths: json.loads(
        run("node", tmp_path / "play.mjs", BUILD / "web/engine.wasm", *paths).stdout)


def test_the_corpus_gives_its_hashes_however_it_is_sought(play):
    corpus = [line.split() for line in (REPLAYS / "hashes.txt").read_text().splitlines()]
    assert {name for _, name in corpus} == {path.name for path in REPLAYS.glob("*.replay")}
    for (listed, name), result in zip(corpus, play(*(REPLAYS / name for _, name in corpus))):
        assert (result["hash"], result["sought"]) == (listed, listed), name
        assert result["reversible"] and result["scenes"] == 21, name
        assert result["last"]["wells"][0]["figures"]["pieces"] > 0, name


def test_a_damaged_replay_is_named_and_the_next_still_plays(play, tmp_path):
    whole = (REPLAYS / "sprint.replay").read_bytes()
    files = {"cut": whole[:-9], "changed": whole[:-20] + bytes([whole[-20] ^ 1]) + whole[-19:],
             "not-a-replay": bytes(1 << 20), "ok": whole}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    assert [result["verdict"] for result in play(*(tmp_path / name for name in files))] == [*files]

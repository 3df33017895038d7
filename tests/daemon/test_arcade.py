"""Arcade through the daemon: an owner's stages, continues, replays and restarts."""
import pytest

from headless import DAEMON, PAID, run, wait_for

ARCADE = "[game]\nmodes = arcade\n"

# One drop wins it.
LINE = "[stage]\ngoal = lines\nlines = 1\npieces = I\npar_seconds = 0\n[board]\nXXX....XXX\n"
ENDLESS = "[stage]\ngoal = lines\nlines = 200\n"
DUEL = "[stage]\ngoal = rival\nrival = 4\n"


def with_stages(make, *stages, config=ARCADE, speed=4):
    daemon = make(config, speed=speed)
    for number, stage in enumerate(stages, 1):
        daemon.write(f"stages.d/{number}.conf", stage)
    return daemon.start()


def wait_page(daemon, page):
    return daemon.wait(lambda status: status.get("page") == page)


def win_first_stage(daemon):
    daemon.begin("arcade")
    return daemon.press("drop")


def lose(daemon):
    """Leaves the countdown running. The first minute cannot be lost, so this takes a while."""
    def step():
        status = daemon.status()
        if status["players"][0]["piece"]:
            status = daemon.press("drop")
        return status.get("page") == "continue" and status
    return wait_for(step, daemon.status)


def kill_and_start(daemon):
    daemon.call("replays")  # answered once the store has written what it has
    daemon.kill()
    return daemon.start().status()


def test_a_new_cabinet_offers_arcade_first_and_teaches(daemon):
    assert daemon.press("start")["choice"]["modes"][0] == "arcade"
    daemon.press("start")
    player = daemon.wait_piece()
    assert (player["stage"], player["stages"], player["goal"], player["goal_left"]) \
        == (1, 20, "lines", 8)
    wait_for(lambda: "MOVE" in daemon.call("scene")["players"][0]["banner"], "the coach")


def test_a_bad_stage_is_named_and_skipped_and_the_rest_are_in_order(make):
    daemon = make(ARCADE)
    daemon.write("stages.d/10 Last.conf", ENDLESS)
    daemon.write("stages.d/9.conf.txt", ("title = Café\n" + LINE).replace("\n", "\r\n")
                 .encode("utf-16"))
    bad = daemon.write("stages.d/1.conf", "[stage]\ngoal = dig\n[board]\nX*X.\n")
    fault = f"{bad}:4: a row has 10 cells, not 4"
    check = run(DAEMON, "--config", daemon.config, "--check-config", code=None)
    assert check.returncode != 0 and fault in check.stdout + check.stderr
    daemon.start()
    assert fault in daemon.log() and fault in daemon.warnings()
    player = win_first_stage(daemon)["players"][0]
    assert (player["stages"], player["stage_title"]) == (2, "Café")
    assert daemon.wait_piece()["stage_title"] == "10 Last"


def test_with_no_good_stage_the_built_in_ones_stay(make):
    assert with_stages(make, "goal = fly\n").begin("arcade")["stages"] == 20


def test_only_the_built_in_stages_are_said_to_have_five_worlds(make):
    daemon = with_stages(make, LINE, config="[game]\nmodes = arcade, marathon\n", speed=1)
    daemon.press("start")
    assert "A journey, stage by stage" in str(daemon.call("scene"))
    (daemon.config.parent / "stages.d/1.conf").unlink()
    daemon.ctl("reload")
    assert "five worlds" in str(daemon.call("scene"))


def test_an_owners_mode_named_arcade_takes_its_place(make):
    daemon = make(ARCADE)
    daemon.write("modes.d/arcade.conf", "[mode]\nbase = original\nwidth = 6\n")
    player = daemon.start().begin("arcade")
    assert "stage" not in player and len(player["board"][0]) == 6 and not daemon.warnings()


def test_the_ending_scores_and_its_replay_outlives_the_stage_files(make, folder):
    daemon = with_stages(make, LINE, LINE, speed=10)
    assert win_first_stage(daemon)["page"] == "tally"
    assert daemon.wait_piece()["stage"] == 2
    daemon.press("drop")
    wait_page(daemon, "ending")
    daemon.wait_screen("game-over", "initials")
    score, = daemon.json("scores")
    assert score["stage"] == 2 and score["score"] > 100000

    daemon.write("stages.d/1.conf", ENDLESS)
    daemon.ctl("reload")
    daemon.ctl("replay", "export", score["replay"], folder / "run.replay")
    facts = daemon.json("replay", "verify", folder / "run.replay")
    assert (facts["score"], facts["first_stage"], facts["stage"]) == (score["score"], 1, 2)


@pytest.mark.parametrize("page", ["tally", None])
def test_a_kill_in_a_tally_or_a_duel_loses_nothing(make, page):
    daemon = with_stages(make, LINE, DUEL, config=PAID + ARCADE, speed=1 if page else 4)
    daemon.press("coin")
    score = win_first_stage(daemon)["players"][0]["score"]
    if not page:
        daemon.wait_piece()
    daemon.wait_ticks(45)
    daemon.write("stages.d/2.conf", ENDLESS)
    daemon.speed = 4
    status = kill_and_start(daemon)
    assert (status["players"][0]["phase"], status["players"][0]["stage"]) \
        == ("paused", 1 if page else 2)
    daemon.press("cw")
    assert daemon.wait_piece()["score"] == score + 500 + 20 * 50
    assert daemon.wait(lambda status: status["players"][1]["pieces"] > 5)["credits"] == 0


def test_a_continue_survives_a_kill_costs_a_credit_and_resets_the_score(make):
    daemon = with_stages(make, LINE, ENDLESS, config=PAID + ARCADE, speed=10)
    daemon.press("coin")
    win_first_stage(daemon)
    status = lose(daemon)
    score = status["players"][0]["score"]
    assert status["screen"] == "game-over" and status["players"][0]["continue_seconds"] <= 10

    daemon.speed = 2
    kill_and_start(daemon)
    assert daemon.press("cw")["players"][0]["continue_seconds"] == 10
    assert "CONTINUE?" in daemon.call("scene")["players"][0]["notice"]
    daemon.wait_ticks(40)
    assert daemon.press("start")["page"] == "continue"
    status = daemon.press("coin", "start")
    player, = status["players"]
    assert (status["credits"], player["stage"], player["score"]) == (0, 2, 0)
    assert [(row["score"], row["stage"]) for row in daemon.json("scores")] == [(score, 2)]
    assert daemon.audit().items() >= {"plays": 2, "credits_spent": 2, "credits_returned": 0}.items()
    assert kill_and_start(daemon)["players"][0]["stage"] == 2

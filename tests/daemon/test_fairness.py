"""What a credit buys, through the real daemon and across a kill."""
from headless import MARATHON, PAID, wait_for


def drop_until(daemon, condition):
    def step():
        status = daemon.status()
        if not condition(status) and status["players"][0]["piece"]:
            status = daemon.press("drop")
        return condition(status) and status
    return wait_for(step, daemon.status)


def resume_after_a_kill(daemon):
    daemon.audit()
    daemon.kill()
    daemon.start()
    assert daemon.wait_screen("play")["players"][0]["pause"] == "restored"
    daemon.press("left")


def test_a_false_start_is_free_once_even_across_a_kill(boot):
    daemon = boot(PAID + MARATHON, speed=8)
    daemon.press("coin", "start")
    drop_until(daemon, lambda status: status["players"][0]["restarted"])
    assert {"TRY AGAIN", "(*) HOLD"} <= set(daemon.call("scene")["players"][0]["notice"])
    daemon.wait_piece()
    resume_after_a_kill(daemon)
    drop_until(daemon, lambda status: status["screen"] == "game-over")
    assert daemon.audit().items() >= {"plays": 1, "credits_spent": 1, "credits_left": 0}.items()

    notice = "\n".join(daemon.call("scene")["players"][0]["notice"])
    assert "short of a place" in notice and "ALL TIME" not in notice
    assert len(daemon.json("scores", "marathon")) == 1


def test_the_time_limit_counts_across_a_kill_and_the_replay_verifies(boot, folder):
    daemon = boot(PAID + MARATHON + "max_minutes = 1\n", speed=16)
    daemon.press("coin")
    daemon.begin()
    daemon.press("drop")
    warned = daemon.wait(lambda status: status["players"][0]["ticks"] > 15 * 60)["players"][0]
    assert 0 < warned["seconds_left"] <= 45
    resume_after_a_kill(daemon)
    ended = daemon.wait_screen("game-over", "initials")["players"][0]
    assert ended["ticks"] == 60 * 60

    [score] = daemon.json("scores", "marathon")
    assert score["score"] == ended["score"] > 0
    daemon.ctl("replay", "export", score["replay"], folder / "game")
    daemon.ctl("replay", "verify", folder / "game")


def test_a_player_who_joins_chooses_while_the_game_waits(boot):
    daemon = boot(PAID, speed=1)
    daemon.press("coin", "coin")
    daemon.begin("marathon")
    status = daemon.press("p2.start")
    assert status["screen"] == "play" and status["players"][0]["pause"] == "joining"
    assert status["choice"]["modes"][:2] == ["versus", "doubles"] and status["mode"] == "marathon"
    status = daemon.press("p2.left", "p2.start")
    assert [player["mode"] for player in status["players"]] == ["marathon", "brick"]
    assert [player["lcd"] for player in daemon.call("scene")["players"]] == [False, True]

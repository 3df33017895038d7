"""Whole games through the socket."""
import pytest

from headless import BARS, MARATHON, PAID, TOP, wait_for

BOARDS = {"original": (10, 22), "brick": (15, 20), "marathon": (10, 20), "sprint": (10, 20),
          "ultra": (10, 20), "master": (10, 20), "classic": (10, 20), "versus": (10, 20)}


def filled(player):
    """The locked cells as (x, y), with y up from the floor."""
    return {(x, y) for y, row in enumerate(reversed(player["board"]))
            for x, letter in enumerate(row) if letter != "."}


def columns(player):
    return sorted(x for x, _ in player["piece"]["cells"])


def test_status_has_the_promised_shape(boot):
    daemon = boot(size="400x300", speed=1)
    status = daemon.json("status")
    assert (status["screen"], status["credits"], status["warnings"]) == ("attract", 0, [])
    assert status["players"] == [] or status["demo"]
    assert status["display"].items() >= {"connected": True, "width": 400, "height": 300}.items()

    daemon.begin("original")
    status = daemon.json("status")
    player, = status["players"]
    assert (status["screen"], status["mode"], status["demo"]) == ("play", "original", False)
    assert player.items() >= {"phase": "playing", "score": 0, "lines": 0, "level": 0, "pieces": 0,
                              "hold": None, "board": ["." * 10] * 22}.items()
    assert player["piece"]["name"] in "IJLOSTZ" and len(player["piece"]["cells"]) == 4
    assert len(player["next"]) == 1
    assert "play, original" in daemon.ctl("status").stdout


@pytest.mark.parametrize("mode", [mode for mode in BOARDS if mode != "versus"])
def test_a_whole_game_and_back_to_attract(boot, mode):
    daemon = boot(f"[game]\nmodes = {mode}\n")
    player = daemon.begin()
    assert (len(player["board"][0]), len(player["board"])) == BOARDS[mode]
    status = daemon.top_out()
    assert (status["screen"], status["mode"]) == ("game-over", mode)
    assert status["players"][0]["piece"] is None and status["players"][0]["pieces"] > 4
    daemon.finish()

    replay, = daemon.json("replay", "list")
    facts = daemon.json("replay", "show", replay["id"])
    assert facts["finished"] and facts["players"][0]["board"] == status["players"][0]["board"]


def test_each_button_does_its_work(boot):
    daemon = boot(speed=1)
    first = daemon.begin("original")
    daemon.ctl("press", "left", "left", "right")
    assert columns(daemon.player()) == [x - 1 for x in columns(first)]

    daemon.press("hold")
    held = daemon.player()
    assert (held["hold"], held["piece"]["name"]) == (first["piece"]["name"], first["next"][0])

    daemon.press("drop")
    assert filled(daemon.player()) == {tuple(cell) for cell in held["ghost"]}
    daemon.press("left", "up")
    assert daemon.player()["pieces"] == 2
    daemon.ctl("set", "controls.up_drops", "no")
    daemon.press("up")
    assert daemon.player()["pieces"] == 2


@pytest.mark.parametrize("mode", ["original", "brick", "marathon", "master", "classic"])
def test_a_tap_within_one_tick_counts(boot, mode):
    daemon = boot(f"[game]\nmodes = {mode}\n")
    before = daemon.begin()
    daemon.call("push", "left")
    daemon.call("release", "left")
    daemon.wait(lambda status: columns(status["players"][0]) != columns(before))
    assert daemon.player()["pieces"] == 0


@pytest.mark.parametrize("mode", ["original", "brick", "marathon", "master", "classic"])
def test_each_tap_of_down_is_worth_a_row(boot, mode):
    daemon = boot(f"[game]\nmodes = {mode}\n", speed=1)
    before = daemon.begin()
    daemon.press(*["down"] * 8)
    assert min(before["piece"]["cells"])[1] - min(daemon.player()["piece"]["cells"])[1] >= 8


def test_press_waits_out_the_entry_delay(boot):
    daemon = boot(MARATHON)
    daemon.begin()
    daemon.press("drop", "drop", "drop")
    assert daemon.player()["pieces"] == 3


def cost(board):
    heights = [max((y + 1 for x, y in board if x == column), default=0) for column in range(10)]
    lines = sum(all((x, y) in board for x in range(10)) for y in range(22))
    holes = sum(heights) - len(board)
    return 8 * holes - 6 * lines + sum(heights) + sum(
        abs(left - right) for left, right in zip(heights, heights[1:]))


def place_a_piece(daemon):
    """Tries each turn, and drops the piece where it leaves the flattest stack."""
    board, choices = filled(daemon.player()), []
    for turns in range(4):
        cells = daemon.player()["piece"]["cells"]
        for shift in range(-min(cells)[0], 10 - max(cells)[0]):
            piece = {(x + shift, y) for x, y in cells}
            while all(y > 0 and (x, y - 1) not in board for x, y in piece):
                piece = {(x, y - 1) for x, y in piece}
            choices.append((cost(board | piece), turns, shift))
        daemon.press("cw")
    _, turns, shift = min(choices)
    daemon.press(*["cw"] * turns, *["right" if shift > 0 else "left"] * abs(shift), "drop")


def test_original_scores_a_point_a_line(boot):
    daemon = boot("[game]\nmodes = original\n", speed=2)
    daemon.begin()
    while (player := daemon.player())["lines"] < 2:
        place_a_piece(daemon)
    assert player["score"] == player["lines"]
    assert len(filled(player)) == 4 * player["pieces"] - 10 * player["lines"]


def test_a_seed_deals_the_same_game(boot):
    def deal(seed):
        player = boot(MARATHON, seed=seed).begin()
        return [player["piece"]["name"], *player["next"]]
    assert deal(7) == deal(7) != deal(8)


def test_giving_up_takes_two_starts(boot):
    daemon = boot("[game]\nmodes = original\n")
    daemon.press("start", "start", "start")
    daemon.wait(lambda status: status["players"][0]["ticks"] > 5 * 60)
    asked = daemon.press("start")["players"][0]
    lapsed = daemon.wait(lambda status: not status["players"][0]["giving_up"])["players"][0]
    assert asked["giving_up"] and lapsed["phase"] == "playing" and lapsed["ticks"] > asked["ticks"]

    assert daemon.give_up()["screen"] == "game-over"
    daemon.wait_ticks(60)
    assert daemon.begin()["pieces"] == 0 and daemon.audit()["plays"] == 2


def test_the_choice_follows_the_owners_order(boot):
    daemon = boot("[game]\nmodes = classic, brick\n")
    status = daemon.press("start", "up", "up")
    assert (status["screen"], status["choice"]["modes"]) == ("select", ["classic", "brick"])
    daemon.press("start")
    assert daemon.wait_piece()["level"] == 2


def test_no_screen_waits_for_ever(boot):
    daemon = boot("[game]\nmodes = classic, brick\n", speed=100)
    daemon.press("start")
    wait_for(lambda: daemon.audit()["modes"], "the choice to make itself")
    daemon.wait_screen("attract")
    assert daemon.audit()["modes"][0].items() >= {"mode": "classic", "games_ended": 1}.items()
    daemon.press("test")
    daemon.wait_screen("attract")


def test_the_bot_plays_the_demo_and_nobody_else_does(boot):
    daemon = boot(PAID, speed=8)
    status = daemon.wait(lambda status: status["demo"] and status["players"][0]["pieces"] > 1)
    assert (status["screen"], status["players"][0]["role"]) == ("attract", "demo")
    daemon.press(*["drop"] * 20)
    assert daemon.status()["screen"] == "attract"
    assert daemon.audit()["plays"] == 0 and daemon.call("replays") == []


def test_a_game_costs_one_credit(boot):
    daemon = boot(PAID + "coins_per_credit = 2\n")
    daemon.press("start")
    assert daemon.status()["screen"] == "attract"
    daemon.press("coin", "coin2", "service")
    assert daemon.status()["credits"] == 3
    daemon.begin()
    daemon.press("coin")
    assert daemon.status()["credits"] == 3
    assert daemon.json("audit").items() >= {"coins": 0, "service_credits": 4, "plays": 1,
                                            "credits_spent": 1, "credits_left": 3}.items()


def test_a_second_player_plays_beside_the_first(boot):
    daemon = boot(PAID + MARATHON)
    daemon.press("coin")
    daemon.begin()
    daemon.press("p2.start")
    assert len(daemon.status()["players"]) == 1
    daemon.press("coin", "p2.start")
    daemon.wait_piece(1)
    status = daemon.top_out("p2.")
    assert status["screen"] == "play"
    assert [player["phase"] for player in status["players"]] == ["playing", "over"]
    assert status["players"][0]["pieces"] < status["players"][1]["pieces"]
    assert daemon.audit().items() >= {"plays": 2, "credits_left": 0}.items()


def test_versus_is_lost_to_the_bot_in_two_rounds(boot):
    daemon = boot("[game]\nmodes = versus\n")
    daemon.begin()
    person, bot = daemon.top_out()["players"]
    assert (person["role"], bot["role"]) == ("player", "bot")
    assert (person["wins"], bot["wins"]) == (0, 2)
    daemon.finish()


def test_a_challenger_takes_the_bots_place(boot):
    daemon = boot(PAID + "[game]\nmodes = versus\n")
    daemon.press("coin")
    daemon.begin()
    daemon.press("drop", "coin", "p2.start")
    daemon.wait_piece(1)
    first, second = daemon.status()["players"]
    assert first["pieces"] == 0 and first["next"] == second["next"]
    assert daemon.top_out("p2.")["players"][0]["wins"] == 2

    def winner_meets_the_bot(status):
        if status["players"][1]["phase"] == "initials":
            daemon.press("p2.cw")
        return status["players"][1]["role"] == "bot" and status["players"][0]["piece"]
    daemon.wait(winner_meets_the_bot)
    assert daemon.audit()["credits_spent"] == 2


def test_an_owners_mode_appears_on_reload_with_its_own_scores(daemon):
    daemon.write("modes.d/bars.conf", BARS)
    daemon.ctl("reload")
    assert daemon.begin("bars")["board"] == ["...."] * 8
    daemon.press("drop", "drop", "drop")
    daemon.give_up()
    score, = daemon.json("scores", "bars")
    assert score["score"] >= 3

    (daemon.config.parent / "modes.d/bars.conf").unlink()
    daemon.restart()
    assert "bars" not in daemon.ctl("modes").stdout
    assert daemon.json("scores", "bars") == [score]
    assert daemon.json("replay", "show", score["replay"])["score"] == score["score"]


def test_the_pentomino_example_plays(make):
    daemon = make()
    daemon.write("modes.d/pentomino.conf", (TOP / "config/modes/pentomino.conf").read_text())
    assert len(daemon.start().begin("pentomino")["piece"]["cells"]) == 5
    assert daemon.top_out()["screen"] == "game-over"

"""What the public sees."""
from headless import MARATHON


def test_a_game_reaches_the_tables(boot, serve):
    daemon = boot(MARATHON)
    service = serve(daemon)
    score = daemon.play()["score"]
    assert service.wait("/api/scores?mode=marathon", bool)[0]["score"] == score

"""The tables that the network service lends to the attract loop."""
import json

from headless import request_line

MASTER_SCORES = "[game]\nmodes = master\n[attract]\npages = scores\n"


def test_a_grade_or_level_beyond_any_game_still_ranks_first(make):
    daemon = make(MASTER_SCORES).start()
    for initials, grade, level in [("BIG", 65536, 0), ("TOP", 18, 2**31 - 1)]:
        table = json.dumps({"all": [{"id": "1", "initials": initials, "grade": grade,
                                     "level": level, "cabinet": "Attic"}]}).encode()
        daemon.connection.socket.sendall(
            request_line("venue-scores", "master", payload=len(table)) + table)
        assert daemon.connection.receive()["ok"]
        daemon.wait(lambda status: status["page"] == "scores")
        assert daemon.call("scene")["scores"]["rows"][0]["initials"] == initials

from cassino.coach import puzzles
from cassino.game.cards import to_codes


def test_every_puzzle_is_posed_and_solved_without_showing_an_invented_card(browser):
    for entry, puzzle in zip(browser.http.get("/api/puzzles").json(), puzzles(), strict=True):
        assert puzzle.position.view() == puzzle.view
        path = f"/api/puzzles/{entry['id']}"
        problem = browser.http.get(path).json()
        assert problem["scene"]["hand"] == to_codes(puzzle.view.hand)
        outcome = browser.http.post(f"{path}/try", json=problem["answer"]["move"]).json()
        assert outcome["right"]
        assert outcome["reasons"] == [reason.texts() for reason in puzzle.explanation]
        for scene in outcome["scenes"]:
            assert set(scene["hand"]) < set(problem["scene"]["hand"])
            assert scene["flipped"] is None
        assert (outcome["result"] is not None) == bool(puzzle.line) == bool(entry["known_hand"])


def test_a_wrong_try_gets_reasons_and_plays_nothing(browser):
    puzzle = puzzles()[0]
    outcome = browser.http.post(f"/api/puzzles/{puzzle.id}/try", json=puzzle.tempting.to_json()).json()
    assert (outcome["right"], outcome["scenes"]) == (False, [])
    assert outcome["reasons"]
    assert browser.http.get("/api/puzzles/nothing").status_code == 404

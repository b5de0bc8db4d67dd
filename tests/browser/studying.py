"""Ways into the history, review, replay and puzzles, for their tests and for the list of screens."""

import json

from cassino.coach import puzzles
from cassino.game.record import write_record
from tests.browser.learning import SUCCESS
from tests.server.past import archive, played

MISTAKE = ".study-mistake"
STALLED_REVIEW = """window.EventSource = class extends EventTarget {
    constructor() {
        super();
        const data = JSON.stringify({ type: "progress", round: 1, fraction: 0.8 });
        setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data })));
    }
    close() {}
}"""


def past(driver, match, **how):
    return archive(driver.server, driver.token, match, **how)


def open_review(driver, match):
    match_id = past(driver, match)
    driver.open(f"/#/review/{match_id}").page.wait_for_selector(MISTAKE)
    return match_id


def open_puzzle(driver, number):
    driver.open(f"/#/puzzles/{number}").page.wait_for_selector(".exercise [data-card]")
    return puzzles()[number - 1]


def paste(driver, text):
    driver.page.locator("textarea").fill(text)
    driver.press("study.import.submit")


def history_empty(driver):
    driver.open("/#/history").page.wait_for_selector(".study-nothing")


def history(driver):
    past(driver, played(rounds=1, players=4, faces="royal"), level="strong")
    past(driver, played(target=None), practice=True)
    for seed, level in enumerate(["weak", "normal", "normal", "weak", "normal"]):
        past(driver, played(seed), level=level, assisted=seed == 2)
    driver.open("/#/history").page.wait_for_selector(".study-history li")


def import_refused(driver):
    history_empty(driver)
    driver.press("study.import.title")
    paste(driver, write_record(played(target=None)).replace("deal 1: ", "deal 1: 8Hx8H "))
    driver.page.wait_for_selector(".study-problem p")


def reviewing(driver):
    driver.page.add_init_script(STALLED_REVIEW)
    driver.open(f"/#/review/{past(driver, played(target=11))}").page.wait_for_selector("progress")


def review(driver):
    open_review(driver, played(target=11))


def replay_mistake(driver):
    review(driver)
    driver.tap(driver.page.locator(f"{MISTAKE} a").first)
    driver.page.wait_for_selector("[data-zone=hand] [aria-pressed=true]")


def replay_open_hands(driver):
    driver.open(f"/#/replay/{past(driver, played(target=None, players=4))}/1/18")
    driver.press("study.replay.open")
    driver.page.wait_for_selector(".study-graph")


def puzzle_list(driver):
    solved = json.dumps([each.id for each in puzzles()[:7]])
    driver.open("/#/puzzles").page.evaluate("ids => localStorage.setItem('cassino.puzzles', ids)", solved)
    driver.page.reload()
    driver.page.wait_for_selector("[data-solved]")


def puzzle(driver):
    open_puzzle(driver, next(n for n, each in enumerate(puzzles(), 1) if each.view.rules.players == 4))


def puzzle_solved(driver):
    driver.play(open_puzzle(driver, len(puzzles())).answer)
    driver.page.wait_for_selector(SUCCESS)


STUDY_SCREENS = {
    each.__name__: each
    for each in (
        history_empty,
        history,
        import_refused,
        reviewing,
        review,
        replay_mistake,
        replay_open_hands,
        puzzle_list,
        puzzle,
        puzzle_solved,
    )
}

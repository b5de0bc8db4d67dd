"""Cards travel, and taps count while they do."""

from playwright.sync_api import expect

from tests.browser.matches import best_captures, match_where, rich_capture

# Notes what appears on the table, in order, however briefly.
WATCH = """() => {
    window.seen = [];
    const sights = {
        flying: ".air .card", lit: "[data-lit]", sweep: ".festive", banner: ".banner", score: ".score",
    };
    new MutationObserver(() => {
        for (const [name, selector] of Object.entries(sights)) {
            if (document.querySelector(selector) && !seen.includes(name)) seen.push(name);
        }
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def sweep(position):
    captures = best_captures(position)
    return next((move for move in captures if position.is_sweep(move)), None)


def test_a_card_is_shown_then_its_catch_is_lit_then_a_sweep_is_celebrated(visit):
    match = match_where(lambda position: position.deals_left and sweep(position))
    driver = visit(settings={"speed": "fast"}).sit_at(match)
    driver.page.evaluate(WATCH)
    driver.play(sweep(match.position))
    driver.wait_for_turn()
    assert driver.page.evaluate("seen")[:3] == ["flying", "lit", "sweep"]
    expect(driver.page.locator(".air .card, .away, [data-lit], .banner")).to_have_count(0)


def test_the_leftovers_go_before_the_score_shows_even_with_reduced_motion(visit):
    def last_card(position):
        return not position.deals_left and sum(map(len, position.hands)) == 1 and not position.builds

    match = match_where(last_card)
    driver = visit(settings={"speed": "fast"}, reduced_motion="reduce").sit_at(match)
    driver.page.evaluate(WATCH)
    driver.tap(driver.hand_card(match.position.playable[0]))
    driver.press("table.trail")
    assert not driver.wait_for_turn()
    assert driver.page.evaluate("seen")[-2:] == ["banner", "score"]
    assert driver.table() == set()


def test_a_move_made_during_an_animation_is_played(visit):
    match = match_where(lambda position: len(position.playable) == 4 and rich_capture(position), builds=False)
    driver = visit(settings={"speed": "slow"}).sit_at(match)
    driver.play(rich_capture(match.position))
    driver.page.wait_for_selector(".air .card")
    driver.page.evaluate("document.getAnimations().forEach((animation) => animation.pause())")
    card = next(card for card in match.position.playable if card != rich_capture(match.position).card)
    driver.hand_card(card).tap(force=True)
    expect(driver.page.locator(".table")).to_have_attribute("aria-busy", "true")
    driver.press("table.trail")
    expect(driver.page.locator("[data-zone=hand] [data-card]")).to_have_count(2)
    assert str(driver.match.round.moves[len(match.round.moves) + 2]) == str(card)


def test_a_smaller_match_can_start_in_the_middle_of_an_animation(visit):
    match = match_where(rich_capture, players=4)
    driver = visit(settings={"speed": "slow"}).sit_at(match)
    driver.play(rich_capture(match.position))
    driver.press("play.options")
    driver.tap(".preset")
    driver.press("play.restart.yes")
    expect(driver.page.locator(".seat")).to_have_count(2)

"""Reloads and lost connections."""

from playwright.sync_api import expect

from tests.browser.driver import move_key
from tests.browser.matches import finished, match_where, rich_capture


def sight(driver):
    driver.wait_for_turn()
    sheets = driver.page.locator("dialog").all_inner_texts()
    return driver.hand(), driver.table(), driver.chosen("hand"), driver.chosen(), sheets


def survives_a_reload(driver):
    before = sight(driver)
    driver.page.reload()
    return sight(driver) == before


def test_a_reload_in_any_phase_returns_to_the_same_spot(visit):
    driver = visit()
    match = match_where(rich_capture)
    move = rich_capture(match.position)
    driver.sit_at(match).select(move.card, match.position.groups(move)[0])
    assert survives_a_reload(driver)
    expect(driver.button("table.capture")).to_be_enabled()

    match = match_where(lambda position: position.flipped, flip=True)
    assert survives_a_reload(driver.sit_at(match))
    assert driver.chosen("hand") == {str(match.position.flipped)}

    assert survives_a_reload(driver.sit_at(finished(whole_match=False)))
    expect(driver.button("result.next_round")).to_be_visible()

    assert survives_a_reload(driver.sit_at(finished(whole_match=True, winner=1)))
    expect(driver.page.locator(".outcome")).to_have_text("コンピューターの勝ち")
    driver.press("shell.close")
    driver.press("result.show")
    expect(driver.button("result.rematch")).to_be_visible()


def test_a_move_made_while_the_server_is_down_shows_at_once_and_is_played_on_its_return(visit, server):
    match = match_where(lambda position: len(position.playable) > 1 and rich_capture(position))
    move = rich_capture(match.position)
    driver = visit().sit_at(match)
    server.stop()
    expect(driver.page.locator(".notice")).to_have_text(driver.words("play.offline"))
    driver.play(move)
    expect(driver.hand_card(move.card)).to_have_attribute("data-sent", "")
    following = next(card for card in match.position.playable if card != move.card)
    driver.tap(driver.hand_card(following))

    server.start()
    driver.wait_for_turn()
    expect(driver.page.locator(".notice")).to_have_count(0)
    assert driver.chosen("hand") == {str(following)}
    assert move_key(driver.match.round.moves[len(match.round.moves)]) == move_key(move)


def test_a_silent_connection_is_noticed(visit):
    driver = visit()
    driver.page.clock.install()
    driver.page.route_web_socket("**/ws", lambda socket: None)
    driver.open().page.wait_for_selector(".table", state="attached")
    driver.page.clock.run_for(10_000)
    expect(driver.page.locator(".notice")).to_have_text(driver.words("play.offline"))


def test_an_unknown_table_says_so(visit):
    driver = visit().open("/t/nowhere")
    expect(driver.page.locator(".splash")).to_contain_text(driver.words("play.no_table"))

"""The page in Chromium at phone size: the first load, the work of a tap, and frames while cards travel.

Run as `python -m benchmarks.page`.
"""

from contextlib import closing
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.browser.driver import Driver, chromium
from tests.browser.matches import match_where, preferring
from tests.server.running import RunningServer

FRAME_MS = 1000 / 60
TURNS = 8

LOADED_BYTES = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"
# Reading a height makes the browser do the style and layout that the tap caused.
TAP_TIMES = """async () => {
    const times = [];
    for (let pass = 0; pass < 5; pass++) {
        for (const card of document.querySelectorAll("[data-zone] > button")) {
            await new Promise(requestAnimationFrame);
            const start = performance.now();
            card.click();
            document.body.offsetHeight;
            times.push(performance.now() - start);
        }
    }
    return times;
}"""
RECORD_FRAMES = """() => {
    window.frameTimes = [];
    const record = (previous) => requestAnimationFrame((now) => {
        if (document.querySelector(".air .card")) frameTimes.push(now - previous);
        record(now);
    });
    requestAnimationFrame(record);
}"""


def report(name: str, times: list[float]) -> None:
    print(f"{name}: median {median(times):.1f} ms, 99th percentile {quantiles(times, n=100)[-1]:.1f} ms")


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        RunningServer(Path(folder)) as server,
        chromium() as browser,
        closing(Driver(browser, server, settings={"speed": "normal"})) as driver,
    ):
        page = driver.open().page
        driver.wait_for_turn()
        print(f"first load: {page.evaluate(LOADED_BYTES) / 1000:.0f} KB (target: under 300)")

        page.evaluate(RECORD_FRAMES)
        for _ in range(TURNS):
            driver.play_any()
            driver.wait_for_turn()
        frames = page.evaluate("frameTimes")
        report(f"{len(frames)} frames with cards in the air", frames)
        print(f"frames on time: {sum(frame < 1.5 * FRAME_MS for frame in frames) / len(frames):.1%}")

        report("a tap, ordinary table", page.evaluate(TAP_TIMES))
        driver.sit_at(match_where(lambda position: len(position.table) >= 44, preferring("trail")))
        report("a tap, 44 cards on the table", page.evaluate(TAP_TIMES))


if __name__ == "__main__":
    main()

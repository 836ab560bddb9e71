"""How long a drop takes to be redrawn with its verdict, in Chromium, under Voilà, on loopback.

Run with `python -m benchmarks.board`.
"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

import rummikub as rk
from tests.browser.player import centre, open_page
from tests.browser.servers import launch_chromium, running

DROPS = 60
TABLES = {
    "9 tiles": "k1-5 / r4 b4 J o4",
    "100 tiles": " / ".join(f"{colour}1-{top}" for colour in "kbor" for top in (12, 13)),
}


def drop_times(browser: Browser, url: str, table: str) -> list[float]:
    """Drags a tile that does not fit onto a run and back, so that the verdict always changes."""
    page = browser.new_page(base_url=url, viewport={"width": 1280, "height": 800})
    player = open_page(page, "sandbox", "?" + rk.Position(table, "r13 o13").to_query())
    page.add_script_tag(path=Path(__file__).with_suffix(".js"))
    tile = page.locator('.rk-rack [data-id^="r13"]').get_attribute("data-id")
    for drop in range(DROPS):
        page.mouse.move(*centre(page.locator(f'[data-id="{tile}"]')))
        page.mouse.down()
        page.mouse.move(*centre(player.tile("orange 13, rack" if drop % 2 else "black 2")), steps=3)
        page.wait_for_timeout(150)
        page.mouse.up()
        page.wait_for_function(f"drops.length > {drop}")
        player.settle()
        assert player.board.locator(".rk-card").count() == 1 - drop % 2
    times: list[float] = page.evaluate("drops")
    page.goto("about:blank")
    return times


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        running(folder, "serve") as url,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        print(f"{DROPS} drops   median ms   95th percentile   worst   median / the first")
        baseline = 0.0
        for name, table in TABLES.items():
            times = drop_times(browser, url, table)
            median, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            baseline = baseline or median
            print(f"{name:10}{median:10.1f}{high:18.1f}{max(times):8.1f}{median / baseline:21.1f}")


if __name__ == "__main__":
    main()

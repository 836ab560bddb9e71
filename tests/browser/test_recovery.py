"""What a person sees when the server is full, or their kernel, network or server goes."""

import re

import pytest
from playwright.sync_api import expect

from rummikub.app.server.visits import MOST_PAGES_EACH
from tests.browser.player import PATIENCE, PHONE, button, open_page, wcag_faults
from tests.browser.servers import Server
from tests.scripted.troubles import troubled_server

SERVE = "-m", "rummikub", "serve"


@pytest.fixture
def visit(browser):
    """As `new_page`, for a test that has a server of its own."""
    contexts = []

    def make(server):
        size = {"width": PHONE[0], "height": PHONE[1]}
        contexts.append(
            browser.new_context(base_url=server.url, viewport=size, reduced_motion="reduce")
        )
        contexts[-1].set_default_timeout(PATIENCE)
        return contexts[-1].new_page()

    yield make
    for context in contexts:
        context.close()


def notice(page, words):
    return page.locator(".rk-notices").get_by_text(words)


def test_a_page_comes_back_with_its_work_and_a_newcomer_waits_for_room(visit, tmp_path):
    with Server(tmp_path, *SERVE) as server:
        page = visit(server)
        player = open_page(page, "sandbox", "?table=r1+r2+r3&rack=r4+r5")
        player.drag("red 4", "red 3")
        page.wait_for_function("JSON.stringify(sessionStorage).includes('r1 r2 r3 r4')")
        with page.expect_navigation():
            server.descendants()[-1].kill()
            expect(notice(page, "connection was lost")).to_be_visible()
        assert (player.table, player.rack) == ("r1 r2 r3 r4", "r5")
    expect(notice(page, "connection was lost")).to_be_visible()
    expect(page.locator(".rk-output")).to_have_attribute("inert", "")
    assert wcag_faults(page, ".rk-notices") == []

    with Server(tmp_path, *SERVE, "--max-visitors", "1", port=server.port) as server:
        expect(notice(page, "connection was lost")).to_be_hidden()
        assert (player.table, player.rack) == ("r1 r2 r3 r4", "r5")
        newcomer = visit(server)
        newcomer.goto("/voila/render/rules.ipynb")
        expect(newcomer.get_by_role("heading", name="Every place is taken")).to_be_visible()
        assert wcag_faults(newcomer) == []
        player.drag("red 5", "red 4")
        assert player.table == "r1 r2 r3 r4 r5"
        # A place is kept for 15 s after its page closes. The teacher's cookie makes room at once.
        key = re.search(r"key=(\w+)", server.log)[1]
        newcomer.request.post("/teacher", form={"key": key}, max_redirects=0)
        expect(button(newcomer, "Print this page")).to_be_visible()


def test_a_page_tells_of_an_error_and_when_idle_waits_to_be_asked(visit, tmp_path):
    with troubled_server(tmp_path) as server:
        page = visit(server)
        page.goto("/voila/render/handlers.ipynb")
        page.get_by_label("Fail").check()
        expect(notice(page, "Something went wrong")).to_be_visible()
        button(page, "Close").click()
        expect(notice(page, "Something went wrong")).to_be_hidden()

        asked = []
        page.on("request", lambda request: asked.append(request.url))
        for _ in range(MOST_PAGES_EACH):  # one too many, so the least used is put to rest
            page.request.get("/voila/render/pid.ipynb")
        expect(button(page, "Carry on")).to_be_focused()
        page.wait_for_timeout(2000)  # a page that was lost would have asked by now
        assert not [url for url in asked if "/health" in url or ".ipynb" in url]
        button(page, "Carry on").click()
        expect(page.get_by_label("Fail")).not_to_be_checked()

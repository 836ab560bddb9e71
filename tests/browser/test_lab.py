"""The sandbox notebook in JupyterLab, where two boards share the page and its keys."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import (
    PATIENCE,
    WAYS,
    Player,
    split_a_run,
    substitute_a_joker,
    wcag_faults,
)
from tests.browser.servers import running

OPTIONS = [
    "--allow-root",
    "--IdentityProvider.token=test",
    "--LabApp.expose_app_in_browser=True",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]


def command(page, name):
    page.evaluate("name => jupyterapp.commands.execute(name).then(() => {})", name)


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    with running(folder, "lab", str(folder / "notebooks"), *OPTIONS) as url:
        context = browser.new_context(viewport={"width": 1500, "height": 2400}, has_touch=True)
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        page.goto(f"{url}/lab/tree/sandbox.ipynb?token=test")
        page.wait_for_function(
            """window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status
               === "idle" """
        )
        command(page, "notebook:run-all-cells")
        expect(page.locator(".rk-board")).to_have_count(2)
        expect(page.locator(".rk-page:not(.is-arriving)")).to_be_visible()
        yield page
        context.close()


@pytest.mark.parametrize("move", WAYS)
def test_splitting_a_run_and_substituting_a_joker(page, move):
    sandbox, board = (Player(page, page.locator(".rk-board").nth(n)) for n in (0, 1))
    split_a_run(sandbox, move)
    substitute_a_joker(board, move)
    assert sandbox.rack == "r12 o2"
    for player in (sandbox, board):
        player.press("Reset")


def test_jupyterlab_does_not_take_the_boards_keys(page):
    def cells():
        return page.evaluate("jupyterapp.shell.currentWidget.model.cells.length")

    player, before = Player(page, page.locator(".rk-board").first), cells()
    player.tile("blue 7").click()
    for key in ("Escape", "d", "d", "b", "ArrowRight"):
        page.keyboard.press(key)
    expect(player.tile("blue 8, set")).to_be_focused()
    assert cells() == before


def test_code_reads_what_was_moved_and_sets_the_position(page):
    player = Player(page, page.locator(".rk-board").first)
    player.tap("red 12", "new set")
    code = "sandbox.position = rk.Position(sandbox.position.after[-1], 'r11 r13')"
    page.evaluate(
        """code => jupyterapp.shell.currentWidget.sessionContext.session.kernel
                     .requestExecute({code}).done.then(() => {})""",
        code,
    )
    expect(player.tile("red 13, rack")).to_be_visible()
    assert (player.table, player.rack) == ("r12", "r11 r13")
    assert wcag_faults(page, ".rk") == []

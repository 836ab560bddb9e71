import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import LAPTOP, PATIENCE
from tests.browser.servers import launch_chromium, running


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        if chromium is None:
            pytest.skip("No Chromium was found, so the browser tests were skipped.")
        expect.set_options(timeout=PATIENCE)
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def app(browser, tmp_path_factory):
    with running(tmp_path_factory.mktemp("app"), "serve") as url:
        yield url


@pytest.fixture
def new_page(browser, app):
    """Makes pages of the app. None may raise an error, or ask anything of another host."""
    contexts, complaints = [], []

    def watch(page):
        page.on("pageerror", lambda error: complaints.append(error.stack))

    def make(size=LAPTOP, at=app, **options):
        def check(request):
            if not re.match(f"{at}/|blob:|data:", request.url):
                complaints.append(request.url)

        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(base_url=at, viewport=viewport, has_touch=True, **options)
        context.set_default_timeout(PATIENCE)
        context.on("page", watch)
        context.on("request", check)
        contexts.append(context)
        return context.new_page()

    yield make
    assert complaints == []
    for context in contexts:
        for page in context.pages:
            page.goto("about:blank")  # leaving stops its kernel
        context.close()

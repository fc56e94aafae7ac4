import json
import os
import shutil

import pytest

from tests.web.helpers import Api, LiveServer

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


@pytest.fixture
def api(tmp_path):
    return Api(tmp_path / "tables")


@pytest.fixture
def server(tmp_path):
    server = LiveServer(tmp_path / "tables")
    yield server
    server.stop()


@pytest.fixture(scope="package")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        message = "the browser tests need Chromium: apt-get install chromium"
        (pytest.fail if os.environ.get("CI", "").casefold() == "true" else pytest.skip)(message)
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        # It has no business with any host but the test's own server.
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(
            executable_path=program, args=[offline, "--no-proxy-server"]
        )


@pytest.fixture
def open_page(browser, server):
    """Opens a page. A script error, or a request to any other host, fails the test."""
    contexts, faults = [], []

    def note_message(message):
        # A refusal is a failed request, which the browser logs as an error.
        if message.type == "error" and "/api/" not in message.location["url"]:
            faults.append(message.text)

    def note_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:")):
            faults.append(request.url)

    def open_page(url=None, *, phone=False, language="en"):
        device = PHONE if phone else DESKTOP
        context = browser.new_context(locale=language, reduced_motion="reduce", **device)
        contexts.append(context)
        quick = json.dumps(json.dumps({"pace": "instant", "seconds": 0.05}))
        context.add_init_script(f"localStorage.movewright ??= {quick}")
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", note_message)
        page.on("request", note_request)
        page.goto(url or server.url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults

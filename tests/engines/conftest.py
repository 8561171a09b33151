"""Real Firefox and WebKit on the built site. Skipped without --engines."""

import pytest


@pytest.fixture(scope="session", params=["firefox", "webkit"])
def browser(request):
    if not request.config.getoption("--engines"):
        pytest.skip("needs --engines")
    from . import drivers  # Selenium is installed only for --engines

    with getattr(drivers, request.param)() as driver:
        yield drivers.Browser(driver)


@pytest.fixture
def serve(serve, browser):
    """The one window leaves each page before its host stops."""
    yield serve
    browser.driver.get("about:blank")


@pytest.fixture
def embed(browser, serve):
    """Open a page of another site with this body. It lists the messages that it has `heard`."""

    def open_page(body):
        listener = "<script>heard = []; onmessage = ({data}) => heard.push(data.type)</script>"
        server = serve({"index.html": f"<!doctype html>{listener}{body}".encode()})
        browser.driver.get(server.url.replace("127.0.0.1", "localhost"))

    return open_page

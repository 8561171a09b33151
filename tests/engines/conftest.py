"""Real Firefox and WebKit on the built site. Skipped without --engines."""

import pytest

from tools.hosting import Host


@pytest.fixture(scope="session", params=["firefox", "webkit"])
def browser(request):
    if not request.config.getoption("--engines"):
        pytest.skip("needs --engines")
    from . import drivers  # Selenium is installed only for --engines

    with getattr(drivers, request.param)() as driver:
        yield drivers.Browser(driver)


@pytest.fixture
def serve(browser):
    """Start a host. Each has its own port, and so its own storage and caches."""
    hosts = []

    def start(files):
        hosts.append(Host(files))
        return hosts[-1]

    yield start
    browser.driver.get("about:blank")
    for host in hosts:
        host.stop()


@pytest.fixture
def embed(browser, serve):
    """Open a page of another site with this body. It lists the messages that it has `heard`."""

    def open_page(body):
        listener = "<script>heard = []; onmessage = ({data}) => heard.push(data.type)</script>"
        server = serve({"index.html": f"<!doctype html>{listener}{body}".encode()})
        browser.driver.get(server.url.replace("127.0.0.1", "localhost"))

    return open_page

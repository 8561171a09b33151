from pathlib import Path

import pytest

from tools.hosting import Host
from tools.site.assemble import assemble
from tools.site.templates import languages

from .sites import built_once, run_folder

pytest.register_assert_rewrite("tests.released", "tests.e2e.monkey", "tests.e2e.tour")


IN_A_BROWSER = [Path(__file__).with_name(folder) for folder in ("e2e", "engines")]


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the tests that need a browser")
    parser.addoption("--engines", action="store_true", help="also test in Firefox and WebKit")
    parser.addoption("--installs", action="store_true", help="also install and build from a clone")
    parser.addoption("--monkey", type=int, default=400, help="how many actions the monkey takes")
    parser.addoption("--language", choices=languages(), help="check only this language")
    parser.addoption("--shots", type=Path, help="a folder for pictures of each language's screens")
    parser.addoption("--mixed", type=int, default=1, help="how many rounds of mixed use to play")


def pytest_configure(config):
    config.addinivalue_line("markers", "long: takes ten seconds or more, so it is started early")
    config.addinivalue_line("markers", "installs: installs every package again")


def pytest_runtest_setup(item):
    if item.get_closest_marker("installs") and not item.config.getoption("--installs"):
        pytest.skip("needs --installs")


def pytest_collection_modifyitems(items):
    """A long test at the end would leave the other workers idle."""
    items.sort(key=lambda item: not (item.get_closest_marker("long") or "pyodide" in item.name))


def pytest_ignore_collect(collection_path, config):
    return True if config.getoption("--quick") and collection_path in IN_A_BROWSER else None


@pytest.fixture
def each_language(request):
    chosen = request.config.getoption("--language")
    return [chosen] if chosen else languages()


@pytest.fixture(scope="session")
def build_once(tmp_path_factory):
    """Takes a name for a site and the function that builds it, and gives the site's files."""
    return lambda name, build: built_once(run_folder(tmp_path_factory) / f"{name}.site", build)


@pytest.fixture(scope="session")
def site(build_once):
    return build_once("micropython", lambda: assemble("micropython"))


@pytest.fixture(scope="session")
def pyodide_site(build_once):
    return build_once("pyodide", lambda: assemble("pyodide"))


@pytest.fixture
def serve():
    """Start a host for these files. Each has its own port, and so its own storage and caches."""
    hosts = []

    def start(files):
        hosts.append(Host(dict(files)))
        return hosts[-1]

    yield start
    for server in hosts:
        server.stop()

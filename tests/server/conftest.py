from contextlib import ExitStack, closing

import pytest

from tests.server.client import Browser
from tests.server.running import RunningServer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with RunningServer(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def browser_at():
    """Makes browsers for a server, each a new player unless given a token."""
    with ExitStack() as stack:
        yield lambda server, **options: stack.enter_context(closing(Browser(server.url, **options)))


@pytest.fixture
def browser(server, browser_at):
    return browser_at(server)


@pytest.fixture
def friends(server, browser_at):
    return [browser_at(server) for _ in range(4)]

from contextlib import ExitStack

import pytest

from tests.browser.driver import Driver, chromium
from tests.server.running import RunningServer


@pytest.fixture(scope="package")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def server(tmp_path):
    with RunningServer(tmp_path / "data") as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Makes a `Driver`, whose options it takes. A script error on the page fails the test."""
    with ExitStack() as stack:

        def new_driver(**options):
            driver = Driver(browser, server, **options)
            stack.callback(driver.close)
            return driver

        yield new_driver

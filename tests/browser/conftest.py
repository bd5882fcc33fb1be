from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

import paretoboard
from tests import builders
from tests.browser.chromium import installed
from tests.browser.reader import LOOPBACK_ONLY, Reader
from tests.sites import served

# Waits end as soon as they are met, so a long limit costs nothing, and a busy machine fails no test.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=installed(), args=[LOOPBACK_ONLY, "--disable-gpu"])


@pytest.fixture
def visit(browser):
    """`visit(folder, width=375)` gives a Reader of a built site. Any fault that it notes fails the test."""
    readers = []
    with ExitStack() as stack:

        def start(folder, **options):
            readers.append(Reader(browser, stack.enter_context(served(folder)), **options))
            stack.callback(readers[-1].context.close)
            return readers[-1]

        yield start
    assert [fault for reader in readers for fault in reader.faults] == []


@pytest.fixture(scope="package")
def _returning_reader(browser, built):
    with served(built) as address:
        yield Reader(browser, address)


@pytest.fixture
def reader(_returning_reader):
    """A Reader of the frozen site, whose tab is kept, since a new one doubles a test's time.

    A test of what is downloaded takes its own from `visit`, which has an empty cache.
    """
    yield _returning_reader
    assert _returning_reader.start_over() == []


@pytest.fixture(scope="session")
def build_records(tmp_path_factory):
    """Builds a site of the basic records and these. It takes seconds, so share it within a module."""

    def build(records):
        return paretoboard.build(
            builders.write(tmp_path_factory.mktemp("own"), builders.BASICS | records), images="off"
        )

    return build

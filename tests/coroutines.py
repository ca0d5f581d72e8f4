"""Lets tests be coroutines. A folder's conftest imports both names."""

import asyncio
import inspect

import pytest


@pytest.fixture(autouse=True)
def runner():
    """The test's loop, on which fixtures can also set up and tear down."""
    with asyncio.Runner() as runner:
        yield runner


def pytest_pyfunc_call(pyfuncitem):
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    given = pyfuncitem.funcargs
    wanted = inspect.signature(pyfuncitem.obj).parameters
    given["runner"].run(pyfuncitem.obj(**{name: given[name] for name in wanted}))
    return True

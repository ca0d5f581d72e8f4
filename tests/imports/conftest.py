from tests.coroutines import pytest_pyfunc_call, runner  # noqa: F401

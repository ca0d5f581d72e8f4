from importlib.metadata import distributions

import pytest

from tests.installed.building import Environment, build_sdist, build_wheel


def pytest_addoption(parser):
    parser.addoption("--install", help="a wheel or a URL for pip, in place of a new wheel")


@pytest.fixture(scope="session")
def sdist(tmp_path_factory, pytestconfig):
    if pytestconfig.getoption("install"):
        pytest.skip("--install builds nothing")
    return build_sdist(tmp_path_factory.mktemp("sdist"))


@pytest.fixture(scope="session")
def wheel(sdist, tmp_path_factory):
    return build_wheel(sdist, tmp_path_factory.mktemp("wheel"))


@pytest.fixture(scope="session")
def installed(request, tmp_path_factory):
    environment = Environment(tmp_path_factory.mktemp("installed"))
    if source := request.config.getoption("install"):
        environment.install(source)
    else:
        environment.install("--no-deps", "--no-index", request.getfixturevalue("wheel"))
        [ours] = distributions(path=[str(environment.packages)])
        environment.borrow(ours.requires)
    return environment

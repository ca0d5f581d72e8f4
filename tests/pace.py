"""A pytest plug-in that keeps a whole run short on two cores."""

import gc
import os

# The workers already fill the cores, so threads for numpy or for software OpenGL only contend.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("LP_NUM_THREADS", "0")

_LONGEST = "end_to_end", "conformance/"
_SHORTEST = "tests/ecs/", "tests/net/", "tests/saves/"


def pytest_collection_modifyitems(items):
    """Long files first and short ones last, so that the workers end together."""

    def turn(item):
        file = item.nodeid.partition("::")[0]
        return not any(part in file for part in _LONGEST), file.startswith(_SHORTEST)

    items.sort(key=turn)


def pytest_collection_finish():
    """Or each full collection of garbage would walk every test and every module."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)

"""No test, and no program that a test starts, can reach this computer's own system bus.

Nor do they use its data folder, where `simulate` keeps a study unless told otherwise.
"""

import os
import signal
import tempfile
from pathlib import Path

_NOWHERE = tempfile.TemporaryDirectory(prefix="no-bus-")
os.environ["DBUS_SYSTEM_BUS_ADDRESS"] = f"unix:path={Path(_NOWHERE.name) / 'absent'}"
_DATA = tempfile.TemporaryDirectory(prefix="data-")
os.environ["XDG_DATA_HOME"] = _DATA.name

# A run in the background ignores Ctrl-C, and so would each program that a test interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)

pytest_plugins = ["tests.pace"]
collect_ignore = ["installed"]  # scripts/test-wheel runs these.

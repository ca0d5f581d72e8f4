"""No test, and no program that a test starts, can reach this computer's own system bus.

Nor do they use its data folder, where `simulate` keeps a study unless told otherwise.
"""

import os
import tempfile
from pathlib import Path

_NOWHERE = tempfile.TemporaryDirectory(prefix="no-bus-")
os.environ["DBUS_SYSTEM_BUS_ADDRESS"] = f"unix:path={Path(_NOWHERE.name) / 'absent'}"
_DATA = tempfile.TemporaryDirectory(prefix="data-")
os.environ["XDG_DATA_HOME"] = _DATA.name

pytest_plugins = ["tests.pace"]
collect_ignore = ["installed"]  # scripts/test-wheel runs these.

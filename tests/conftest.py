"""No test, and no program that a test starts, can reach this computer's own system bus."""

import os
import tempfile
from pathlib import Path

_NOWHERE = tempfile.TemporaryDirectory(prefix="no-bus-")
os.environ["DBUS_SYSTEM_BUS_ADDRESS"] = f"unix:path={Path(_NOWHERE.name) / 'absent'}"

"""Whether Bluetooth can be used, in words for a person."""

import asyncio

from bleak import BleakAdapter
from bleak.exc import BleakBluetoothNotAvailableError, BleakDBusError
from bleak.exc import BleakBluetoothNotAvailableReason as Reason

from net.bluetooth.reports import Condition

PATIENCE_SECONDS = 15

_DENIED = Condition(
    "This program has no permission to use Bluetooth.",
    "Allow it in the system's privacy settings; on Linux, join the group `bluetooth`.",
)
_NO_BUS = Condition("Bluetooth needs D-Bus, which is not running.", "Install and start dbus.")
_NO_SERVICE = Condition("The Bluetooth service is not running.", "Install and start bluez.")
_SILENT = Condition("Bluetooth does not answer.", "Turn it off and on again.")
_BY_REASON = {
    Reason.NO_BLUETOOTH: Condition("This computer has no Bluetooth adapter.", "Plug one in."),
    Reason.NO_BLE_CENTRAL_ROLE: Condition(
        "The Bluetooth adapter is too old.", "Plug in one with Bluetooth 4.0 or later."
    ),
    Reason.POWERED_OFF: Condition("Bluetooth is turned off.", "Turn it on."),
    Reason.DENIED_BY_USER: _DENIED,
    Reason.DENIED_BY_SYSTEM: _DENIED,
    Reason.DENIED_BY_UNKNOWN: _DENIED,
}
_BY_BUS_ERROR = {
    "AccessDenied": _DENIED,
    "NotAuthorized": _DENIED,
    "ServiceUnknown": _NO_SERVICE,
    "NameHasNoOwner": _NO_SERVICE,
    "NotReady": _BY_REASON[Reason.POWERED_OFF],
}


def explain(error: Exception) -> Condition:
    """Not all that bleak raises is a `BleakError`."""
    other = Condition(f"Bluetooth cannot be used: {error!r}.", _SILENT.remedy)
    match error:
        case BleakBluetoothNotAvailableError():
            return _BY_REASON.get(error.reason, other)
        case BleakDBusError():
            return _BY_BUS_ERROR.get(error.dbus_error.rpartition(".")[2], other)
        case FileNotFoundError() | ConnectionRefusedError():
            return _NO_BUS
        case PermissionError():
            return _DENIED
        case TimeoutError():
            return _SILENT
    return other


async def examine() -> Condition:
    """Ask the system for an adapter. Nothing is sent on the air."""
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await BleakAdapter.get()
    except Exception as error:
        return explain(error)
    return Condition()

"""Bluetooth devices. bleak is loaded only once the radio is first needed."""

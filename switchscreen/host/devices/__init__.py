"""Devices as entities of a world that the host keeps, beside the match and outside it."""

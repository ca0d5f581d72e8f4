"""The table's own screens, of which the host knows nothing: settings, and the touch test."""

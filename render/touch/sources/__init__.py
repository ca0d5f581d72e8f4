"""Where touches come from: X11, Windows, or a TUIO tracker."""

"""Fingers: where they come from, what they land on, and what their movements mean."""

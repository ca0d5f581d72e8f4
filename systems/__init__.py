"""The games, headless."""

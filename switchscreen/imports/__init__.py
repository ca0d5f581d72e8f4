"""The host's own packs: how a file becomes one, and where they are kept."""

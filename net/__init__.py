"""The server that tablets talk to."""

"""The arcade table."""

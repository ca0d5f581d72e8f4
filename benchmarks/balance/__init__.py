"""Is Insectoid Planet a good game? Run `python -m benchmarks.balance`."""

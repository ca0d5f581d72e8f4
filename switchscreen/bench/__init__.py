"""The work that `switchscreen bench` times, and that `benchmarks/` holds against the peers."""

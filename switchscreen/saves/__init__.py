"""One SQLite file for each match. Not public: use `Match.save` and `load_match`."""

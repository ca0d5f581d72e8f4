"""The host: people, lobby, seats, clock and bots, on one asyncio loop. Not public."""

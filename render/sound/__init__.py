"""Short sounds: how they are made, when they are due, and what plays them."""

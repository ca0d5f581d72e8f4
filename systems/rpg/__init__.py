"""The role-playing table: a Master, the players, and a campaign under one of two rulesets."""

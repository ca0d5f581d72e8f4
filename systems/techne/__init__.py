"""Techne Party: teams draw, hum, act and think their way to six Trophies."""

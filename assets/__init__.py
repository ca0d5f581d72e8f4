"""Rules tables, art and fonts."""

from pathlib import Path

ROOT = Path(__file__).parent

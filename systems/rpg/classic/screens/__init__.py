"""The screens that are Classic's own. `kit.py` fits them into the shared ones."""

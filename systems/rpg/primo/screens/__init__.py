"""The screens that are Primo Contatto's own. `kit.py` fits them into the shared ones."""

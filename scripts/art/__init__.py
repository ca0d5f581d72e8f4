"""Remakes every picture, icon and font under `assets/`. Run it with `scripts/make-art`."""

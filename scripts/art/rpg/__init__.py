"""The art of Rpg & Tablet: parchment, ink and torchlight."""

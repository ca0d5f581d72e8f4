"""The art of Techne Party: flat SVG drawings, and Noto Emoji."""

"""The table's frames, a command's way to the tablets, and the memory that both take."""

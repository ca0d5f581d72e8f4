"""Everything that talks to OpenGL. Call `render.graphics.load_arcade` before importing it."""

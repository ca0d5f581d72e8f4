"""A table with no window, which draws 1920×1080 scenes into a target of 16×9 pixels."""

import gc
from contextlib import contextmanager
from time import thread_time
from unittest.mock import patch

from render.graphics import load_arcade
from render.heap import keep_pictures_off_the_heap

HERTZ = 240


class Stage:
    """With `is_stubbed`, OpenGL's one draw function only counts. Uploads are real either way."""

    def __init__(self, *, is_stubbed):
        keep_pictures_off_the_heap()
        load_arcade(needs_desktop=False)
        from render.gpu.offscreen import offscreen
        from render.gpu.painter import Painter

        self.context = offscreen().window.ctx
        self.painter = Painter(self.context)
        self.calls = 0
        self._is_stubbed = is_stubbed

    @contextmanager
    def running(self):
        from pyglet import gl

        draw = gl.glDrawArraysInstanced

        def count(*arguments):
            self.calls += 1
            if not self._is_stubbed:
                draw(*arguments)

        target = self.context.framebuffer(color_attachments=[self.context.texture((16, 9))])
        # As the window does, so that the collector walks only what the table makes from now on.
        gc.collect()
        gc.freeze()
        try:
            with patch.object(gl, "glDrawArraysInstanced", count), target.activate():
                yield
        finally:
            gc.unfreeze()

    def time(self, frame, *arguments):
        """The thread's CPU time for one frame, in seconds. `calls` then counts that frame's."""
        self.calls, start = 0, thread_time()
        frame(*arguments)
        self.context.gc()
        seconds = thread_time() - start
        self.context.finish()
        return seconds

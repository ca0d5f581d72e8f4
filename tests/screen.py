from switchscreen.testing import Screen

__all__ = ["Screen"]

"""The back end that runs an App in a pygame window."""

from .loop import run_in_window

__all__ = ["run_in_window"]

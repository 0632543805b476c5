"""Notices the loss of the X display, which SDL does not report."""

from __future__ import annotations

import ctypes
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pygame

from zztpp.ui.toolkit.shutdown import HANG_UP, report

_IOErrorHandler = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)


@contextmanager
def on_losing_display(last_act: Callable[[], None]) -> Iterator[None]:
    """Call `last_act` and end the process if the X server goes away, as it does at a logout.

    Xlib ends the process itself as soon as its handler returns, so no exception can be raised instead.
    """
    if sys.platform != "linux" or pygame.display.get_driver() != "x11":
        yield
        return

    def display_lost(_display: int) -> None:
        try:
            last_act()
            report("the display was lost")
        finally:
            os._exit(128 + HANG_UP)

    set_handler = ctypes.CDLL("libX11.so.6").XSetIOErrorHandler  # SDL has loaded it by this name.
    set_handler.argtypes, set_handler.restype = [ctypes.c_void_p], ctypes.c_void_p
    handler = _IOErrorHandler(display_lost)
    previous = set_handler(handler)
    try:
        yield
    finally:
        set_handler(previous)

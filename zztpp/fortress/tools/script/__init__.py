"""Scripts of ordinary orders, for running a fortress with no display."""

from zztpp.fortress.discovery import import_every_module

from .script import Script, starter

__all__ = ["Script", "starter"]

import_every_module(__name__)

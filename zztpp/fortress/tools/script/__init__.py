"""Scripts of ordinary orders, for running a fortress with no display."""

from zztpp.fortress.discovery import import_every_module

from .script import NAMED_SCRIPTS, Script, named_script, starter

__all__ = ["NAMED_SCRIPTS", "Script", "named_script", "starter"]

import_every_module(__name__)

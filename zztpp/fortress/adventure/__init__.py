"""The adventure game: one wanderer, turn by turn, in the same world. Importing any of it fills its tables."""

from zztpp.fortress.discovery import import_every_module

import_every_module("zztpp.fortress.colony")
import_every_module(__name__)

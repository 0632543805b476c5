"""The screens of an adventurer in a place. A module here adds its keys to `view.ACTING`."""

from zztpp.fortress.discovery import import_every_module

import_every_module(__name__)

"""The fortress game. Importing any of it fills the tables of jobs, needs, buildings, thoughts and chores."""

from zztpp.fortress.discovery import import_every_module

import_every_module("zztpp.fortress.site")
import_every_module(__name__)

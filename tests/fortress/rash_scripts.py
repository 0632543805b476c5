"""Fortresses that ought to fall. Each is the starter script, less its defences and with one trick instead."""

import re

from zztpp.fortress.tools.script import starter

DEFENCES = re.compile(r"\b(trap|squad|sword|mail|helm|shield|prisoner|barracks|rack)\b")
OUTDOOR_WORK = re.compile(r"days (fell|build (depot|pasture|kennel|pyre))")
METALWORK = re.compile(r"\b(goblet|bar|charcoal|vein)\b")
"""It would burn the wood that the barrels need. With none of it, the fortress also stays poor."""
OPEN_STAIR = "stair 0 0 0 to 0 0 -7\n"
ONE_PASSAGE = """\
stair -5 0 0 to -5 0 -1
mine -4 0 -1 to -1 0 -1
stair 0 0 -1 to 0 0 -7
mine 1 -8 -4 to 5 -1 -4
build stockpile wood 1 -8 -4 to 5 -1 -4
at 70 days alarm on
at 80 days alarm off
"""
"""The farms, the stores and a stock of wood lie behind it. The alarm calls everyone in before it is shut."""


def _without(lines, script):
    return "".join(line for line in script.splitlines(keepends=True) if not lines.search(line))


def undefended():
    return _without(DEFENCES, starter())


def shut_in(by):
    """Return a fortress whose one way in, at -2 0 -1, is closed for good by these orders."""
    script = _without(METALWORK, _without(OUTDOOR_WORK, undefended()))
    assert OPEN_STAIR in script
    return script.replace(OPEN_STAIR, ONE_PASSAGE + by)


def locked_door():
    door = "keep 1 door\nat 30 days every 28 days build door -2 0 -1\n"
    return shut_in(door + "at 76 days every 7 days lock -2 0 -1\n")


def walled_in():
    return shut_in("at 74 days every 28 days build wall -2 0 -1\n")

"""The rules of the check. Authors write their names in worlds to silence them, so a name never changes."""

from __future__ import annotations

from typing import NamedTuple

from zztpp.editor.check.findings import WARNING, Finding, Severity
from zztpp.formats.records import ENCODING


def as_subject(text: str) -> str:
    """Even out spaces and the case of a to z, so that a subject survives being typed into a comment."""
    return " ".join(text.encode(ENCODING, "replace").lower().decode(ENCODING).split())


class Rule(NamedTuple):
    name: str
    is_idiom: bool
    """Authors mostly do this on purpose, so it is reported only on request."""
    upset_by_play: bool
    """Play alone can bring this about, so it is not reported in a saved game."""

    def finding(self, message: str, subject: object = "", severity: Severity = WARNING) -> Finding:
        """Make a finding that has no place yet."""
        return Finding(severity, message, rule=self.name, subject=as_subject(str(subject)))


RULES: dict[str, Rule] = {}


def _rule(name: str, is_idiom: bool = False, upset_by_play: bool = False) -> Rule:
    RULES[name] = Rule(name, is_idiom, upset_by_play)
    return RULES[name]


DAMAGE = _rule("damage")
LIMIT = _rule("limit")
BAD_TILE = _rule("bad-tile")
BAD_STAT = _rule("bad-stat")

MISSING_BOARD = _rule("missing-board")
LOST_BOARD = _rule("lost-board", upset_by_play=True)
BLOCKED_EXIT = _rule("blocked-exit", upset_by_play=True)
SPARE_BOARD = _rule("spare-board", is_idiom=True)
ONE_WAY_PASSAGE = _rule("one-way-passage", is_idiom=True)

BAD_COMMAND = _rule("bad-command")
SCROLL_CRASH = _rule("scroll-crash")
MISSING_LABEL = _rule("missing-label", upset_by_play=True)
MISSING_OBJECT = _rule("missing-object", upset_by_play=True)
WRONG_LABEL = _rule("wrong-label", upset_by_play=True)
MISSPELT_EVENT = _rule("misspelt-event", upset_by_play=True)
CLOSING_LINK = _rule("closing-link", is_idiom=True)
IDLE_ZAP = _rule("idle-zap", is_idiom=True)
SIDEBAR_REFRESH = _rule("sidebar-refresh", is_idiom=True)
UNUSED_LABEL = _rule("unused-label", is_idiom=True, upset_by_play=True)

LONG_LINE = _rule("long-line")
MISSING_FILE = _rule("missing-file")
BAD_MUSIC = _rule("bad-music")

UNSET_FLAG = _rule("unset-flag", upset_by_play=True)
UNTESTED_FLAG = _rule("untested-flag", upset_by_play=True)
TYPED_FLAG = _rule("typed-flag", is_idiom=True)
TOO_MANY_FLAGS = _rule("too-many-flags")

BAD_SILENCE = _rule("bad-silence")

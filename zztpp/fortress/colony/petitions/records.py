"""What a fortress stores about its petitions."""

from __future__ import annotations

from msgspec import Struct

from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.log import Cause


class Petition(Struct, kw_only=True, omit_defaults=True):
    """The facts of one case. Each kind uses those that it needs."""

    people: list[int] = []
    """The ids of the dwarves whom it is about, the chief one first."""
    site: int | None = None
    """The site that it comes from."""
    enemy: int | None = None
    """The site of whoever threatens."""
    figure: int | None = None
    item: int = 0
    count: int = 0
    worth: int = 0
    """The treasure that is asked or offered."""
    trade: str = ""
    """A labour."""
    note: str = ""
    """A word or two, such as a crime."""
    is_about_the_absent: bool = False
    """Its people are abroad, as a captive is."""
    cause: Cause | None = None
    """The event that it follows from."""

    # These are filled in when it is raised.
    kind: str = ""
    story: str = ""
    deadline: int = 0
    visitor: int = 0
    """The id of the creature who waits at the gate for the answer."""
    latest: Cause | None = None
    """The latest event of the case: its raising, its answer or a consequence."""


class Pending(Struct):
    """A consequence that has yet to come."""

    sequel: str
    """A name in the table of sequels."""
    due: int
    petition: Petition


class Petitions(Struct):
    waiting: list[Petition] = []
    pending: list[Pending] = []
    standing_answers: dict[str, str] = {}
    """By kind, the choice that is made without asking."""
    last_raised: dict[str, int] = {}
    """By kind, the moment."""
    next_hearing: int = 0
    """When another is next looked for."""
    abroad: list[Creature] = []
    """The dwarves who have gone on an errand and may come back."""

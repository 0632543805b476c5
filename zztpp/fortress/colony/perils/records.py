"""What is stored about beasts, thieves, the dead, sickness and fire."""

from __future__ import annotations

from msgspec import Struct, field

from zztpp.fortress.site.log import Cause


class Coming(Struct, kw_only=True, omit_defaults=True):
    """A peril of which the player has been warned, and which has yet to arrive. Each uses what it needs."""

    threat: str
    """A name in threats.toml."""
    due: int
    signs: list[int] = []
    """The moments of the further warnings that come before it."""
    told: Cause | None = None
    """The latest warning."""
    site: int | None = None
    figure: int | None = None
    species: str = ""
    count: int = 0
    cell: int = 0
    reason: str = ""
    """Why it comes, in words such as "for a child"."""
    villages: list[int] = []
    """The sites that a dragon has yet to pass."""


class Pack(Struct):
    """The hungry beasts that are on the map."""

    species: str
    members: list[int]
    arrival: Cause | None
    kills: int = 0
    frights: int = 0
    """How many times one has been driven back."""
    beaten_by: str = ""
    """The latest thing that kept them from their prey: a name in `beasts.LESSONS`."""
    spared: dict[int, int] = {}
    """By the id of each prey that they could not get at, the moment at which they try again."""


class Rampage(Struct):
    """A dragon's visit."""

    dragon: int
    """The id of its creature."""
    figure: int
    arrival: Cause | None
    old_wounds: int
    next_breath: int = 0
    next_plan: int = 0
    loot: int = 0
    """The worth of what it carries."""
    beaten_by: str = ""
    """A name in `rampage.LESSONS`."""
    slain_by: str = ""


class Risen(Struct):
    """A corpse that walks, with what is needed to make it the same corpse again."""

    label: str
    species: str
    made: int
    mourned: bool
    fell: int | None = None
    """The moment at which it was struck down."""


class Curse(Struct):
    """While it lasts, the unburied dead rise."""

    until: int
    laid: Cause | None
    wizard: int = 0
    """The id of the creature who keeps it up. Evil land needs none."""
    figure: int | None = None
    raised: int = 0
    lying: dict[int, int] = {}
    """By the id of each corpse that has been struck down again, the moment at which it was."""


class Blight(Struct):
    crop: str
    spreads_from: int
    until: int
    found: Cause | None
    tiles: dict[int, int] = {}
    """By cell, the moment at which the blighted crop on it dies."""
    withered: int = 0


class Case(Struct):
    """One dwarf's plague."""

    shows: int
    """The moment at which it falls sick."""
    caught: Cause | None
    """The event in which whoever passed it on fell sick; and then the dwarf's own."""
    is_sick: bool = False
    bad_days: int = 0
    nursed: int = 0
    """The moment of the last nursing."""


class Plague(Struct):
    outbreak: Cause | None
    cases: dict[int, Case] = {}
    """By the dwarf's id."""
    recovered: list[int] = []
    """Those who cannot catch it again."""
    dead: int = 0


class Pyres(Struct):
    """Whose corpses are burned, where there is a pyre."""

    strangers: bool = True
    own: bool = False


class Perils(Struct):
    coming: list[Coming] = []
    lessons: dict[str, list[str]] = {}
    """By enemy, what has beaten it, the latest last. An enemy is a threat's name and a species or an id."""
    routes: dict[int, list[int]] = {}
    """By the id of each thief or dragon, the cells that it has yet to pass, the next last."""
    pack: Pack | None = None
    snatchers_from: int | None = None
    """The site whose next thieves come for a child."""
    snatched: dict[int, int] = {}
    """By the id of each snatcher, the child whom it carries."""
    escaping: list[int] = []
    """The thieves whose routes lead out."""
    baited: list[int] = []
    """The thieves who carry drugged meat."""
    glimpsed: int = 0
    """When a thief last was."""
    rampage: Rampage | None = None
    curse: Curse | None = None
    risen: dict[int, Risen] = {}
    """By the id of the creature."""
    evil_told: Cause | None = None
    pyres: Pyres = field(default_factory=Pyres)
    blight: Blight | None = None
    plague_abroad: int = 0
    """Until this moment, whoever comes by road brings the plague."""
    plague_told: Cause | None = None
    plague: Plague | None = None

    def is_sick(self, dwarf: int) -> bool:
        case = self.plague.cases.get(dwarf) if self.plague else None
        return case is not None and case.is_sick

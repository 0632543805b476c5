"""What is stored about enemies and the pace at which they come."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta, Struct, field

from zztpp.fortress.content.raws import Motive
from zztpp.fortress.site.log import Cause

NORMAL = "normal"
Heads = Annotated[int, Meta(ge=0, le=1000)]


class Omen(Struct):
    """A warning that was given, and is shown among the dangers until it is over."""

    threat: str
    """A name in threats.toml."""
    text: str
    given: int
    due: int
    """When the threat is expected."""
    over: int
    cell: int = 0
    cause: Cause | None = None
    """The event that told of it."""


class Kit(Struct):
    """What a force brings beyond its warriors' blades."""

    archers: Heads = 0
    sappers: Heads = 0
    """They and the archers are some of its warriors."""
    trolls: Heads = 0
    shields: bool = False
    nets: Heads = 0
    known_traps: list[int] = []
    """The cells of the traps that it steps round."""
    siege: bool = False
    extra_days: Heads = 0
    """How much longer than usual it can stay."""


class Breach(Struct):
    """The one way in that a force is making."""

    route: list[int] = []
    """The cells from the place that it wants to the edge of its own ground."""
    stand: int = 0
    """Where the work is done from, or 0 while there is none to do."""
    face: int = 0
    """The cell that is being dug or broken."""
    is_dug: bool = False
    """It is work for sappers, and not for trolls."""
    work: int = 0
    """The ticks of one worker's work that have gone into the face."""
    next_plan: int = 0
    heard: Cause | None = None
    """The event in which the digging was first heard."""


class Force(Struct, kw_only=True):
    """An army, from when it sets out until it is only remembered. Its members have its id as their `aim`."""

    id: int
    home: int
    group: int
    leader: int | None
    count: Heads
    """Its warriors, without the leader or the trolls."""
    why: str
    """It follows "They come"."""
    motive: Motive = "wealth"
    cause: Cause | None = None
    want: str
    """A name in the table of wants."""
    quarry: int = 0
    """The id of the dwarf or the item that it is after."""
    kit: Kit = field(default_factory=Kit)
    lessons: list[str] = []
    """What it remembers, and has prepared for."""
    warnings: list[Cause] = []
    """The events that warned of it. The first is its army's `warning`."""

    # These are filled in when it arrives.
    arrival: Cause | None = None
    arrived: int = 0
    leaves: int = 0
    storms_at: int = 0
    """Until then it keeps to its camp, and hunts only those who are outside."""
    members: list[int] = []
    came: Heads = 0
    camp: int = 0
    goal: int = 0
    """Where its warriors make for."""
    breach: Breach = field(default_factory=Breach)
    barred_by: str = ""
    """The lesson that it will learn if it finds no way past."""
    barred_since: int = 0
    way_in: str = ""
    """A sentence that says how it broke in, if it had to."""
    carrier: int = 0
    """The member who is making off with its quarry."""
    gains: int = 0
    kills: int = 0
    nets_thrown: Heads = 0
    losses: dict[str, Heads] = {}
    """By the lesson that each teaches."""
    slayers: dict[int, Heads] = {}
    """For each dwarf, how many of it they slew."""
    outcome: str = ""
    """Once it has turned for home, why, in words that follow "They"."""
    has_failed: bool = False
    ended: int = 0

    @property
    def stays(self) -> bool:
        return self.kit.siege

    @property
    def is_marching(self) -> bool:
        return not (self.arrived or self.outcome)

    @property
    def is_attacking(self) -> bool:
        return bool(self.arrived and not self.outcome)


class Grudge(Struct):
    """What one people remembers of its attacks on the fortress."""

    lessons: list[str] = []
    """What beat each attack, the latest last."""
    traps: list[int] = []
    """The cells where traps have struck them."""
    dead: int = 0
    slayer: int = 0
    """The dwarf who slew most of them the last time."""
    paid: Heads = 0
    """How often they have been bought off."""
    is_sore: bool = False
    """Their last attack failed."""
    cause: Cause | None = None
    """The end of their last attack."""


class Loss(Struct):
    """A dwarf's death, kept so that a fall can be explained."""

    moment: int
    died_of: str
    slain_by: str
    force: int = 0


class Threats(Struct):
    difficulty: str = NORMAL
    """A name in difficulties.toml."""
    next_threat: int = 0
    """When the next sets out. It is 0 until the first has been given its day."""
    peace_until: int = 0
    grace_until: int = 0
    sent: list[tuple[int, str]] = []
    """The moment and the name of each threat that has set out."""
    omens: list[Omen] = []
    forces: list[Force] = []
    """Those that are abroad, and the last few that have gone."""
    grudges: dict[int, Grudge] = {}
    """By group."""
    losses: list[Loss] = []

"""The sorts of rule that a building can have. Each is a decorator, and takes the ids of kinds."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from zztpp.fortress.content.raws import Raws
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.scene import Scene
from zztpp.tiles import Behaviours

from .kinds import building_kind

Rule = TypeVar("Rule")

ticks = Behaviours[Callable[[Scene, Building], None]]()
"""It takes a turn, as often as its kind's cycle says."""
stepped_on = Behaviours[Callable[[Scene, Building, Creature], None]]()
"""A creature has just walked onto it."""
switched = Behaviours[Callable[[Scene, Building, bool], None]]()
"""A lever that is linked to it has been thrown on or off. Only a kind with this rule can be linked."""
switched_on = Behaviours[Callable[[Scene, Building], bool]]()
"""It is asked whether it has been switched on."""
operated = Behaviours[Callable[[Scene, Building, Creature], str]]()
"""An adventurer beside it tries to work it. The rule returns what the adventurer is told."""
sited = Behaviours[Callable[[Scene, int], str]]()
"""It is planned on a cell. The rule returns why it cannot go there, or nothing if it can."""
sited_whole = Behaviours[Callable[[Scene, Sequence[int]], str]]()
"""As `sited`, for a building of many cells that is judged, and refused, as a whole."""
doubted = Behaviours[Callable[[Scene, int], str]]()
"""It could be built on a cell. The rule returns why it would not work there as things stand, or nothing."""
planned = Behaviours[Callable[[Scene, Building, int], None]]()
"""It has just been planned. The rule is given the cell that is home to its builders."""
erected = Behaviours[Callable[[Scene, Building], None]]()
"""It has just been built."""
idle = Behaviours[Callable[[Scene, Building], str]]()
"""It is wanted for work. The rule returns why it cannot do any, or nothing if it can."""
drawn = Behaviours[Callable[[Scene, Building, int, str], tuple[str, int]]]()
"""One of its cells is shown. The rule is given the cell and the usual glyph, and returns glyph and colour."""
described = Behaviours[Callable[[Scene, Building], str]]()
"""It is pointed at. The rule returns its name, with whatever a player would want to know."""
EVASIONS: list[Callable[[Scene, Building, Creature], bool]] = []
"""Each says whether a creature knows of a trap, and steps round it."""


def rule_of(behaviours: Behaviours[Rule], raws: Raws, kind: str) -> Rule | None:
    return behaviours.by_id[building_kind(raws, kind).id]


def step_on(scene: Scene, creature: Creature) -> None:
    """Let the building under a creature that has just moved, if there is one, act on it."""
    building = scene.buildings.at.get(creature.cell)
    if building and building.built and (rule := rule_of(stepped_on, scene.raws, building.kind)):
        is_trap = building_kind(scene.raws, building.kind).is_trap
        if not (is_trap and any(evades(scene, building, creature) for evades in EVASIONS)):
            rule(scene, building, creature)

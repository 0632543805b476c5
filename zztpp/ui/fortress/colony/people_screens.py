"""The list of settlers, and all about one creature."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from zztpp.fortress import bodies
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.work.table import title_of
from zztpp.fortress.history.narration import Link
from zztpp.fortress.prose import capital, listed
from zztpp.fortress.site.creatures.nourishment import feels
from zztpp.fortress.site.entities import ALL_BLOOD, Creature, settler
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import HAPPY, freshness, mood, mood_name, thought_text
from zztpp.ui.fortress.list_view import (
    BAD,
    DIM,
    GOOD,
    HEADING,
    LINK,
    TEXT,
    Keys,
    LiveSheet,
    Piece,
    Row,
    flowed,
)
from zztpp.ui.fortress.site_picture import creature_name
from zztpp.ui.fortress.world.legends_view import LegendsView

if TYPE_CHECKING:
    from .fort_view import FortView


def doing(fort: Fort, creature: Creature) -> str:
    own = settler(creature)
    if job := fort.jobs.get(own.job):
        return title_of(fort, job)
    return "cut off" if creature.id in fort.colony.stranded else "on guard" if own.drafted else "idle"


def condition(scene: Scene, creature: Creature) -> Iterator[Row]:
    """Its body and its gear."""
    needs = scene.raws.needs if creature.side in ("colony", "hero") else {}
    troubles = [
        *bodies.wounds(creature.parts),
        *["bleeding"] * bool(creature.bleeding),
        *["pale from blood loss"] * (creature.blood < ALL_BLOOD * 0.7),
        *["feverish"] * bool(creature.infection),
        *(
            facts.feeling
            for need, facts in needs.items()
            if facts.feeling and feels(scene.world, creature, need)
        ),
    ]
    extra = [
        part.name
        for part in creature.parts[
            len(bodies.grow(scene.raws.bodies[scene.raws.creatures[creature.species].body])) :
        ]
    ]
    yield [
        Piece("Health: ", HEADING),
        Piece("; ".join(troubles), BAD) if troubles else Piece("whole", GOOD),
        Piece(f" Has grown: {listed(extra)}." * bool(extra)),
    ]
    skills = sorted(
        ((creature.skill(name), name) for name in creature.practice if creature.skill(name)), reverse=True
    )
    yield [
        Piece("Skills: ", HEADING),
        Piece(", ".join(f"{name} {level}" for level, name in skills) or "none"),
    ]
    yield [
        Piece("Carries: ", HEADING),
        Piece(", ".join(dict.fromkeys(map(scene.describe, scene.items.carried_by(creature)))) or "nothing"),
    ]


class CreatureSheet(LiveSheet):
    def __init__(self, view: FortView, creature: Creature) -> None:
        super().__init__()
        self.view, self.fort, self.creature = view, view.fort, creature
        self.title = creature_name(self.fort, creature)

    def make_rows(self) -> list[Row]:
        fort, creature, own = self.fort, self.creature, self.creature.settler
        rows = list(condition(fort, creature))
        if own:
            friends = listed(
                [fort.name_of(fort.creatures[friend]) for friend in own.friends if friend in fort.creatures]
            )
            rows = [
                [
                    Piece(
                        f"{capital(mood_name(mood(fort.world, creature)))}, "
                        f"and {doing(fort, creature)}. Likes {own.liking}."
                    )
                ],
                *rows,
            ]
            rows += [
                [Piece("Friends: ", HEADING), Piece(friends or "none")],
                [Piece("Labours: ", HEADING), Piece(", ".join(own.labours) or "none")],
            ]
            rows += [[Piece("Last gave up ", HEADING), Piece(own.gave_up)]] * bool(own.gave_up)
            rows += [[], [Piece("Lately:", HEADING)]]
            worths = [
                (round(t.worth * freshness(fort.world, t)), thought_text(t)) for t in reversed(own.thoughts)
            ]
            rows += [
                [Piece(f"{worth:>+4} ", GOOD if worth > 0 else BAD), Piece(capital(text))]
                for worth, text in worths
                if worth
            ]
        return [line for row in rows for line in flowed(row, self.width, 2)]

    def keys(self) -> Keys:
        fort, creature = self.fort, self.creature
        keys: Keys = {"z": ("Go to", partial(self.view.jump_to, creature.cell))}
        if creature.figure is not None:
            keys["l"] = (
                "Legends",
                lambda: self.app.push(LegendsView(fort.world, Link("figure", creature.figure or 0))),
            )
        if own := creature.settler:
            keys["d"] = (
                "Dismiss" if own.drafted else "Draft",
                partial(orders.draft, fort, creature, not own.drafted),
            )
            if fort.items.free["ooze"] and any(
                fort.items[number].owned for number in fort.items.free["ooze"]
            ):
                keys["o"] = "Apply ooze", partial(orders.anoint, fort, creature)
        return keys


class SettlersSheet(LiveSheet):
    """Each labour is a switch, which shows the skill in it."""

    def __init__(self, view: FortView) -> None:
        super().__init__()
        self.view, self.fort = view, view.fort

    @property
    def chosen(self) -> Creature:
        return list(self.fort.dwarves.values())[self.index]

    def make_rows(self) -> list[Row]:
        fort = self.fort
        initials = " ".join(f"{labour.short:<2}" for labour in fort.raws.labours.values())
        self.heading = f"{'Name':<17}{'Mood':<10}{'Doing':<11}{initials}"
        self.title = f"{len(fort.dwarves)} {fort.raws.plural(fort.raws.founders)}" + (
            f": {list(fort.raws.labours)[self.link - 1]}" if self.link else ""
        )
        return [self._row(creature) for creature in fort.dwarves.values()]

    def _row(self, creature: Creature) -> Row:
        fort, own, spirits = self.fort, settler(creature), mood(self.fort.world, creature)
        hurt = any(part.open for part in creature.parts)
        row = [
            Piece(
                f"{fort.name_of(creature)[:16]:<17}",
                BAD if hurt else HEADING if own.drafted else LINK,
                lambda: self.app.push(CreatureSheet(self.view, creature)),
            ),
            Piece(f"{mood_name(spirits):<10}", GOOD if spirits > HAPPY else TEXT if spirits > -15 else BAD),
            Piece(f"{doing(fort, creature)[:10]:<11}"),
        ]
        for labour in fort.raws.labours:
            allowed = labour in own.labours
            shown = f"{creature.skill(labour) or '+':>2}" if allowed else " ·"
            row += [
                Piece(
                    shown,
                    0x2F if allowed else DIM,
                    partial(orders.set_labour, fort, creature, labour, not allowed),
                ),
                Piece(" "),
            ]
        return row

    def keys(self) -> Keys:
        if not self.fort.dwarves:
            return {}
        drafted = settler(self.chosen).drafted
        return {
            "enter": ("Switch labour" if self.link else "Thoughts and wounds", self.follow),
            "right": ("Labours", partial(self._step_link, 1)),
            "d": (
                "Dismiss" if drafted else "Draft",
                partial(orders.draft, self.fort, self.chosen, not drafted),
            ),
            "z": ("Go to", partial(self.view.jump_to, self.chosen.cell)),
        }

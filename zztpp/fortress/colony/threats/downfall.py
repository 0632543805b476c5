"""Explaining a fall: what killed the dwarves, which warnings came, and what would have answered it."""

from __future__ import annotations

from collections import Counter

from zztpp.fortress.calendar import DAY, SEASON, date, month_and_year
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.prose import capital, counted
from zztpp.fortress.site.creatures.lifecycle import Died
from zztpp.fortress.site.events import reacts

from .blockade import besiegers
from .forces import folk, force_numbered, force_of
from .lessons import rows_of
from .records import Force, Loss, Omen
from .wording import preparations, uncapital

WARNING, ANSWER = "Warning, on", "The answer to"
"""How the sentences of each sort begin."""
MOST_LOSSES_KEPT = 100
LAST_DAYS = 2 * SEASON
"""The deaths of this long before the last one are what the fortress fell of."""


@reacts(Died, on=Fort)
def note_the_loss(fort: Fort, event: Died) -> None:
    """A death is laid to the force of whoever dealt it, and a death of want to a siege."""
    dead, killer, losses = event.victim, event.killer, fort.colony.threats.losses
    if dead.settler:
        force = force_of(fort, killer) if killer and killer.side == "foe" else None
        force = force or (None if event.slain_by else besiegers(fort))
        losses.append(Loss(fort.world.now, event.died_of, event.slain_by, force.id if force else 0))
        del losses[:-MOST_LOSSES_KEPT]


def why_it_fell(fort: Fort) -> list[str]:
    """Return a few sentences for the end of a fortress. There are none while anyone lives in it."""
    losses = fort.colony.threats.losses
    if fort.dwarves or not losses:
        return []
    last = [loss for loss in losses if losses[-1].moment - loss.moment <= LAST_DAYS]
    return [*_last_blow(fort, last), *_worse_blow(fort, last)]


def _worse_blow(fort: Fort, last: list[Loss]) -> list[str]:
    """Whoever finished the fortress may only have found what an earlier army had left of it."""
    lately = Counter(loss.force or loss.slain_by or loss.died_of for loss in last)
    tolls = Counter(loss.force for loss in fort.colony.threats.losses if loss.force not in (0, *lately))
    for number, count in tolls.most_common(1):
        if count > max(lately.values()) and (force := force_numbered(fort, number)):
            dead = counted(count, fort.raws.founders, fort.raws.plural(fort.raws.founders))
            toll = f"The worst blow came earlier: in {month_and_year(force.arrived)}, {folk(fort, force)}"
            answers = (sentence for name in rows_of(force.kit) for sentence in _answer(fort, name))
            return [f"{toll} were the death of {dead}. {capital(force.way_in)}".strip(), *answers]
    return []


def _last_blow(fort: Fort, last: list[Loss]) -> list[str]:
    worst, count = Counter(
        loss.force or loss.slain_by or loss.died_of for loss in reversed(last)
    ).most_common(1)[0]
    theirs = [loss for loss in last if worst == (loss.force or loss.slain_by or loss.died_of)]
    race = fort.raws.founders
    who = f"the last {counted(len(last), race, fort.raws.plural(race))}".replace("last 1 ", "last ")
    who = who if count == len(last) else f"{count} of {who}"
    if force := force_numbered(fort, theirs[0].force):
        return _fall_to_force(fort, force, who)
    loss = theirs[0]
    how = (
        f"fell to {loss.slain_by or 'an army'}" if loss.slain_by or loss.force else f"died of {loss.died_of}"
    )
    omens = [omen for omen in fort.colony.threats.omens if omen.given <= loss.moment <= omen.over + SEASON]
    return [
        capital(f"{who} {how}."),
        *(_omen_and_answer(fort, omens[-1]) if omens else _alerts_before(fort, loss)),
    ]


def _fall_to_force(fort: Fort, force: Force, who: str) -> list[str]:
    first = capital(f"{folk(fort, force)} came {force.why}, and were the death of {who}.")
    how = capital(force.way_in) or ("" if force.stays else "The way in stood open.")
    entries = filter(None, map(fort.log.get, force.warnings))
    return [
        " ".join(filter(None, [first, preparations(fort, force, in_the_past=True), how])),
        *(_warning(entry.moment, entry.fact, force.arrived) for entry in entries),
        *(sentence for name in rows_of(force.kit) for sentence in _answer(fort, name)),
    ]


def _warning(moment: int, text: str, came: int) -> str:
    notice = f", {counted((came - moment) // DAY, 'day')} before" if came - moment >= DAY else ""
    return f"{WARNING} {date(moment)}{notice}: {text}"


def _answer(fort: Fort, name: str) -> list[str]:
    facts = fort.raws.threats.get(name)
    return [f"{ANSWER} {uncapital(facts.title)}: {uncapital(facts.answer)}."] if facts else []


def _omen_and_answer(fort: Fort, omen: Omen) -> list[str]:
    return [_warning(omen.given, omen.text, omen.due), *_answer(fort, omen.threat)]


def _alerts_before(fort: Fort, loss: Loss) -> list[str]:
    """Where no threat is to blame, the last alert before the first death is the warning."""
    earlier = (entry for entry in reversed(fort.log.entries) if 0 < loss.moment - entry.moment <= SEASON)
    alert = next((entry for entry in earlier if entry.level == "alert" and entry.kind != Died.kind), None)
    return [_warning(alert.moment, alert.text, loss.moment)] if alert else []

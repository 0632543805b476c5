"""The director, which decides when the next threat sets out and which it is."""

from __future__ import annotations

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import DAWN, every
from zztpp.fortress.site.events import reacts

from .armies import ArmySetOut
from .pace import DifficultySet, difficulty, is_at_peace, pressure
from .table import THREATS, Threat

LOOK_AGAIN_DAYS = 7
RECENT = 4
"""A threat is less likely for each time that it is among the last so many."""


@every(DAY, at=DAWN, order=2)
def draw_enemies(fort: Fort) -> None:
    threats, now = fort.colony.threats, fort.world.now
    if not fort.site:
        return
    if not threats.next_threat:
        _set_first_day(fort)
    elif now >= threats.next_threat and not is_at_peace(fort) and not _is_army_abroad(fort):
        sent = _send_threat(fort)
        threats.next_threat = now + (_gap_days(fort) if sent else LOOK_AGAIN_DAYS) * DAY


def _set_first_day(fort: Fort) -> None:
    """A fortress that is no longer new, and has no day set, comes from an earlier release."""
    threats, now = fort.colony.threats, fort.world.now
    threats.next_threat = now + fort.dice.between(*sorted(difficulty(fort).first_days)) * DAY
    if fort.age > DAY:
        threats.next_threat = threats.grace_until = now + fort.raws.tuning.sieges.grace_days * DAY


def _is_army_abroad(fort: Fort) -> bool:
    is_attacked = any(force.is_attacking for force in fort.colony.threats.forces)
    return is_attacked or any(army.errand == "raid" for army in fort.colony.armies)


def _gap_days(fort: Fort) -> int:
    """The longest gap shrinks toward the shortest as the pressure grows."""
    least, most = sorted(difficulty(fort).gap_days)
    shrinkage = (most - least) * pressure(fort) // fort.raws.tuning.sieges.largest_army
    return fort.dice.between(least, most - shrinkage)


def _send_threat(fort: Fort) -> bool:
    """Draw threats by their weights until one has the means to come."""
    now_pressure = pressure(fort)
    weights = {name: _weight(fort, THREATS[name], now_pressure) for name in sorted(THREATS)}
    names = [name for name, weight in weights.items() if weight]
    while names:
        name = fort.dice.weighted(names, [weights[name] for name in names])
        if THREATS[name].set_out(fort):
            fort.colony.threats.sent.append((fort.world.now, name))
            return True
        names.remove(name)
    return False


def _weight(fort: Fort, threat: Threat, now_pressure: int) -> float:
    facts, sent = fort.raws.threats.get(threat.name), fort.colony.threats.sent
    if not facts or (facts.enemy and not difficulty(fort).enemies):
        return 0
    is_resting = any(
        name == threat.name and fort.world.now - moment < facts.rest_days * DAY for moment, name in sent
    )
    if is_resting or now_pressure < facts.least_pressure or fort.age < facts.earliest_day * DAY:
        return 0
    repeats = sum(name == threat.name for _, name in sent[-RECENT:])
    return facts.weight * (threat.urge(fort) if threat.urge else 1) / (1 + 2 * repeats)


@reacts(ArmySetOut, on=Fort)
def put_off_next_threat(fort: Fort, event: ArmySetOut) -> None:
    """An army that a petition or a feud brings takes the place of the next threat."""
    threats = fort.colony.threats
    if threats.next_threat:
        threats.next_threat = max(threats.next_threat, fort.world.now) + min(difficulty(fort).gap_days) * DAY


@reacts(DifficultySet, on=Fort)
def change_pace(fort: Fort, event: DifficultySet) -> None:
    """The next threat is brought within the new difficulty's longest wait."""
    threats, level = fort.colony.threats, difficulty(fort)
    if threats.next_threat:
        longest = max(level.gap_days if threats.sent else level.first_days)
        threats.next_threat = min(threats.next_threat, fort.world.now + longest * DAY)

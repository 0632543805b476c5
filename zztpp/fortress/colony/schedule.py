"""The fortress's clock: what happens each tick, day, month and year."""

from __future__ import annotations

from zztpp.fortress import bodies
from zztpp.fortress.calendar import DAY, MONTH, SEASON, YEAR, month_and_year, season_of
from zztpp.fortress.history.simulation import Ages
from zztpp.fortress.site import ticking
from zztpp.fortress.site.creatures import ai, healing, wildlife
from zztpp.fortress.site.entities import Creature

from . import arrivals, cut_off, foreman, trade
from .fort import Fort, settler
from .means import candidates
from .moods import HAPPY, MISERABLE, mood, think
from .settlers import take_turn, throw_tantrum

FOREMAN_TICKS = 150
TANTRUM_CHANCE, INSPIRATION_CHANCE, FRIENDSHIP_CHANCE = 0.2, 0.0015, 0.03
"""Each day."""
EXPERT, MOST_FRIENDS, GRACE_DAYS = 8, 4, 5
CRAFTS = ("carpentry", "masonry", "mechanics", "smithing")


def tick(fort: Fort) -> None:
    ticking.tick(fort, take_turn)
    now = fort.world.now
    if now % FOREMAN_TICKS == 1:
        foreman.fill_workshops(fort)
        cut_off.call_roll(fort, check_needs=now % DAY == 1)
        # The day's chores are spread over it, so that no one tick is long.
        _CHORES[now % DAY // FOREMAN_TICKS](fort)


def _dawn(fort: Fort) -> None:
    now = fort.world.now - 1
    if now == fort.world.history.events[fort.colony.founding].moment:
        return
    if not now % MONTH:
        write_journal(fort, now - 1)
        wildlife.bring_animals(fort, harmless=arrivals.age(fort) < SEASON)
        wildlife.stir_caverns(fort)
        trade.send_caravans(fort)
    if not now % SEASON:
        fort.report(f"{season_of(now)} has come.")
        arrivals.draw_migrants(fort)
        arrivals.draw_enemies(fort)
    if not now % YEAR:
        Ages(fort.world).live_a_year(at_once=True)


def write_journal(fort: Fort, ended: int) -> None:
    """For the month of that moment. Haulers store it like any treasure."""
    lines = dict(sorted(fort.colony.ledger.months.get(ended // MONTH, {}).get("made", {}).items()))
    if fort.site:
        label = f"journal of {fort.world.say(fort.site.name)}, {month_and_year(ended)}"
        journal = fort.acquire(
            fort.new_item("journal", "parchment", origin=fort.site_id, lines=lines, label=label), "brought"
        )
        journal.made = ended
        fort.put(journal, fort.colony.meeting)


def _heal(fort: Fort) -> None:
    def resting(creature: Creature) -> bool:
        job = fort.jobs.get(creature.settler.job) if creature.settler else None
        return not creature.settler or job is None or job.kind in ("rest", "sleep", "eat", "drink")

    was_freezing = fort.ground.freezing
    ticking.pass_a_day(fort, resting)
    if fort.ground.freezing != was_freezing:
        fort.report("The water outdoors has frozen." if fort.ground.freezing else "The thaw has come.")


def _feel(fort: Fort) -> None:
    now, tuning, dice = fort.world.now, fort.raws.tuning, fort.dice
    unburied = [
        fort.items[n]
        for n in sorted(candidates(fort, "mourned corpse"))
        if now - fort.items[n].made > GRACE_DAYS * DAY
    ]
    for creature in list(fort.settlers.values()):
        if creature.id not in fort.creatures:
            continue
        if cause := healing.privation(creature, tuning, now):
            creature.attacker = 0
            fort.kill(creature, cause)
            continue
        for troubled, text, worth in (
            (now - creature.drank > (tuning.thirsty_days + GRACE_DAYS) * DAY, "is parched", -25),
            (now - creature.ate > (tuning.hungry_days + GRACE_DAYS) * DAY, "is starving", -25),
            (healing.needs_rest(creature), "is in pain", -15),
            (bool(unburied), "is haunted by the unburied dead", -10 - 5 * min(len(unburied), 4)),
        ):
            if troubled:
                if worth == -25 and not any(
                    t.text == text and now - t.moment <= 2 * DAY
                    for c in fort.settlers.values()
                    for t in settler(c).thoughts
                ):
                    fort.report(f"{fort.called(creature)} {text}!", creature.cell, "alarm")
                think(fort, creature, text, worth)
        _keep_company(fort, creature)
        own, spirits = settler(creature), mood(fort, creature)
        if spirits <= MISERABLE and dice.chance(TANTRUM_CHANCE):
            throw_tantrum(fort, creature)
        elif (
            own.inspired
            and not own.drafted
            and (own.job not in fort.jobs or fort.jobs[own.job].kind == "haul")
        ):
            foreman.commission_masterwork(fort, creature)
        elif (
            spirits >= HAPPY
            and not own.inspired
            and max(map(creature.skill, CRAFTS)) >= EXPERT
            and dice.chance(INSPIRATION_CHANCE)
        ):
            own.inspired = not bodies.is_addled(creature.parts)
            fort.report(f"{fort.called(creature)} is inspired, and dreams of a masterwork.", creature.cell)


def _keep_company(fort: Fort, creature: Creature) -> None:
    own = settler(creature)
    if fort.dice.chance(FRIENDSHIP_CHANCE) and (
        other := ai.closest(fort, creature, (c for c in fort.settlers.values() if c is not creature), 4)
    ):
        if other.id not in own.friends and max(len(own.friends), len(settler(other).friends)) < MOST_FRIENDS:
            own.friends.append(other.id)
            settler(other).friends.append(creature.id)
        if other.id in own.friends:
            think(fort, creature, "talked with a friend", 6)


_CHORES = (
    _dawn, _heal, _feel, foreman.tend_farms, foreman.care_for_all, foreman.free_stalled_workshops,
    arrivals.march_armies, trade.mind_caravans,
)  # fmt: skip

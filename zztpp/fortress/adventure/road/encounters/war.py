"""What war puts on the road: armies, those who flee them, and the fields that they leave."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.adventure.folk import deeds
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.road import odds
from zztpp.fortress.adventure.road.records import Meeting
from zztpp.fortress.adventure.road.skirmish import CAUGHT, Band
from zztpp.fortress.adventure.road.table import Option, Outcome, Parley, Surroundings, encounter
from zztpp.fortress.adventure.road.terms import Term
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.scribe import Scribe

FEWEST_IN_AN_ARMY, MARCHING_SHARE, SCOUTS, LONGEST_CAMPAIGN = 8, 0.4, 2, 30
FLEEING_YEARS, FEWEST_TO_FLEE = 3, 12
DEAD_ONE_IN, PLUNDER_SHARE = 6, 0.2


def _find_army(near: Surroundings) -> Meeting | None:
    """A people at war marches on its enemy. A tribe needs no war."""
    groups, marches = near.history.groups, []
    for home in near.history.sites:
        if home.owner is None or home.facts.is_played or home.population * MARCHING_SHARE < FEWEST_IN_AN_ARMY:
            continue
        wars, is_tribe = groups[home.owner].wars, near.world.raws.creatures[near.race(home)].role == "tribe"
        for town in near.towns() if wars or is_tribe else ():
            is_in_reach = near.far(home) + near.far(town) <= LONGEST_CAMPAIGN and near.is_between(home, town)
            if (is_tribe or town.owner in wars) and is_in_reach:
                marches.append((home, town, wars.get(town.owner or 0)))
    if not marches:
        return None
    home, town, war = near.dice.pick(marches)
    count = int(home.population * MARCHING_SHARE)
    story = (
        f"{near.folk(home, count)} from {near.name(home)} are marching on {near.name(town)}, "
        "with drums and banners."
    )
    if war is not None:
        story += f" {near.tale(near.history.events[war])}"
    return Meeting(story, home.id, town.id, near.race(home), count, war)


def _battle(p: Parley, is_warned: bool) -> Term:
    """The army really arrives. A town that is warned throws it back."""
    home, town, dead = p.site, p.other, max(p.meeting.count // DEAD_ONE_IN, 1)

    def fight() -> None:
        loser = home if is_warned else town
        loser.population = max(loser.population - dead, min(loser.population, 1))
        plunder = 0 if is_warned else int(town.wealth * PLUNDER_SHARE)
        town.wealth, home.wealth = town.wealth - plunder, home.wealth + plunder
        if leaders := p.world.history.residents(home):
            facts = {
                "other_group": town.owner,
                "cause": p.meeting.event,
                "count": p.meeting.count,
                "dead": dead,
            }
            days = p.world.land.distance(home.square, town.square)
            kind = event_kinds.REPULSE if is_warned else event_kinds.RAID
            scribe = Scribe(p.world, p.world.dice("battle"))
            town.last_harm = scribe.record(kind, town, leaders[0], motive="power", days=days, **facts).id

    if is_warned:
        return Term(f"{p.name(town)} throws them back", "gain", fight)
    return Term(f"{p.name(town)} is raided", "cost", fight)


@encounter("army", "An army on the march", _find_army)
def army(p: Parley) -> Iterator[Option]:
    scouts, town = p.band._replace(heads=SCOUTS), p.name(p.other)
    raid, service = _battle(p, is_warned=False), f"warned {town} of an army"
    seen = Outcome("Their scouts stumble on you.", raid, p.fight(scouts, CAUGHT))
    is_own_people = p.site.owner == p.adventure.figure.group
    if is_own_people:
        yield Option("Let them pass: they are your own people", Outcome("You watch them go by.", raid))
        drilled = p.days(2), p.lesson("fighting"), p.feast(), raid
        yield Option("March with them a while", Outcome("You share their drill and their pot.", *drilled))
    else:
        hidden = Outcome("You lie in a ditch until the last has gone by.", raid)
        yield Option("Hide, and let them pass", hidden, odds.of_hiding(p.adventure, p.facts.odds + 15), seen)
        yield Option("Go round", Outcome("You give the army a wide berth.", p.days(1), raid))
    saved = _battle(p, is_warned=True), p.deed(deeds.RESCUE, service, p.other), p.gratitude(p.other, service)
    lit = Outcome(f"You light a beacon on a hilltop, and see {town} answer it.", p.days(2), *saved)
    yield Option(f"Slip ahead, and warn {town}", lit, odds.of_hiding(p.adventure, p.facts.odds), seen)
    yield Option(
        "Cut down their scouts",
        Outcome(
            "An army with no scouts is soon seen coming.",
            *saved[:2],
            p.grudge(p.site, "fell upon their scouts"),
            p.fight(scouts._replace(heads=SCOUTS + 1)),
        ),
    )
    if is_town(p.world, p.site) and not is_own_people:
        sold = Outcome("Their captain pays well for word of the road.", p.earn(p.facts.coins), raid)
        yield Option(
            "Sell them what you know",
            sold,
            odds.of_pleading(p.adventure, p.facts.odds),
            Outcome("They take you for a spy, and hold you.", p.days(2), raid),
        )


def _find_refugees(near: Surroundings) -> Meeting | None:
    """They come from a town that has lately been attacked, or that was attacked in a war that goes on."""
    for town in near.near(near.towns()):
        harm = None if town.last_harm is None else near.history.events[town.last_harm]
        wars = near.history.groups[town.owner or 0].wars
        is_fresh = harm and (near.world.year - harm.year <= FLEEING_YEARS or harm.group in wars)
        cause = harm if is_fresh else near.history.events[min(wars.values())] if wars else None
        haven = next((other for other in near.towns() if other is not town and other.owner not in wars), None)
        if cause and haven and town.population >= FEWEST_TO_FLEE:
            count = near.dice.between(3, 6)
            story = (
                f"{near.folk(town, count)} from {near.name(town)} are dragging "
                f"a handcart toward {near.name(haven)}. {near.tale(cause)}"
            )
            return Meeting(story, town.id, haven.id, near.race(town), count, cause.id)
    return None


def _resettle(p: Parley, arrivals: int) -> Term:
    count = p.meeting.count

    def move() -> None:
        p.site.population = max(p.site.population - count, min(p.site.population, 1))
        p.other.population += arrivals

    if arrivals == count:
        return Term(f"all reach {p.name(p.other)}", "gain", move)
    return Term(f"{count - arrivals} will die on the way", "cost", move)


@encounter("refugees", "Refugees", _find_refugees)
def refugees(p: Parley) -> Iterator[Option]:
    saved, lost = _resettle(p, p.meeting.count), _resettle(p, p.meeting.count // 2)
    kindness = f"helped the refugees of {p.name(p.site)}"
    thanks = p.deed(deeds.SERVICE, kindness, p.site), p.gratitude(p.other, kindness)
    yield Option(
        "Share your food",
        Outcome("You share it out, and the children are fed first.", p.give_food(2), saved, *thanks),
    )
    yield Option(
        "See them on their way",
        Outcome("You bring them past the worst of the road.", p.days(2), saved, *thanks),
    )
    nursed = Outcome("By morning the fever has broken.", p.days(1), saved, *thanks)
    yield Option(
        "Nurse their sick",
        nursed,
        odds.of_skill(p.adventure, p.facts.odds, odds.NURSING, gear="bandage"),
        Outcome("You can do nothing for them.", p.days(1), lost),
    )
    yield Option("Ask what lies ahead", Outcome("They tell you, and trudge on.", p.unknown_place(), lost))


def _find_battlefield(near: Surroundings) -> Meeting | None:
    fields = [site for site in near.near(near.history.sites) if site.last_harm is not None]
    if not fields:
        return None
    battle = near.history.events[near.dice.pick(fields).last_harm or 0]
    story = f"Bones and rusted iron lie in the grass. {near.tale(battle)}"
    return Meeting(
        story,
        battle.site,
        subject=near.dice.pick(("spear", "axe", "helm", "hammer", "sword")),
        event=battle.id,
    )


@encounter("battlefield", "An old battlefield", _find_battlefield)
def battlefield(p: Parley) -> Iterator[Option]:
    found = Outcome(
        "Under a shield you find something that the rust has spared.",
        p.goods(p.meeting.subject, 1, "iron", 2),
    )
    if "revenant" in p.world.raws.creatures and p.world.land.alignment(p.journey.square) != "good":
        mishap = Outcome("A hand closes on your ankle.", p.fight(Band("revenant", 1), CAUGHT))
    else:
        mishap = Outcome("You put your hand on a hidden blade.", p.wound())
    yield Option(
        "Search the dead", found, odds.of_skill(p.adventure, p.facts.odds, odds.SNEAKING, hands=1), mishap
    )
    rites = p.deed(deeds.SERVICE, f"buried the dead of {p.name(p.site)}", p.site)
    yield Option("Bury them", Outcome("You raise a cairn over the fallen.", p.days(1), rites))
    yield Option("Walk on", Outcome("You leave the dead to the crows."))

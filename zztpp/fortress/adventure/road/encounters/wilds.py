"""What the land itself puts in the way: beasts, a dragon's shadow, weather, rivers and rough ground."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.adventure.road import baggage, odds
from zztpp.fortress.adventure.road.records import Meeting
from zztpp.fortress.adventure.road.skirmish import CAUGHT
from zztpp.fortress.adventure.road.table import Option, Outcome, Parley, Surroundings, encounter
from zztpp.fortress.adventure.road.terms import Term
from zztpp.fortress.calendar import DAY, MONTH, WARMTH, YEAR, season_of
from zztpp.fortress.prose import a, capital
from zztpp.fortress.site.creatures.healing import needs_rest
from zztpp.fortress.site.map.survey import survey
from zztpp.fortress.wayside import Traces

SMALLEST_GAME, PACK_KILOGRAMS, MOST_IN_A_PACK, KILOGRAMS_A_RATION, MOST_RATIONS = 2, 100, 3, 30, 4
DRAGONS_ABSENCE_DAYS, HERBS_VEGETATION = 12, 20


def _animals(near: Surroundings, is_fierce: bool) -> list[str]:
    """List the animals that live in this square, and that the region still has."""
    species, left = near.world.raws.creatures, near.world.land.region(near.square).populations
    return [
        name
        for name in survey(near.world, near.square).animals
        if (species[name].temper == "fierce") == is_fierce
        and left.get(name)
        and species[name].size >= SMALLEST_GAME
    ]


def _find_beast(near: Surroundings) -> Meeting | None:
    if not (beasts := _animals(near, is_fierce=True)):
        return None
    beast, raws = near.dice.pick(beasts), near.world.raws
    count = max(min(PACK_KILOGRAMS // raws.creatures[beast].size, MOST_IN_A_PACK), 1)
    who = f"{capital(a(beast))} has" if count == 1 else f"{count} {raws.plural(beast)} have"
    how = near.dice.pick(
        ("been following you since noon", "made a kill on the path ahead", "caught your scent")
    )
    return Meeting(f"{who} {how}, in {near.region}.", subject=beast, count=count)


@encounter("beast", "Hunted", _find_beast)
def beast(p: Parley) -> Iterator[Option]:
    sprung = Outcome("You are run down.", p.fight(p.band, CAUGHT))
    yield Option("Stand and fight", Outcome("You choose your ground.", p.fight(p.band)))
    yield Option("Throw food", Outcome("You are well away before it is eaten.", p.give_food()))
    scared = odds.of_skill(p.adventure, p.facts.odds, odds.HUNTING, hands=1)
    yield Option("Drive it off with fire", Outcome("The eyes go back into the dark."), scared, sprung)
    yield Option("Climb, and wait", Outcome("It is a long, cold wait.", p.days(2)))


def _find_herd(near: Surroundings) -> Meeting | None:
    if not (game := _animals(near, is_fierce=False)):
        return None
    animal = near.dice.pick(game)
    sign = near.dice.pick(
        ("You cross the fresh tracks of {}", "You come downwind of {}", "At a drinking place you surprise {}")
    )
    return Meeting(
        f"{sign.format(near.world.raws.plural(animal))} in {near.region}.", subject=animal, count=1
    )


@encounter("herd", "Game", _find_herd)
def herd(p: Parley) -> Iterator[Option]:
    animal, left = p.meeting.subject, p.world.land.region(p.journey.square).populations
    species = p.world.raws.creatures[animal]
    meat = p.goods("roast", min(1 + species.size // KILOGRAMS_A_RATION, MOST_RATIONS), "game")

    def butcher() -> None:
        left[animal] = max(left.get(animal, 0) - 1, 0)
        meat.apply()

    kill = meat._replace(apply=butcher)
    missed = (
        Outcome(f"The {animal} turns on you.", p.wound())
        if species.size >= PACK_KILOGRAMS
        else Outcome("The chase leads you far astray.", p.days(1))
    )
    chance = odds.of_skill(p.adventure, p.facts.odds, odds.HUNTING, hands=1, gear="crossbow")
    yield Option("Stalk one", Outcome(f"You bring down {a(animal)}.", kill, p.feast()), chance, missed)
    yield Option(
        "Set snares, and wait",
        Outcome(f"On the second morning you have {a(animal)}.", p.days(2), kill, p.feast()),
    )
    yield Option("Let them be", Outcome("You walk on."))


def _find_dragon(near: Surroundings) -> Meeting | None:
    for lair in near.near(site for site in near.history.sites if site.owner is None and site.ruined is None):
        for figure in near.history.residents(lair):
            if near.world.raws.creatures[figure.race].role == "dragon":
                who = f"the {figure.race} {near.world.say(figure.name)}"
                return Meeting(
                    f"A shadow slides over you. It is {who}, flying out from {near.name(lair)} to hunt.",
                    lair.id,
                )
    return None


@encounter("dragon", "Wings overhead", _find_dragon)
def dragon(p: Parley) -> Iterator[Option]:
    def leave_the_lair() -> None:
        traces = p.adventure.legacy.wayside.traces.setdefault(
            p.site.id, Traces(p.world.history.heads(p.site))
        )
        traces.empty_until = p.world.now + DRAGONS_ABSENCE_DAYS * DAY

    absence = Term(f"its hoard lies unguarded for {DRAGONS_ABSENCE_DAYS} days", "gain", leave_the_lair)
    watched = Outcome("It is flying far, and you have seen where it came out.", p.secret_of(p.site), absence)
    burnt = Outcome("It sees you, and breathes as it passes.", p.wound(), p.wound(), p.spoil_food(2))
    yield Option("Climb a rock, and watch it", watched, odds.of_hiding(p.adventure, p.facts.odds), burnt)
    yield Option(
        "Run for cover", Outcome("It passes over."), odds.of_hiding(p.adventure, p.facts.odds + 25), burnt
    )
    yield Option("Lie still until dark", Outcome("You do not move until the stars are out.", p.days(1)))


def _find_weather(near: Surroundings) -> Meeting | None:
    world = near.world
    degrees = world.land.at("temperature", near.square) + WARMTH[world.now % YEAR // MONTH]
    possible = {
        name: weather
        for name, weather in world.raws.tuning.road.weather.items()
        if world.land.biome(near.square) in weather.biomes or not weather.biomes
        if season_of(world.now) in weather.seasons or not weather.seasons
        if weather.coldest <= degrees <= weather.warmest
    }
    if not possible:
        return None
    name = near.dice.pick(list(possible))
    return Meeting(possible[name].sight.replace("{region}", near.region), weather=name)


@encounter("weather", "Foul weather", _find_weather)
def weather(p: Parley) -> Iterator[Option]:
    name = p.meeting.weather or ""
    facts = p.world.raws.tuning.road.weather[name]
    rest = p.mend(2 * facts.days) if needs_rest(p.adventure.hero) else None
    yield Option("Take shelter", Outcome(f"You sit out the {name}.", p.days(facts.days), rest))
    chance = odds.of_skill(p.adventure, facts.odds, odds.HUNTING, gear=facts.guarded_by)
    # With no food to lose, pushing on would otherwise cost no more than sheltering does.
    wounds = facts.wounds or not baggage.rations(p.adventure)
    harm = Outcome(facts.harm, p.wound() if wounds else p.spoil_food(2))
    yield Option("Push on", Outcome(f"You put your head down, and come through the {name}."), chance, harm)


def _find_ford(near: Surroundings) -> Meeting | None:
    if not (river := near.world.land.river(near.square)):
        return None
    town, name = next(iter(near.near(near.towns())), None), near.world.say(river.name)
    ferry = f" A ferry from {near.name(town)} is moored at the bank." if town else ""
    return Meeting(
        f"{capital(name)} runs fast and brown across your way.{ferry}",
        town.id if town else None,
        subject=name,
    )


@encounter("ford", "A river", _find_ford)
def ford(p: Parley) -> Iterator[Option]:
    swims = p.world.raws.creatures[p.adventure.hero.species].swims
    chance = odds.of_skill(p.adventure, p.facts.odds, "fishing", hands=1).plus(
        "a swimmer", odds.FROM_GEAR * swims
    )
    swept = Outcome("The current rolls you over the stones.", p.wound(), p.spoil_food(1))
    yield Option("Wade across", Outcome(f"You cross {p.meeting.subject}, wet to the neck."), chance, swept)
    if p.meeting.site is not None:
        yield Option(
            "Take the ferry",
            Outcome(
                "The ferry's owner talks all the way over.", p.pay(p.facts.coins, p.site), p.unknown_place()
            ),
        )
    yield Option(
        "Look for a ford, and fish",
        Outcome("You find shallows upstream, and a trout in them.", p.days(1), p.feast()),
    )


def _find_short_cut(near: Surroundings) -> Meeting | None:
    if len(near.adventure.journey.road.route) < 3:
        return None
    way = near.dice.pick(("A goat track", "A dry gully", "An overgrown road", "A line of old cairns"))
    return Meeting(f"{way} strikes straight across {near.region}, the way that you are going.", subject=way)


@encounter("short cut", "A short cut", _find_short_cut)
def short_cut(p: Parley) -> Iterator[Option]:
    def leap() -> None:
        if len(p.journey.road.route) > 1:
            p.journey.square = p.journey.road.route.pop()

    gained = Outcome("It brings you out well ahead.", Term("cross the next square at once", "gain", leap))
    lost = Outcome("It ends at a sheer drop, and you must go back.", p.days(1))
    yield Option("Take it", gained, odds.of_skill(p.adventure, p.facts.odds, odds.HUNTING), lost)
    yield Option("Keep to the road", Outcome("You keep to the way that you know."))


def _find_herbs(near: Surroundings) -> Meeting | None:
    land = survey(near.world, near.square)
    if land.vegetation < HERBS_VEGETATION or not land.crops:
        return Meeting(
            f"In the bare waste of {near.region} you come on a spring, with a little green about it."
        )
    crop = near.dice.pick(land.crops)
    return Meeting(
        f"Wild {crop} grows thick in a hollow of {near.region}, among herbs that you half know.", subject=crop
    )


@encounter("herbs", "A green hollow", _find_herbs)
def herbs(p: Parley) -> Iterator[Option]:
    yield Option(
        "Gather food", Outcome("You fill your pack.", p.days(1), p.goods("meal", 2, p.meeting.subject))
    )
    cure = p.mend(10) if needs_rest(p.adventure.hero) else p.goods("bandage", 2)
    wrong = Outcome("It was the wrong leaf, and you are sick for a day.", p.days(1))
    yield Option(
        "Make a poultice",
        Outcome("It smells as it should.", cure),
        odds.of_skill(p.adventure, p.facts.odds, odds.NURSING),
        wrong,
    )
    yield Option("Walk on", Outcome("You walk on."))

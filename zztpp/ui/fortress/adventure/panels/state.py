"""The adventurer's sidebar: how it fares, at a glance, and who is in sight."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress import bodies
from zztpp.fortress.adventure.combat import stealth
from zztpp.fortress.adventure.combat.danger import is_hostile
from zztpp.fortress.adventure.combat.footing import enemies_in_reach, held_by, holder_of
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.sites.guards import keeping_shop
from zztpp.fortress.bodies import State
from zztpp.fortress.prose import capital, counted
from zztpp.fortress.site.creatures import shooting, tiring
from zztpp.fortress.site.creatures.fighting import PAIN, STUNNING_PAIN, carried, weapon_of
from zztpp.fortress.site.creatures.nourishment import feels
from zztpp.fortress.site.entities import ALL_BLOOD, Creature
from zztpp.ui.fortress.descriptions import PALE_BLOOD
from zztpp.ui.fortress.picture.figures import glyph_of
from zztpp.ui.toolkit.sidebar import Sidebar
from zztpp.ui.toolkit.styles import BAD, DIM, GOOD, LABEL, LINK, TEXT

from .pointing import STROLLING, doing
from .townsfolk import old_fortress, trade_in_town

GAUGE, EMPTY_GAUGE = 8, 0x18
DRAINED_BLOOD = 0.4
MOST_WOUNDS_NAMED = 2
URGENT = 0x4F
URGENT_DOINGS = ("winding up", "holds you")


def _gauge(sidebar: Sidebar, name: str, share: float, levels: tuple[float, float], note: str) -> None:
    """Draw a bar, which turns yellow and then red as it falls below each of two levels."""
    full = max(round(share * GAUGE), share > 0)
    colour = GOOD if share >= levels[0] else LABEL if share >= levels[1] else BAD
    screen, left, row = sidebar.screen, sidebar.left + len("Breath "), sidebar.row
    sidebar.line(name)
    screen.write(left, row, "■" * GAUGE, EMPTY_GAUGE)
    screen.write(left, row, "■" * full, colour)
    screen.write(left + GAUGE + 1, row, note, BAD)


def _stances(adventure: Adventure) -> Iterator[tuple[str, int]]:
    place, hero = adventure.here, adventure.hero
    if hero.stance == "down":
        yield "Down! An arrow gets up", URGENT
    elif hero.stance == "winding up":
        yield "Wound up: now strike", GOOD
    if holder_of(place, hero):
        yield "Held! Step to get free", URGENT
    elif held := held_by(place, hero):
        yield f"Holding the {held.species}", GOOD
    if (beside := len(enemies_in_reach(place, hero))) > 1:
        yield f"Flanked by {beside}", BAD
    if hero.unseen:
        risk = stealth.chance_of_being_seen(place, hero)
        yield f"Sneaking: {risk:.0%} risk" if risk else "Sneaking", LINK


def _arms(adventure: Adventure) -> str:
    place, hero = adventure.here, adventure.hero
    weapon = weapon_of(place, hero)
    if not weapon and any(place.raws.items[item.kind].harm for item in place.items.lying.get(hero.cell, ())):
        return "Unarmed: G takes one up"
    arms = capital(weapon.product) if weapon else "Unarmed"
    if carried(place, hero, shooting.CROSSBOW):
        is_empty = adventure.journey.combat.winding
        arms += ", unloaded" if is_empty else f", {counted(shooting.bolts_of(place, hero), 'bolt')}"
    return arms


def _wounds(hero: Creature) -> Iterator[tuple[str, int]]:
    """Name the worst wounds, and count the rest. What went with a lost limb is not counted."""
    parts = hero.parts
    hurt = [
        part for part in parts if part.state and not (part.on >= 0 and parts[part.on].state == State.MISSING)
    ]
    hurt.sort(key=lambda part: -part.state)
    named = hurt if len(hurt) <= MOST_WOUNDS_NAMED + 1 else hurt[:MOST_WOUNDS_NAMED]
    for part in named:
        colour = BAD if part.festering or not part.works else LABEL
        yield capital(f"{part.name} {bodies.condition(parts, part)}".removesuffix(", tended")), colour
    if rest := len(hurt) - len(named):
        yield f"{rest} more wounds: see B", LABEL


def say_state(sidebar: Sidebar, adventure: Adventure) -> None:
    place, hero = adventure.here, adventure.hero
    levels = PALE_BLOOD / ALL_BLOOD, DRAINED_BLOOD
    _gauge(sidebar, "Blood", hero.blood / ALL_BLOOD, levels, "bleeding" if hero.bleeding else "")
    breath = tiring.breath_of(place, hero)
    _gauge(sidebar, "Breath", breath, (tiring.FRESH, tiring.WINDED), tiring.tiredness(place, hero))
    if hero.pain >= STUNNING_PAIN / 3:
        is_near = hero.pain + PAIN[State.BROKEN] >= STUNNING_PAIN
        sidebar.line("In agony: near fainting" if is_near else "In pain", URGENT if is_near else LABEL)
    sidebar.line(_arms(adventure), TEXT if weapon_of(place, hero) else BAD)
    for text, colour in (*_stances(adventure), *_wounds(hero)):
        sidebar.line(text, colour)
    needs = [facts.feeling for need, facts in place.raws.needs.items() if feels(place.world, hero, need)]
    if wants := ", ".join(filter(None, [*needs, "feverish" * bool(hero.infection)])):
        sidebar.say(capital(wants), BAD)


def in_a_line(adventure: Adventure) -> str:
    """Give the gauges and the stance in words, for when the sidebar is covered."""
    hero = adventure.hero
    gauges = f"Blood {hero.blood / ALL_BLOOD:.0%}, breath {tiring.breath_of(adventure.here, hero):.0%}"
    return ". ".join([gauges, *(words for words, _ in _stances(adventure))])


def short_name(adventure: Adventure, creature: Creature) -> str:
    return adventure.here.name_of(creature).split()[0] if creature.name else creature.species


def say_who_is_in_sight(
    sidebar: Sidebar, adventure: Adventure, about: list[Creature], end: int
) -> dict[int, Creature]:
    """List creatures down to a row, enemies first. Return who is in each row, so that it can be clicked.

    An arrow marks one on another level, and ♦ one whom a quest is for.
    """
    place, hero, rows = adventure.here, adventure.hero, {}
    sought = adventure.journey.quests.sought()
    room = end - sidebar.row
    about = sorted(about, key=lambda one: not is_hostile(place, one, hero))
    for creature in about if len(about) <= room else about[: max(room - 1, 0)]:
        rows[sidebar.row], deed = creature, doing(adventure, creature)
        deeds = [deed]
        if deed in (STROLLING, keeping_shop.doing):  # Who it is says more.
            home = old_fortress(adventure, creature)
            deeds = [f"of {home}", "survivor"] if home else [trade_in_town(adventure, creature) or deed]
        mark = "↑" if creature.z > hero.z else "↓" if creature.z < hero.z else " "
        colour = BAD if is_hostile(place, creature, hero) else DIM if creature.side == "wild" else GOOD
        mark = "♦" if creature.figure in sought and mark == " " else mark
        glyph, name = glyph_of(place.raws, creature.species) + mark, short_name(adventure, creature)
        wordings = [*(f"{glyph}{name}: {one}" for one in deeds), f"{glyph}{deeds[0]}", f"{glyph}{name}"]
        words = next((one for one in wordings if len(one) <= sidebar.text_width), wordings[-1])
        sidebar.line(words, URGENT if deed in URGENT_DOINGS and creature.side != "hero" else colour)
    if len(about) > len(rows) and room > 0:
        sidebar.line(f"{len(about) - len(rows)} more in sight: /", DIM)
    return rows

"""Telling townsfolk apart at a glance: by what each is, and by its shape and colour."""

from __future__ import annotations

from zztpp.fortress.adventure.folk import people
from zztpp.fortress.adventure.folk.hailing import seek_a_word
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.content.raws import COLOURS
from zztpp.fortress.site.entities import Creature
from zztpp.ui.fortress.picture import figures
from zztpp.ui.fortress.picture.figures import Look, Profession
from zztpp.ui.toolkit.square_tiles.layers import badge
from zztpp.ui.toolkit.square_tiles.shapes import shape

SURVIVOR_BADGE, CALLING_BADGE = badge("☼", 0x0E), badge("!", 0x3F)
BY_TRADE: dict[str, Profession] = {
    **{profession.title: profession for profession in figures.PROFESSIONS.values()},
    people.CHILD: figures.CHILD,
    people.RULER: figures.MAYOR,
    people.GUARD: figures.SOLDIER,
    people.SELLSWORD: figures.SOLDIER._replace(colour="white"),
}
OTHERS = figures.CRAFTER._replace(colour="light cyan")


def trade_in_town(adventure: Adventure, creature: Creature) -> str:
    """Name what a townsperson lives by. Anyone else, and anyone who has turned on you, has nothing."""
    is_townsperson = creature.side == "guest" and creature.figure is not None
    in_town = is_town(adventure.world, adventure.here.site)
    return people.trade_of(adventure, creature) if is_townsperson and in_town else ""


def old_fortress(adventure: Adventure, creature: Creature) -> str:
    """Name the player's fortress in which someone once lived, if there is one."""
    figure = people.figure_of(adventure, creature)
    life = people.fortress_life(adventure.legacy, figure) if figure else None
    return adventure.world.say(life[0].name) if life else ""


def dressed(adventure: Adventure, creature: Creature, look: Look) -> Look:
    """Draw a townsperson or a companion as a fortress's dwarves are drawn. Only dwarves have the beard."""
    is_companion = creature.side == "hero" and creature is not adventure.hero
    if not (
        trade := people.trade_of(adventure, creature) if is_companion else trade_in_town(adventure, creature)
    ):
        return look
    profession = BY_TRADE.get(trade, OTHERS)
    is_dwarf = creature.species == adventure.world.raws.founders
    figure = shape(profession.drawing) if is_dwarf else look.shape
    if is_companion:
        return look._replace(shape=figure)
    sign = look.badge or SURVIVOR_BADGE * bool(old_fortress(adventure, creature))
    if creature.tactic == seek_a_word.name:
        sign = CALLING_BADGE
    return Look(figure, COLOURS[profession.colour], sign)

"""The traits that rules ask about."""

from __future__ import annotations

from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.people import Person
from zztpp.fortress.site.scene import Scene

COWARD = "coward"
BRAVE = "brave"
GLUTTON = "glutton"
DRUNKARD = "drunkard"
BRAWLER = "brawler"
LONER = "loner"
GREGARIOUS = "gregarious"
DILIGENT = "diligent"
LAZY = "lazy"
GREEDY = "greedy"
PIOUS = "pious"
VAIN = "vain"
KIND = "kind"
VENGEFUL = "vengeful"
ROMANTIC = "romantic"
CURIOUS = "curious"
PERFECTIONIST = "perfectionist"
STOIC = "stoic"
GLOOMY = "gloomy"
MUSICAL = "musical"
AMBITIOUS = "ambitious"


def has_trait(scene: Scene, dwarf: Creature | Person, trait: str) -> bool:
    return trait in scene.people[dwarf.id].traits

"""Every kind of site, with all the facts about it. A race's `dwelling` names the kind that it builds."""

from __future__ import annotations

from dataclasses import dataclass

_TOWN_EXPORTS = (
    "meal",
    "meal",
    "ale",
    "ale",
    "ale",
    "plant",
    "plant",
    "seed",
    "log",
    "barrel",
    "spear",
    "bar",
)


@dataclass(frozen=True)
class SiteKind:
    """The defaults describe a dwelling that a mod has named."""

    name: str
    is_played: bool = False
    """It belongs to a player. History leaves it alone, and its map is kept instead of being generated."""
    is_lawless: bool = False
    """Its dwellers attack travellers, whatever their race, and nobody migrates from it."""
    name_themes: tuple[str, ...] = ("people", "war", "land")
    """The themes of words.toml from which a civilised race that builds it takes its names."""

    is_underground: bool = False
    """It has no roofs for a dragon to burn."""

    # What it trades.
    exports: tuple[str, ...] = _TOWN_EXPORTS
    """The kinds of item that its caravans bring. One that is listed twice comes twice as often."""
    grows_cave_crops: bool = False

    # How maps show it.
    glyph: str = "⌂"
    colour: int = 0x3F
    """The background and foreground of its glyph, as a text-mode attribute."""
    chart_colour: str = "white"
    """The colour of its mark on the picture of a world."""


TOWN = SiteKind("town")
HALL = SiteKind(
    "hall",
    name_themes=("craft", "land", "war"),
    exports=(
        "bar", "bar", "pick", "axe", "sword", "mail", "helm", "anvil", "fuel", "ale", "ale", "ale", "meal",
        "meal", "seed", "log",
    ),
    grows_cave_crops=True,
    glyph="Ω",
    colour=0x6F,
    chart_colour="gold",
)  # fmt: skip
GROVE = SiteKind(
    "grove",
    name_themes=("wild", "fair", "sky"),
    exports=("log", "log", "log", "plant", "plant", "plant", "seed", "barrel", "ale", "ale", "bed"),
    glyph="î",
    colour=0x2F,
    chart_colour="lime",
)
CAVE = SiteKind("cave", is_underground=True, glyph="•", colour=0x4F, chart_colour="purple")
LAIR = SiteKind("lair", is_underground=True, glyph="D", colour=0x4E, chart_colour="red")
TOWER = SiteKind("tower", glyph="I", colour=0x5F, chart_colour="magenta")
CAMP = SiteKind("camp", is_lawless=True, glyph="▲", colour=0x4F, chart_colour="orange")
TOMB = SiteKind("tomb", is_underground=True, glyph="∩", colour=0x7F, chart_colour="silver")
FORTRESS = SiteKind("fortress", is_played=True, glyph="☼", colour=0x5E, chart_colour="cyan")

SITE_KINDS = {kind.name: kind for kind in (TOWN, HALL, GROVE, CAVE, LAIR, TOWER, CAMP, TOMB, FORTRESS)}


def site_kind(name: str) -> SiteKind:
    """Return the kind with that name. A name that a mod has made up gets the default facts."""
    return SITE_KINDS.get(name) or SiteKind(name)

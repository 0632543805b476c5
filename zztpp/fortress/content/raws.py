"""The records of the data files, together called the raws. Each world keeps its own copy of them."""

from __future__ import annotations

from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from .fields import Count, Entry, Few, Glyph, Mood, Percent, Weight, Words
from .tuning.automatons import AutomatonsTuning
from .tuning.depths import DepthsTuning
from .tuning.industries import IndustriesTuning
from .tuning.machines import MachinesTuning
from .tuning.military import MilitaryTuning
from .tuning.perils import PerilsTuning
from .tuning.plans import PlansTuning, Rank
from .tuning.sieges import Difficulty, SiegesTuning, ThreatFacts

Colour = Literal[
    "black", "blue", "green", "cyan", "red", "purple", "brown", "grey", "dark grey", "light blue",
    "light green", "light cyan", "light red", "light purple", "yellow", "white",
]  # fmt: skip
BiomeName = Literal[
    "ocean", "mountain", "glacier", "tundra", "swamp", "taiga", "forest", "jungle", "desert", "hills",
    "grassland",
]  # fmt: skip
Motive = Literal["wealth", "power", "revenge", "safety", "craft"]
Faculty = Literal["see", "think", "breathe", "pump", "grasp", "stand", "fly"]
Harm = Literal["edge", "blunt", "point"]
Goods = Literal["food", "wood", "stone", "metal", "furniture", "arms", "treasure", "remains"]
Family = Literal["soil", "stone", "metal", "gem", "fuel", "wood", "crop", "flesh", "paper"]
Role = Literal["people", "tribe", "dragon", "wizard", "wild", "cave", "horror", "slime", "maggot"]
COLOURS = {name: number for number, name in enumerate(get_args(Colour))}


class PartPlan(Entry):
    name: str
    size: Count
    on: str = ""
    does: tuple[Faculty, ...] = ()
    inner: bool = False
    pair: bool = False


class Body(Entry):
    parts: Annotated[list[PartPlan], Meta(min_length=1, max_length=100)]


class Living(Entry):
    colour: Colour
    biomes: tuple[BiomeName, ...] = ()
    savagery: Percent = 0
    """It lives only where the land is at least this savage."""
    alignment: Literal["any", "good", "evil"] = "any"
    everywhere: bool = False
    """Its home range is the whole world."""


class Species(Living, kw_only=True):
    body: str
    size: Count
    """Its weight, in kilograms."""
    role: Role = "wild"
    plural: str = ""
    attack: tuple[str, Harm] = ("teeth", "point")
    hide: Percent = 0
    temper: Literal["timid", "calm", "fierce"] = "timid"
    cycle: Few = 10
    swims: bool = False
    language: str = ""
    dwelling: str = "town"
    lifespan: Annotated[int, Meta(ge=30, le=100_000)] = 70
    motives: dict[Motive, Percent] = {}
    founders: bool = False
    """The player's colonists are of this race."""


class Plant(Living, kw_only=True):
    form: Literal["tree", "crop"]
    glyph: Glyph = "♠"
    value: Count = 1
    days: Count = 40
    """The days from sowing to harvest."""


class Material(Entry):
    family: Family
    colour: Colour
    value: Count = 1
    hardness: Percent = 10
    veins: Percent = 0
    """How common its veins are."""
    fireproof: bool = False


class ItemKind(Entry):
    glyph: Glyph
    goods: Goods
    value: Annotated[int, Meta(ge=0, le=100_000)] = 0
    plural: str = ""
    harm: Harm | None = None
    force: Percent = 0
    covers: tuple[str, ...] = ()
    """The ends of the names of the parts that it guards."""
    graded: bool = False
    """Its maker's skill shows in it."""
    pictorial: bool = False
    """It shows a real event, which its maker chooses."""
    made_of: Family = "stone"
    """What it is made of where nothing else decides, as in a caravan."""


class Recipe(Entry):
    workshop: str
    labour: str
    takes: Annotated[list[str], Meta(min_length=1, max_length=20)]
    """Kinds of item. The first gives the product its material."""
    makes: str
    count: Few = 1
    material: str = ""
    work: Count = 300


class Blueprint(Entry):
    glyph: Glyph
    about: str
    takes: Annotated[list[str], Meta(max_length=20)] = []
    """Kinds of item; "stone|log" is either."""
    size: Literal[1, 3] = 1
    labour: str = "building"
    work: Count = 150
    has_rules: bool = False
    """It is the game's building of this name. A mod may have taken the name first, for something else."""


class RoomKind(Entry):
    about: str
    needs: tuple[str, ...] = ()
    """The kinds of building without which it is not used."""
    wants: tuple[str, ...] = ()
    scale: Few = 1
    """How many times the worth of a bedroom it takes to reach the same grade."""


class Labour(Entry):
    short: Annotated[str, Meta(min_length=1, max_length=2)]
    common: bool = False


class Need(Entry):
    days: Count
    fatal_days: Count | None = None
    on_arrival: Annotated[int, Meta(ge=0, le=100_000)] = 0
    feeling: str = ""


class Trait(Entry):
    about: Words
    called: str = ""
    opposites: tuple[str, ...] = ()
    common: Percent = 10
    needs: dict[str, Annotated[int, Meta(ge=10, le=1000)]] = {}
    joys: Weight = 100
    sorrows: Weight = 100
    thoughts: dict[str, Weight] = {}
    pace: Annotated[int, Meta(ge=10, le=1000)] = 100
    quality: Annotated[int, Meta(ge=-15, le=15)] = 0
    wishes: dict[str, Weight] = {}


class WishFacts(Entry):
    common: Weight
    days: Count
    fulfilled_loses: tuple[str, ...] = ()
    fulfilled_gains: tuple[str, ...] = ()
    denied_loses: tuple[str, ...] = ()
    denied_gains: tuple[str, ...] = ()


class Feature(Entry):
    choices: Annotated[list[Words], Meta(min_length=1, max_length=100)]
    verb: Literal["has", "is"] = "has"
    chance: Percent = 100
    inherited: bool = False
    grown: bool = False
    races: tuple[str, ...] = ()
    sex: Literal["any", "female", "male"] = "any"


class PetitionFacts(Entry):
    days: Few
    rest_days: Count
    common: Percent = 10
    price: Weight = 100


class Theme(Entry):
    nouns: Words
    adjectives: Words


class Sounds(Entry):
    consonants: Words
    vowels: Words
    endings: Words
    syllables: Words
    """Such as CV and CVE: consonant, vowel, ending."""


class Tuning(Entry):
    frozen_at: int
    glacier_drainage: Percent
    wet_rainfall: Percent
    swamp_drainage: Percent
    taiga_under: int
    jungle_from: int
    desert_rainfall: Percent
    hills_drainage: Percent
    settlers: Few
    most_settlers: Annotated[int, Meta(ge=1, le=500)]
    supplies: dict[str, Annotated[int, Meta(ge=1, le=1000)]]
    sleeping_days: Count
    drowning_ticks: Count
    thought_days: Count
    bruise_days: Count
    break_days: Count
    unhappy_mood: Mood
    shirking_mood: Mood
    breakdown_mood: Mood
    breakdown_days: Count
    madness_days: Count
    strange_mood_gap_days: Count
    strange_mood_days: Count
    hard_moods: Percent
    artifact_visitors: Percent
    artifact_thieves: Percent
    courtship_days: Count
    pregnancy_days: Count
    fertility: Percent
    days_between_fights: Count
    days_between_thefts: Count
    wealth_a_migrant: Count
    thieves_wealth: Count
    wealth_a_raider: Count
    dragon_wealth: Count
    petition_days: Count
    mayor_from: Count
    military: MilitaryTuning
    sieges: SiegesTuning
    perils: PerilsTuning
    machines: MachinesTuning
    automatons: AutomatonsTuning
    plans: PlansTuning
    industries: IndustriesTuning
    depths: DepthsTuning


class Raws(Struct, dict=True):
    bodies: dict[str, Body]
    creatures: dict[str, Species]
    plants: dict[str, Plant]
    materials: dict[str, Material]
    items: dict[str, ItemKind]
    recipes: dict[str, Recipe]
    buildings: dict[str, Blueprint]
    rooms: dict[str, RoomKind]
    labours: dict[str, Labour]
    needs: dict[str, Need]
    traits: dict[str, Trait]
    wishes: dict[str, WishFacts]
    looks: dict[str, Feature]
    petitions: dict[str, PetitionFacts]
    threats: dict[str, ThreatFacts]
    difficulties: dict[str, Difficulty]
    ranks: dict[str, Rank]
    words: dict[str, Theme]
    languages: dict[str, Sounds]
    tuning: Tuning
    material_numbers: list[str]
    """Every material and plant, by its number in a map. The list only grows."""
    turned_down: dict[str, list[str]]
    """By table, the entries that a mod does not want to gain."""

    @cached_property
    def all_materials(self) -> dict[str, Material]:
        """The materials, and every plant as one, in the order of their numbers."""
        plants = {
            name: Material(
                family="wood" if plant.form == "tree" else "crop", colour=plant.colour, value=plant.value
            )
            for name, plant in self.plants.items()
        }
        return {name: plants.get(name) or self.materials[name] for name in self.material_numbers}

    @cached_property
    def meanings(self) -> list[str]:
        """Every word that a name can be made from."""
        words = (
            word for theme in self.words.values() for word in f"{theme.nouns} {theme.adjectives}".split()
        )
        return list(dict.fromkeys(words))

    @property
    def founders(self) -> str:
        return next(name for name, species in self.creatures.items() if species.founders)

    @property
    def common_labours(self) -> list[str]:
        return [name for name, labour in self.labours.items() if labour.common]

    @property
    def trades(self) -> list[str]:
        """The labours that only some dwarves arrive with."""
        return [name for name, labour in self.labours.items() if not labour.common]

    def in_role(self, *roles: Role) -> list[str]:
        return [name for name, species in self.creatures.items() if species.role in roles]

    def of_family(self, family: Family) -> list[str]:
        return [name for name, material in self.all_materials.items() if material.family == family]

    def plural(self, name: str) -> str:
        entry = self.creatures.get(name) or self.items.get(name)
        return (entry and entry.plural) or f"{name}s"


TABLES = Raws.__struct_fields__[: Raws.__struct_fields__.index("tuning") + 1]
"""Each has a data file."""
ENTRY_TABLES = TABLES[:-1]
"""These are made of named entries."""

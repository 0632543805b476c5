"""The records of the data files, together called the raws. Each world keeps its own copy of them."""

from __future__ import annotations

from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from .fields import Count, Entry, Few, Glyph, Mood, Percent, Weight, Words
from .tuning.automatons import AutomatonsTuning, ReadyProgram
from .tuning.combat import CombatTuning
from .tuning.depths import DepthsTuning, Special
from .tuning.folk import FolkTuning
from .tuning.industries import IndustriesTuning
from .tuning.lives import LivesTuning
from .tuning.machines import MachinesTuning
from .tuning.military import MilitaryTuning
from .tuning.perils import PerilsTuning
from .tuning.plans import PlansTuning, Rank
from .tuning.road import RoadTuning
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
Family = Literal[
    "soil", "stone", "metal", "gem", "fuel", "wood", "crop", "flesh", "paper", "leather", "fibre", "glass",
]  # fmt: skip
Taste = Literal["good", "fresh", "uncooked", "raw", "milky"]
Season = Literal["spring", "summer", "autumn", "winter"]
Role = Literal[
    "people", "tribe", "dragon", "wizard", "wild", "cave", "horror", "slime", "maggot", "machine", "deep"
]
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


class Husbandry(Entry):
    """How a tame animal is kept."""

    young: str
    """What its young are called, in the plural."""
    flesh: str = ""
    """The material of its carcass. One with none is never slaughtered."""
    gives: dict[str, Count] = {}
    """The days from one to the next of each product, such as "cow milk"."""
    litter: Few = 1
    breeding_days: Count = 168
    tiles: Few = 1
    """How much pasture it needs."""
    grazes: bool = False
    """Its pasture must be grass or mud."""
    guards: bool = False
    """It is a dog: it follows a dwarf or keeps a post, and fights."""


class Nature(Entry):
    """What was drawn by lot for a beast of the deep."""

    material: str
    special: Special
    weakness: str
    """A harm, or a material of weapons."""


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
    tame: Husbandry | None = None
    nature: Nature | None = None


class Plant(Living, kw_only=True):
    form: Literal["tree", "crop"]
    glyph: Glyph = "♠"
    value: Count = 1
    days: Count = 40
    """The days from sowing to harvest."""
    light: Literal["any", "sun", "dark"] = "any"
    seasons: tuple[Season, ...] = ()
    """When it is best sown. With none, any will do."""
    yields: Literal["plant", "fibre"] = "plant"
    """The kind of item that is harvested."""
    sort: str = ""
    deep: bool = False
    """It grows wild only in the caverns."""


class Material(Entry):
    family: Family
    colour: Colour
    value: Count = 1
    hardness: Percent = 10
    veins: Percent = 0
    """How common its veins are."""
    fireproof: bool = False
    regions: Percent = 100
    """In how many of the world's regions it is found."""
    sort: str = ""
    """A word by which a recipe can ask for it and others like it, such as "flux"."""
    deep: bool = False
    """It is found only in the depths. Merchants and history know nothing of it."""
    finery: Percent = 0
    """What clothes of it add to the mood of their wearer."""
    lasts: Annotated[int, Meta(ge=1, le=1000)] = 100
    """How long clothes of it last, as a percentage of the usual."""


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
    worn: str = ""
    """For clothes and jewellery, where it is worn. A dwarf wears one thing in each place."""
    lasts: Annotated[int, Meta(ge=0, le=100_000)] = 0
    """The days of wear that use it up. With 0 it lasts for ever."""
    relish: Annotated[int, Meta(ge=-100, le=100)] = 0
    """What it adds to the mood of whoever eats, drinks, wears or drinks from it."""
    meets: Literal["", "hunger", "thirst"] = ""
    """The need that is met by eating or drinking it."""
    appeal: Annotated[int, Meta(ge=-100, le=100)] = 10
    """A dwarf takes the most appealing food or drink in reach, and among equals what it fancies."""
    taste: Taste = "good"
    """What is thought of it as food or drink."""
    heals: Percent = 0
    """For a dressing, the days of mending that it gives each wound. It also ends a fever."""
    source: str = ""
    """For what no recipe makes, where it comes from."""


class Recipe(Entry):
    workshop: str
    labour: str
    takes: Annotated[list[str], Meta(max_length=20)]
    """Kinds of item, each perhaps after a material or a sort of one. The first gives the material."""
    makes: str
    count: Few = 1
    material: str = ""
    work: Count = 300
    also: dict[str, Few] = {}
    """How many of each other kind of item it leaves."""
    digs: bool = False
    """It takes nothing, but its material must be in the site's ground."""
    unasked: bool = False
    """It is done whenever there is something to do it with."""


class BuildingFacts(Entry):
    glyph: Glyph
    about: str
    takes: Annotated[list[str], Meta(max_length=20)] = []
    """Kinds of item; "stone|log" is either."""
    size: Literal[1, 3] = 1
    labour: str = "building"
    work: Count = 150
    has_rules: bool = False
    """It is the game's building of this name. A mod may have taken the name first, for something else."""
    group: str = ""
    """Its heading in the menu of buildings."""
    works_as: str = ""
    """It does the recipes of this other workshop."""
    spares: str = ""
    """A kind of item of which recipes take one fewer here, as a magma forge needs no fuel."""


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
    volunteers: bool = False
    """Nobody arrives with it, but dwarves take it up by themselves when there is such work."""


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


class Tuning(Entry, kw_only=True):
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
    migrants_a_year: Count = 9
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
    road: RoadTuning
    folk: FolkTuning
    combat: CombatTuning
    lives: LivesTuning


class Raws(Struct, dict=True):
    bodies: dict[str, Body]
    creatures: dict[str, Species]
    plants: dict[str, Plant]
    materials: dict[str, Material]
    items: dict[str, ItemKind]
    recipes: dict[str, Recipe]
    buildings: dict[str, BuildingFacts]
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
    programs: dict[str, ReadyProgram]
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
                family="wood" if plant.form == "tree" else "fibre" if plant.yields == "fibre" else "crop",
                colour=plant.colour,
                value=plant.value,
                sort=plant.sort,
                deep=plant.deep,
            )
            for name, plant in self.plants.items()
        }
        return {name: plants.get(name) or self.materials[name] for name in self.material_numbers}

    @cached_property
    def materials_called(self) -> dict[str, tuple[str, ...]]:
        """The materials that each word stands for in a recipe: a material's own name, or a sort."""
        called: dict[str, tuple[str, ...]] = {name: (name,) for name in self.all_materials}
        for name, material in self.all_materials.items():
            if material.sort and material.sort != name:
                called[material.sort] = (*called.get(material.sort, ()), name)
        return called

    @cached_property
    def recipes_for(self) -> dict[str, list[str]]:
        """The recipes that give each kind of item. One that is named after it comes first."""
        recipes: dict[str, list[str]] = {}
        for name, recipe in self.recipes.items():
            for kind in (recipe.makes, *recipe.also):
                recipes.setdefault(kind, []).append(name)
        return {kind: sorted(names, key=kind.__ne__) for kind, names in recipes.items()}

    @cached_property
    def foods(self) -> dict[str, list[str]]:
        """For hunger and for thirst, the kinds of item that meet it, the most appealing first."""
        kinds = sorted(self.items, key=lambda kind: (-self.items[kind].appeal, kind))
        return {
            need: [one for one in kinds if self.items[one].meets == need] for need in ("hunger", "thirst")
        }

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
        return [name for name, labour in self.labours.items() if not (labour.common or labour.volunteers)]

    def in_role(self, *roles: Role) -> list[str]:
        return [name for name, species in self.creatures.items() if species.role in roles]

    def of_family(self, family: Family, deep: bool = False) -> list[str]:
        """List the common materials of a family, or else those of the depths."""
        return list(self._families.get((family, deep), ()))

    @cached_property
    def _families(self) -> dict[tuple[Family, bool], list[str]]:
        families: dict[tuple[Family, bool], list[str]] = {}
        for name, material in self.all_materials.items():
            families.setdefault((material.family, material.deep), []).append(name)
        return families

    def plural(self, name: str) -> str:
        entry = self.creatures.get(name) or self.items.get(name)
        return (entry and entry.plural) or f"{name}s"


TABLES = Raws.__struct_fields__[: Raws.__struct_fields__.index("tuning") + 1]
"""Each has a data file."""
ENTRY_TABLES = TABLES[:-1]
"""These are made of named entries."""

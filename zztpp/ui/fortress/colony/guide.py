"""The newcomer's guide. It shows what a raid calls for, the first step not yet done, or the next goal.

A test follows these very words through the screen, so keep to the forms of sentence that are here.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from zztpp.fortress.calendar import YEAR
from zztpp.fortress.colony.alerts.work import out_of_logs
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.jobs.digging import CutStair, Mine
from zztpp.fortress.colony.jobs.felling import Fell
from zztpp.fortress.colony.military.squads import has_soldiers
from zztpp.fortress.colony.ranks.requirements import next_rank
from zztpp.fortress.colony.rooms.records import BEDROOM, TAVERN
from zztpp.fortress.colony.threats.pace import enemies_come
from zztpp.fortress.prose import a
from zztpp.fortress.site.map.terrain import OUTSIDE, WORKED

Check = Callable[[Fort], bool]
GUIDED_TICKS = 2 * YEAR
"""A fortress that is younger than this opens with the guide, which sees it through its first raid."""
PASSAGE, HALL = 8, 15 * 13
"""The tiles that the steps ask to be dug."""


class Step(NamedTuple):
    text: str
    is_done: Check
    key: str = ""
    """A step that only shows the player round is also done once this key has been pressed."""


def _has(*kinds: str) -> Check:
    """A kind that a mod lacks is not waited for."""
    return lambda fort: set(kinds) & set(fort.raws.buildings) <= {b.kind for b in fort.buildings.values()}


def _has_room(kind: str) -> Check:
    return lambda fort: kind not in fort.raws.rooms or bool(fort.rooms.of_kind(kind))


def _orders(*recipes: str) -> Check:
    def is_ordered_or_made(fort: Fort, recipe: str) -> bool:
        is_ordered = any(order.recipe == recipe for order in fort.colony.orders)
        made = (item for item in fort.stock[recipe].values() if item.origin is not None)
        return (
            is_ordered or recipe not in fort.raws.recipes or any(made) or bool(fort.buildings.built(recipe))
        )

    return lambda fort: all(is_ordered_or_made(fort, recipe) for recipe in recipes)


def _dug(tiles: int) -> Check:
    """What is marked counts as dug."""

    def check(fort: Fort) -> bool:
        marked = len(fort.jobs.of_kind(Mine)) + len(fort.jobs.of_kind(CutStair))
        # Counting what is dug takes a look at the whole map, which a fortress with a workshop is spared.
        if marked >= tiles or fort.buildings.built("carpenter"):
            return True
        return bool(marked + np.count_nonzero(fort.ground.planes.marks & WORKED) >= tiles)

    return check


def _fells_trees(fort: Fort) -> bool:
    return fort.colony.felled > 0 or bool(fort.jobs.of_kind(Fell)) or _has("farm")(fort)


def _meets_indoors(fort: Fort) -> bool:
    return not fort.ground.marks[fort.colony.meeting] & OUTSIDE


def _is_a_year_old(fort: Fort) -> bool:
    return fort.age > YEAR


STEPS = (
    Step(
        "Dig in. Press S, then Enter on open ground near your supplies. Press > 4 times, then Enter: "
        "the stair will lead down to stone.",
        _dug(2),
    ),
    Step(
        "Press D, and mark a passage of 8x1 from the foot of the stair: Enter at one end and Enter at "
        "the other, or drag. Keep it the only way in.",
        _dug(PASSAGE),
    ),
    Step(
        "Press D, and mark a hall of 15x13 at the far end of the passage. The sidebar shows the size.",
        _dug(HALL // 2),
    ),
    Step(
        "Press Space to let time run. You can give orders while it runs, or pause again. "
        "+ and - set the speed.",
        lambda fort: fort.age > 20,
    ),
    Step(
        "The keys < and > change level. Press F, and mark 30x30 of the surface: its trees will give logs.",
        _fells_trees,
    ),
    Step(
        "Your food lasts two seasons. Press B, choose farm, and mark 7x7 of grass or soil. "
        "Typing a name finds it in the menu.",
        _has("farm"),
    ),
    Step(
        "Each workshop needs 3x3. Press B, choose carpenter, and place it in the hall. "
        "Do the same for still, kitchen, mason and mechanic.",
        _has("carpenter", "still", "kitchen", "mason", "mechanic"),
    ),
    Step(
        "Press P, choose everything, and mark 9x5 in the hall. Haulers will bring the supplies in.",
        _has("stockpile"),
    ),
    Step(
        "Ale takes a barrel. Press O, and with N order: keep 2 barrel, keep 80 ale and keep 50 meal.",
        _orders("barrel", "ale", "meal"),
    ),
    Step(
        "+ speeds time up, and Space pauses it. Once the hall is dug, put the cursor in the hall. "
        "Press Enter, and choose Meet here.",
        _meets_indoors,
    ),
    Step(
        "Everyone here has a past, a wish and friends. Press U, then Enter, to read the page of one. "
        "Press Esc to go back.",
        _is_a_year_old,
        key="u",
    ),
    Step(
        "Press O, and with N order furniture: keep 1 bed, keep 1 table, keep 1 chair, keep 1 coffin and "
        "keep 1 instrument. More are then made as they are used.",
        _orders("bed", "table", "chair", "coffin", "instrument"),
    ),
    Step(
        "Press D, and mark a room of 7x7 beside the hall. "
        "Press Q, then N, choose bedroom, and mark the same room.",
        _has_room(BEDROOM),
    ),
    Step(
        "Migrants will come. Press B, choose bed, and mark 7x4 in the bedroom. "
        "With more than 3 beds it is a dormitory.",
        _has("bed"),
    ),
    Step(
        "Free time with nowhere to go is boring. Press D, and mark a room of 7x7 beside the hall. "
        "Press Q, then N, choose tavern, and mark the same room.",
        _has_room(TAVERN),
    ),
    Step(
        "Press B, choose table, and mark 3x1 in the tavern. Do the same for chair and instrument. "
        "The list of rooms says what would improve each.",
        _has("table", "chair", "instrument"),
    ),
    Step(
        "Raiders may come by summer. Press O, and with N order: keep 2 mechanism and keep 1 trap.",
        _orders("mechanism", "trap"),
    ),
    Step(
        "Press B, choose trap, and mark the whole passage. When you have arms for guards, M has the squads.",
        _has("trap"),
    ),
    Step(
        "Archers will shoot down the passage. Press M, then R, and mark the whole tavern as the refuge.",
        lambda fort: bool(fort.colony.military.refuge) or _is_a_year_old(fort),
    ),
    Step(
        "Press M, then W: the watch will sound the alarm, and everyone will run to the refuge. "
        "Press Esc to go back.",
        lambda fort: fort.colony.military.keeps_watch or _is_a_year_old(fort),
    ),
    Step(
        "The unburied haunt the living. Press B, choose coffin, and mark 6x1 in the hall.",
        _has("coffin"),
    ),
    Step(
        "A caravan comes in autumn, and T trades with it. "
        "Press B, choose depot, and place it on the surface.",
        _has("depot"),
    ),
    Step(
        "Metal takes fire, so keep it well away from the stores. Press D, and mark a room of 7x7 beside the "
        "hall. Press B, choose furnace, and place it in the room. Do the same for smelter and forge.",
        _has("furnace", "smelter", "forge"),
    ),
    Step(
        "Ore makes bars, for goblets and arms. It shows as specks or £; V marks a whole vein. If none "
        "shows, dig long tunnels. Press O, and with N order: keep 4 charcoal, keep 4 bar and keep 10 goblet.",
        _orders("charcoal", "bar", "goblet"),
    ),
    Step(
        "Petitions will ask you to decide. Each shows what its choices cost, and what happens if you wait. "
        "Press E to see any that have come. Press Esc to go back.",
        _is_a_year_old,
        key="e",
    ),
    Step(
        "Every danger gives a warning. Press W to see what is coming, and what answers it. "
        "Press Esc to go back.",
        _is_a_year_old,
        key="w",
    ),
    Step(
        "Press A to read what has happened so far, and why. Press Esc to go back. "
        "From here on, N has ready-made rooms, and the menu that Esc opens can hide this guide.",
        _is_a_year_old,
        key="a",
    ),
)
SOUND_THE_ALARM = "Raiders are near! Press M, then A: everyone will shelter behind the traps."
END_THE_ALARM = "No raider is near. Press M, then A, to end the alarm so that work outdoors goes on."
FELL_MORE = "The logs have run out, and ale needs barrels. Press F, and mark 50x50 of the surface."
RAISE_SOLDIERS = "Next, soldiers: raiders learn their way round traps. Press M, then D, to draft a few."
DIG_A_WELL = (
    "A well helps in sieges and fires. Press B, choose well, and place it on a hole over fresh water. "
    "C cuts the hole."
)
RAID_IS_NEAR = 4
"""The squares of the world that an army has left to cross."""


def _is_raided(fort: Fort) -> bool:
    is_coming = any(army.errand == "raid" and len(army.route) <= RAID_IS_NEAR for army in fort.colony.armies)
    raiders = (foe for foe in fort.creatures.sides["foe"].values() if foe.errand == "raid")
    # Sheltering indoors is no answer to a beast of the deep.
    return is_coming or any(not fort.raws.creatures[foe.species].nature for foe in raiders)


def reminder(text: str, key: str) -> str:
    """Return the advice, if the screen that this key has opened is the one that it speaks of."""
    return text if f"Press {key.upper()}, " in text else ""


def opens_with(fort: Fort) -> bool:
    """Say whether the guide is shown when this fortress is opened."""
    chosen = fort.colony.guidance.is_shown
    return fort.age < GUIDED_TICKS if chosen is None else chosen


def note_key(fort: Fort, key: str) -> None:
    tried = fort.colony.guidance.keys_tried
    if key not in tried and any(step.key == key for step in STEPS):
        tried.append(key)


def next_goal(fort: Fort) -> str:
    """Return what to aim for once the steps are done. A raid is no time for that."""
    if _is_raided(fort):
        return ""
    if enemies_come(fort) and not has_soldiers(fort):
        return RAISE_SOLDIERS
    goal = ""
    if higher := next_rank(fort):
        goal = f"Next, become {a(higher[0])}. Y shows what that takes."
    # Some sites have no fresh water, so the well must not hide the rank.
    return goal if _has("well")(fort) else f"{goal} {DIG_A_WELL}".strip()


def advice(fort: Fort) -> str:
    """Return what the player should do next, or nothing if every step is done."""
    keeps_watch = fort.colony.military.keeps_watch
    if _is_raided(fort) and not keeps_watch:
        return "" if fort.colony.alarm else SOUND_THE_ALARM
    for number, step in enumerate(STEPS, start=1):
        if step.key not in fort.colony.guidance.keys_tried and not step.is_done(fort):
            return f"{number}/{len(STEPS)} {step.text}"
    if not _is_a_year_old(fort) and any(out_of_logs(fort)):  # After that, the alert is enough.
        return FELL_MORE
    is_needless = fort.colony.alarm and not keeps_watch and not fort.creatures.any_foe_awake()
    return END_THE_ALARM if is_needless else ""

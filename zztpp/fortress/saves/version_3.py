"""The migration of worlds and sites from version 2 to version 3.

Version 2 gave each log entry a tone instead of a level, and knew nothing of a dwarf's ties but its friends.
It had one guard, with a post or an order to charge, instead of squads.
"""

from __future__ import annotations

from zztpp.migrations import Plain

LEVELS = {"fight": "detail", "news": "news", "alarm": "alert"}
TONE = 3
"""Its place in a log entry."""
YEAR, FRIENDS_WARMTH = 403_200, 50


def upgrade_world(contents: Plain) -> None:
    for scene in filter(None, [contents["scene"], *contents["legacy"]["ruins"].values()]):
        _upgrade_log(scene)
        dwarves = [creature for creature in scene["creatures"] if creature["settler"]]
        scene["people"] = [_person(contents["world"], dwarf) for dwarf in dwarves]
    if contents["colony"]:
        _upgrade_guard(contents["colony"])


def upgrade_site(contents: Plain) -> None:
    _upgrade_log(contents["ruin"])


def _upgrade_log(scene: Plain) -> None:
    for entry in scene["log"]["entries"]:
        entry[TONE] = LEVELS[entry[TONE]]


def _upgrade_guard(colony: Plain) -> None:
    """The drafted are the first squad, so it takes over their orders."""
    post, charge = colony.pop("post", 0), colony.pop("charge", False)
    if post or charge:
        guard = {"duty": "sally" if charge else "post", "points": [post] if post else []}
        colony["military"] = {"squads": {0: guard}}


def _person(world: Plain, dwarf: Plain) -> Plain:
    figure = world["history"]["figures"][dwarf["figure"]]
    friends = dwarf["settler"].pop("friends")
    return {
        "id": dwarf["id"],
        "name": dwarf["name"],
        "figure": dwarf["figure"],
        "female": figure["female"],
        "born": (figure["born"] - 1) * YEAR,
        "ties": {friend: {"warmth": FRIENDS_WARMTH, "relation": "friend"} for friend in friends},
    }

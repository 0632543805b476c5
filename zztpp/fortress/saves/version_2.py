"""The migration of worlds and sites from version 1 to version 2.

Version 1 had one shape for all jobs and one for all buildings, a field for each need, and thoughts in
English.
"""

from __future__ import annotations

from typing import Any

from zztpp.migrations import Plain

NEEDS = {"drank": "thirst", "ate": "hunger", "slept": "sleep"}
BUILDING_STATE = {
    "stockpile": {"accepts": "accepts"},
    "farm": {"crops": "crops"},
    "lever": {"links": "links", "on": "on", "pulled": "pulled"},
    "trap": {"on": "sprung"},
}
"""By kind, the new name of each field that moves into a building's own state."""
JOB_SUBJECTS = {"nurse": "patient", "eat": "table", "sleep": "bed", "rest": "bed"}
JOB_OTHERS = {"craft": "order", "link": "target"}
THOUGHTS = {
    "admired": "admired {}",
    "beaten": "was beaten by {}",
    "decent burial": "was comforted by a decent burial",
    "dined": "dined at a table",
    "favourite food": "had some {}, a favourite",
    "goblet": "drank from a goblet",
    "good drink": "had a good drink",
    "good meal": "had a good meal",
    "haunted": "is haunted by the unburied dead",
    "in pain": "is in pain",
    "let off steam": "let off steam",
    "liked the material": "enjoyed working with {}",
    "lost a friend": "has lost a friend, {}",
    "masterwork": "made a masterwork",
    "no bed": "slept on the ground",
    "nursed": "was nursed",
    "only water": "had only water to drink",
    "own bed": "slept in a bed of their own",
    "parched": "is parched",
    "raw plants": "ate raw plants",
    "saddened by a death": "was saddened by the death of {}",
    "saw a tantrum": "was upset by {}'s tantrum",
    "starving": "is starving",
    "talked with a friend": "talked with a friend",
}
"""Every thought of version 1, under its new name."""


def upgrade_world(contents: Plain) -> None:
    raws = contents["world"]["raws"]
    # Version 1 numbered materials by their place in two tables, so a new one would have shifted the rest.
    raws["material_numbers"] = list(raws["materials"] | raws["plants"])
    for scene in filter(None, [contents["scene"], *contents["legacy"]["ruins"].values()]):
        _upgrade_scene(scene)
    if contents["quest"]:
        _upgrade_creature(contents["quest"]["hero"])
    if contents["colony"]:
        contents["jobs"] = [_upgrade_job(job) for job in contents["colony"].pop("jobs").values()]


def upgrade_site(contents: Plain) -> None:
    # Version 1 did not list its materials, but mixed their names into the digest of its world.
    contents["material_numbers"] = None
    _upgrade_scene(contents["ruin"])


def _upgrade_scene(scene: Plain) -> None:
    entries = [[*report, number] for number, report in enumerate(scene.pop("reports"), start=1)]
    scene["log"] = {"entries": entries, "last_id": len(entries)}
    for creature in scene["creatures"]:
        _upgrade_creature(creature)
    for building in scene["buildings"]:
        old_fields = {field: building.pop(field) for field in ("accepts", "crops", "links", "on", "pulled")}
        if moved := BUILDING_STATE.get(building["kind"]):
            building["state"] = {new: old_fields[old] for old, new in moved.items()}


def _upgrade_creature(creature: Plain) -> None:
    creature["needs_met"] = {need: creature.pop(field) for field, need in NEEDS.items()}
    if settler := creature["settler"]:
        settler["next_job_search"] = settler.pop("looks_again")
        settler["next_need_check"] = settler.pop("makes_do")
        settler["thoughts"] = [[*_read_thought(text), *rest] for text, *rest in settler["thoughts"]]


def _read_thought(text: str) -> tuple[str, str]:
    """Return the kind of a thought, and what it is about."""
    for kind, pattern in THOUGHTS.items():
        start, _, end = pattern.partition("{}")
        if text.startswith(start) and text.endswith(end):
            return kind, text.removeprefix(start).removesuffix(end)
    raise ValueError(f"version 1 had no thought {text!r}")


def _upgrade_job(job: Plain) -> dict[str, Any]:
    renamed = {
        "subject": JOB_SUBJECTS.get(job["kind"], "building"),
        "other": JOB_OTHERS.get(job["kind"], "other"),
        "detail": "labour",
    }
    return {renamed.get(field, field): value for field, value in job.items()}

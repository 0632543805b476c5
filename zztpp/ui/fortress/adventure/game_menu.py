"""The menu that Esc opens: saving, the legends, and retiring."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.legacy import score_lines
from zztpp.fortress.story.life import life_annals
from zztpp.ui.fortress.story.story_view import StoryView
from zztpp.ui.fortress.world.legends_view import LegendsView
from zztpp.ui.toolkit.dialogs import Choice, Question
from zztpp.ui.toolkit.list_view import TextList

from .view import ACTING, AdventureView


@ACTING("escape", "Menu")
def open_menu(view: AdventureView) -> None:
    adventure = view.adventure
    world, legacy, push = adventure.world, adventure.legacy, view.app.push
    choices: dict[str, Callable[[], object]] = {
        "Save, and leave for now": view.save_and_leave,
        "Read your story so far": lambda: push(
            StoryView(life_annals(world, adventure.score, adventure.journey.log))
        ),
        "Read the score list": lambda: push(TextList("The score list", score_lines(world, legacy))),
        "Read the legends": lambda: push(LegendsView(world)),
    }
    if is_town(world, view.adventure.here.site):
        choices["Retire in this town"] = lambda: push(_retiring(view))
    push(Choice(view.caption, choices))


def _retiring(view: AdventureView) -> Question:
    adventure = view.adventure

    def retire(will_migrate: bool) -> None:
        adventure.journey.life.will_migrate = will_migrate
        view.end([])

    as_what = "settle" if adventure.figure.race == adventure.world.raws.founders else "stand guard"
    text = (
        "Retire, for good? You can stay in this town and leave your things in it. Or you can migrate: "
        f"you will come to {as_what} at the next fortress, with all that you carry."
    )
    return Question(text, {"No": None, "Stay": partial(retire, False), "Migrate": partial(retire, True)})

"""The menu that Esc opens: saving, the legends, and retiring."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.legacy import score_lines
from zztpp.ui.fortress.world.legends_view import LegendsView
from zztpp.ui.toolkit.dialogs import Choice, Question
from zztpp.ui.toolkit.list_view import TextList

from .view import ACTING, AdventureView


@ACTING("escape", "Menu")
def open_menu(view: AdventureView) -> None:
    world, legacy, push = view.adventure.world, view.adventure.legacy, view.app.push
    choices: dict[str, Callable[[], object]] = {
        "Save, and leave for now": view.save_and_leave,
        "Read the score list": lambda: push(TextList("The score list", score_lines(world, legacy))),
        "Read the legends": lambda: push(LegendsView(world)),
    }
    if is_town(world, view.adventure.here.site):
        retire = Question("Retire, for good?", {"No": None, "Yes": lambda: view.end([])})
        choices["Retire in this town"] = lambda: push(retire)
    push(Choice(view.caption, choices))

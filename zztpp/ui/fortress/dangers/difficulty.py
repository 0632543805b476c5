"""Choosing the difficulty."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.threats.pace import set_difficulty
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.prose import capital
from zztpp.ui.toolkit.dialogs import Choice


def choose_difficulty(raws: Raws, present: str, chosen: Callable[[str], object]) -> Choice:
    """Offer each difficulty with what it means. The cursor starts on the present one."""
    levels = raws.difficulties
    choices = {f"{capital(name)}: {level.about}": partial(chosen, name) for name, level in levels.items()}
    menu = Choice("Difficulty", choices)
    menu.index = list(levels).index(present) if present in levels else 0
    return menu


def difficulty_menu(fort: Fort) -> Choice:
    return choose_difficulty(fort.raws, fort.colony.threats.difficulty, partial(set_difficulty, fort))

"""A menu of actions."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from zztpp.ui.toolkit.forms import Form, Row

Choices = Mapping[str, Callable[[], object]]


class Choice(Form):
    """It fills the window from the top, so that a long list can be seen whole."""

    advice = "Enter chooses, Esc closes"

    def __init__(self, title: str, choices: Choices) -> None:
        self.actions = list(choices.values())
        super().__init__(title, lambda: [Row(label, "", lambda: None) for label in choices] or [Row("")])

    def choose(self) -> None:
        self.close()
        for action in self.actions[self.index :][:1]:
            action()

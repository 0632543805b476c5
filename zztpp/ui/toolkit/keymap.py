"""Keys and what they do. Sidebars, menus and help are made from this table, so they cannot disagree with it.

A key is a typed character, or a name with any of "ctrl+", "alt+" and "shift+" before it, in that order:
"a", "A", " ", "enter", "shift+up", "ctrl+s", "alt+t", "f1".
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, TypeVar

# It is covariant so that a subclass of a view can replace the key map with one for its own type.
T = TypeVar("T", covariant=True)
V = TypeVar("V")
Action = TypeVar("Action", bound=Callable[..., object])
Wording = str | Callable[[T], str]
"""Some words, or a function that gives them for the view as it is now."""

ARROWS = {"right": (1, 0), "left": (-1, 0), "up": (0, -1), "down": (0, 1)}
_FULL_NAMES = {" ": "Space", "escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn"}
_SHORT_NAMES = {"ctrl+": "^", "escape": "Esc", "enter": "◄┘", " ": "Sp", "insert": "Ins", "right": "→"}


def spelled(key: str) -> str:
    """Write a key as the manual does. A plain letter keeps its case, which may matter."""
    if len(key) <= 1 and key != " ":
        return key
    # The last character is set aside, since the key itself may be "+".
    held, plus, start = key[:-1].rpartition("+")
    name = start + key[-1]
    return held.title() + plus + _FULL_NAMES.get(name, name.title())


def cap(key: str) -> str:
    """Write a key in few characters, for a key cap in a sidebar."""
    for name, short in _SHORT_NAMES.items():
        if key.startswith(name):
            return short + key.removeprefix(name).title()
    return key.title()


class Button(NamedTuple):
    """A key as a sidebar shows it."""

    key: str
    label: str
    lit: bool = False


@dataclass(frozen=True)
class Command(Generic[T]):
    """Something that a view does for a key. `Keymap.add` explains the fields."""

    keys: tuple[str, ...]
    label: Wording[T]
    action: Callable[[T, str], object]
    hint: Wording[T] | None = None
    when: Callable[[T], object] | None = None
    lit: Callable[[T], object] | None = None
    section: str = ""

    @property
    def first_key(self) -> str:
        """The key that menus show. It is empty for a command that only a menu offers."""
        return self.keys[0] if self.keys else ""

    def applies(self, view: Any) -> bool:
        return self.when is None or bool(self.when(view))

    def run(self, view: Any, key: str = "") -> None:
        self.action(view, key or self.first_key)

    def label_for(self, view: Any) -> str:
        return self.label if isinstance(self.label, str) else self.label(view)

    def button(self, view: Any, key: str = "") -> Button:
        hint = self.label if self.hint is None else self.hint
        words = hint if isinstance(hint, str) else hint(view)
        return Button(key or self.first_key, words, bool(self.lit and self.lit(view)))


class Keymap(Generic[T]):
    """The commands of one kind of view. A key that is not bound here is sought in the `inherited` maps."""

    def __init__(self, *inherited: Keymap[Any]) -> None:
        self.commands: list[Command[T]] = []
        self._inherited = inherited
        self._by_key: dict[str, list[Command[T]]] = {}
        self.title = ""

    def section(self, title: str) -> Keymap[T]:
        """Return this key map under a title, by which a menu groups the commands that are added to it."""
        section = copy(self)
        section.title = title
        return section

    def add(
        self,
        keys: str,
        label: Wording[T],
        run: Callable[[T], object],
        *,
        hint: Wording[T] | None = None,
        when: Callable[[T], object] | None = None,
        lit: Callable[[T], object] | None = None,
    ) -> None:
        """Bind keys, which are parted by spaces. "space" is the space bar. With none, only menus offer it.

        `label` names the command in help and menus; an empty one leaves it out of those.
        `hint` names it in a sidebar, if that needs other words than the label; an empty one leaves it out.
        `when` says whether the command is on offer. Commands with a `when` may share a key: the first wins.
        `lit` says whether its button is lit, as for a switch that is on.
        """
        names = tuple(" " if key == "space" else key for key in keys.split())
        self._register(Command(names, label, lambda view, _key: run(view), hint, when, lit))

    def add_each(
        self,
        values: Mapping[str, V],
        label: Wording[T],
        run: Callable[[T, V], object],
        *,
        hint: Wording[T] | None = None,
        when: Callable[[T], object] | None = None,
    ) -> None:
        """Bind several keys to one command, which is given the value of the key that was pressed."""
        self._register(Command(tuple(values), label, lambda view, key: run(view, values[key]), hint, when))

    def __call__(
        self,
        keys: str,
        label: Wording[T] = "",
        *,
        hint: Wording[T] | None = None,
        when: Callable[[T], object] | None = None,
        lit: Callable[[T], object] | None = None,
    ) -> Callable[[Action], Action]:
        """Bind keys to the function or method that this decorates. The arguments are those of `add`."""

        def register(run: Action) -> Action:
            self.add(keys, label, run, hint=hint, when=when, lit=lit)
            return run

        return register

    def _register(self, command: Command[T]) -> None:
        command = replace(command, section=self.title)
        for key in command.keys:
            earlier = self._by_key.setdefault(key, [])
            if any(other.when is None for other in earlier):
                raise ValueError(f"the key {spelled(key)} is bound twice in one key map")
            earlier.append(command)
        self.commands.append(command)

    def _chain(self) -> Iterator[Keymap[T]]:
        yield self
        for keymap in self._inherited:
            yield from keymap._chain()

    def find(self, key: str, view: Any) -> Command[T] | None:
        """Return the command that exactly this key would run now."""
        bound = (command for keymap in self._chain() for command in keymap._by_key.get(key, ()))
        return next((command for command in bound if command.applies(view)), None)

    def run(self, key: str, view: Any) -> bool:
        """Run the key's command, and return whether it has one. An unbound capital acts as lower case."""
        for name in (key, key.lower()):
            if command := self.find(name, view):
                command.run(view, name)
                return True
        return False

    def offered(self, view: Any) -> list[Command[T]]:
        """List the commands that can be run now, in the order that they were added, the inherited last."""
        commands = (command for keymap in self._chain() for command in keymap.commands)
        return [
            command
            for command in commands
            if (self.find(command.first_key, view) is command if command.keys else command.applies(view))
        ]

    def buttons(self, view: Any, keys: str = "") -> list[Button]:
        """List the buttons for a sidebar: all that are on offer, or only those of `keys`, in that order."""
        if keys:
            names = (" " if key == "space" else key for key in keys.split())
            buttons = [command.button(view, key) for key in names if (command := self.find(key, view))]
        else:
            buttons = [command.button(view) for command in self.offered(view) if command.keys]
        return [button for button in buttons if button.label]

"""The fortress's sidebar: the date and the pace, the stores, the standing alerts, and the keys."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence

from zztpp.fortress.calendar import date
from zztpp.fortress.colony.alerts import Alert, Severity
from zztpp.fortress.colony.alerts.wants import LOW_DAYS, days_of_stores, in_store
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.leisure.free_time import Leisure
from zztpp.fortress.site.creatures.nourishment import HUNGER, THIRST
from zztpp.ui.toolkit.keymap import cap
from zztpp.ui.toolkit.sidebar import Sidebar
from zztpp.ui.toolkit.styles import BAD, CAPS, FIGURE, LABEL, TEXT

from .pace import SPEEDS

ALERT_KEYS, ALL_ALERTS_KEY = "123456789", "0"
ALERT_COLOURS = {Severity.DANGER: 0x4F, Severity.WARNING: 0x1E, Severity.NOTICE: 0x1B}
PAUSED_COLOUR = 0x4F


def _say_with_keys(sidebar: Sidebar, *parts: tuple[str, int, str]) -> None:
    """Write a row of parts, each of which is some text, its colour, and the keys whose caps follow it."""
    column, row = sidebar.left, sidebar.row
    for text, colour, keys in parts:
        sidebar.screen.write(column, row, text, colour)
        column += len(text) + 1
        for number, key in enumerate(keys):
            sidebar.screen.write(column, row, cap(key), CAPS[(row + number) % 2])
            sidebar.buttons.places.append((range(column, column + len(cap(key)) + 1), row, key))
            column += len(cap(key)) + 1
    sidebar.row += 1


def say_state(sidebar: Sidebar, fort: Fort, z: int, speed: int, paused: bool) -> None:
    """The speed shows during a pause too, since it can be changed then."""
    sidebar.say(date(fort.world.now) if fort.site else f"Tick {fort.world.now}", LABEL)
    pace = "Top speed" if speed == SPEEDS[-1] else f"Speed x{speed}"
    pause = "PAUSED top" if speed == SPEEDS[-1] else f"PAUSED x{speed}"
    state = (f"{pause:^14}", PAUSED_COLOUR) if paused else (f"{pace:<14}", FIGURE)
    _say_with_keys(sidebar, (*state, " .-+"))
    level = f"Level {z - fort.entrance // fort.ground.up:<+4}"
    _say_with_keys(sidebar, (level, FIGURE, "<>"), ("Zoom", FIGURE, "[]"))
    jobs = (
        fort.jobs.of_worker(dwarf) for dwarf in fort.dwarves.values() if dwarf.id not in fort.colony.stranded
    )
    free = sum(isinstance(job, Leisure | None) for job in jobs)
    sidebar.line(f"{len(fort.dwarves)} alive, {free} free")
    is_low = min(days_of_stores(fort, HUNGER), days_of_stores(fort, THIRST)) < LOW_DAYS
    stores = f"Food {in_store(fort, HUNGER)} Ale {in_store(fort, THIRST)} ☼{fort.colony.wealth}"
    if len(stores) > sidebar.text_width:
        stores = f"{stores.partition('☼')[0]}☼{fort.colony.wealth // 1000}k"
    sidebar.say(stores, BAD if is_low else TEXT)


def _say_alert(sidebar: Sidebar, key: str, lines: list[str], colour: int) -> None:
    sidebar.screen.write(sidebar.left, sidebar.row, key, CAPS[0])
    for line in lines:
        sidebar.screen.write(sidebar.left + 1, sidebar.row, f" {line}".ljust(sidebar.text_width - 1), colour)
        sidebar.buttons.places.append((range(sidebar.left, sidebar.screen.width), sidebar.row, key))
        sidebar.row += 1


def say_alerts(sidebar: Sidebar, alerts: Sequence[Alert], end: int) -> None:
    """Write the alerts in the rows before `end`, each with its key, and count those that do not fit."""
    for number, alert in enumerate(alerts):
        lines, later = textwrap.wrap(alert.text, sidebar.text_width - 2), len(alerts) - number - 1
        if number == len(ALERT_KEYS) or sidebar.row + len(lines) + bool(later) > end:
            _say_alert(sidebar, ALL_ALERTS_KEY, [f"{later + 1} more"], TEXT)
            return
        _say_alert(sidebar, ALERT_KEYS[number], lines, ALERT_COLOURS[alert.severity])

"""The names of shops and ways in, written on the map, and the list that walks to one of them."""

from __future__ import annotations

from functools import partial

from zztpp.fortress.adventure.folk.bearings import legs
from zztpp.fortress.adventure.sites.finding import keeper_of, known_landmarks
from zztpp.fortress.adventure.sites.records import Landmark
from zztpp.fortress.problems import Refused
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.dialogs import Choice

from .view import ACTING, OVERLAYS, AdventureView

SHOP_SIGN, SIGN = 0x0E, 0x0B
HERO_ROWS = (0, 1)
"""A tile may reach into the next row of text."""
SIGN_TILES = 2
"""A name is written so far north of what it names, and not at all if it would hide the adventurer."""


def _walk_to(view: AdventureView, landmark: Landmark) -> None:
    keeper = keeper_of(view.adventure, landmark)
    view.walk_to(keeper.cell if keeper else landmark.cell)


@ACTING("o", "Go to a shop, or a way in or out", hint="Go to")
def choose_landmark(view: AdventureView) -> None:
    hero, ground, choices = view.adventure.hero, view.adventure.here.ground, {}
    for landmark in known_landmarks(view.adventure):
        x, y, z = ground.place_of(landmark.cell)
        level = "" if z == hero.z else ", above" if z > hero.z else ", below"
        where = legs(x - hero.x, y - hero.y) or "here"
        choices[f"{landmark.name:<15}{where}{level}"] = partial(_walk_to, view, landmark)
    if not choices:
        raise Refused("You know of nowhere to go here. Click on a tile to walk to it.")
    view.app.push(Choice("Go to", choices))


def _write_signs(view: AdventureView, screen: CellScreen) -> None:
    """In a fight they would be in the way."""
    hero, ground = view.adventure.hero, view.adventure.here.ground
    hero_at = view.screen_cell(hero.x, hero.y)
    for landmark in () if view.enemies or view.looking else known_landmarks(view.adventure):
        x, y, z = ground.place_of(landmark.cell)
        is_named = landmark.trade or ground.distance(landmark.cell, view.adventure.here.entrance) > SIGN_TILES
        if z == hero.z and is_named and hero_at and (at := view.screen_cell(x, y - SIGN_TILES)):
            left = max(at[0] - len(landmark.name) // 2 + 1, 0)
            if at[1] - hero_at[1] not in HERO_ROWS or not left - 2 <= hero_at[0] <= left + len(landmark.name):
                screen.write(left, at[1], landmark.name, SHOP_SIGN if landmark.trade else SIGN)


OVERLAYS.append(_write_signs)

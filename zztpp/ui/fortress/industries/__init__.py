"""The screens of industries: recipes and their chains, stocks, animals, crops and requests to caravans."""

from . import tiles as tiles  # It adds to the menu of a tile.

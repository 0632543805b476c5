"""Routes across the world map, and the days that they take."""

from __future__ import annotations

import heapq

import numpy as np

from .records import MOUNTAIN_LEVEL, SEA_LEVEL, Land, sides

DAYS_PER_MOUNTAIN = 3


def days_to_cross(land: Land) -> list[int]:
    """Return the days that it takes to cross each square. The ocean, which nobody crosses, has 0."""
    elevation = land["elevation"].ravel()
    days: list[int] = np.select(
        [elevation < SEA_LEVEL, elevation >= MOUNTAIN_LEVEL], [0, DAYS_PER_MOUNTAIN], 1
    ).tolist()
    return days


class Roads:
    """The shortest routes from one square to all that are within a number of days' march."""

    def __init__(self, land: Land, start: int, most_days: int, costs: list[int] | None = None) -> None:
        costs = costs or days_to_cross(land)
        self.days = {start: 0}
        """The length of the march to each square that is in reach."""
        self._before = {start: start}
        frontier = [(0, start)]
        while frontier:
            days, square = heapq.heappop(frontier)
            for side in sides(square, land.size):
                if costs[side] and side not in self.days and days + costs[side] <= most_days:
                    self.days[side] = days + costs[side]
                    self._before[side] = square
                    heapq.heappush(frontier, (self.days[side], side))

    def route_from(self, square: int) -> list[int]:
        """Return the squares from one that is in reach back to the start, with both ends."""
        route = [square]
        while self._before[route[-1]] != route[-1]:
            route.append(self._before[route[-1]])
        return route

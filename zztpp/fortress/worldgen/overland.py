"""Ways across the world map."""

from __future__ import annotations

import heapq

import numpy as np

from .records import MOUNTAIN_LEVEL, SEA_LEVEL, Land, sides

DAYS_A_MOUNTAIN = 3


def days_to_cross(land: Land) -> list[int]:
    """For each square; 0 is the ocean, which nobody crosses."""
    elevation = land["elevation"].ravel()
    days: list[int] = np.select(
        [elevation < SEA_LEVEL, elevation >= MOUNTAIN_LEVEL], [0, DAYS_A_MOUNTAIN], 1
    ).tolist()
    return days


class Roads:
    """Everywhere within so many days' march of a square."""

    def __init__(self, land: Land, start: int, most_days: int, costs: list[int] | None = None) -> None:
        costs = costs or days_to_cross(land)
        self.days, self._before = {start: 0}, {start: start}
        ahead = [(0, start)]
        while ahead:
            days, square = heapq.heappop(ahead)
            for side in sides(square, land.size):
                if costs[side] and side not in self.days and days + costs[side] <= most_days:
                    self.days[side], self._before[side] = days + costs[side], square
                    heapq.heappush(ahead, (self.days[side], side))

    def route_from(self, square: int) -> list[int]:
        """From a square that is in reach, back to the start."""
        route = [square]
        while self._before[route[-1]] != route[-1]:
            route.append(self._before[route[-1]])
        return route

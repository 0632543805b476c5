"""The debugger over a game of ZZT or Super ZZT, and the changes that it can make to the game."""

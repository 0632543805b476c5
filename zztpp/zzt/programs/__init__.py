"""The board as a host of ZZT-OOP programs, with the commands that make sense only on a board."""

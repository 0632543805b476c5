"""The rules of ZZT on the tile engine. They touch no display, clock or file. Start reading at game.py."""

"""ZZT 3.2's rules on the tile engine. They touch no display, clock or file."""

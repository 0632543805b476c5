"""The fortress and adventure modes: their rules, on the tile engine. Playing ZZT imports none of this."""

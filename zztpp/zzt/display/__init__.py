"""Drawing on the game's cell screen: tiles, the text window and fields to type in."""

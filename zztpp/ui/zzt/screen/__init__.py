"""What we add to a game's own screen: effects, badges, scrolling in a short terminal, and the menu."""

"""The parts of an adventurer's screen: the news, the sidebar, pointing, and the menu of a fight."""

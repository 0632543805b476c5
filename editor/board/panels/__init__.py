"""The parts of the board editor's screen: the board, and what a large window has room for around it."""

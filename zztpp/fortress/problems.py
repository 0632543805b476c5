"""What the rules refuse."""


class Refused(ValueError):
    """An order, an action or a file that cannot be taken. The text is for the player."""

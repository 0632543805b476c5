"""What the rules refuse."""

from zztpp.refusal import Refusal


class Refused(Refusal, ValueError):
    """An order, an action or a file that cannot be taken. The text is for the player."""

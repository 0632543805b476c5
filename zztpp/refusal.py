"""The one way to say no to a user."""


class Refusal(Exception):
    """Something asked for that cannot be done. Its text is for the user."""

"""What a dwarf does with a turn, what it needs, and how it feels."""

"""The worlds that ship with zztpp."""

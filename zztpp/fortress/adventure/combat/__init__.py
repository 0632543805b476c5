"""An adventurer's fights."""

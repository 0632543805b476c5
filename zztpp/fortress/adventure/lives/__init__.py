"""An adventurer's life from end to end: how it is made, what it learns in a ruin, and what it leaves."""

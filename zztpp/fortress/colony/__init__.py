"""The fortress game: a colony that the player governs by orders."""

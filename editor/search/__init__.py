"""Finding, replacing and renaming in all the programs of a world. It knows no screen."""

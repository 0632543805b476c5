"""The screens that show the whole world: its map, its legends, journeys and the choice of a site."""

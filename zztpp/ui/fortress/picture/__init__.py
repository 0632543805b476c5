"""The parts of the picture of a site: its terrain, its creatures, what is planned, and the minimap."""

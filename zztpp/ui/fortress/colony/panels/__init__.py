"""What stands round the map of a fortress, and the lists that explain it."""

"""The screens of the road and of its towns: encounters, destinations and shops."""

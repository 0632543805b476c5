"""What a force does once it is on the map."""

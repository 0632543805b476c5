"""The petitions that come from the world."""

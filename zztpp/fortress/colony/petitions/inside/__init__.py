"""The petitions that come from the fortress's own people."""

"""The world being edited, and the changes that can be made to it. Nothing here knows of the screen."""

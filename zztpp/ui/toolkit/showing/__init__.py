"""The finished screen, as it is handed to a window, a terminal or a picture."""

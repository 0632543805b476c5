"""Screens and widgets that draw cells and take keys and clicks, and the back ends that show them."""

import os

# pygame would greet on standard output, where commands print their results.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

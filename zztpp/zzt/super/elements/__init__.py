"""The elements that only Super ZZT has, and those that behave otherwise in it. table.py lists them all."""

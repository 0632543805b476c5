"""Telling history to a reader: the legends, their subjects and the tales in them."""

"""Livestock and dogs. `herds.py` lists them, and `fences.py` says what is safe from wild animals."""

"""The elements that games share. Each is an `Element` record of facts, beside the rules that it names.

A ruleset's table lists the ones that its game has: see ../classic/elements.py.
"""

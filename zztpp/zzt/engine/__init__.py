"""The rules that all elements and all rulesets share: the loop, moving, pushing, combat and travel."""

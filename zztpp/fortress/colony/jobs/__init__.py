"""The kinds of job. Each module has a few, with their data, their events and the chores that post them."""

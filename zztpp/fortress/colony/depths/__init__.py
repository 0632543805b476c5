"""A fortress in the depths: opening the caverns, disturbing them, and the beast that this wakes."""

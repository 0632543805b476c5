"""Who each dwarf is: traits, a past and a wish."""

"""Tools that work on worlds and saves: comparing, dumping, mapping and picturing them."""

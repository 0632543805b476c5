"""The items, creatures and buildings of a site, each in a store that keeps its own indexes."""

"""The history of a world: its records, the simulation that makes them, and the legends that tell them."""

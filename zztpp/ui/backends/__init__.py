"""The back ends, which show an App and feed it input: a pygame window and a terminal."""

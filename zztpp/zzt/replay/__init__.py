"""Playing a game again: cases, recordings with their digests, and rewinding."""

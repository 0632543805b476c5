"""What goes on in dwarves' minds: misery and madness, strange moods, and the artifacts that they make."""

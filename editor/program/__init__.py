"""The editor of object programs."""

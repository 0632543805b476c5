"""The files that the editor reads and writes."""

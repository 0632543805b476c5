"""The modes for text and pictures."""

"""Roofs that are dug too wide: finding them, warning of them, and bringing them down."""

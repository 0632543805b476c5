"""Telling a fortress's story from its log. Nothing here changes a game or needs the compiled kernels."""

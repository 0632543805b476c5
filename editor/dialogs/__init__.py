"""The board editor's dialogs."""

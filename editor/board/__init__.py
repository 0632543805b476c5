"""The board editor's screen: its view, sidebar, modes and commands."""

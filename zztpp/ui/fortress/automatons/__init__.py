"""The screens for automatons: their list, and the ways into the program editor and the debugger."""

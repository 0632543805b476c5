"""The files of the fortress mode: worlds, exports, mods and scripts of orders."""

"""The ZZT-OOP debugger's screen. It knows no game: ZZT and the fortress each give it one to look at."""

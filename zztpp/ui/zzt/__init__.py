"""The screens of ZZT: playing, rewinding, debugging and replaying."""

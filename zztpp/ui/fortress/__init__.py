"""The screens of the fortress and adventure modes."""

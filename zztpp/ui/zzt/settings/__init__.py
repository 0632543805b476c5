"""The form for the player's settings, and what they switch on."""

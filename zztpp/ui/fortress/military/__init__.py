"""The screens of squads, the alarm and prisoners."""

"""The screens on which petitions are decided."""

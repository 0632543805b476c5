"""The screens about what threatens a fortress."""

"""The screens for governing a fortress."""

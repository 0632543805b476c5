"""What comes to harm a fortress."""

"""What a fortress does for its automatons: orders, loading and mending, and alerts."""

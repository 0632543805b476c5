"""What can be met on the road. Each kind is found in the real world, and offers its own choices."""

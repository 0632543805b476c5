"""The machines that use water and magma: pumps, the wheels that drive them, and magma workshops."""

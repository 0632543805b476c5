"""The machines that keep enemies out, notice them, or catch them."""

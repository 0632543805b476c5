"""The planes of a site: generating them, finding routes over them, and moving their fluids."""

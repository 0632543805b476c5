"""The work that machines make for a fortress, and the orders that they offer."""

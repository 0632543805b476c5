"""Fire: what burns, how it spreads, and what it does to creatures. `flames.ignite` starts one."""

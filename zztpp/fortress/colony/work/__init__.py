"""How any job is found and done: the table of jobs, their steps, and the order of risky work."""

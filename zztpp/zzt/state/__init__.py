"""What a running game consists of, and the ruleset that it is given. Nothing here imports a rule."""

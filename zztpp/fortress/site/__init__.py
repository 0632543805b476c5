"""A site's map, with what stands, lies and flows on it. Both games and the sandbox run on this."""

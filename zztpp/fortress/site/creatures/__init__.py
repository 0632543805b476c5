"""What happens to creatures on a site, and what those that nobody plays decide to do."""

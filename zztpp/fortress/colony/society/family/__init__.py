"""Love, weddings, births and childhood."""

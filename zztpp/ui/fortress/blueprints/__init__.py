"""The screens of blueprints, and of the fortress's rank."""

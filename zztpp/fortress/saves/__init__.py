"""Worlds and sites as files: the container, migrations, validation and sharing."""

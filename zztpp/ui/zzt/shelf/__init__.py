"""The shelf that `zztpp play FOLDER` opens."""

"""Every read and write of a user's file: atomic writes, locks, folders and archives."""

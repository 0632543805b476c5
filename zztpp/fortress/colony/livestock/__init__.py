"""The animals that a fortress keeps."""

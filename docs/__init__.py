"""The manual. It is installed with the program, whose help screens show its pages."""

"""Maps whose tiles are square, on screens whose text is not."""

"""How each kind of site is built. A plan depends only on the seed, the site and its size when first seen."""

"""What every screen is made of: views, layout, lists, forms, sidebars and key maps. It knows no game."""

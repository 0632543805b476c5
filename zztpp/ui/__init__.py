"""Screens and widgets that draw cells and take key and mouse events, and the files behind them."""

"""Hunting, clothes and requests to caravans."""

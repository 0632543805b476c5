"""Blueprints that are being carried out."""

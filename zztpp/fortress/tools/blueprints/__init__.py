"""Blueprints as ZZT boards: what each element means, reading boards, and drawing them."""

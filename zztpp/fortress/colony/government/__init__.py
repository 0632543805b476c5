"""The mayor: who is elected, what they demand, and whom they calm."""

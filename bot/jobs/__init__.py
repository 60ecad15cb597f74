"""The second entrance: what is due."""

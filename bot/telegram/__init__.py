"""Updates in, calls out, and what can go wrong with either. Knows no tables."""

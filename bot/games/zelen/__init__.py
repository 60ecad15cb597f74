"""Зелень at a table."""

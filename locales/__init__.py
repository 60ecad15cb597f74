"""Data, one folder a language: Fluent messages and the built-in packs."""

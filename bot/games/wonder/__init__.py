"""Поле Чудес at a table."""

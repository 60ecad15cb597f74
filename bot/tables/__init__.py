"""Pure values and their rules: places, seats, the lobby, clocks and pace."""

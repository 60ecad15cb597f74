"""Question packs as pure values: reading them from files, and drawing from them."""

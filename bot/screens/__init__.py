"""What all screens share: boards, buttons, wording and escaping. Pure."""

"""What can be done in a chat. An action reads an `Act` and fills in its change; `Visit.do` commits it."""

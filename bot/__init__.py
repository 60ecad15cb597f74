"""The Telegram bot. Internal: only `engines` is a public library."""

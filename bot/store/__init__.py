"""Every Redis key and script, and the three kinds of store behind `open_redis()`."""

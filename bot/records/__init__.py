"""Pure values and their rules: results, and the records and ratings that they add up to."""

"""A run from start to end: reading, passes, progress, diagnosis and saving."""
